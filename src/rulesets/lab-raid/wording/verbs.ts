import type { Wording } from '../../../kit/orders/grammar.js';
import { GO, HOLD, SHOOT, WAIT } from '../../../kit/orders/wording.js';
import type { DeploymentClause, PlacingClause, SquadClause, TokenClause } from '../orders/order.js';

const STAY = `${HOLD} ${WAIT}`;
const MOVE = `${GO} walk run advance enter creep send`;
const fillers = 'area door is outside put room squad that token what';
const DOOR = { takes: ['who?', 'place?'] } as const;
const TARGET = { takes: ['who?', 'whom?'], skip: 'The best targets' } as const;

export const SQUAD_WORDING: Wording<SquadClause> = {
  verbs: {
    breach: {
      words: 'breach storm clear assault',
      label: 'Breach a door',
      hint: 'Open it and shoot what is there',
      ...DOOR,
    },
    attack: {
      words: 'attack fight kill hit chase engage hunt bite',
      label: 'Attack',
      hint: 'Move as needed to get a shot',
      ...TARGET,
    },
    go: { words: MOVE, label: 'Go somewhere', hint: 'Opening doors on the way', takes: ['who?', 'place'] },
    shoot: { words: SHOOT, label: 'Stand and shoot', hint: 'Without moving', ...TARGET },
    open: { words: 'open unlock peek', label: 'Open a door', hint: 'And stop to look', ...DOOR },
    stack: { words: 'stack approach', label: 'Stack on a door', hint: 'Move up, and leave it shut', ...DOOR },
    key: { words: 'key', label: 'Pick up a key', hint: 'The nearest one', takes: ['who?'] },
    give: {
      words: 'give hand pass give-key give-the-key give-a-key pass-the-key',
      label: 'Hand over a key',
      hint: 'To a friend',
      takes: ['who?', 'friend'],
    },
    shut: { words: 'shut close', label: 'Shut a door', hint: 'Before the enemy or the zombies act', ...DOOR },
    cover: { words: 'cover hide', label: 'Take cover', hint: 'In this area', takes: ['who?'] },
    hold: { words: STAY, label: 'Hold', hint: 'Do nothing more this turn', takes: ['who?'] },
  },
  questions: { place: 'Where?', whom: 'Whom?', friend: 'To whom?' },
  prompts: ['What to do?', 'And with any points left?'],
  fillers: `${fillers} fetch get grab pick take`,
};

/** Who places models when they are revealed. */
const PLACER = {
  ask: { words: 'ask', label: 'Finish, and ask me to place models', hint: 'The raiders wait for you at each reveal' },
  auto: { words: 'auto', label: 'Finish, and let the bot place models', hint: 'When they are revealed' },
};

export const TOKEN_WORDING: Wording<TokenClause> = {
  verbs: {
    hold: { words: `${STAY} lie-still`, label: 'Move nothing', hears: ['who'] },
    go: { words: MOVE, label: 'Toward', takes: ['who', 'place'], inline: true },
    show: { words: 'show reveal flip ambush', label: 'Reveal', takes: ['shown?'], hears: ['who'], inline: true },
    ...PLACER,
  },
  questions: { place: 'Where to?', shown: 'Which token?' },
  prompts: ['Which token?'],
  example: 'X1 7, X2 K12, show X2',
  fillers,
};

export const PLACING_WORDING: Wording<PlacingClause> = {
  verbs: {
    cover: { words: `cover ${STAY}`, label: 'In cover', hint: 'All who are not yet placed' },
    forward: { words: 'forward', label: 'Close to the raiders', hint: 'All who are not yet placed' },
    back: { words: 'back', label: 'As far back as can be', hint: 'All who are not yet placed' },
    place: { words: `place ${GO}`, label: 'Stand at', takes: ['who', 'spot'], inline: true },
  },
  questions: { spot: 'On which cell?' },
  prompts: ['Who stands where?'],
  done: 'That is all: the rest in cover',
  fillers,
};

const piece = (words: string, name: string) => ({ words, label: `${name}:`, takes: ['areas?'], inline: true }) as const;

export const DEPLOYMENT_WORDING: Wording<DeploymentClause> = {
  verbs: {
    a: piece('a', 'Squad A'),
    b: piece('b', 'Squad B'),
    c: piece('c rifles', 'Squad C'),
    x: piece('decoys x dummy', 'Decoy'),
    s: piece('scientists s sato stein', 'Scientist'),
    z: piece('zombies z', 'Zombie'),
    r: piece('robot r', 'Robot'),
    ask: PLACER.ask,
    auto: { ...PLACER.auto, words: `auto ${STAY}` },
  },
  questions: { areas: 'In which area?' },
  prompts: ['What goes where? Whatever you leave out is as in suggestion A'],
  example: 'a 7, b 9, decoy 8, scientist 9, zombies 1 3 4',
  fillers,
};
