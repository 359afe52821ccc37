import { chanceTable } from '../../engine/dice/odds.js';
import { succeeds } from './aim.js';

export const chanceToHit = chanceTable((dice, difficulty: number) => succeeds(dice.roll(20, 'attack'), difficulty));

/** The chance that a damage die shows `hp` or more. */
export const chanceToFinish = (sides: number, hp: number): number => Math.max(0, sides - hp + 1) / sides;
