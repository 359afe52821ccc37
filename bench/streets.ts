import { doorsOf, marksOf } from '../src/engine/board/board.js';
import type { Cell } from '../src/engine/board/cells.js';
import { type Terrain, terrainOf } from '../src/engine/board/terrain.js';
import { pick, seededDice, shuffled } from '../src/engine/dice/dice.js';
import { fieldFrom, freeCellsNear } from '../src/engine/routes/routes.js';
import { type Mobility, ON_FOOT, type Ways, waysOf } from '../src/engine/routes/ways.js';
import { generateTown, TOWN_STYLES } from '../src/maps/town/index.js';

/** rot-js prices every step alike, so both sides do. */
const EVEN_STEPS: Mobility = { ...ON_FOOT, diagonal: 1 };

export interface Streets {
  readonly terrain: Terrain;
  readonly ways: Ways;
  /** Six survivors among 40 neighbouring cells, and 150 zombies anywhere that has a way to them. */
  readonly positions: readonly { survivors: Cell[]; zombies: Cell[] }[];
}

/** A generated 48×48 town with half of its doors open, and `count` positions in it. */
export function streetsOf(seed: string, index: number, count: number): Streets {
  const dice = seededDice(seed, 'streets');
  const style = TOWN_STYLES[index % TOWN_STYLES.length] ?? TOWN_STYLES[0];
  const board = generateTown({ seed, style, width: 48, height: 48 });
  const terrain = terrainOf(board, { open: doorsOf(board).filter(() => dice.roll(2, 'door') === 1) });
  const ways = waysOf(terrain, EVEN_STEPS);
  const joined = fieldFrom(ways, [pick(dice, marksOf(board, 'start'), 'start').cell]).cells();
  const positions = Array.from({ length: count }, () => {
    const near = freeCellsNear(ways, pick(dice, joined, 'party'), 40, () => true);
    const survivors = shuffled(dice, near, 'survivor').slice(0, 6);
    const elsewhere = joined.filter((cell) => !survivors.includes(cell));
    return { survivors, zombies: shuffled(dice, elsewhere, 'zombie').slice(0, 150) };
  });
  return { terrain, ways, positions };
}
