import { commitmentOf } from '../engine/dice/dice.js';
import type { Game } from '../store/game-record.js';

export interface SealedSeed {
  readonly fromStep: number;
  readonly commitment: string;
  /** Secret until the game is over. */
  readonly seed: string | null;
}

/** The seeds of a game's dice, in order. There is one, unless the host has restored a backup. */
export function seedsOf({ pastSeeds, seed, phase }: Game): [SealedSeed, ...SealedSeed[]] {
  const sealed = (one: string, index: number) => ({
    fromStep: (pastSeeds[index - 1]?.lastStep ?? 0) + 1,
    commitment: commitmentOf(one),
    seed: phase === 'over' ? one : null,
  });
  return [...pastSeeds.map((past) => past.seed), seed].map(sealed) as [SealedSeed, ...SealedSeed[]];
}
