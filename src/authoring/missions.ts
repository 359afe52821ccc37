import { choose, rulesetById } from '../rulesets/index.js';
import type { OwnMission, OwnPack } from './open.js';

/** A file's only mission takes the place of whichever of ours is named beside it. Throws a Refusal. */
export function missionNamed({ missions, rulesetId }: OwnPack, typed: string): OwnMission {
  const listed = missions.map((mission) => mission.listed);
  const ours = missions.length === 1 ? rulesetById(rulesetId).scenarios : [];
  const chosen = choose([...listed, ...ours], typed, 'mission');
  return (missions.find((mission) => mission.listed === chosen) ?? missions[0]) as OwnMission;
}
