import {
  type Board,
  barrierAt,
  cellsBeside,
  doorsOf,
  type Edge,
  edgeAt,
  type Link,
  type Mark,
} from '../engine/board/board.js';
import { cellName, readCell } from '../engine/board/cell-names.js';
import { type Cell, cellAt, floorOf } from '../engine/board/cells.js';
import { accept, type Checked, Refusal, refusalOf } from '../engine/refusal.js';
import { Draft } from './draft.js';
import { checkMarks, checkSize, MAP_LIMITS, shortName } from './limits.js';
import { findRooms, nameBuilding, roomAround } from './rooms.js';
import { BARRIER_SIGNS, cellColumns, drawFloor, faultAt, type TextLine } from './text-drawing.js';

interface Note extends TextLine {
  readonly key: string;
}

const MARKS = ['entry', 'start', 'objective', 'loot'];
const LINKS = ['stairs', 'ladder', 'lift', 'escalator'];
const NOTE = new RegExp(
  `^\\s*(${['name', 'floor', 'building', 'room', 'open', ...MARKS, ...LINKS].join('|')})\\b\\s*[:=]?(.*)$`,
  'i',
);
const LONGEST_LINE = 4096;

const withoutTabs = (line: string) =>
  line.replace(/[^\t]*\t/g, (run) => run.slice(0, -1).padEnd(((run.length + 7) >> 3) << 3));

