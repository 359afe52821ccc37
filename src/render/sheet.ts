import { totalKills } from '../engine/contract/character.js';
import { chunks, groupBy } from '../engine/lists.js';
import { capitalised } from '../engine/text/typed-text.js';
import { drawArt } from './art.js';
import { BODY, drawBody, drawWoundMark } from './body.js';
import { boxOf, Drawing } from './drawing.js';
import { drawFace } from './faces.js';
import { legible } from './glyphs.js';
import type { SheetJob, SheetPart } from './jobs.js';
import { path, plate } from './pen.js';
import { shrunk, widthOf, wrap, write, writeLines, writeTag } from './text.js';
import { AMBER, BLOOD, FRAME, INK, MARGIN, MUTED, PAPER, SKY, seatColour, WIDTH } from './theme.js';

const LEFT = MARGIN + 22;
const RIGHT = WIDTH - LEFT;
const SPLIT = 420;
const HEADER = 190;
const ROW = 36;
const MOST_ROWS = 12;
const [FADED, RULE] = ['#6b6454', '#d3c6a8'];
const PLAIN = { size: 25, face: 'plain', colour: INK } as const;
const FATES = { safe: SKY, dead: MUTED, turned: AMBER };

function drawHeader(drawing: Drawing, { character, player, portrait }: SheetJob): void {
  const { name, seat, fate } = character;
  const isGone = fate === 'dead' || fate === 'turned';
  const face = boxOf(LEFT - 4, MARGIN + 4, 148, 148);
  drawing.fill(FRAME, boxOf(0, 0, WIDTH, HEADER));
  drawing.fill(AMBER, boxOf(0, HEADER, WIDTH, 6));
  if (portrait) drawFace(drawing, portrait, face, isGone ? MUTED : seatColour(seat), isGone ? 'grey' : undefined);
  else drawArt(drawing, fate === 'turned' ? 'walker' : 'survivor', face, seatColour(seat));
  const x = face.x + face.width + 22;
  write(drawing, 'RECORD SHEET', x, 48, { size: 22, colour: AMBER });
  const heading = legible(name) ?? 'Survivor';
  write(drawing, heading, x, 96, shrunk(heading, { size: 58, width: RIGHT - x }, 32));
  if (legible(player))
    write(drawing, `Played by ${legible(player)}`, x, 148, { ...PLAIN, colour: MUTED, width: RIGHT - x });
  if (!fate || fate === 'playing') return;
  writeTag(drawing, fate.toUpperCase(), RIGHT, 46, {
    size: 24,
    height: 34,
    pad: 12,
    fill: FATES[fate],
    colour: INK,
    align: 'right',
  });
}

function drawStats(drawing: Drawing, { character: { stats, current } }: SheetJob, top: number): number {
  const all = Object.entries(stats).slice(0, 18);
  const across = Math.ceil(all.length / Math.ceil(all.length / 6));
  const step = Math.floor((RIGHT - LEFT + 10) / Math.max(3, across));
  const rows = all.length > 0 ? chunks(all, across) : [];
  for (const [row, entries] of rows.entries()) {
    for (const [column, [stat, full]] of entries.entries()) {
      const box = boxOf(LEFT + column * step, top + row * 116, step - 10, 106);
      const [x, now] = [box.x + box.width / 2, current?.[stat] ?? full];
      plate(drawing, box, 10, { fill: '#fbf6e9', line: now < full ? BLOOD : INK, weight: 3 });
      const name = stat.toUpperCase();
      write(
        drawing,
        name,
        x,
        box.y + 22,
        shrunk(name, { size: 21, colour: FADED, align: 'centre', width: box.width - 10 }, 17),
      );
      write(drawing, String(now), x, box.y + (now === full ? 66 : 58), {
        size: now === full ? 54 : 44,
        colour: now < full ? BLOOD : INK,
        align: 'centre',
      });
      if (now !== full)
        write(drawing, `of ${full}`, x, box.y + 90, { ...PLAIN, size: 20, colour: FADED, align: 'centre' });
    }
  }
  return top + rows.length * 116;
}

/** Gives the middle of the first row beneath. */
function drawHeading(drawing: Drawing, text: string, left: number, right: number, top: number): number {
  write(drawing, text, left, top + 24, { size: 24, colour: BLOOD });
  drawing.fill(INK, boxOf(left, top + 42, right - left, 3));
  return top + 68;
}

