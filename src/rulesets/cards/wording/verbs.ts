import type { Verb, Wording } from '../../../kit/orders/grammar.js';
import { GO, HOLD, SHOOT, WAIT } from '../../../kit/orders/wording.js';
import type {
  FallClause,
  HordeClause,
  LandingClause,
  ShambleClause,
  TradeClause,
  TurnClause,
} from '../orders/order.js';
import { CARD_IDS, CARDS, type CardId, nameOf } from '../player-cards.js';
import { GUARD_RANGE } from '../tables.js';
import { ZOMBIE_CARD_IDS, ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';

const STAY = `${WAIT} ${HOLD}`;
const MOVE = `move walk run climb ${GO}`;
const ATTACK = `attack ${SHOOT} hit throw bash bite`;
const fillers = 'card cards play this';

const NICKNAMES: Partial<Record<CardId, string[]>> = {
  health: ['medkit'],
  flamethrower: ['flame', 'flame-thrower'],
  firebomb: ['molotov'],
  armour: ['armor'],
  ammo: ['ammunition', 'ammo-pack'],
};

export const CARD_NAMES = CARD_IDS.map((id) => {
  const { title } = CARDS[id];
  return { value: id, name: nameOf(id), also: [id, ...(NICKNAMES[id] ?? [])], label: `the ${title.toLowerCase()}` };
});
export const ZOMBIE_CARD_NAMES = ZOMBIE_CARD_IDS.map((id) => {
  const { title } = ZOMBIE_CARDS[id];
  return { value: id, name: title.toLowerCase(), also: [id], label: title };
});

const wordFor = (title: string) => title.toLowerCase().replaceAll(' ', '-');

const verbsFor = <Id extends string, C>(ids: readonly Id[], verbOf: (id: Id) => Verb<C>) =>
  Object.fromEntries(ids.map((id) => [id, verbOf(id)])) as Record<Id, Verb<C>>;

export const TURN_WORDING: Wording<TurnClause> = {
  verbs: {
    ...verbsFor<CardId, TurnClause>(CARD_IDS, (id) => {
      const { title, text, weapon } = CARDS[id];
      const takes = weapon && ([weapon.aim === 'zombies' ? 'zombies' : 'spaces'] as const);
      return {
        words: [wordFor(title), id, ...(NICKNAMES[id] ?? [])].join(' '),
        label: title,
        hint: text,
        takes,
        absorbs: ['shoot'],
      };
    }),
    health: {
      words: 'heal health health-pack medkit',
      label: 'Heal',
      takes: ['patient?'],
      inline: true,
      absorbs: ['health'],
    },
    move: { words: MOVE, label: 'Move', hint: 'Then use a card from there', takes: ['to'] },
    wait: { words: STAY, label: 'Wait' },
    shoot: { words: ATTACK, label: 'Attack', takes: ['zombies'] },
    moveAndShoot: { words: 'move-and-shoot', label: 'Move and attack', takes: ['to', 'zombies'] },
    reload: { words: 'reload', label: 'Reload', takes: ['gun?'], inline: true },
    refill: { words: 'refill', label: 'Refill', hint: "From a neighbour's ammunition pack" },
    work: { words: 'work disarm defuse', label: 'Work', hint: 'On the device' },
  },
  questions: { to: 'Move where?', zombies: 'At which zombie?', spaces: 'Aim where?' },
  prompts: ['Move, or use a card', 'Then use which card?'],
  done: 'None: just move',
  fillers: `${fillers} myself self first`,
};

export const THROUGH_FIRE = 'Through fire';

export const TRADE_WORDING: Wording<TradeClause> = {
  verbs: {
    keep: { words: `keep ${STAY}`, label: 'Keep your cards' },
    discard: { words: 'discard drop trade swap', label: 'Give up', takes: ['cards'], inline: true },
    take: { words: 'take choose pick', label: 'Take', takes: ['cards'], inline: true },
  },
  questions: { cards: 'Which card?' },
  prompts: ['Trade a card?', 'For which?'],
  preface: 'First settle which cards you hold.',
  fillers: `${fillers} draw hand`,
};

export const FALL_WORDING: Wording<FallClause> = {
  verbs: {
    lie: { words: `lie ${STAY}`, label: 'Lie still', hint: 'Wait for a health pack' },
    join: { words: 'join', label: 'Join the horde', hint: 'Play on as a zombie' },
  },
  questions: {},
  prompts: ['What now?'],
  preface: 'At 0 HP, you wait for a health pack or join the horde.',
};

export const SHAMBLE_WORDING: Wording<ShambleClause> = {
  verbs: {
    attack: { words: ATTACK, label: 'Attack', takes: ['victim'], inline: true },
    move: { words: `${MOVE} shamble`, label: 'Move', takes: ['to'] },
    wait: { words: STAY, label: 'Wait' },
    retire: { words: 'retire leave give-up', label: 'Retire', hint: 'Leave this zombie to the horde player' },
  },
  questions: { to: 'Move where?', victim: 'Attack whom?' },
  prompts: ['Move or attack'],
};

export const LANDING_WORDING: Wording<LandingClause> = {
  verbs: { land: { words: 'land', label: 'Land on', takes: ['at'], inline: true } },
  questions: { at: 'Where does it land?' },
  prompts: ['Where does it land?'],
  preface: 'First say where the throw lands.',
};

export const HORDE_WORDING: Wording<HordeClause> = {
  verbs: {
    ...verbsFor<ZombieCardId, HordeClause>(ZOMBIE_CARD_IDS, (id) => {
      const { title, text, on } = ZOMBIE_CARDS[id];
      return { words: `${wordFor(title)} ${id}`, label: `Play ${title}`, hint: text, takes: on && [on] };
    }),
    send: { words: `${GO} walk run ${ATTACK}`, label: 'Go for', takes: ['who', 'to'], inline: true },
    stay: { words: `stay ${STAY}`, label: 'Stay', takes: ['who'] },
    spread: { words: 'spread spread-fire', label: 'Spread the fire', takes: ['space'] },
    discard: { words: 'discard drop', label: 'Discard a card', takes: ['card'] },
    allow: { words: 'allow', label: 'Allow new characters' },
    forbid: { words: 'forbid', label: 'Forbid new characters' },
    advance: { words: 'advance attack', label: 'All advance', hint: 'every zombie goes for the nearest human' },
    guard: { words: 'guard', label: 'Guard', hint: `zombies within ${GUARD_RANGE} steps advance, and the others wait` },
    hold: { words: `${HOLD} ${WAIT}`, label: 'Hold', hint: 'no zombie moves, but those next to a human attack' },
    more: { words: 'more', label: 'Do this, then go on', hint: 'it is still your turn afterwards' },
  },
  questions: {
    to: 'Where to?',
    zombie: 'On which zombie?',
    human: 'On whom?',
    card: 'Discard which?',
    space: 'Light which space?',
  },
  prompts: ['Play a card, single out a zombie, or order the horde'],
  done: 'That is all: the rest advance',
  example: 'Z4 stay, Z5 K12, advance',
  fillers,
};
