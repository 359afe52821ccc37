// How lines name figures. Whatever may be a player's name is marked.

import type { ActorId } from '../../../engine/contract/ids.js';
import { plain, type Span, text, who } from '../../../engine/text/report.js';
import type { Subject } from '../../../kit/telling/beats.js';
import type { Named } from '../events.js';
import type { State } from '../state.js';

export const squadName = (state: State, id: ActorId): string => plain(squadCalled(state, id));

const squadCalled = ({ soldiers }: State, id: ActorId): Span[] =>
  text`${who(soldiers.find(({ squad }) => squad === id)?.name ?? '')}'s squad`;

/** A squad shares one line, in which only what matters is told of one soldier by name. */
export function squadOf(state: State, name: string): Subject {
  const id = state.soldiers.find((soldier) => soldier.name === name)?.squad;
  const squad = state.squads.find((one) => one.id === id);
  return squad ? { name: squadCalled(state, squad.id), seat: squad.seat } : { name: [who(name)] };
}

export function called({ name, isZombie, once, others }: Named): Span[] {
  if (!isZombie) return [who(name)];
  return text`${name}${once ? text` (once ${who(once)})` : ''}${others ? ` and ${others} more` : ''}`;
}
