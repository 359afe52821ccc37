// A small scene for each entry of the key, drawn by the same code as a game's.
import { BARRIERS, type Barrier, type Board, edgeAt, edgeCount, GROUNDS } from '../engine/board/board.js';
import type { Cell } from '../engine/board/cells.js';
import type { SeatId } from '../engine/contract/ids.js';
import type { Scene, Token } from '../engine/contract/scene.js';
import type { Trace } from '../engine/text/report.js';
import type { KeyName } from './key.js';
import type { Subject } from './map/emphasis.js';

/** A sample shows this much of a board that runs further east. */
export const SAMPLE = { columns: 5, rows: 2 };
const SIZE = { width: 20, height: 2, floors: 2 };

const at = (x: number, y = 0, floor = 0) => (x + (y + floor * SIZE.height) * SIZE.width) as Cell;
const block = (first: number, last: number) =>
  [0, 1].flatMap((y) => Array.from({ length: last - first + 1 }, (_, index) => at(first + index, y)));
const edge = (x: number, y = 1, side: 'north' | 'west' = 'north') => edgeAt(SIZE, x, y, side);

function boardOf(firstRow = '', barriers: readonly Barrier[] = [], more: Partial<Board> = {}): Board {
  const edges = Array<string>(edgeCount(SIZE)).fill(BARRIERS.none);
  for (const [x, barrier] of barriers.entries()) edges[edge(x)] = BARRIERS[barrier];
  const ground = firstRow.padEnd(SIZE.width * SIZE.height * SIZE.floors, GROUNDS.pavement);
  return { ...SIZE, name: '', ground, edges: edges.join(''), buildings: [], rooms: [], marks: [], links: [], ...more };
}

const sample = (scene: Partial<Scene>, more: Partial<Subject> = {}): Subject => ({
  scene: { board: boardOf(), open: [], tokens: [], features: [], ...scene },
  ...more,
});
const mara = (cell: Cell, more: Partial<Token> = {}): Token => ({
  ...{ name: 'Mara', label: 'Ma', kind: 'survivor', art: 'survivor', role: 'friend', seat: 0 as SeatId, cell },
  ...more,
});
const dead = (number: number, cell: Cell, art = 'walker'): Token => ({
  name: `Z${number}`,
  label: `${number}`,
  kind: art,
  art,
  role: 'dead',
  cell,
});
const figures = (...tokens: Token[]) => sample({ tokens });
const badges = (states: string) =>
  sample({ features: states.split(' ').map((name, x) => ({ cell: at(x), art: `state-${name}`, name })) });
const duel = (to: number, trace: (from: Cell, to: Cell) => Trace) =>
  sample({ tokens: [mara(at(0)), dead(7, at(to, 1))] }, { traces: [trace(at(0), at(to, 1))] });
const fogged = (level: number) => {
  const fog = new Uint8Array(at(0, 0, SIZE.floors)).fill(level);
  for (const cell of block(0, 0)) fog[cell] = 2;
  return sample({ board: boardOf('..cc,'), fog });
};
function house(more: Partial<Scene>): Subject {
  const cells = block(1, 3);
  const fog = new Uint8Array(at(0, 0, SIZE.floors)).fill(2);
  for (const cell of cells) fog[cell] = 0;
  const building = { name: '', kind: 'house' };
  return sample({
    board: boardOf('', [], { buildings: [building], rooms: [{ name: '', building: 0, cells }] }),
    fog,
    ...more,
  });
}
const way = [at(0), at(1), at(2, 1), at(3, 1)];
const stroll = { letter: 'A', at: at(3, 1), traces: [{ kind: 'move', path: way, hostile: false }] } as const;
const exit = { cell: at(12), art: 'exit', name: 'exit', goal: true };

