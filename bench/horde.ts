import assert from 'node:assert/strict';
import ROT from 'rot-js';
import { type Cell, cellAt, DIRECTIONS, spaces, xOf, yOf } from '../src/engine/board/cells.js';
import { fieldToward, stepsFrom } from '../src/engine/routes/routes.js';
import type { Ways } from '../src/engine/routes/ways.js';
import { inputsFrom, note, race } from './race.js';
import { type Row, rowOf } from './row.js';
import { type Streets, streetsOf } from './streets.js';

const POSITIONS = 3;
const anywhere = () => true;

/** rot-js asks only whether a cell is open. Our walls lie between cells, so it reads the table of steps that we read. */
function neighboursOf({ board, steps }: Ways, x: number, y: number): number[][] {
  const found = [];
  const first = (y * board.width + x) * 8;
  for (let direction = 0; direction < 8; direction++) {
    const { dx, dy } = DIRECTIONS[direction] as (typeof DIRECTIONS)[number];
    if (steps[first + direction]) found.push([x + dx, y + dy]);
  }
  return found;
}

function finderTo(Finder: typeof ROT.Path.AStar | typeof ROT.Path.Dijkstra, ways: Ways, goal: Cell) {
  const finder = new Finder(xOf(ways.board, goal), yOf(ways.board, goal), anywhere, { topology: 8 });
  finder._getNeighbors = (x, y) => neighboursOf(ways, x, y);
  return finder;
}

function routeBy(finder: ReturnType<typeof finderTo>, { board }: Ways, from: Cell): Cell[] {
  const route: Cell[] = [];
  finder.compute(xOf(board, from), yOf(board, from), (x, y) => route.push(cellAt(board, x, y)));
  return route;
}

const ours = ({ ways, positions }: Streets) =>
  positions.map(({ survivors, zombies }) => {
    const field = fieldToward(ways, survivors);
    return zombies.map((zombie) => field.wayBack(zombie));
  });

/** One search for each zombie, to whoever is nearest as the crow flies. */
const byAStar = ({ ways, positions }: Streets) =>
  positions.map(({ survivors, zombies }) =>
    zombies.map((zombie) => {
      const prey = survivors.reduce((a, b) => (spaces(ways.board, zombie, b) < spaces(ways.board, zombie, a) ? b : a));
      return routeBy(finderTo(ROT.Path.AStar, ways, prey), ways, zombie);
    }),
  );

const byDijkstra = ({ ways, positions }: Streets) =>
  positions.map(({ survivors, zombies }) => {
    const finders = survivors.map((survivor) => finderTo(ROT.Path.Dijkstra, ways, survivor));
    // A search that stops at one zombie never expands that cell, which spoils later routes. This one runs to the end.
    for (const finder of finders) finder.compute(-1, -1, anywhere);
    return zombies.map((zombie) =>
      finders.map((finder) => routeBy(finder, ways, zombie)).reduce((a, b) => (b.length < a.length ? b : a)),
    );
  });

function check(outputs: Cell[][][][], { ways, positions }: Streets): void {
  const isStep = (from: Cell, cell: Cell) => stepsFrom(ways, from).some(({ to }) => to === cell);
  for (const [at, { survivors, zombies }] of positions.entries()) {
    for (const [index, zombie] of zombies.entries()) {
      const routes = outputs.map((output) => output[at]?.[index] ?? []);
      for (const route of routes) {
        assert(route[0] === zombie && survivors.includes(route.at(-1) as Cell), 'A route does not reach a survivor.');
        assert(
          route.every((cell, step) => step === 0 || isStep(route[step - 1] as Cell, cell)),
          'A route crosses a wall.',
        );
      }
      const [own = 0, aStar = 0, dijkstra] = routes.map((route) => route.length);
      assert(own === dijkstra && own <= aStar, 'The routes differ in length.');
    }
  }
}

export async function run(seed: string): Promise<Row[]> {
  const towns = inputsFrom(seed, 16, (own, index) => streetsOf(own, index, POSITIONS));
  const times = await race({ ...towns, sides: [ours, byAStar, byDijkstra], check });
  const [own = 0, aStar = 0, dijkstra = 0] = times.map((ms) => ms / POSITIONS);
  note('horde', `rot-js took ${aStar.toFixed(2)} ms by A* and ${dijkstra.toFixed(2)} ms by Dijkstra`);
  return [rowOf('horde', own, Math.min(aStar, dijkstra), 'ms')];
}
