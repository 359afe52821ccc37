// The pictures of a game, as jobs. Posts, panels, the gallery and the tests all ask here.
import type { ActorId } from '../engine/contract/ids.js';
import type { Ruleset, View } from '../engine/contract/ruleset.js';
import { HORDE } from '../kit/horde-seat.js';
import type { MapJob } from './jobs.js';

type Asked = Omit<MapJob, 'kind' | 'scene' | 'threats'>;

/** Each friend's threats take a search, in the process that answers players. */
const MOST_WARNED = 40;

/** A position as one side sees it, with who can reach that side next turn. */
export function turnPicture(ruleset: Ruleset, view: View, asked: Asked): MapJob {
  const scene = ruleset.scene(view);
  const friends = scene.tokens.flatMap(({ role, cell }) => (role === 'friend' ? cell : []));
  const cells = new Set([...friends.slice(0, MOST_WARNED), ...(asked.plans ?? []).map(({ at }) => at)]);
  return { kind: 'map', scene, threats: ruleset.threats?.(view, [...cells]), ...asked };
}

/** The close-up on an actor's panel, with their hand. */
export function panelPicture(ruleset: Ruleset, view: View, actor: ActorId, asked: Asked): MapJob {
  const cards = ruleset.hand?.(view, actor);
  return turnPicture(ruleset, view, {
    centre: ruleset.focus(view, actor),
    isForHorde: actor === HORDE,
    ...(cards?.length && { cards }),
    ...asked,
  });
}
