// M11–M13: where each zombie wants to go.

import { cellsOf } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { type Field, fieldToward } from '../../../engine/routes/routes.js';
import { sightOf } from '../../../engine/sight/sight.js';
import { areaAround } from '../ground.js';
import type { Zombie } from '../state.js';
import { crowdIn, modelsOf, unitsInPlay, type View } from '../view.js';

/** A unit of the living, as the dead sense it. */
export interface Prey {
  readonly field: Field;
  readonly seenFrom: Uint8Array;
}

export const preyIn = (view: View): Prey[] =>
  unitsInPlay(view).map((unit) => {
    const cells = cellsOf(modelsOf(view, unit));
    return { field: fieldToward(view.ways, cells), seenFrom: sightOf(view.terrain, cells) };
  });

function nearest(fields: readonly Field[], { cell }: Zombie): Field | undefined {
  const field = lowest(fields, (one) => one.at(cell));
  return field && field.at(cell) < Infinity ? field : undefined;
}

/** The way to the closest player model that a zombie can see. */
export const preySeen = (prey: readonly Prey[], zombie: Zombie): Field | undefined =>
  nearest(
    prey.filter(({ seenFrom }) => seenFrom[zombie.cell]).map(({ field }) => field),
    zombie,
  );

/** M12 */
export const luringZones = (view: View): Field[] =>
  view.zones
    .filter((zone) => crowdIn(view, zone).dead <= unitsInPlay(view).length)
    .map((zone) => areaAround(view.board, zone).field);

/** M11, M12. With nobody in sight and no zone to go to, it follows the din. */
function ownGoal(prey: readonly Prey[], zones: readonly Field[], zombie: Zombie): Field | undefined {
  const seen = preySeen(prey, zombie);
  const heard = () => prey.map(({ field }) => field);
  return nearest(seen ? [seen, ...zones] : zones, zombie) ?? nearest(heard(), zombie);
}

export interface Heading {
  readonly zombie: Zombie;
  readonly goal: Field;
}

/** M13: a pack follows the member nearest its own goal. Those in front come first, and so make room. */
export function headingsOf(prey: readonly Prey[], zones: readonly Field[], pack: readonly Zombie[]): Heading[] {
  const wayLeft = ({ zombie, goal }: Heading) => goal.at(zombie.cell);
  const wishes = pack.flatMap((zombie) => {
    const goal = ownGoal(prey, zones, zombie);
    return goal ? { zombie, goal } : [];
  });
  const shared = lowest(wishes, wayLeft)?.goal;
  if (!shared) return [];
  return wishes
    .map(({ zombie, goal }) => {
      const seen = preySeen(prey, zombie);
      return { zombie, goal: nearest(seen ? [shared, seen] : [shared], zombie) ?? goal };
    })
    .sort((a, b) => wayLeft(a) - wayLeft(b));
}
