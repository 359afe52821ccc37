// How lines name figures. Whatever may be a player's name is marked.

import type { ActorId } from '../../../engine/contract/ids.js';
import { plain, type Span, text, who } from '../../../engine/text/report.js';
import type { Named } from '../events.js';
import type { State } from '../state.js';

export const squadName = (state: State, id: ActorId): string => plain(squadCalled(state, id));

export const squadCalled = ({ soldiers }: State, id: ActorId): Span[] =>
  text`${who(soldiers.find(({ squad }) => squad === id)?.name ?? '')}'s squad`;

export function called({ name, isZombie, once, others }: Named): Span[] {
  if (!isZombie) return [who(name)];
  return text`${name}${once ? text` (once ${who(once)})` : ''}${others ? ` and ${others} more` : ''}`;
}
