import {
  BARRIERS,
  type Barrier,
  type Board,
  type Edge,
  edgeAt,
  edgeCount,
  GROUNDS,
  type Ground,
} from '../engine/board/board.js';
import { type Cell, cellAt, cellCount, type Size } from '../engine/board/cells.js';

export type Side = 'north' | 'east' | 'south' | 'west';

/** A block of cells. Without a `floor` it is at street level. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly floor?: number;
}

export const SIDES: readonly Side[] = ['north', 'east', 'south', 'west'];

/** A board while it is being drawn. */
export class Draft implements Size {
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  readonly ground: Ground[];
  readonly edges: Barrier[];
  readonly buildings: Board['buildings'] = [];
  readonly rooms: Board['rooms'] = [];
  readonly marks: Board['marks'] = [];
  readonly links: Board['links'] = [];

  /** The street level starts as `ground`, and the floors above it as air. */
  constructor(size: Size, ground: Ground = 'pavement') {
    this.width = size.width;
    this.height = size.height;
    this.floors = size.floors;
    this.ground = new Array<Ground>(cellCount(size)).fill('air').fill(ground, 0, size.width * size.height);
    this.edges = new Array<Barrier>(edgeCount(size)).fill('none');
  }

  cells({ x, y, width, height, floor }: Rect): Cell[] {
    const cells: Cell[] = [];
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) cells.push(cellAt(this, column, row, floor));
    }
    return cells;
  }

  edge(x: number, y: number, side: Side, floor = 0): Edge {
    const lies = side === 'north' || side === 'south' ? 'north' : 'west';
    return edgeAt(this, side === 'east' ? x + 1 : x, side === 'south' ? y + 1 : y, lies, floor);
  }

  /** The edges along one side of a block, from its top or left. */
  side({ x, y, width, height, floor }: Rect, side: Side): Edge[] {
    const edges: Edge[] = [];
    if (side === 'north' || side === 'south') {
      for (let at = x; at < x + width; at++)
        edges.push(this.edge(at, side === 'north' ? y : y + height - 1, side, floor));
    } else {
      for (let at = y; at < y + height; at++)
        edges.push(this.edge(side === 'west' ? x : x + width - 1, at, side, floor));
    }
    return edges;
  }

  fill(rect: Rect, ground: Ground): void {
    for (const cell of this.cells(rect)) this.ground[cell] = ground;
  }

  outline(rect: Rect, barrier: Barrier): void {
    for (const side of SIDES) for (const edge of this.side(rect, side)) this.edges[edge] = barrier;
  }

  /** Returns the number that the building's rooms refer to. */
  addBuilding(name: string, kind: string): number {
    return this.buildings.push({ name, kind }) - 1;
  }

  /** Floors and walls a room. Cut its doors and windows after its neighbours are drawn. */
  addRoom(name: string, building: number, rect: Rect): void {
    this.fill(rect, 'floor');
    this.outline(rect, 'wall');
    this.rooms.push({ name, building, cells: this.cells(rect) });
  }

  finish(name: string): Board {
    const { width, height, floors, buildings, rooms, marks, links } = this;
    const ground = this.ground.map((kind) => GROUNDS[kind]).join('');
    const edges = this.edges.map((kind) => BARRIERS[kind]).join('');
    return { name, width, height, floors, ground, edges, buildings, rooms, marks, links };
  }
}
