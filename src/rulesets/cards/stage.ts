// C15–C22: what a mission can be about on this table.

import { terrainIn } from '../../engine/board/terrain.js';
import { present } from '../../engine/lists.js';
import { sees } from '../../engine/sight/sight.js';
import { type Aim, countFor, findAim } from '../../kit/missions/aims.js';
import type { Objective, Spot, Stage, Tally } from '../../kit/missions/stage.js';
import { activeAim } from '../../kit/missions/standing.js';
import { isStanding, isWard, leaderOf, partyOf, playersOf, unitOf, zombieName } from './figures.js';
import { handCard } from './gifts.js';
import { CARD_IDS, nameOf } from './player-cards.js';
import type { Human, View, Zombie } from './state.js';
import { USUAL_WORK } from './tables.js';
import { LABELS, OBJECTIVES } from './wording/labels.js';
import { summaryOf } from './wording/result.js';

export const subjectOf = ({ mission }: Pick<View, 'mission'>, kind: 'carry' | 'escort' | 'work'): string =>
  findAim(mission, kind, kind === 'work' ? 'device' : undefined)?.name ?? OBJECTIVES[kind];

export const workNeeded = ({ mission }: View): number =>
  Number(findAim(mission, 'work', 'device')?.count ?? USUAL_WORK);
export const canWork = (view: View): boolean =>
  view.worked < workNeeded(view) && activeAim(STAGE, view, 'work', 'device') !== undefined;

/** C16, C22: whether a human who stops in the safe zone leaves the table. */
export const isLeavingTime = (view: View): boolean => activeAim(STAGE, view, 'reach', 'exit') !== undefined;

export function hasExploded(view: View): boolean {
  const { optional, by = Infinity } = findAim(view.mission, 'work', 'device') ?? {};
  return !optional && view.worked < workNeeded(view) && view.turn > by;
}

const FATES: Partial<Record<Human['fate'], string>> = { standing: 'playing', safe: 'safe', removed: 'fled' };

/** Shares are of the players' seats, however many figures each has had. */
const ofSeats = (fates: Human['fate'][], usual: Aim['count']): Objective<View> => ({
  counts: 'heads',
  tally: (view, aim) => ({
    done: playersOf(view).filter(({ fate }) => fates.includes(fate)).length,
    need: countFor(aim, new Set(playersOf(view).map(({ seat }) => seat)).size, usual),
  }),
});

const once = (isDone: unknown): Tally => ({ done: isDone ? 1 : 0, need: 1 });

export const bearerOf = (view: View): Human | undefined => partyOf(view).find(({ hasItem }) => hasItem);

/** The item where it is seen, or else what fell from under a zombie. */
function leadsOf({ counters }: View): Spot[] {
  const seen = counters.filter(({ kind, covered }) => kind === 'item' && !covered);
  return seen.length > 0 ? seen : counters.filter(({ dropped }) => dropped);
}

const object: Objective<View> = {
  name: OBJECTIVES.carry,
  tally: (view) =>
    once(
      playersOf(view).some((human) => human.hasItem && (human.fate === 'safe' || view.safeZone.includes(human.cell))),
    ),
  spots: (view) => (bearerOf(view) ? [] : leadsOf(view)),
  note(view) {
    const bearer = bearerOf(view);
    return bearer ? OBJECTIVES.bearer(bearer.name) : leadsOf(view).length > 0 ? undefined : OBJECTIVES.search;
  },
};

const standingWard = (view: View) => view.humans.filter((human) => isWard(human) && isStanding(human));

const bystander: Objective<View> = {
  name: OBJECTIVES.escort,
  tally: (view) => once(standingWard(view).some(({ cell }) => view.safeZone.includes(cell))),
  hopes: (view) => standingWard(view).length,
  spots: (view) => standingWard(view).filter(({ follows }) => !follows),
};

const device: Objective<View> = {
  name: OBJECTIVES.work,
  counts: 'things',
  tally: (view) => ({ done: view.worked, need: workNeeded(view) }),
  spots: ({ site }) => [{ cell: site }],
};

const counters: Objective<View> = {
  ...OBJECTIVES.counters,
  counts: 'things',
  tally: ({ countersTaken = 0 }, aim) => ({ done: countersTaken, need: Number(aim.count ?? 1) }),
  spots: (view) => view.counters,
};

const leader: Objective<View> = {
  name: LABELS.leader,
  tally: (view) => once(!leaderOf(view)),
  spots: (view) => present(leaderOf(view)),
  note(view) {
    const found = leaderOf(view);
    return found && OBJECTIVES.leader(zombieName(view, found), found.hp);
  },
};

export const STAGE: Stage<View> = {
  winners: ['humans', 'master'],
  objectives: {
    reach: { exit: { ...ofSeats(['safe'], 'half'), leaves: true } },
    survive: { party: ofSeats(['standing', 'safe'], 1) },
    carry: { object, 'hidden-object': object },
    escort: { bystander },
    work: { device, counters },
    destroy: { leader },
  },
  party: partyOf,
  fates: (view) => playersOf(view).map(({ fate }) => FATES[fate] ?? fate),
  actorOf: (_, { actor }: Human) => actor,
  hand: handCard,
  gear: () => CARD_IDS.map(nameOf),
  horde: ({ zombies }) => zombies,
  nameOf: (view, zombie: Zombie) => zombieName(view, zombie),
  unitOf,
  sees: (view, from, { cell }) => sees(terrainIn(view), from, cell),
  entries: ({ entries }) => entries,
  exit: ({ safeZone }) =>
    safeZone[0] === undefined
      ? undefined
      : { name: OBJECTIVES.exit, legend: LABELS.safeZone, cell: safeZone[0], area: () => safeZone },
  moments: { searches: ({ countersTaken = 0 }) => countersTaken },
  isPaused: ({ stray }) => stray !== undefined,
  turnWord: 'round',
  summary: (view, verdict) =>
    summaryOf(
      verdict,
      playersOf(view).filter(({ fate }) => fate === 'safe'),
      hasExploded(view) && subjectOf(view, 'work'),
    ),
};
