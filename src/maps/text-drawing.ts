import { type Barrier, GROUNDS, type Ground, type Mark } from '../engine/board/board.js';
import { type Cell, cellAt } from '../engine/board/cells.js';
import { Refusal } from '../engine/refusal.js';
import type { Draft } from './draft.js';

export interface TextLine {
  readonly number: number;
  readonly text: string;
}

export const BARRIER_SIGNS: Record<string, Barrier> = {
  '|': 'wall',
  '-': 'wall',
  D: 'door',
  L: 'locked',
  W: 'window',
  F: 'fence',
  H: 'tallFence',
};
const MARK_SIGNS: Record<string, Mark['kind']> = { E: 'entry', S: 'start', O: 'objective', $: 'loot' };
const GROUND_SIGNS = Object.fromEntries(Object.entries(GROUNDS).map(([name, sign]) => [sign, name as Ground]));

export const faultAt = (line: TextLine, reason: string): Refusal => new Refusal(`Line ${line.number}: ${reason}`);

/** The columns in which a line has cells; none for a row of edges. */
export function cellColumns(line: TextLine): number[] {
  const columns: number[] = [];
  for (const [column, sign] of [...line.text].entries()) {
    if (sign in GROUND_SIGNS || sign in MARK_SIGNS) columns.push(column);
    else if (!(sign in BARRIER_SIGNS) && sign !== ' ' && sign !== '+') {
      throw faultAt(line, `"${sign}" in column ${column + 1} is not a map sign. A line of words must start with //.`);
    }
  }
  return columns;
}

/** A mark hides its cell's ground, which is taken from the nearest open ground that no barrier cuts off. */
function groundUnder(text: string, column: number): Ground {
  const after = /^[^|DLWFH]*?([.:,_^])/.exec(text.slice(column));
  const before = /^[^|DLWFH]*?([.:,_^])/.exec([...text.slice(0, column)].reverse().join(''));
  const nearest = before && (!after || before[0].length <= after[0].length) ? before : after;
  return GROUND_SIGNS[nearest?.[1] ?? (text.includes('|') ? '_' : '.')] ?? 'pavement';
}

function drawCells(draft: Draft, line: TextLine, y: number, floor: number): void {
  let x = 0;
  for (const [column, sign] of [...line.text].entries()) {
    const [barrier, kind] = [BARRIER_SIGNS[sign], MARK_SIGNS[sign]];
    if (sign === ' ' || sign === '+') continue;
    if (barrier) {
      const edge = draft.edge(x, y, 'west', floor);
      if (draft.edges[edge] !== 'none')
        throw faultAt(line, `two edges meet at column ${column + 1} with no cell between.`);
      draft.edges[edge] = barrier;
      continue;
    }
    const cell: Cell = cellAt(draft, x++, y, floor);
    draft.ground[cell] = GROUND_SIGNS[sign] ?? groundUnder(line.text, column);
    if (kind) draft.marks.push({ kind, cell });
  }
}

function drawEdges(draft: Draft, line: TextLine, columns: number[], y: number, floor: number): void {
  for (const [column, sign] of [...line.text].entries()) {
    const x = columns.indexOf(column);
    const barrier = BARRIER_SIGNS[sign];
    const isPacked = columns.includes(column - 1) || columns.includes(column + 1);
    if (x >= 0 && barrier && sign !== '|') draft.edges[draft.edge(x, y, 'north', floor)] = barrier;
    else if (x >= 0 ? sign !== ' ' && !isPacked : /[DLW]/.test(sign)) {
      throw faultAt(line, `"${sign}" in column ${column + 1} does not line up with the cells. Check the indentation.`);
    }
  }
}

/** Draws one floor. A row of edges lines up with the cells under it, and the last with those above. */
export function drawFloor(draft: Draft, lines: readonly TextLine[], floor: number): void {
  const rows = lines.map((line) => ({ line, columns: cellColumns(line) }));
  let y = 0;
  for (const [index, { line, columns }] of rows.entries()) {
    if (columns.length === 0) {
      const beside = (rows[index + 1] ?? rows[index - 1])?.columns ?? [];
      if (beside.length === 0) throw faultAt(line, 'two rows of edges have no row of cells between them.');
      drawEdges(draft, line, beside, y, floor);
    } else if (columns.length !== draft.width) {
      throw faultAt(line, `this row has ${columns.length} cells, but the first has ${draft.width}.`);
    } else if (y === draft.height) {
      throw faultAt(line, `floor ${floor} has more rows than the ${draft.height} of floor 0.`);
    } else drawCells(draft, line, y++, floor);
  }
  if (y < draft.height) throw new Refusal(`Floor ${floor} has ${y} rows of cells, but floor 0 has ${draft.height}.`);
}
