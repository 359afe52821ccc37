import { type Cell, cellAt, isInside } from '../../engine/board/cells.js';
import { type Draft, type Rect, SIDES, type Side } from '../draft.js';
import { isLevel, Plot } from './plot.js';
import type { Random } from './random.js';
import { STREET_NAMES } from './styles.js';

export interface Street {
  readonly name: string;
  readonly isMain: boolean;
  /** Its width is the street's length, and its depth takes in both pavements. */
  readonly plot: Plot;
}

export interface Block {
  readonly rect: Rect;
  readonly streets: Partial<Record<Side, Street>>;
}

const LEAST_BLOCK = 8;

function drawRiver(draft: Draft, random: Random, valley: Plot): void {
  const [phase, bend] = [random.between(0, 60), random.between(35, 50) / 10];
  let lastBank: number | undefined;
  for (let across = 0; across < valley.width; across++) {
    const isWide = valley.depth > 6;
    const breadth = isWide ? 3 + +(Math.sin((across + phase) / 7) > -0.4) : 2;
    const bank = 1 + Math.round(((Math.sin((across + phase) / bend) + 1) / 2) * (valley.depth - (isWide ? 6 : 4)));
    const towpath = Math.min(bank, lastBank ?? bank) - 1;
    if (isWide) draft.fill(valley.part(across, towpath, 1, 2).rect, 'pavement');
    draft.fill(valley.part(across, bank, 1, breadth).rect, 'water');
    lastBank = bank;
  }
}

/** Cuts the land into blocks, street by street, so that later streets end on earlier ones as in a town that grew. */
class Planner {
  readonly streets: Street[] = [];
  private readonly names: string[];

  constructor(private readonly random: Random) {
    this.names = random.shuffled(STREET_NAMES);
  }

  cut(block: Block, from: Side, at: number, breadth: number, isStreet = true): [Block, Block] {
    const land = new Plot(block.rect, from);
    const isMain = breadth > 4;
    const name = `${this.names[this.streets.length % this.names.length]} ${isMain ? 'Road' : 'Street'}`;
    const street = isStreet ? { name, isMain, plot: land.band(at, breadth) } : undefined;
    if (street) this.streets.push(street);
    return [
      { rect: land.band(0, at).rect, streets: { ...block.streets, [land.rear]: street } },
      { rect: land.band(at + breadth).rect, streets: { ...block.streets, [from]: street } },
    ];
  }

  halve(block: Block, from: Side, breadth: number): [Block, Block] {
    const room = new Plot(block.rect, from).depth - breadth;
    const least = Math.min(room >> 1, Math.max(LEAST_BLOCK, Math.floor(room * 0.36)));
    return this.cut(block, from, this.random.between(least, room - least), breadth);
  }

  /** A side street must meet a street, and is cut only where some land would be left far from one. */
  divide(block: Block, lotDepth: number): Block[] {
    const options = (['north', 'west'] as const)
      .map((from) => new Plot(block.rect, from))
      .filter((land) => land.depth >= LEAST_BLOCK * 2 + 4 && (block.streets[land.left] ?? block.streets[land.right]))
      .filter((land) => {
        const fronts = [land.left, land.right].filter((side) => block.streets[side]).length;
        return land.depth > 32 || (land.depth > 22 && land.width > fronts * lotDepth + 3);
      })
      .sort((a, b) => b.depth - a.depth);
    if (!options[0]) return [block];
    return this.halve(block, options[0].front, 4).flatMap((part) => this.divide(part, lotDepth));
  }
}

function pave(draft: Draft, streets: readonly Street[]): void {
  for (const { plot } of streets) {
    for (const back of [0, plot.depth - 1]) {
      for (const kerb of plot.band(back, 1).slices(new Array(plot.width).fill(1))) {
        const isBridge = draft.ground[cellAt(draft, kerb.rect.x, kerb.rect.y)] === 'water';
        if (isBridge) for (const edge of kerb.edges(draft, back ? plot.rear : plot.front)) draft.edges[edge] = 'fence';
      }
    }
    draft.fill(plot.rect, 'pavement');
  }
  for (const { plot } of streets) {
    // The tarmac runs on through the pavement of the street that it joins.
    const [before = 0, after = 0] = [-1, plot.width].map((across) => {
      const { x, y } = plot.part(across, 1, 1, 1).rect;
      return +(isInside(draft, x, y) && draft.ground[cellAt(draft, x, y)] === 'pavement');
    });
    draft.fill(plot.part(-before, 1, plot.width + before + after, plot.depth - 2).rect, 'road');
  }
}

export function layStreets(draft: Draft, random: Random, lotDepth: number, hasRiver: boolean) {
  const planner = new Planner(random);
  const { width, height } = draft;
  const whole: Block = { rect: { x: 0, y: 0, width, height }, streets: {} };
  const isSmall = Math.min(width, height) < 36;
  const main = isSmall ? 4 : 6;
  const from = width > height || (width === height && random.chance(50)) ? 'north' : 'west';
  const land = new Plot(whole.rect, from);
  let blocks: Block[];
  if (hasRiver) {
    const breadth = isSmall ? 5 : 9;
    const at = ((land.depth - breadth) >> 1) + (isSmall ? 0 : random.between(-2, 2));
    drawRiver(draft, random, land.band(at, breadth));
    const bridges = Math.max(1, Math.round(land.width / 26));
    const strips: Block[] = [];
    let rest = whole;
    for (let bridge = 0; bridge < bridges; bridge++) {
      const usual = (land.width - bridges * 4 - main + 4) / bridges;
      const gap = Math.round(bridge === 0 ? usual / 2 : usual) + random.between(-1, 1);
      const [strip, beyond] = planner.cut(rest, land.left, gap, bridge === bridges >> 1 ? main : 4);
      strips.push(strip);
      rest = beyond;
    }
    blocks = [...strips, rest].flatMap((strip) => planner.cut(strip, from, at, breadth, false));
  } else {
    const halves = planner.halve(whole, from, main);
    blocks = random.shuffled(halves).flatMap((half, index) => planner.halve(half, land.left, index === 0 ? main : 4));
  }
  blocks = blocks.flatMap((block) => planner.divide(block, lotDepth));
  pave(draft, planner.streets);
  return { streets: planner.streets, blocks };
}

/** Where streets leave the table. */
export function streetEnds(draft: Draft, streets: readonly Street[]): { cell: Cell; label: string }[] {
  return streets.flatMap(({ plot, name }) =>
    SIDES.filter((side) => isLevel(side) !== isLevel(plot.front)).flatMap((side) => {
      const { x, y } = plot.part(side === plot.left ? 0 : plot.width - 1, plot.depth >> 1, 1, 1).rect;
      const isOnRim = { north: y === 0, west: x === 0, south: y === draft.height - 1, east: x === draft.width - 1 }[
        side
      ];
      return isOnRim ? [{ cell: cellAt(draft, x, y), label: `${name} ${side}` }] : [];
    }),
  );
}
