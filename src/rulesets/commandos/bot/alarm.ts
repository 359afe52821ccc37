import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { membersOf } from '../figures.js';
import { isWalkable } from '../ground.js';
import type { State } from '../state.js';
import { ALARMS } from '../wording/labels.js';
import { headingOf } from './goal.js';
import { threatsIn } from './threat.js';

export function alarmFor(state: State, squad: ActorId, stance: Stance): string | undefined {
  const members = membersOf(state, squad);
  const { reachedBy } = threatsIn(state);
  const hunted = members.find(({ cell }) => reachedBy[cell]);
  if (hunted) return ALARMS.hunted(reachedBy[hunted.cell] ?? 1, hunted.name);
  const pinned = members.find(({ pins }) => pins > 0);
  if (pinned) return ALARMS.pinned(pinned.name);
  const fallen = state.soldiers.find((soldier) => soldier.squad === squad && soldier.stirrings === 1);
  if (fallen) return ALARMS.fallen(fallen.name);
  if (stance.kind === 'go' && !isWalkable(state, stance.cell)) return ALARMS.noWay;
  return stance.kind === 'follow' && headingOf(state, stance) === undefined ? ALARMS.gone(stance.token) : undefined;
}
