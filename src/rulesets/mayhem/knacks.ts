// K19: what a campaign's character makes of the profile that it fights with.
import type { Brought } from '../../kit/brought.js';
import type { Profile } from './profiles.js';

const STATS = ['ws', 'bs', 'strength', 'toughness', 'wounds', 'initiative', 'attacks', 'leadership', 'save'] as const;
export const statsOf = (profile: Profile): Record<string, number> =>
  Object.fromEntries(STATS.map((stat) => [stat, profile[stat]]));

type Knack = (profile: Profile) => Partial<Profile>;
const withGun =
  (change: (gun: NonNullable<Profile['gun']>) => Partial<NonNullable<Profile['gun']>>): Knack =>
  ({ gun }) =>
    gun ? { gun: { ...gun, ...change(gun) } } : {};
const hotLoads = withGun(({ strength }) => ({ strength: Math.min(12, strength + 1) }));

/** A unit shoots as one, so those that change a gun do nothing for one model of a squad. */
const OWN: Record<string, Knack> = {
  'hot loads': hotLoads,
  'belt feed': withGun(({ shots }) => ({ shots: Math.min(6, shots + 1) })),
  cleaver: ({ melee }) => ({ melee: { ...melee, ap: Math.max(-5, melee.ap - 2) } }),
  shrug: ({ traits }) => ({ traits: [...new Set([...traits, 'shrug' as const])] }),
};

/** A leader's knacks that act on the squads of the force. */
const LED: Record<string, Knack> = {
  'fire drill': hotLoads,
  'big bangs': ({ grenade }) =>
    grenade ? { grenade: { ...grenade, strength: Math.min(12, grenade.strength + 2) } } : {},
};

/** Points on the leader's Tally at the start. */
export const HEAD_START = { knack: 'head start', tally: 10 };
export const KNACKS = [...Object.keys(OWN), ...Object.keys(LED), HEAD_START.knack];

const withKnacks = (profile: Profile, table: Record<string, Knack>, { knacks = [] }: Brought): Profile =>
  knacks.reduce((all, knack) => Object.assign(all, table[knack]?.(all)), { ...profile });

export const ledBy = (profile: Profile, leader: Brought): Profile => withKnacks(profile, LED, leader);

/** What it has gained over the `book`'s profile is added to the mission's, which may be another. */
export function filledBy(profile: Profile, book: Profile, brought: Brought): Profile {
  const gained = (stat: (typeof STATS)[number]) => (brought.stats[stat] ?? book[stat]) - book[stat];
  const limits = (stat: string): [number, number] =>
    stat === 'save' ? [2, 7] : stat === 'leadership' ? [2, 12] : [Number(stat !== 'bs'), stat === 'wounds' ? 30 : 10];
  const stats = STATS.filter(gained).map((stat) => {
    const [least, most] = limits(stat);
    return [stat, Math.max(least, Math.min(most, profile[stat] + gained(stat)))];
  });
  return withKnacks({ ...profile, ...Object.fromEntries(stats) }, OWN, brought);
}
