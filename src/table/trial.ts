// Checks of a group's own files, for the background.
import { botEntrants } from '../engine/autoplay.js';
import { seededDice } from '../engine/dice/dice.js';
import { Refusal } from '../engine/refusal.js';
import { decoded } from '../engine/text/decode.js';
import { readStory } from '../packs/stories.js';
import { rulesetById } from '../rulesets/index.js';
import type { Plan } from './lifecycle.js';

export const readScenario = (rulesetId: string, data: Uint8Array) => rulesetById(rulesetId).readScenario(data);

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

/** A group's own arc, as a campaign keeps it. Each of its missions is tried first. */
export function readArc(rulesetId: string, data: Uint8Array): { arc: string; source: string } {
  const { id, arc, missions } = readStory(rulesetById(rulesetId), data);
  if (!arc)
    throw new Refusal('That pack has no `arc`, so it is no campaign. Play its mission with /game new file: instead.');
  for (const { listed, custom } of missions)
    if (custom) checkPlayable({ rulesetId, scenario: listed.id, difficulty: 'normal', variants: [], custom });
  return { arc: id, source: decoded(data) };
}