export const SAMPLES: Record<KeyName, Subject> = {
  'One of the living': figures(mara(at(1)), mara(at(3, 1), { label: 'Jo', seat: 1 as SeatId })),
  Hurt: figures(...[7, 4, 1].map((left, index) => mara(at(index * 2), { health: { left, full: 8 } }))),
  Rival: figures(mara(at(2), { label: 'A1', art: 'lab-trooper', role: 'rival', seat: undefined })),
  Bystander: figures(mara(at(2), { label: 'Id', art: 'civilian', role: 'neutral', seat: undefined })),
  'A face-down token': figures(
    ...['blue', 'brown'].map((colour, index) =>
      mara(at(1 + index * 2), {
        label: index ? 'K1' : 'T1',
        art: `lab-token-${colour}`,
        role: 'neutral',
        seat: undefined,
      }),
    ),
  ),
  'The dead': figures(dead(7, at(2))),
  'Their classes': figures(...['runner', 'walker', 'stumbler', 'crawler'].map((art, x) => dead(x + 1, at(x), art))),
  'Last seen': sample({ features: [{ cell: at(2), art: 'last-seen', name: 'Z7' }] }),
  'A pack': figures(
    ...block(1, 4)
      .slice(1)
      .map((cell, index) => dead(index + 1, cell)),
  ),
  'A squad': figures(
    ...[at(0), at(2, 1), at(4)].map((cell, index) => mara(cell, { group: 'squad', label: index ? '' : 'Ma+' })),
  ),

  'A badge': figures(mara(at(1), { states: ['bitten'] }), mara(at(3), { states: ['routing', 'carrying'] })),
  Harm: badges('bitten wounded burning held'),
  Nerve: badges('routing frozen shaken pinned'),
  Footing: badges('winded tripped down trapped'),
  'What one has': badges('carrying key mounted officer'),
  'What the dead do': badges('feeding lurking climbing distracted'),
  'Among the dead': badges('horde marked'),
  Hiding: figures(mara(at(2), { states: ['hiding'] })),
  'A letter': figures(mara(at(2), { states: ['running'] })),

  Threat: sample(
    { tokens: [mara(at(0)), dead(7, at(4, 1))] },
    { threats: [{ from: at(4, 1), to: at(0), way: [at(4, 1), at(3, 1), at(2), at(1)] }] },
  ),
  'A move': sample({ tokens: [mara(at(3, 1))] }, { traces: stroll.traces }),
  'A hit': duel(4, (from, to) => ({ kind: 'shot', from, to, hit: true })),
  'A miss': duel(4, (from, to) => ({ kind: 'shot', from, to, hit: false })),
  'A blow': duel(1, (to, from) => ({ kind: 'blow', from, to, hit: true })),
  'A fall': sample({}, { traces: [{ kind: 'fall', cell: at(2) }] }),
  'A blast': sample({}, { traces: [{ kind: 'blast', cells: block(1, 3) }] }),
  'An order': sample(
    { tokens: [mara(at(0)), dead(7, at(4))] },
    {
      plans: [
        {
          letter: 'A',
          at: at(1, 1),
          traces: [
            { kind: 'move', path: [at(0), at(1, 1)], hostile: false },
            { kind: 'shot', from: at(1, 1), to: at(4), hit: false },
          ],
        },
      ],
    },
  ),
  'A risky order': sample(
    { tokens: [mara(at(0))] },
    { plans: [stroll], threats: [{ from: at(6), to: stroll.at, way: [] }] },
  ),

  Seen: fogged(2),
  Remembered: fogged(1),
  Unknown: fogged(0),
  Night: sample({ night: true, tokens: [mara(at(0))] }),
  'A roof': house({}),
  Searched: house({ searched: [0] }),
  Obstacles: sample({ board: boardOf('ccttr') }),
  Things: sample({
    features: ['exit', 'objective', 'loot', 'item', 'entry'].map((art, x) => ({
      cell: at(x),
      art,
      name: art,
    })),
  }),
  Doors: sample({ board: boardOf('', ['door', 'door', 'locked', 'door', 'wall']), open: [edge(1)], barred: [edge(3)] }),
  Walls: sample({ board: boardOf('', ['wall', 'window', 'none', 'fence', 'tallFence']) }),
  'Other floors': sample({
    board: boardOf('', [], {
      links: (['stairs', 'escalator', 'ladder', 'lift'] as const).map((kind, x) => ({
        kind,
        from: at(x),
        to: at(x, 0, 1),
      })),
    }),
  }),

  'A goal out of view': sample({ tokens: [mara(at(0))], features: [exit] }),
  'Figures out of view': sample({ tokens: [mara(at(0)), dead(3, at(9)), dead(4, at(11))] }, { words: 'Z3 Z4' }),
  'A warning': sample({ features: [{ cell: at(2), art: 'wave', name: 'wave', warning: true }] }),
  'Marked ground': sample({
    zones: (['good', 'fair', 'poor', 'sight'] as const).map((tone, x) => ({ name: tone, tone, cells: block(x, x) })),
  }),
  Danger: sample({ zones: [{ name: 'danger', tone: 'danger', cells: block(1, 3) }] }),
  'A meter': sample({ meters: [{ name: 'alarm', value: 3, most: 6 }] }),
  'The overview': sample({ tokens: [mara(at(2)), dead(3, at(8, 1))], features: [exit] }),
};
