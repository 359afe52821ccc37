import { type Cell, cellsOf, rangeToNearest } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Intent } from '../../../engine/contract/intents.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest, present, sum } from '../../../engine/lists.js';
import { fieldFrom } from '../../../engine/routes/routes.js';
import { botFrom, type Option } from '../../../kit/bot.js';
import { cellsAfter, isClear, marchTo, reachOf, regroupedFrom } from '../marching.js';
import { lossesFrom } from '../odds.js';
import { standingAfter } from '../orders/legal.js';
import { STAND, type UnitOrder } from '../orders/order.js';
import type { Unit } from '../state.js';
import { needsOf } from '../strike.js';
import { CONSOLIDATION, LONGEST_ADVANCE, MOVE, zombieToHit } from '../tables.js';
import { modelsOf, profileOf, unitOf, type View, zombieNamed } from '../view.js';
import { purposeOf } from '../wording/labels.js';
import { attacksAfter, charges, type Valued, withPower } from './attacks.js';
import { detonationsIn } from './detonations.js';
import { type Errand, errandFor, type Goal, goalOf, safetyOf } from './goals.js';

/** All in kills of a common zombie. */
const WORTH = { danger: 0.12, stirring: 0.15, blunder: 1 };
const USUAL_ADVANCE = MOVE + 3.5;
/** Beyond this a zombie seldom arrives in one turn. */
const THREAT_RANGE = 18;
/** Where grenades reach, and guns fire twice. */
const CLOSE_RANGE = 6;
/** Only so many can get at one unit, however many there are. */
const MOST_ASSAILANTS = 8;

interface Move {
  readonly intent: Intent;
  readonly order: UnitOrder;
  /** The lower, the better a cell is to regroup on. */
  readonly cost?: (cell: Cell) => number;
}

interface UnitOption extends Option<UnitOrder> {
  /** Where the unit is likely to end the turn. */
  readonly cells: readonly Cell[];
  readonly kills: number;
  readonly progress: number;
  readonly errand?: Errand | undefined;
}

const nearness = (view: View, cells: readonly Cell[], cell: Cell) =>
  Math.max(0, 1 - rangeToNearest(view.board, cells, cell) / THREAT_RANGE);

const dangerAt = (view: View, cells: readonly Cell[]) =>
  3 * Math.sqrt(sum(view.zombies.map(({ cell, wounds }) => wounds * nearness(view, cells, cell))));

/** Roughly, the chance that none of the nearest dead both arrives and draws blood. */
function safetyAt(view: View, unit: Unit, cells: readonly Cell[]): number {
  const own = profileOf(view, unit);
  const harms = view.zombies.map((zombie) => {
    const { melee, ws } = profileOf(view, zombie);
    const [unhurt = 1] = lossesFrom(needsOf(melee, own, { hit: zombieToHit(ws, own.ws) }));
    return nearness(view, cells, zombie.cell) * (1 - unhurt);
  });
  return harms
    .sort((a, b) => b - a)
    .slice(0, MOST_ASSAILANTS)
    .reduce((chance, harm) => chance * (1 - harm), 1);
}

function movesFor(view: View, unit: Unit, goal: Goal, errand: Errand | undefined, isForPanel: boolean): Move[] {
  const within = reachOf(view, unit, LONGEST_ADVANCE);
  const open = within.cells().filter((cell) => !view.standing.has(cell));
  const safety = (cell: Cell) => Math.min(safetyOf(view).at(cell), THREAT_RANGE);
  const best = (intent: Intent, gait: 'move' | 'advance', cost: (cell: Cell) => number) => {
    const inReach = open.filter((cell) => (gait === 'advance' || within.at(cell) <= MOVE) && safety(cell) > 1.5);
    const to = lowest(inReach, cost);
    return to !== undefined && isClear(view, to) && { intent, order: { ...STAND, gait, to }, cost };
  };
  const cells = cellsOf(modelsOf(view, unit));
  const toward = (intent: Intent, { left }: Goal) => {
    const [toGo, cost] = [Math.max(...cells.map(left)), (cell: Cell) => left(cell) - safety(cell) / 20];
    return [toGo > 0 && best(intent, 'move', cost), toGo > MOVE && best(intent, 'advance', cost)];
  };
  const gap = Math.min(...cells.map((cell) => safetyOf(view).at(cell)));
  const closing = (cell: Cell) => Math.abs(Math.min(safetyOf(view).at(cell), 99) - CLOSE_RANGE) + goal.left(cell) / 4;
  return present<Move>(
    { intent: 'hold', order: STAND, cost: (cell) => goal.left(cell) - safety(cell) / 3 },
    ...toward('press-on', goal),
    ...(errand ? toward('search', errand) : []),
    (isForPanel || gap < THREAT_RANGE) && best('fall-back', 'move', (cell) => goal.left(cell) / 2 - safety(cell)),
    gap > CLOSE_RANGE && (isForPanel || gap < THREAT_RANGE) && best('fight', 'move', closing),
  );
}

