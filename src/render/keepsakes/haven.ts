// K6, K8: the haven's yard, with what has been built, what could be, and who lives there.
import { chunks } from '../../engine/lists.js';
import { drawArt, hasArt } from '../art.js';
import { type Box, boxOf, Drawing } from '../drawing.js';
import { drawFace } from '../faces.js';
import { legible } from '../glyphs.js';
import { drawHeader } from '../map/header.js';
import { disc, path, plate, slab, squareAt } from '../pen.js';
import { shrunk, write, writeLines, writeTag } from '../text.js';
import { AMBER, INK, MARGIN, MUTED, noise, PAPER, SLATE, SMALL, seatColour, WIDTH } from '../theme.js';
import { drawTree } from './countryside.js';
import type { HavenJob } from './jobs.js';

const RIGHT = WIDTH - MARGIN;
const [ACROSS, PLOT, FENCE] = [4, 172, 34];
/** The house stands on the middle two plots of the first row. */
const HOUSE = [1, 2];
const [MOST_PEOPLE, PEOPLE_ACROSS] = [18, 6];

type Facility = HavenJob['facilities'][number];

const artOf = ({ art }: Facility) => (hasArt(art) ? art : 'haven-shed');

function drawYard(drawing: Drawing, yard: Box): void {
  const { width, height } = yard;
  drawing.shape('yard', yard, (pen) => {
    slab(pen, [0, 0, width, height], { fill: '#2d3542' });
    for (let at = 0; at < (width + height) * 2; at += 30) {
      const [along, luck] = [at % (width + height), noise(at, 0)];
      const edge = (size: number) => (at < width + height ? 0 : size) + (luck % 9) - 4;
      const [x, y] = along < width ? [along, edge(height)] : [edge(width), along - width];
      drawTree(pen, x, y, 14 + (luck % 7), '#33414a');
    }
    const inner = [FENCE - 8, FENCE - 8, width - FENCE * 2 + 16, height - FENCE * 2 + 16, 18] as const;
    slab(pen, inner, { fill: '#55633f' });
    for (let tuft = 0; tuft < height / 4; tuft++) {
      const [x, y] = [FENCE + (noise(tuft, 1) % (width - FENCE * 2)), FENCE + (noise(tuft, 2) % (height - FENCE * 2))];
      path(pen, [x - 4, y - 5, x, y, x + 3, y - 6], { line: '#6b7a4d', weight: 2 });
    }
    const track = { line: '#857a5c', weight: 22 };
    path(pen, [width / 2, FENCE + PLOT - 30, width / 2, height], track);
    slab(pen, inner, { line: INK, weight: 9 });
    slab(pen, inner, { line: '#8a6238', weight: 4 });
    for (let x = FENCE + 14; x < width - FENCE; x += 44)
      for (const y of [FENCE - 8, height - FENCE + 8]) disc(pen, x, y, 6, { fill: '#c9964e', line: INK, weight: 2 });
    slab(pen, [width / 2 - 30, height - FENCE + 1, 60, 14, 3], { fill: '#8f9aa3', line: INK, weight: 3 });
  });
}

function drawPlot(drawing: Drawing, facility: Facility, x: number, top: number): void {
  const { name, cost, is } = facility;
  const ground = boxOf(x - 70, top + 8, 140, 124);
  if (is === 'built') {
    plate(drawing, ground, 22, { fill: '#a39468', line: '#857a5c', weight: 4 });
    drawArt(drawing, artOf(facility), squareAt(x, top + 66, 116));
  } else {
    drawing.shape('plot', ground, (pen) => {
      pen.setLineDash([7, 9]);
      slab(pen, [12, 8, 116, 110, 14], { fill: '#4a5738', line: '#8d9670', weight: 2.5 });
    });
    drawArt(drawing, artOf(facility), squareAt(x, top + 58, 68), undefined, 'ghost');
    const look = is === 'affordable' ? { fill: AMBER, colour: INK } : { fill: SLATE, colour: MUTED };
    writeTag(drawing, `${cost} salvage`, x, top + 110, { size: SMALL, height: 28, pad: 8, ...look });
  }
  const type = {
    size: 24,
    width: PLOT - 10,
    align: 'centre',
    halo: INK,
    colour: is === 'built' ? PAPER : MUTED,
  } as const;
  write(drawing, name, x, top + 148, shrunk(name, type, SMALL));
}

function drawPeople(drawing: Drawing, people: HavenJob['people'], top: number): number {
  const step = (RIGHT - MARGIN) / PEOPLE_ACROSS;
  const rows = chunks(people.slice(0, MOST_PEOPLE), PEOPLE_ACROSS);
  for (const [row, some] of rows.entries())
    for (const [column, { name, face, isResident, state }] of some.entries()) {
      const [x, y] = [WIDTH / 2 + (column - (some.length - 1) / 2) * step, top + row * 136 + 52];
      drawFace(drawing, face, squareAt(x, y, 96), isResident ? MUTED : seatColour(row * PEOPLE_ACROSS + column));
      if (state) drawArt(drawing, `state-${state}`, squareAt(x + 36, y - 32, 36));
      const type = { size: 23, width: step - 6, align: 'centre', colour: isResident ? MUTED : PAPER } as const;
      write(drawing, legible(name) ?? '?', x, y + 66, shrunk(name, type, SMALL));
    }
  const [rest, bottom] = [people.length - MOST_PEOPLE, top + rows.length * 136];
  if (rest <= 0) return bottom;
  write(drawing, `and ${rest} more`, WIDTH / 2, bottom + 12, { size: 23, colour: MUTED, align: 'centre' });
  return bottom + 36;
}

export function havenDrawing(job: HavenJob): Drawing {
  const { facilities, people } = job;
  const drawing = new Drawing(WIDTH);
  const rows = Math.ceil((facilities.length + HOUSE.length) / ACROSS);
  const yard = boxOf(MARGIN, drawHeader(drawing, job.title, job, true) + 6, RIGHT - MARGIN, rows * PLOT + FENCE * 2);
  drawYard(drawing, yard);
  plate(drawing, boxOf(WIDTH / 2 - 140, yard.y + FENCE + 8, 280, PLOT - 16), 40, {
    fill: '#a39468',
    line: '#857a5c',
    weight: 4,
  });
  drawArt(drawing, 'haven', squareAt(WIDTH / 2, yard.y + FENCE + 80, 160));
  for (const [index, facility] of facilities.entries()) {
    const plot = index < 1 ? index : index + HOUSE.length;
    const [column, row] = [plot % ACROSS, Math.floor(plot / ACROSS)];
    drawPlot(drawing, facility, yard.x + FENCE + (column + 0.5) * PLOT, yard.y + FENCE + row * PLOT);
  }
  let y = drawPeople(drawing, people, yard.y + yard.height + 12) + 4;
  for (const facility of facilities.filter(({ is }) => is === 'built')) {
    const left = MARGIN + 70;
    drawing.fill(SLATE, boxOf(MARGIN, y, RIGHT - MARGIN, 2));
    plate(drawing, boxOf(MARGIN, y + 10, 58, 58), 10, { fill: '#a39468' });
    drawArt(drawing, artOf(facility), boxOf(MARGIN + 4, y + 14, 50, 50));
    write(drawing, facility.name, left, y + 24, { size: 26, colour: AMBER, width: RIGHT - left });
    y = writeLines(drawing, facility.about, left, y + 40, { size: 24, face: 'plain', width: RIGHT - left }, 3) + 8;
  }
  drawing.height = y + MARGIN - 6;
  return drawing;
}
