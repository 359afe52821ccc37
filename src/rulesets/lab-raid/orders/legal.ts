// What a crew may be ordered to do. Orders, the bot and the overlays all ask here.

import type { ActorId } from '../../../engine/contract/ids.js';
import { areaAt, isSecurity, isVault } from '../bunker/areas.js';
import { crewOf, foesOf, HORDE, isZombie, modelNamed, ROBOT, sideOf } from '../crews.js';
import { doorAt } from '../phases/activate.js';
import type { Model } from '../state.js';
import { profileOf } from '../tables.js';
import type { View } from '../view.js';
import { WHY } from '../wording/refusals.js';
import { type Clause, VERBS, type Verb } from './order.js';

const ALL_VERBS = Object.keys(VERBS) as Verb[];

export function verbsFor(actor: ActorId): Verb[] {
  if (actor === HORDE) return ['attack', 'go', 'hold'];
  return actor === ROBOT ? ['attack', 'go', 'shoot', 'hold'] : ALL_VERBS;
}

/** Whom a crew may attack. The robot spares zombies (L19), and zombies want only the living. */
export const targetsFor = (view: View, model: Model): Model[] =>
  foesOf(view, model).filter((foe) => {
    const { side } = profileOf(foe);
    return (
      profileOf(model).side !== undefined || (side !== undefined && (isZombie(model) || side !== sideOf(view, model)))
    );
  });

const takesPlace = (verb: Verb) => VERBS[verb] === 'door' || VERBS[verb] === 'place';

/** Why a clause cannot be ordered. `earlier` are those before it. */
export function faultIn(view: View, actor: ActorId, clause: Clause, earlier: readonly Clause[]): string | undefined {
  const { verb, place, whom, who } = clause;
  const crew = crewOf(view, actor).filter(({ name }) => who.length === 0 || who.includes(name));
  const [model] = crew as [Model];
  const other = modelNamed(view, whom);
  const mayHaveKey =
    crew.some(({ keys }) => keys > 0) || earlier.some((one) => one.verb === 'key' || one.verb === 'give');
  if (!verbsFor(actor).includes(verb)) return WHY.onlyVerbs(verbsFor(actor));
  if (takesPlace(verb) && !place) return WHY.noPlace(verb);
  if (VERBS[verb] === 'target' && other && !targetsFor(view, model).includes(other))
    return WHY.spares(model.name, other.name);
  if (verb === 'key' && view.keys.length === 0 && earlier.length === 0) return WHY.noKeyLying;
  if (verb === 'give' && (!other || profileOf(other).side !== profileOf(model).side)) return WHY.noFriend;
  if (verb === 'give' && !mayHaveKey) return WHY.noKey;
  if (verb === 'go' && place && profileOf(model).side === 'klebercom' && isVault(areaAt(view.board, place.cell))) {
    return WHY.noVault;
  }
  if (VERBS[verb] !== 'door' || !place) return undefined;
  const door = doorAt(view, crew, place);
  if (door === undefined) return WHY.noDoor;
  if (verb === 'shut' && view.evacuated) return WHY.evacuated;
  const isLocked = isSecurity(view.board, door) && !view.open.includes(door) && !mayHaveKey;
  return isLocked && (verb === 'open' || verb === 'breach') ? WHY.locked : undefined;
}
