// Checks of a group's own files, for the background.
import { botEntrants } from '../engine/autoplay.js';
import { seededDice } from '../engine/dice/dice.js';
import { rulesetById } from '../rulesets/index.js';
import type { Plan } from './lifecycle.js';

/** Tries a group's own scenario with bots, so that one that cannot be played is refused before it has a lobby. */
export function checkPlayable({
  rulesetId,
  scenario,
  difficulty,
  variants,
  board,
  custom,
}: Omit<Plan, 'title' | 'pace' | 'sideThreads'>): void {
  const ruleset = rulesetById(rulesetId);
  const entrants = botEntrants(ruleset, Math.max(1, ruleset.playersSide.fewestSeats));
  ruleset.setUp(
    { scenario, difficulty, variants, board, custom, entrants, mapSeed: 'trial' },
    seededDice('trial', 'trial'),
  );
}
