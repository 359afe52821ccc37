import type { Cell } from '../engine/board/cells.js';
import type { Character, Played } from '../engine/contract/character.js';
import type { Card, Plan, Scene, Threat } from '../engine/contract/scene.js';
import type { Trace } from '../engine/text/report.js';

export interface Picture {
  readonly data: Buffer;
  /** Without the dot: "png", "gif". */
  readonly extension: string;
  /** At most 1024 characters. */
  readonly alt: string;
}

/** PNGs from `toPortrait`, by seat. */
export type Portraits = Record<number, Uint8Array>;

export type Zoom = 'close' | 'near' | 'far' | 'whole';

export interface MapJob {
  readonly kind: 'map';
  readonly scene: Scene;
  readonly title: string;
  readonly traces?: readonly Trace[];
  readonly plans?: readonly Plan[];
  /** To the friends, and to where the plans end. */
  readonly threats?: readonly Threat[];
  /** The text that goes with the picture. Every figure that it names is in frame or on the rim. */
  readonly words?: string;
  /** For whoever plays the dead: it frames them, however far they are from the living. */
  readonly isForHorde?: boolean;
  /** Without it, each group of friends gets a close-up. */
  readonly centre?: Cell;
  readonly zoom?: Zoom;
  readonly floor?: number;
  readonly portraits?: Portraits;
  /** A hand, drawn beneath the close-up. */
  readonly cards?: readonly Card[];
}

/** A position, and the traces that led to it. */
export interface ReplayFrame {
  readonly scene: Scene;
  readonly title: string;
  readonly traces: readonly Trace[];
}

export interface ReplayJob {
  readonly kind: 'replay';
  readonly frames: readonly ReplayFrame[];
  readonly maxBytes: number;
  readonly portraits?: Portraits;
}

export interface SheetJob {
  readonly kind: 'sheet';
  readonly character: Character & Partial<Played>;
  readonly player: string;
  readonly portrait?: Uint8Array;
  readonly facts: readonly (readonly [name: string, value: string])[];
  /** When the wounds heal, in words. */
  readonly healing?: string;
}

export interface CardsJob {
  readonly kind: 'cards';
  readonly cards: readonly Card[];
  readonly letters?: boolean;
}

export interface KeyJob {
  readonly kind: 'key';
  /** The id of a page of `KEY`. */
  readonly page: string;
}

export type PictureJob = MapJob | ReplayJob | SheetJob | CardsJob | KeyJob;
