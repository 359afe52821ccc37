import { derived } from '../../engine/board/board.js';
import { type Cell, range } from '../../engine/board/cells.js';
import type { Scene, Token } from '../../engine/contract/scene.js';
import { groupBy, lowest } from '../../engine/lists.js';
import { capitalised } from '../../engine/text/typed-text.js';
import { drawArt, drawPortrait } from '../art.js';
import { type Box, boxOf, type Drawing } from '../drawing.js';
import { legible } from '../glyphs.js';
import type { Portraits } from '../jobs.js';
import { squareAt } from '../pen.js';
import { tagWidth, writeTag } from '../text.js';
import { AMBER, EMBER, INK, MUTED, SMALL, seatColour, WHITE } from '../theme.js';
import { friendsOf } from './framing.js';
import { LABELLED, type Panel, type Point } from './panel.js';
import { drawRoute } from './traces.js';

/** Where figures stand in mid-move, in cells. */
export type Glides = ReadonlyMap<Token, Point>;

const TAGS = {
  friend: { fill: WHITE, colour: INK, line: INK },
  rival: { fill: AMBER, colour: INK, line: INK },
  neutral: { fill: '#d9d2bd', colour: INK, line: INK },
  dead: { fill: INK, colour: WHITE },
};
const MOST_LINKED = 4;
const MOST_NUMBERED = 60;
export const MOST_BADGES = 3;

export const colourOf = ({ seat, role }: Token): string =>
  seat !== undefined || role === 'friend' ? seatColour(seat) : role === 'neutral' ? MUTED : EMBER;

/** A badge for each state in a scene: its initial, or as many letters as tell it from the others. */
export const badgesOf = derived((scene: Scene) => {
  const badges = new Map<string, string>();
  for (const state of [...new Set(scene.tokens.flatMap(({ states = [] }) => states))].sort()) {
    const name = capitalised(state);
    const free = [1, 2, 3]
      .map((length) => name.slice(0, length))
      .find((badge) => ![...badges.values()].includes(badge));
    badges.set(state, free ?? name);
  }
  return badges;
});

export const drawBadge = (drawing: Drawing, badge: string, x: number, y: number): number =>
  writeTag(drawing, badge, x, y, { size: SMALL - 2, height: 21, pad: 3, fill: '#ffe58a', line: INK, colour: INK });

function drawHealth(
  drawing: Drawing,
  { left, full }: NonNullable<Token['health']>,
  x: number,
  y: number,
  span: number,
) {
  const pips = Math.max(1, Math.min(full, 6));
  const step = Math.min(12, Math.floor(span / pips));
  const start = Math.round(x - (step * pips) / 2);
  drawing.fill(INK, boxOf(start - 1, y, step * pips + 2, 9));
  for (let pip = 0; pip < pips; pip++) {
    const isLeft = pip < Math.ceil((left / full) * pips);
    drawing.fill(isLeft ? WHITE : '#8c2a2c', boxOf(start + pip * step + 1, y + 2, step - 2, 5));
  }
}

/** Joins each member of a group to the nearest of those before it. */
function drawGroups(panel: Panel, tokens: readonly Token[]): void {
  const apart = (a: Cell, b: Cell) =>
    Math.hypot(panel.place(a).x - panel.place(b).x, panel.place(a).y - panel.place(b).y);
  for (const [group, members] of groupBy(tokens, ({ group }) => group)) {
    if (group === undefined) continue;
    members.forEach((member, index) => {
      const nearest = lowest(members.slice(0, index), ({ cell }) => apart(cell, member.cell));
      if (!nearest || apart(nearest.cell, member.cell) > MOST_LINKED) return;
      drawRoute(panel, [nearest.cell, member.cell], { colour: `${colourOf(member)}b0`, weight: 8 });
    });
  }
}

interface Placed extends Point {
  readonly token: Token;
  readonly side: number;
}

