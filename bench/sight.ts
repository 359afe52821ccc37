import assert from 'node:assert/strict';
import ROT from 'rot-js';
import { derived, type Edge, placeOfEdge } from '../src/engine/board/board.js';
import { allCells, type Cell, cellCount, xOf, yOf } from '../src/engine/board/cells.js';
import type { Terrain } from '../src/engine/board/terrain.js';
import { percent } from '../src/engine/dice/odds.js';
import { sees, sightOf } from '../src/engine/sight/sight.js';
import { inputsFrom, note, race } from './race.js';
import { type Row, rowOf } from './row.js';
import { type Streets, streetsOf } from './streets.js';

const POSITIONS = 5;

/**
 * rot-js knows opaque tiles, and no walls between them. At two tiles to a cell, each wall has tiles of its own.
 * At one, a wall fills the cell south or east of it, which is rougher but a quarter of the work.
 */
function tilesAt(scale: 1 | 2) {
  const margin = scale - 1;
  const gridOf = derived(({ board, solidEdges, opaqueCells }: Terrain) => {
    const [width, height] = [board.width * scale + 1, board.height * scale + 1];
    const opaque = new Uint8Array(width * height);
    for (const cell of allCells(board).filter((at) => opaqueCells[at])) {
      for (let row = 0; row <= 2 * margin; row++) {
        const first = (yOf(board, cell) * scale + row) * width + xOf(board, cell) * scale;
        opaque.fill(1, first, first + 2 * margin + 1);
      }
    }
    for (const [edge, isSolid] of solidEdges.entries()) {
      if (!isSolid) continue;
      const { x, y, side } = placeOfEdge(board, edge as Edge);
      for (let along = 0; along <= 2 * margin; along++)
        opaque[(y * width + x) * scale + along * (side === 'west' ? width : 1)] = 1;
    }
    return { width, height, opaque };
  });

  function seenBy(terrain: Terrain, eyes: readonly Cell[]): Uint8Array {
    const { board } = terrain;
    const { width, height, opaque } = gridOf(terrain);
    const seen = new Uint8Array(cellCount(board));
    for (const eye of eyes) {
      const [eyeX, eyeY] = [xOf(board, eye) * scale + margin, yOf(board, eye) * scale + margin];
      const caster = new ROT.FOV.PreciseShadowcasting(
        (x, y) => (x >= 0 && y >= 0 && x < width && y < height && !opaque[y * width + x]) || (x === eyeX && y === eyeY),
      );
      caster.compute(eyeX, eyeY, Math.max(eyeX, eyeY, width - 1 - eyeX, height - 1 - eyeY), (x, y) => {
        const column = x >> margin;
        const row = y >> margin;
        const isCentre = (x & y & margin) === margin;
        if (isCentre && x >= 0 && y >= 0 && column < board.width && row < board.height)
          seen[row * board.width + column] = 1;
      });
    }
    return seen;
  }
  return { gridOf, side: ({ terrain, positions }: Streets) => positions.map((at) => seenBy(terrain, at.survivors)) };
}

const ours = ({ terrain, positions }: Streets) => positions.map(({ survivors }) => sightOf(terrain, survivors));

export async function run(seed: string): Promise<Row[]> {
  const baselines = ([1, 2] as const).map((scale) => ({ ...tilesAt(scale), both: 0, either: 0 }));
  const towns = inputsFrom(seed, 24, (own, index) => {
    const streets = streetsOf(own, index, POSITIONS);
    for (const { gridOf } of baselines) gridOf(streets.terrain);
    return streets;
  });
  const times = await race({
    ...towns,
    sides: [ours, ...baselines.map(({ side }) => side)],
    check([own, ...theirs], { terrain, positions }) {
      for (const [at, { survivors }] of positions.entries()) {
        for (const cell of allCells(terrain.board)) {
          const isSeen = +survivors.some((eye) => sees(terrain, eye, cell));
          assert(own?.[at]?.[cell] === isSeen, 'Our shadows differ from lines traced one by one.');
          // A tree's own tiles hide its centre on the doubled grid, so only open cells are compared.
          if (terrain.opaqueCells[cell]) continue;
          baselines.forEach((baseline, index) => {
            const isLit = theirs[index]?.[at]?.[cell] ?? 0;
            baseline.both += isSeen & isLit;
            baseline.either += isSeen | isLit;
          });
        }
      }
    },
  });
  const [own = 0, rough = 0, fine = 0] = times.map((ms) => ms / POSITIONS);
  const [roughShare = 0, fineShare = 0] = baselines.map(({ both, either }) => both / either);
  assert(Math.min(roughShare, fineShare) > 0.5, `rot-js sees too differently from us: ${roughShare}, ${fineShare}.`);
  note(
    'sight',
    `rot-js took ${rough.toFixed(2)} ms with walls as whole cells (${percent(roughShare)} overlap with our answer) ` +
      `and ${fine.toFixed(2)} ms on a doubled grid (${percent(fineShare)})`,
  );
  return [rowOf('sight', own, Math.min(rough, fine), 'ms')];
}
