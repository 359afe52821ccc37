import type { Cell } from '../../engine/board/cells.js';
import type { Token } from '../../engine/contract/scene.js';
import { groupBy, lowest } from '../../engine/lists.js';
import { drawArt } from '../art.js';
import type { Box, Drawing } from '../drawing.js';
import { drawFace } from '../faces.js';
import { legible } from '../glyphs.js';
import type { Portraits } from '../jobs.js';
import { plate, squareAt } from '../pen.js';
import { DANGER, EMBER, INK, MUTED, seatColour, WHITE } from '../theme.js';
import { type Figure, faceOf } from './figures.js';
import { LABELLED, type Panel } from './panel.js';
import type { Room } from './room.js';
import { drawRoute } from './traces.js';

const MOST_LINKED = 4;
/** Health runs round the part of the ring that the label leaves clear, from lower left to lower right. */
const [RING_START, RING_SPAN] = [Math.PI * 0.88, Math.PI * 1.24];
const HEALTH_STEPS = 12;

export const colourOf = ({ seat, role }: Token): string =>
  seat !== undefined || role === 'friend' ? seatColour(seat) : role === 'neutral' ? MUTED : EMBER;

export const nameOf = (token: Token): string => legible(token.name) ?? token.kind;

export function drawFigure(drawing: Drawing, token: Token, box: Box, portraits: Portraits = {}): void {
  const own = portraits.characters?.find(({ name }) => name === token.name)?.face;
  const face = token.role === 'dead' || token.seat === undefined ? undefined : (own ?? portraits[token.seat]);
  const treatment = token.states?.includes('hiding') ? 'faded' : undefined;
  if (face) drawFace(drawing, face, box, colourOf(token), treatment);
  else drawArt(drawing, token.art, box, colourOf(token), treatment);
}

/** Any loss shows, and so does any health that is left. */
function drawHealth(drawing: Drawing, { left, full }: NonNullable<Token['health']>, box: Box): void {
  if (left >= full) return;
  const steps = left <= 0 ? 0 : Math.max(1, Math.floor((left / full) * HEALTH_STEPS));
  drawing.shape(`health ${steps}`, box, (pen) => {
    const [middle, weight] = [box.width / 2, box.width / 8];
    const turn = RING_START + (RING_SPAN * steps) / HEALTH_STEPS;
    pen.lineCap = 'butt';
    for (const [colour, from, to, width] of [
      [INK, RING_START, RING_START + RING_SPAN, weight + 2],
      [WHITE, RING_START, turn, weight - 1],
      [DANGER, turn, RING_START + RING_SPAN, weight - 1],
    ] as const) {
      if (to - from < 0.01) continue;
      pen.beginPath();
      pen.arc(middle, middle, middle - weight / 2 - 1, from, to);
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  });
}

/** Joins each member of a squad to the nearest of those before it. */
export function drawGroups(panel: Panel, figures: readonly Figure[]): void {
  const apart = (a: Cell, b: Cell) =>
    Math.hypot(panel.place(a).x - panel.place(b).x, panel.place(a).y - panel.place(b).y);
  const tokens = figures.flatMap(({ token, isCrowd }) => (isCrowd || token.group === undefined ? [] : token));
  for (const members of groupBy(tokens, ({ group }) => group).values()) {
    members.forEach((member, index) => {
      const nearest = lowest(members.slice(0, index), ({ cell }) => apart(cell, member.cell));
      if (!nearest || apart(nearest.cell, member.cell) > MOST_LINKED) return;
      const colour = member.role === 'dead' ? '#a39a5c' : colourOf(member);
      drawRoute(panel, [nearest.cell, member.cell], { colour, weight: 6 });
    });
  }
}

/** It lies over the edges of any dead who press round, so that the eye finds the living first. */
function drawHalo(drawing: Drawing, { token, x, y, side }: Figure): void {
  if (token.states?.includes('hiding')) return;
  const outer = side + Math.round(side * 0.08) * 2;
  plate(drawing, squareAt(x, y, outer), outer, { fill: WHITE, line: INK, weight: 1 });
}

export function drawTokens(panel: Panel, figures: readonly Figure[], room: Room, portraits?: Portraits): void {
  const { drawing, size } = panel;
  const drawOne = (figure: Figure) => {
    const { token, x, y, side, isCrowd } = figure;
    const box = squareAt(x, y, side);
    if (!isCrowd) drawFigure(drawing, token, box, portraits);
    else if (size >= 20 && !room.taken.meets(faceOf(figure))) drawArt(drawing, token.art, box, colourOf(token), 'bare');
    if (token.health && !isCrowd && size >= LABELLED) drawHealth(drawing, token.health, box);
  };
  const friends = figures.filter(({ token }) => token.role === 'friend');
  for (const figure of figures) if (figure.token.role !== 'friend') drawOne(figure);
  // A squad's rank and file have no label, and no halo either.
  for (const friend of friends) if (friend.token.label) drawHalo(drawing, friend);
  for (const friend of friends) drawOne(friend);
}
