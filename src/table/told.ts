// What each audience has been told, so that no lead comes twice and each thing is explained once.
import type { Audience } from '../engine/contract/rules.js';
import { passageOf } from '../kit/telling/passage.js';
import type { Game } from '../store/game-record.js';
import { reportFor, type Step } from '../store/logs.js';

/** Bounds a game's record. No mission comes near it. */
const MOST_KEYS = 400;

/** A side reads the public's posts as well as its own. */
export const toldTo = ({ told }: Game, audience: Audience): string[] => [
  ...(told.public ?? []),
  ...(audience === 'public' ? [] : (told[audience] ?? [])),
];

/** Adds what the post for these steps of one turn will have. */
export function withTold(told: Game['told'], steps: readonly Step[], sides: readonly Audience[]): Game['told'] {
  const keysFor = (audience: Audience) => passageOf(steps.flatMap((step) => reportFor(step, audience).lines)).keys;
  const open = keysFor('public');
  const added = (audience: Audience) =>
    audience === 'public' ? open : keysFor(audience).filter((key) => !open.includes(key));
  return Object.fromEntries(
    ['public', ...sides].map((audience) => [
      audience,
      [...(told[audience] ?? []), ...added(audience)].slice(-MOST_KEYS),
    ]),
  );
}