function placeTokens(panel: Panel, glides: Glides | undefined): Placed[] {
  const { size } = panel;
  const shown = panel.scene.tokens.filter((token) => panel.shows(token.cell) || glides?.has(token));
  // Friends stand taller in a great horde, so that the eye finds them.
  const stature = shown.length > MOST_NUMBERED ? 1.45 : 1.2;
  const placed = [...groupBy(shown, ({ cell }) => cell).values()].flatMap((sharers) =>
    sharers.map((token, index) => {
      const { x, y } = glides?.get(token) ?? panel.place(token.cell);
      const fan = sharers.length > 1 ? (index / (sharers.length - 1) - 0.5) * 0.5 : 0;
      const side = token.role === 'friend' ? Math.max(26, size * stature) : Math.max(14, size * 1.1);
      return { ...panel.area(x + 0.5 + fan, y + 0.5 + fan), token, side: Math.round(side) };
    }),
  );
  return placed.sort((a, b) => +(a.token.role === 'friend') - +(b.token.role === 'friend') || a.y - b.y);
}

const labelOf = ({ label }: Token): string => legible(label) ?? (label && '?');

export const nameOf = (token: Token): string => legible(token.name) ?? token.kind;

export function drawFigure(drawing: Drawing, token: Token, box: Box, portraits: Portraits = {}): void {
  const portrait = token.role === 'dead' || token.seat === undefined ? undefined : portraits[token.seat];
  if (portrait) drawPortrait(drawing, portrait, box, colourOf(token));
  else drawArt(drawing, token.art, box, colourOf(token));
}

function drawMarkings(panel: Panel, { token, x, y, side }: Placed, friends: ReadonlySet<number>): void {
  const { drawing, size, box } = panel;
  const isDead = token.role === 'dead';
  if (size < LABELLED && token.role !== 'friend') return;
  const label = labelOf(token);
  const tag = {
    ...TAGS[token.role],
    size: isDead && size < 40 ? SMALL - 2 : SMALL,
    pad: isDead ? 2 : 4,
    height: isDead ? 18 : 22,
  };
  const low = Math.min(y + Math.max(size / 2 - (isDead ? 6 : 1), 14), box.y + box.height - tag.height / 2 + 6);
  // A friend in the cell below would cover the label with their head or their health.
  const isCrowded = size >= LABELLED && friends.has(token.cell + panel.board.width);
  const row = isCrowded ? y + (isDead ? -2 : size * 0.4 - 15) : low;
  const column = isDead ? x + size / 2 - tagWidth(label, tag) / 2 : x;
  if (label) writeTag(drawing, label, column, row, tag);
  if (size < LABELLED) return;
  const top = Math.max(box.y - 6, Math.round(y - side / 2 - 4));
  const { health, states = [] } = token;
  if (health && (token.role === 'friend' || health.left < health.full)) drawHealth(drawing, health, x, top, size);
  for (const [index, state] of states.slice(0, MOST_BADGES).entries()) {
    drawBadge(drawing, badgesOf(panel.scene).get(state) ?? '', x - size / 2 + 2, top + 17 + index * 19);
  }
}

export function drawTokens(panel: Panel, portraits?: Portraits, glides?: Glides): Placed[] {
  const placed = placeTokens(panel, glides);
  if (!glides)
    drawGroups(
      panel,
      placed.map(({ token }) => token),
    );
  for (const { token, x, y, side } of placed) drawFigure(panel.drawing, token, squareAt(x, y, side), portraits);
  return placed;
}

/**
 * Labels, health and badges go on last, so that no figure or flash covers them. In a great horde only the dead nearest
 * to the `focus` cells are numbered, since the numbers would hide the horde.
 */
export function drawTokenMarkings(panel: Panel, placed: readonly Placed[], focus: readonly Cell[]): void {
  const dead = placed.filter(({ token }) => token.role === 'dead');
  const far = ({ token }: Placed) => Math.min(1e6, ...focus.map((cell) => range(panel.board, cell, token.cell)));
  const ranked = dead.length > MOST_NUMBERED ? dead.map((figure) => ({ figure, far: far(figure) })) : [];
  const bare = new Set(
    ranked
      .sort((a, b) => a.far - b.far)
      .slice(MOST_NUMBERED)
      .map(({ figure }) => figure),
  );
  const friends = new Set(friendsOf(panel.scene));
  for (const figure of placed) if (!bare.has(figure)) drawMarkings(panel, figure, friends);
}
