// The pictures of a game, as jobs. Posts, panels, the gallery and the tests all ask here.
import type { ActorId } from '../engine/contract/ids.js';
import type { Preview } from '../engine/contract/orders.js';
import type { Ruleset, View } from '../engine/contract/ruleset.js';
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

/** The side that is neither the players', nor their rival, nor their ally, plays the dead. */
export const hordeSideOf = ({ sides, playersSide, rivals }: Ruleset): string | undefined =>
  sides.find((side) => side !== playersSide && !rivals.includes(side) && !side.winsWith)?.id;

export const LETTERS = ['A', 'B', 'C', 'D'];

/** The close-up on an actor's panel, with their hand and a letter for each order that goes somewhere or aims at something. */
export function panelPicture(
  ruleset: Ruleset,
  view: View,
  { actor, side }: { readonly actor: ActorId; readonly side: string },
  previews: readonly Preview[],
  asked: Asked,
): MapJob {
  const [centre, cards] = [ruleset.focus(view, actor), ruleset.hand?.(view, actor)];
  const plans = previews.flatMap(({ traces, at = traces.length > 0 ? centre : undefined }, index) =>
    at === undefined ? [] : { letter: LETTERS[index] ?? '', at, traces },
  );
  return turnPicture(ruleset, view, {
    centre,
    plans,
    isForHorde: side === hordeSideOf(ruleset),
    ...(cards?.length && { cards }),
    ...asked,
  });
}
