// K12–K14: what a campaign's backgrounds, perks and scars change on the table. docs/arcs.md lists them for makers.
import type { Shock } from '../events.js';
import type { Play } from '../play.js';
import type { Living, Survivor } from '../state.js';
import { GAITS, type Gait, WEAPONS } from '../tables.js';
import type { TestKind } from './state.js';
import { DISTRACTION, GRIT, HANDS, SEARCH } from './tables.js';

export const KNACKS = [
  ...(['run-and-gun', 'second-shot', 'any-target', 'quick-load', 'snap-shot', 'guardian'] as const),
  ...(['first-blow', 'two-blows', 'killing-blow', 'slippery', 'back-to-wall', 'cornered'] as const),
  ...(['lucky', 'clean-bite', 'dogged', 'medic', 'thorough', 'triage'] as const),
  ...(['deep-grit', 'all-in', 'battle-joy', 'cool', 'hardened', 'rooted', 'steadying', 'beacon'] as const),
  ...(['tireless', 'long-stride', 'vault', 'light-step', 'ghost', 'bolt-hole'] as const),
  ...(['keys', 'deft', 'soft-search', 'sure-find', 'pockets', 'drover'] as const),
  ...(['no-run', 'no-hide', 'one-hand', 'short-grit', 'bad-aim', 'weak-blow', 'clumsy'] as const),
] as const;
export type Knack = (typeof KNACKS)[number];

/** A number that no d20 can miss. */
export const SURE = 20;

/** Distances are inches. */
export const KNACK = {
  runningAim: -2,
  guardianAim: 4,
  cornered: { wounds: 2, by: 4 },
  allIn: 8,
  steadying: 2,
  triageWithin: 3,
  unseenBeyond: 6,
  boltHole: 18,
  droverTurns: 3,
  flaw: -2,
  clumsy: -4,
};

export const has = (figure: Living, knack: Knack): boolean =>
  figure.kind === 'survivor' && figure.knacks !== undefined && figure.knacks.includes(knack);

/** Whether the figure has it, at a moment when that makes a difference. The turn's report says so, once. */
export function shows(play: Play, figure: Living, knack: Knack): boolean {
  if (!has(figure, knack)) return false;
  const isTold = play.events.some((one) => one.kind === 'knack' && one.who === figure.name && one.knack === knack);
  if (!isTold) play.events.push({ kind: 'knack', who: figure.name, knack });
  return true;
}

/** For one that works once in a mission. */
export function spends(play: Play, figure: Living, knack: Knack): boolean {
  if (figure.kind !== 'survivor' || !shows(play, figure, knack)) return false;
  figure.knacks = figure.knacks?.filter((one) => one !== knack);
  return true;
}

const ifHas = (figure: Living, knack: Knack, by: number): number => (has(figure, knack) ? by : 0);

/** What knacks add to one kind of test. */
export function knackEdge(figure: Living, test: TestKind): number {
  if (figure.kind !== 'survivor' || !figure.knacks) return 0;
  if (test === 'task' || test === 'climb') return ifHas(figure, 'clumsy', KNACK.clumsy);
  if (test !== 'shot' && test !== 'blow') return 0;
  const { wounds, by } = KNACK.cornered;
  const flaw = ifHas(figure, test === 'shot' ? 'bad-aim' : 'weak-blow', KNACK.flaw);
  return flaw + (figure.wounds.length >= wounds ? ifHas(figure, 'cornered', by) : 0);
}

/** S12: what a gait adds to shooting, unless it leaves no time for that. */
export const aimAfter = (survivor: Survivor, gait: Gait): number | undefined =>
  gait === 'run' && has(survivor, 'run-and-gun') ? KNACK.runningAim : GAITS[gait].aim;

/** S19 */
export const shotsOf = (survivor: Survivor, gait: Gait): number =>
  survivor.weapon ? WEAPONS[survivor.weapon].shots + (gait === 'still' ? ifHas(survivor, 'second-shot', 1) : 0) : 1;

export const blowsOf = (figure: Living): number => 1 + ifHas(figure, 'two-blows', 1);

/** S12: whether the gait holds the next turn's to a walk. */
export const winds = (survivor: Survivor, gait: Gait): boolean => gait === 'run' && !has(survivor, 'tireless');

export const strideOf = (survivor: Survivor, gait: Gait): number =>
  gait === 'walk' || gait === 'jog' ? ifHas(survivor, 'long-stride', 1) : 0;

export const mostGrit = (survivor: Survivor): number =>
  GRIT.most + ifHas(survivor, 'deep-grit', 1) - ifHas(survivor, 'short-grit', 1);

export const gritBonus = (survivor: Survivor): number => (has(survivor, 'all-in') ? KNACK.allIn : GRIT.bonus);

export const handsOf = (survivor: Survivor): number =>
  HANDS + ifHas(survivor, 'pockets', 2) - ifHas(survivor, 'one-hand', 1);

/** H9 */
export const searchOf = (survivor: Survivor) => ({
  findsUpTo: has(survivor, 'sure-find') ? SURE : SEARCH.findsUpTo,
  wakesUpTo: has(survivor, 'soft-search') ? 0 : SEARCH.wakesUpTo,
});

/** H8 */
export const distractionOf = (survivor: Survivor) =>
  has(survivor, 'drover') ? { ...DISTRACTION, turns: KNACK.droverTurns } : DISTRACTION;

/** H8: a zombie in sight spoils hiding if it is this near. */
export const watchedWithin = (survivor: Survivor): number => (has(survivor, 'ghost') ? KNACK.unseenBeyond : Infinity);

/** S28: the knack that spares each shock its test. */
export const PROOF_AGAINST: Partial<Record<Shock, Knack>> = {
  burst: 'cool',
  melee: 'cool',
  reload: 'cool',
  empty: 'cool',
  wounded: 'hardened',
  friend: 'hardened',
};