function sortLines(source: string): { floors: TextLine[][]; notes: Note[] } {
  const lines = source.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const isFence = (line: string) => /^\s*```/.test(line);
  const hasFences = lines.filter(isFence).length > 1;
  const floors: TextLine[][] = [[]];
  const notes: Note[] = [];
  let isFenced = false;
  for (const [index, raw] of lines.entries()) {
    if (isFence(raw)) isFenced = !isFenced;
    if (isFence(raw) || (hasFences && !isFenced) || /^\s*(\/\/|$)/.test(raw)) continue;
    const line = { number: index + 1, text: raw.trimEnd() };
    if (line.text.length > LONGEST_LINE) throw faultAt(line, `it is over ${LONGEST_LINE} characters long.`);
    const [, key, rest = ''] = NOTE.exec(line.text) ?? [];
    if (!key) {
      const text = line.text.includes('\t') ? line.text.replace(/^.*\t/, withoutTabs) : line.text;
      if (text.length > LONGEST_LINE) throw faultAt(line, 'it has too many tabs.');
      floors.at(-1)?.push({ ...line, text: text.replace(/\s/g, ' ') });
    } else if (key.toLowerCase() === 'floor') {
      if (floors.at(-1)?.length) floors.push([]);
      if (Number.parseInt(rest, 10) !== floors.length - 1) {
        throw faultAt(line, `floors count up from 0, the street, so this should be "floor: ${floors.length - 1}".`);
      }
    } else notes.push({ ...line, key: key.toLowerCase(), text: rest.trim() });
  }
  checkMarks(notes.length);
  return { floors, notes };
}

function cellIn(draft: Draft, note: Note, name = ''): Cell {
  const cell = readCell(draft, name.replace(/[,;:]$/, ''));
  if (!cell.ok) throw faultAt(note, cell.reason);
  return cell.value;
}

function addPlace(draft: Draft, note: Note): void {
  if (MARKS.includes(note.key)) {
    const [first, ...words] = note.text.split(/\s+/);
    const label = words.length > 0 ? { label: shortName(words.join(' ')) } : {};
    const isList = /^([a-z]{1,2}\d+(\/\d+)?[\s,;]+)+$/i.test(`${note.text} `);
    for (const name of isList ? note.text.split(/[\s,;]+/).filter(Boolean) : [first]) {
      draft.marks.push({ kind: note.key as Mark['kind'], cell: cellIn(draft, note, name), ...(isList ? {} : label) });
    }
  } else if (LINKS.includes(note.key)) {
    const [first, second] = note.text.split(/(?:[\s,;]|\bto\b)+/i);
    const one = cellIn(draft, note, first);
    const other = second ? cellIn(draft, note, second) : ((one + draft.width * draft.height) as Cell);
    if (floorOf(draft, other) >= draft.floors || floorOf(draft, one) === floorOf(draft, other)) {
      throw faultAt(note, `it must join two floors, as in "${note.key}: C3 C3/1".`);
    }
    const [from, to] = one < other ? [one, other] : [other, one];
    draft.links.push({ kind: note.key as Link['kind'], from, to });
  }
}

function addName(draft: Draft, note: Note): void {
  const [first, ...words] = note.text.split(/\s+/);
  const cell = cellIn(draft, note, first);
  const [kind, ...name] = words;
  if (!kind) throw faultAt(note, `a name is missing after ${cellName(draft, cell)}.`);
  if (note.key === 'room') roomAround(draft, cell).name = shortName(words.join(' '));
  else nameBuilding(draft, cell, kind, name.join(' '));
}

function doorIn(draft: Draft, board: Board, note: Note): Edge {
  const beside = note.text.split(/[\s,;]+/).map((name) => cellIn(draft, note, name));
  const named = beside.sort((a, b) => a - b).join();
  const door = doorsOf(board).find((edge) => cellsBeside(board, edge).join() === named);
  if (door === undefined)
    throw faultAt(note, 'it must name the cells on the two sides of a door, as in "open: C3 C4".');
  return door;
}

/** Reads the format of docs/maps.md. The board has the marks that the text gives, and no others. */
export function readTextMap(source: string, usualName = 'Unnamed map'): Checked<Board> {
  try {
    if (source.length > MAP_LIMITS.textBytes) throw new Refusal('A text map may be up to 1 MB.');
    const { floors, notes } = sortLines(source);
    const widths = (floors[0] ?? []).map((line) => cellColumns(line).length).filter(Boolean);
    if (!widths[0]) throw new Refusal('The text has no rows of cells, such as ". . t .".');
    const draft = new Draft(checkSize({ width: widths[0], height: widths.length, floors: floors.length }));
    for (const [floor, lines] of floors.entries()) drawFloor(draft, lines, floor);
    for (const note of notes) addPlace(draft, note);
    findRooms(draft);
    for (const note of notes) if (note.key === 'building' || note.key === 'room') addName(draft, note);
    const board = draft.finish(shortName(notes.find(({ key }) => key === 'name')?.text || usualName));
    const ajar = notes.flatMap((note) => (note.key === 'open' ? doorIn(draft, board, note) : []));
    return accept(ajar.length > 0 ? { ...board, ajar } : board);
  } catch (error) {
    return refusalOf(error);
  }
}

function drawnFloor(board: Board, floor: number): string[] {
  const sign = (edge: Edge, wall: string) => {
    const barrier = barrierAt(board, edge);
    return barrier === 'wall'
      ? wall
      : (Object.keys(BARRIER_SIGNS).find((key) => BARRIER_SIGNS[key] === barrier) ?? ' ');
  };
  const lines: string[] = [];
  for (let y = 0; y <= board.height; y++) {
    let [edges, cells] = ['', ''];
    for (let x = 0; x <= board.width; x++) {
      const north = x < board.width ? sign(edgeAt(board, x, y, 'north', floor), '-') : ' ';
      edges += (north !== ' ' || edges.trimEnd().length === x * 2 ? (x > 0 || north !== ' ' ? '+' : ' ') : ' ') + north;
      if (y === board.height) continue;
      cells += sign(edgeAt(board, x, y, 'west', floor), '|');
      if (x < board.width) cells += board.ground[cellAt(board, x, y, floor)];
    }
    lines.push(edges.trimEnd(), cells.trimEnd());
  }
  return lines;
}

export function writeTextMap(board: Board): string {
  const at = (cell = 0 as Cell) => cellName(board, cell);
  const floors = Array.from({ length: board.floors }, (_, floor) => [
    ...(board.floors > 1 ? [`floor: ${floor}`] : []),
    ...drawnFloor(board, floor),
  ]);
  const buildings = board.buildings.flatMap(({ name, kind }, number) => {
    const rooms = board.rooms.filter((room) => room.building === number);
    const named = rooms.map((room) => `  room: ${at(room.cells[0])} ${room.name}`);
    return rooms[0] ? [`building: ${at(rooms[0].cells[0])} ${kind} ${name}`, ...named] : [];
  });
  return [
    `name: ${board.name}`,
    '',
    ...floors.flat(),
    ...board.marks.map(({ kind, cell, label }) => `${kind}: ${at(cell)} ${label ?? ''}`.trimEnd()),
    ...board.links.map(({ kind, from, to }) => `${kind}: ${at(from)} ${at(to)}`),
    ...(board.ajar ?? []).map((edge) => `open: ${cellsBeside(board, edge).map(at).join(' ')}`),
    ...buildings,
    ...(board.backdrop ? [`picture: ${board.backdrop}`] : []),
    '',
  ].join('\n');
}