/** M8: where to go after the fighting, if that gains anything. */
function regrouping(view: View, cells: readonly Cell[], { cost }: Move): Cell | undefined {
  if (!view.anyMayRegroup || !cost || cells.every((cell) => !isClear(view, cell))) return undefined;
  const near = fieldFrom(view.ways, cells, { limit: CONSOLIDATION }).cells();
  const to = lowest(
    near.filter((cell) => !view.standing.has(cell) && isClear(view, cell)),
    cost,
  );
  return to !== undefined && cost(to) + 0.5 < sum(cells.map(cost)) / cells.length ? to : undefined;
}

/** To fight is to kill as many as can be. Standing to fire is that, unless closing in or charging kills more. */
function withOneFight(options: readonly UnitOption[]): UnitOption[] {
  const standing = Math.max(...options.map(({ intent, kills }) => (intent === 'hold' ? kills : 0)));
  const kept = options.filter(({ intent, kills }) => intent !== 'fight' || standing === 0 || kills > standing);
  if (standing === 0 || kept.some(({ intent }) => intent === 'fight')) return kept;
  return kept.map((option) => (option.intent === 'hold' ? { ...option, intent: 'fight' } : option));
}

/** A stance spends no Tally, risks no backlash, never charges and runs no errands. */
function options(
  view: View,
  actor: ActorId,
  { stance, isForPanel }: { stance?: Stance | undefined; isForPanel: boolean },
) {
  const unit = unitOf(view, actor);
  const [goal, errand] = [goalOf(view, unit, stance), stance ? undefined : errandFor(view, unit)];
  const here = cellsOf(modelsOf(view, unit));
  const gained = ({ left }: Goal, cells: readonly Cell[]) => (sum(here.map(left)) - sum(cells.map(left))) / here.length;
  const moves: Move[] =
    stance?.kind === 'hold' ? [{ intent: 'hold', order: STAND }] : movesFor(view, unit, goal, errand, isForPanel);

  const tried = moves.flatMap((move): UnitOption[] => {
    const { intent, order } = move;
    const furthest = standingAfter(view, unit, order);
    const likely =
      order.gait === 'advance'
        ? cellsAfter(view, unit, marchTo(view, unit, order.to as Cell, USUAL_ADVANCE))
        : furthest;
    const regroup = regrouping(view, furthest, move);
    const cells = regroup === undefined ? likely : regroupedFrom(view, likely, regroup);
    const placed = (at: readonly Cell[]) =>
      goal.urgency * gained(goal, at) +
      (errand && intent === 'search' ? errand.urgency * gained(errand, at) : 0) -
      WORTH.danger * dangerAt(view, at) -
      (order === STAND ? 0 : WORTH.stirring);
    const placing = placed(cells);
    const attacks = attacksAfter(view, unit, { ...order, ...(regroup !== undefined && { regroup }) }, furthest, likely);
    const bold =
      order === STAND && !stance ? charges(view, unit, attacksAfter(view, unit, STAND, here)[0] as Valued) : [];
    return [...attacks, ...bold]
      .map((attack) => (stance ? attack : withPower(view, unit, furthest, attack)))
      .map(({ order, worth, risk = 0 }) => {
        const charged = zombieNamed(view, order.charge);
        const kills = worth + risk;
        return charged
          ? { intent: 'fight', order, worth: worth + placed(here), cells: [charged.cell], kills, progress: 0 }
          : { intent, order, worth: worth + placing, cells, kills, progress: gained(goal, cells), errand };
      });
  });

  const all = withOneFight(tried);
  const [blast, best] = [stance ? undefined : detonationsIn(view).get(unit), lowest(all, ({ worth }) => -worth)];
  if (!blast || !best) return all;
  const { blow, gain, kills } = blast;
  const order = { ...best.order, blow };
  return [...all, { ...best, intent: 'outwit' as const, order, worth: best.worth + gain, kills: best.kills + kills }];
}

export const BOT = botFrom<View, UnitOption>({
  options,
  describe: (view, actor, { intent, order, cells, kills, progress, errand }) => ({
    label: purposeOf(intent, order, errand?.name),
    prospects: {
      progress,
      kills,
      safety: safetyAt(view, unitOf(view, actor), cells),
      gain: Number(intent === 'search'),
    },
  }),
  blunder: WORTH.blunder,
});
