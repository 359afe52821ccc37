// A scenario's generated map.
import { z } from 'zod';
import type { Board } from '../engine/board/board.js';
import { sameWord } from '../engine/text/spelling.js';
import { whole } from '../kit/missions/fields.js';
import type { Mission } from '../kit/missions/mission.js';
import { placesNamedIn } from '../kit/missions/places.js';
import { generateTown, TOWN_STYLES } from '../maps/town/index.js';

/** The kinds of building that a town can be made to have. */
export const LANDMARKS = [
  'hospital',
  'gun-shop',
  'fuel-station',
  'supermarket',
  'pharmacy',
  'police',
  'church',
  'school',
  'pub',
  'warehouse',
] as const;

export const townSchema = z.strictObject({ style: z.enum(TOWN_STYLES), width: whole(24, 96), height: whole(24, 96) });

/** It has every landmark that the mission names, and those in `others`. */
export function townFor(
  town: z.infer<typeof townSchema>,
  mission: Pick<Mission, 'aims' | 'events'>,
  seed: string,
  others: readonly string[] = [],
): Board {
  const places = placesNamedIn(mission);
  const named = LANDMARKS.filter((kind) => sameWord(kind, places) && !others.includes(kind));
  return generateTown({ ...town, seed, needs: [...others, ...named] });
}
