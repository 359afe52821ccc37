// A group's own arc, made ready for a campaign.
import type { OwnArc } from '../campaign/endings.js';
import type { Difficulty } from '../engine/contract/rules.js';
import { Refusal } from '../engine/refusal.js';
import { rulesetById } from '../rulesets/index.js';
import { fitMissions } from '../simulation/own-map.js';
import type { OwnPack } from './open.js';
import { SAYS } from './wording.js';

/** Its missions are fitted for a usual party, and their tables of multipliers see to other sizes. Throws a Refusal. */
export async function readyArc(pack: OwnPack, difficulty: Difficulty): Promise<OwnArc> {
  const { id, arc, rulesetId: ruleset, portraits } = pack;
  if (!arc) throw new Refusal(SAYS.noArc);
  const terms = { ruleset, difficulty, variants: [], players: rulesetById(ruleset).playersSide.usualSeats };
  const missions = pack.missions.map(({ listed, custom, board }) => ({
    ...{ ...terms, scenario: listed.id, custom },
    board: board && { ...board, origin: undefined },
  }));
  const maps = Object.fromEntries(missions.flatMap(({ scenario, board }) => (board ? [[scenario, board]] : [])));
  return { arc: id, source: arc.source, pressures: await fitMissions(missions), files: { maps, portraits } };
}
