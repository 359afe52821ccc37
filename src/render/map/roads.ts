import { boxOf } from '../drawing.js';
import { noise } from '../theme.js';
import type { Panel } from './panel.js';
import type { Site } from './site.js';

/** Tarmac wider than this both ways is a junction or a yard. */
const WIDEST_STREET = 7;
const PAINT = '#94928a';
const CENTRE_LINE = '#938658';

/** How many road cells lie before a cell along one axis, and how long the whole run is, up to what matters. */
function runThrough(site: Site, x: number, y: number, dx: number, dy: number) {
  let [before, after] = [0, 0];
  while (before < WIDEST_STREET && site.isRoad(x - dx * (before + 1), y - dy * (before + 1))) before++;
  while (after < WIDEST_STREET && site.isRoad(x + dx * (after + 1), y + dy * (after + 1))) after++;
  return { before, length: before + after + 1 };
}

/** A dashed centre line along each street, and a crossing where it meets another. */
export function drawRoadMarkings(panel: Panel, x: number, y: number): void {
  const eastWest = runThrough(panel, x, y, 1, 0);
  const northSouth = runThrough(panel, x, y, 0, 1);
  const isLevel = eastWest.length > northSouth.length;
  const across = isLevel ? northSouth : eastWest;
  if (across.length < 2 || across.length > WIDEST_STREET || eastWest.length === northSouth.length) return;

  const { x: left, y: top } = panel.area(x, y);
  const stripe = (colour: string, along: number, aside: number, length: number, breadth: number) => {
    const [a, b] = [(along * panel.size) / 32, (aside * panel.size) / 32];
    const [long, broad] = [panel.pixels(length), panel.pixels(breadth)];
    panel.drawing.fill(colour, isLevel ? boxOf(left + a, top + b, long, broad) : boxOf(left + b, top + a, broad, long));
  };
  const [dx, dy] = isLevel ? [1, 0] : [0, 1];
  const isJunction = (step: number) =>
    panel.isRoad(x + dx * step, y + dy * step) &&
    runThrough(panel, x + dx * step, y + dy * step, dy, dx).length > WIDEST_STREET;

  const toJunction = [1, -1].find(isJunction);
  if (toJunction) {
    // Only some mouths have a crossing, and never a stub between two junctions.
    const isStub = [1, 2, 3].some((step) => isJunction(-toJunction * step));
    if (isStub || noise(x - dy * across.before, y - dx * across.before) % 2) return;
    for (const aside of [5, 21]) stripe(noise(x + aside, y) % 5 ? PAINT : '#6c6a6a', 4, aside, 24, 7);
  } else if (across.before === across.length >> 1 && noise(x, y) % 5) {
    stripe(CENTRE_LINE, 7, across.length % 2 ? 15 : 0, 18, 2.4);
  }
}