function drawWounds(drawing: Drawing, { character: { wounds }, healing }: SheetJob, top: number): number {
  let y = drawHeading(drawing, 'WOUNDS', LEFT, SPLIT - 28, top);
  const bottom = y - 8 + BODY.height;
  drawBody(drawing, wounds, LEFT, y - 8);
  const x = LEFT + BODY.width + 22;
  const kinds = groupBy(wounds, ({ place, bite }) => `${capitalised(place)}${bite ? ' bite' : ''}`);
  if (kinds.size === 0) write(drawing, 'Unhurt', x, y + 10, { ...PLAIN, colour: FADED });
  for (const [name, alike] of [...kinds].slice(0, MOST_ROWS)) {
    y += 10;
    drawWoundMark(drawing, alike[0]?.bite === true, x + 8, y);
    const text = alike.length > 1 ? `${name} ×${alike.length}` : name;
    write(drawing, text, x + 30, y, shrunk(text, { ...PLAIN, width: SPLIT - x - 40 }, 20));
    y += ROW - 6;
  }
  const note = { ...PLAIN, size: 22, colour: FADED, width: SPLIT - x - 20 };
  for (const line of wrap(healing ?? '', note, note.width, 5)) {
    write(drawing, line, x - 6, y + 14, note);
    y += 26;
  }
  return Math.max(y, bottom);
}

type Row = readonly [name: string, value: string];

function drawList(
  drawing: Drawing,
  heading: string,
  rows: readonly Row[],
  [left, right]: [number, number],
  top: number,
): number {
  let y = drawHeading(drawing, heading, left, right, top);
  const rest = rows.length - MOST_ROWS;
  const shown: readonly Row[] = rest > 0 ? [...rows.slice(0, MOST_ROWS), [`and ${rest} more`, '']] : rows;
  for (const [name, value] of shown.length > 0 ? shown : [['none', ''] as const]) {
    const room = right - left - Math.min((right - left) / 2, widthOf(name, PLAIN)) - 12;
    const taken = write(drawing, value, right, y, { size: 25, colour: INK, align: 'right', width: room });
    write(drawing, capitalised(name), left, y, { ...PLAIN, width: right - left - taken - 10 });
    drawing.fill(RULE, boxOf(left, y + ROW / 2, right - left, 1));
    y += ROW;
  }
  return y - ROW / 2;
}

/** Kills as gates of five strokes, as many as fit on a line. */
function drawTally(drawing: Drawing, kills: number, top: number): number {
  const gates = Math.min(Math.ceil(kills / 5), 7);
  for (let gate = 0; gate < gates; gate++) {
    const strokes = Math.min(5, kills - gate * 5);
    drawing.shape(`tally ${strokes}`, boxOf(SPLIT + gate * 48, top + 10, 44, 36), (pen) => {
      for (let at = 0; at < Math.min(4, strokes); at++)
        path(pen, [8 + at * 9, 4, 7 + at * 9, 32], { line: INK, weight: 3 });
      if (strokes === 5) path(pen, [2, 27, 41, 9], { line: BLOOD, weight: 3 });
    });
  }
  return gates > 0 ? top + 48 : top;
}

function drawPart(drawing: Drawing, { heading, entries }: SheetPart, top: number): number {
  let y = drawHeading(drawing, heading.toUpperCase(), LEFT, RIGHT, top) - 16;
  const rest = entries.length - MOST_ROWS;
  const shown: SheetPart['entries'] =
    rest > 0 ? [...entries.slice(0, MOST_ROWS), { name: `and ${rest} more`, text: '' }] : entries;
  for (const { name, text, face, art } of shown) {
    const [x, box] = [face || art ? LEFT + 72 : LEFT, boxOf(LEFT, y, 60, 60)];
    if (face) drawFace(drawing, face, box, MUTED);
    else if (art) drawArt(drawing, art, box);
    write(drawing, legible(name) ?? '?', x, y + 15, { size: 26, colour: INK, width: RIGHT - x });
    y = writeLines(drawing, text, x, y + 30, { ...PLAIN, size: 24, width: RIGHT - x }, 5) + 8;
  }
  return y;
}

export function sheetDrawing(job: SheetJob): Drawing {
  const { gear, kills } = job.character;
  const drawing = new Drawing(WIDTH, 0, PAPER);
  drawHeader(drawing, job);
  let top = drawStats(drawing, job, HEADER + 28);
  top = writeLines(drawing, job.rest ?? '', LEFT, top, { ...PLAIN, colour: BLOOD, width: RIGHT - LEFT }, 3);
  for (const part of job.parts ?? []) top = drawPart(drawing, part, top);
  const carried = gear.map(({ name, count }): Row => [name, `×${count}`]);
  const killed = Object.entries(kills).map(([kind, count]): Row => [kind, String(count)]);
  const total = totalKills(kills);
  let right = drawList(drawing, 'GEAR', carried, [SPLIT, RIGHT], top);
  right = drawTally(drawing, total, drawList(drawing, `TALLY ${total}`, killed, [SPLIT, RIGHT], right + 8));
  let bottom = Math.max(drawWounds(drawing, job, top), right);
  if (job.facts.length > 0) bottom = drawList(drawing, 'RECORD', job.facts, [LEFT, RIGHT], bottom + 4);
  drawing.height = bottom + MARGIN + 10;
  return drawing;
}
