import type { Board, Edge } from '../board/board.js';
import type { Cell } from '../board/cells.js';
import type { Trace } from '../text/report.js';
import type { SeatId } from './ids.js';

/** The name of a drawing in `assets/art`, without its ending. */
export type Art = string;

export interface Token {
  /** What players type to name it: "Z7", "Mara". */
  readonly name: string;
  /** Up to three characters, drawn on the token: "7", "Ma". */
  readonly label: string;
  /** What it is, in words, for the legend and for text views: "runner". */
  readonly kind: string;
  readonly cell: Cell;
  readonly art: Art;
  /** Pictures centre on `friend` tokens. */
  readonly role: 'friend' | 'rival' | 'dead' | 'neutral';
  /** Gives the token its player's colour and portrait. */
  readonly seat?: SeatId;
  readonly health?: { readonly left: number; readonly full: number };
  /** Short words, the most important first, each drawn as a badge: "routing", "pinned". "hiding" fades the token. */
  readonly states?: readonly string[];
  /** Tokens that share one are drawn joined: a squad, a pack. */
  readonly group?: string;
}

/** A token's `states`: the names of the flags that are set. */
export const statesFrom = (flags: Record<string, unknown>): string[] =>
  Object.keys(flags).filter((name) => flags[name]);

/** Something on the ground that is not a figure: blood, fire, smoke, an exit, loot, a vehicle. */
export interface Feature {
  readonly cell: Cell;
  readonly art: Art;
  /** For text views. Mere scenery, such as blood, has none. */
  readonly name?: string;
  readonly label?: string;
  /** A goal is flagged on the overview, and pointed to from a close-up that leaves it out. */
  readonly goal?: boolean;
  /** Danger to come, such as a wave. It is pointed to as a goal is, in red. */
  readonly warning?: boolean;
}

/** Cells picked out under one name in the legend: "walk", "safe zone". */
export interface Zone {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly tone: 'good' | 'fair' | 'poor' | 'danger' | 'sight';
}

/** A level that rises toward a limit, drawn as a bar. */
export interface Meter {
  readonly name: string;
  readonly value: number;
  readonly most: number;
}

/** An enemy that could get at a cell next turn. */
export interface Threat {
  readonly from: Cell;
  readonly to: Cell;
  /** The cells that it would walk, its own first. */
  readonly way: readonly Cell[];
}

/** All that a picture or a text view may know. It is made from a view, so it holds nothing hidden (G7). */
export interface Scene {
  readonly board: Board;
  readonly open: readonly Edge[];
  readonly barred?: readonly Edge[];
  /** For each cell: 0 unknown, 1 remembered, 2 seen. Without it, everything is seen. */
  readonly fog?: Uint8Array;
  readonly night?: boolean;
  readonly tokens: readonly Token[];
  readonly features: readonly Feature[];
  readonly zones?: readonly Zone[];
  /** A few words each, always in view: "Tally 12", "Spawn pool 4". */
  readonly gauges?: readonly string[];
  readonly meters?: readonly Meter[];
  /** The numbers of the buildings that have nothing left to find. */
  readonly searched?: readonly number[];
}

/** A suggested order, lettered on a close-up. */
export interface Plan {
  readonly letter: string;
  readonly at: Cell;
  readonly traces: readonly Trace[];
}

export interface Card {
  readonly title: string;
  readonly art: Art;
  readonly facts: readonly (readonly [name: string, value: string])[];
  readonly text: string;
  readonly hostile?: boolean;
}

export interface Kit {
  readonly cards: readonly Card[];
  readonly counters: readonly { readonly art: Art; readonly name: string; readonly count: number }[];
  readonly scene: Scene;
  /** The first sets out the scenario, and gives way to the position where a game in progress is printed. */
  readonly instructions: readonly string[];
  /** The rules, short enough for one page. */
  readonly summary?: readonly (readonly [heading: string, text: string])[];
  /** What a record sheet has boxes for. */
  readonly record?: {
    readonly stats: readonly string[];
    readonly wounds: readonly (readonly [place: string, penalty: string])[];
    readonly kills: readonly string[];
  };
}
