import type { Barrier, Ground } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';
import type { Draft, Side } from '../draft.js';
import { build } from './buildings.js';
import type { Kind } from './kinds.js';
import type { Plot } from './plot.js';
import type { Random } from './random.js';
import type { Style } from './styles.js';

/** Something to put down once the walls stand, if it then blocks no way. */
export interface Prop {
  readonly ground: Ground;
  readonly cells: readonly Cell[];
}

/** What everything that draws the town shares. */
export interface Site {
  readonly draft: Draft;
  readonly random: Random;
  readonly style: Style;
  readonly props: Prop[];
}

export function propose({ draft, props }: Site, ground: Ground, plot: Plot): void {
  props.push({ ground, cells: draft.cells(plot.rect) });
}

function strew({ draft, random, props }: Site, ground: Ground, plot: Plot, percent: number): void {
  for (const cell of draft.cells(plot.rect)) if (random.chance(percent)) props.push({ ground, cells: [cell] });
}

function fence({ draft }: Site, plot: Plot, sides: Side[], barrier: Barrier): void {
  for (const side of sides) {
    for (const edge of plot.edges(draft, side)) if (draft.edges[edge] === 'none') draft.edges[edge] = barrier;
  }
}

function openGate({ draft }: Site, gate: Plot, side: Side): void {
  for (const edge of gate.edges(draft, side)) if (/fence/i.test(draft.edges[edge] ?? '')) draft.edges[edge] = 'none';
}

/** A back yard, with a gate and bins. */
function enclose(site: Site, yard: Plot): void {
  fence(site, yard, [yard.left, yard.right, yard.rear], 'fence');
  openGate(site, yard.part(site.random.between(0, yard.width - 1), 0, 1, yard.depth), yard.rear);
  strew(site, 'furniture', yard, 6);
}

function parkCars(site: Site, bays: Plot, percent: number): void {
  for (let across = 0; across < bays.width; across += 2) {
    if (site.random.chance(percent)) propose(site, 'car', bays.part(across, 0, 1, 2));
  }
}

/** How far a building stands from its lot's front, sides and rear. */
function shellOf({ random, style }: Site, lot: Plot, { setting, plan }: Kind): Plot {
  const isTerrace = setting === 'street' || (setting === 'garden' && style.dense);
  const wanted = { garden: style.dense ? 0 : 2, street: 0, 'car-park': 3, pumps: 5, yard: 3, green: 2 }[setting];
  const front = Math.max(0, Math.min(wanted, lot.depth - (setting === 'pumps' ? 4 : plan === 'home' ? 6 : 7)));
  const deepest = { garden: random.between(5, 6), street: random.between(6, 7), pumps: 4 }[setting as string] ?? 11;
  const depth = Math.min(deepest, lot.depth - front - 1);
  const margin = isTerrace ? 0 : Math.min(lot.width - 4, { pumps: 3, green: 4, 'car-park': 1 }[setting as string] ?? 2);
  const width = Math.min(lot.width - margin, plan === 'home' ? 7 : 16);
  const spare = lot.width - width;
  return lot.part(setting === 'green' ? spare >> 1 : random.pick([0, spare]), front, width, depth);
}

/** Builds on a lot and lays out what is round the building. Returns where the building stands. */
export function develop(site: Site, lot: Plot, id: string, name: string, kind: Kind): Plot {
  const { draft, random, style } = site;
  const { setting } = kind;
  const isGreen = setting === 'garden' || setting === 'green';
  draft.fill(lot.rect, setting === 'street' && style.dense ? 'pavement' : 'grass');
  const shell = shellOf(site, lot, kind);
  const door = build(draft, random, shell, id, name, kind);
  const { across, back } = lot.placeOf(shell);
  const forecourt = lot.band(0, back);
  const path = forecourt.part(across + door, 0, 1, back);
  const rear = lot.band(back + shell.depth);
  const beside = lot.width - shell.width;
  const drive = lot.part(across === 0 ? lot.width - 1 : 0, 0, 1, Math.min(lot.depth, back + 3));

  if (!isGreen) draft.fill(lot.part(across, 0, shell.width, back).rect, 'pavement');
  if (isGreen) {
    draft.fill(path.rect, 'pavement');
    fence(site, lot, [lot.left, lot.right, lot.rear, ...(back > 0 && random.chance(65) ? [lot.front] : [])], 'fence');
    openGate(site, path, lot.front);
    if (beside > 0 && setting === 'garden') {
      draft.fill(drive.rect, 'pavement');
      openGate(site, drive, lot.front);
      if (beside > 1 && random.chance(50)) propose(site, 'car', drive.band(1, 2));
    }
    if (style.dense || random.chance(50))
      openGate(site, rear.part(random.between(0, lot.width - 1), 0, 1, rear.depth), lot.rear);
    strew(site, 'tree', rear, 14);
    strew(site, 'tree', forecourt, 7);
  } else if (setting === 'yard') {
    fence(site, lot, [lot.left, lot.right, lot.rear, lot.front], 'tallFence');
    openGate(site, lot.part(Math.max(0, across + door - 1), 0, 3, 1), lot.front);
    openGate(site, rear.part(random.between(0, lot.width - 2), 0, 2, rear.depth), lot.rear);
    draft.fill(forecourt.rect, 'pavement');
    if (back >= 3) parkCars(site, forecourt.band(1), 30);
    strew(site, 'furniture', lot, 5);
    strew(site, 'rubble', rear, 12);
  } else if (setting === 'pumps') {
    draft.fill(forecourt.rect, 'pavement');
    for (let at = 2; at < lot.width - 1 && back >= 3; at += 3) {
      propose(site, 'furniture', forecourt.part(at, 1, 1, back > 3 ? 2 : 1));
      if (random.chance(40)) propose(site, 'car', forecourt.part(at - 1, 1, 1, 2));
    }
    strew(site, 'rubble', rear, 10);
  } else {
    if (back >= 3) parkCars(site, forecourt, 55);
    if (rear.depth > 1) enclose(site, rear);
    strew(site, 'tree', lot, 12);
    strew(site, 'rubble', rear, 10);
  }
  return shell;
}

/** Land with no building: a passage, a car park, a park or a scrapyard. */
export function leaveOpen(site: Site, land: Plot, isOnStreet: boolean): void {
  const { draft, random, style } = site;
  const isNarrow = Math.min(land.width, land.depth) < 3;
  if (style.wasteland === 'scrapyard' || (style.dense && (isNarrow || (isOnStreet && random.chance(60))))) {
    const isWeedy = style.wasteland === 'scrapyard' && !isOnStreet;
    draft.fill(land.rect, isWeedy ? 'grass' : 'pavement');
    if (isWeedy) strew(site, 'tree', land, 8);
    if (isNarrow) return;
    for (let back = 1; back + 2 < land.depth; back += 4) parkCars(site, land.part(1, back, land.width - 2, 2), 55);
    strew(site, 'rubble', land, style.wasteland === 'scrapyard' ? 14 : 3);
    return;
  }
  const park = land.width >= land.depth ? land : land.facing(land.left);
  const path = random.between(1, park.width - 2);
  if (park.width >= 5) draft.fill(park.part(path, 0, 1, park.depth).rect, 'pavement');
  if (park.width - path >= 8 && park.depth >= 7) {
    const pond = park.part(path + 2, (park.depth - 4) >> 1, 5, 4);
    for (const part of [pond.part(0, 1, 5, 2), pond.part(1, 0, 3, 4)]) propose(site, 'water', part);
  }
  strew(site, 'tree', land, 20);
}
