import type { Cell } from '../../../engine/board/cells.js';
import { present } from '../../../engine/lists.js';
import { refuseIf } from '../../../engine/refusal.js';
import type { Grammar } from '../../../kit/orders/grammar.js';
import { nextTargets, weaponOf, widened } from '../aim.js';
import { heldBy } from '../figures.js';
import { movesOf } from '../movement.js';
import { CARDS, type CardId, type Held, isGun, isScarce } from '../player-cards.js';
import type { Human, View } from '../state.js';
import { previewOf } from '../wording/preview.js';
import { WHY } from '../wording/refusals.js';
import { CARD_NAMES, THROUGH_FIRE, TURN_WORDING } from '../wording/verbs.js';
import { actionFault, cardFault, moveFault } from './legal.js';
import type { Action, Turn, TurnClause } from './order.js';
import { humansIn, zombiesIn } from './things.js';

type At = { view: View; human: Human };
type Clauses = readonly TurnClause[];

const endOf = ({ human }: At, clauses: Clauses): Cell => clauses.find(({ to }) => to !== undefined)?.to ?? human.cell;

/** With no card named, the first that can make the attack, sparing what is scarce. */
function weaponFor({ view, human }: At, from: Cell, at: Cell[]): CardId {
  const cards = human.cards.map(({ id }) => id).filter((id) => CARDS[id].weapon && !isScarce(id));
  refuseIf(cards.length === 0 && WHY.noWeapon);
  return (cards.find((card) => !actionFault(view, human, from, { kind: 'attack', card, at })) ??
    cards.at(-1)) as CardId;
}

function actionOf(situation: At, from: Cell, { verb, zombies, spaces, patient, gun }: TurnClause): Action {
  const { human } = situation;
  if (verb === 'refill' || verb === 'work') return { kind: verb };
  if (verb === 'health')
    return { kind: 'heal', ...(patient !== undefined && patient !== human.cell && { at: patient }) };
  if (verb === 'reload') {
    const [emptiest] = human.cards.filter(({ id }) => isGun(id)).sort((a, b) => a.loaded - b.loaded);
    return { kind: verb, card: gun ?? emptiest?.id ?? 'rifle' };
  }
  const at = [...(zombies ?? spaces ?? [])];
  return { kind: 'attack', card: verb in CARDS ? (verb as CardId) : weaponFor(situation, from, at), at };
}

function orderOf(at: At, clauses: Clauses): Turn {
  const { view, human } = at;
  const [deed, another] = clauses.filter(({ verb }) => verb !== 'move' && verb !== 'wait');
  refuseIf((!!another || clauses.filter(({ to }) => to !== undefined).length > 1) && WHY.oneOfEach);
  const to = endOf(at, clauses);
  refuseIf(to !== human.cell && moveFault(view, human, to));
  const action = deed && actionOf(at, to, deed);
  refuseIf(action && actionFault(view, human, to, action));
  if (action?.kind === 'attack' && weaponOf(action.card).aim === 'zombies')
    action.at = widened(view, heldBy(human, action.card) as Held, to, action.at);
  return { kind: 'turn', ...(to !== human.cell && { to }), ...(action && { action }) };
}

function targetsFor(at: At, { verb, zombies, spaces }: TurnClause, others: Clauses): Cell[] {
  const from = endOf(at, others);
  const usable = at.human.cards.filter(({ id }) => (verb in CARDS ? id === verb : CARDS[id].weapon?.aim === 'zombies'));
  const targets = usable.flatMap((held) =>
    cardFault(at.human, held.id, from) ? [] : nextTargets(at.view, held, from, zombies ?? spaces ?? []),
  );
  return [...new Set(targets)];
}

const most = (_: At, { verb }: TurnClause) => CARDS[verb as CardId]?.weapon?.targets ?? 1;
const hint = (at: At, clause: TurnClause, others: Clauses) =>
  previewOf(at.view, at.human.actor, orderOf(at, [...others, clause])).summary;

function clauseOf(action: Action): TurnClause {
  if (action.kind === 'attack') return { verb: action.card, zombies: action.at, spaces: action.at };
  if (action.kind === 'heal') return { verb: 'health', patient: action.at };
  return action.kind === 'reload' ? { verb: 'reload', gun: action.card } : { verb: action.kind };
}

export const TURN_ORDERS: Grammar<At, TurnClause, Turn> = {
  ...TURN_WORDING,
  slots: {
    to: {
      kind: 'cell',
      options: ({ view, human }) => movesOf(view, human).cells().slice(1),
      hint: ({ view, human }, { to }) =>
        view.fires.length === 0 || movesOf(view, human).isClear(to as Cell) ? undefined : THROUGH_FIRE,
    },
    zombies: { kind: 'figure', most, things: (at) => [...zombiesIn(at), ...humansIn(at)], options: targetsFor, hint },
    spaces: { kind: 'cell', most, things: zombiesIn, options: targetsFor },
    patient: { kind: 'figure', things: humansIn, sifted: true, hint },
    gun: { kind: 'item', things: () => CARD_NAMES, sifted: true, hint },
  },
  implied: ['shoot', 'move', 'moveAndShoot'],
  streetByDefault: true,
  origin: (at, _, others) => endOf(at, others),
  next({ human }, earlier) {
    const deeds = [...human.cards.map(({ id }) => id), 'reload', 'refill', 'work'] as const;
    if (earlier.length === 0) return ['move', ...deeds, 'wait'];
    return earlier.every(({ verb }) => verb === 'move') ? deeds : [];
  },
  orderOf,
  clausesOf: ({ to, action }) =>
    present<TurnClause>(
      to !== undefined && { verb: 'move', to },
      action && clauseOf(action),
      to === undefined && !action && { verb: 'wait' },
    ),
};
