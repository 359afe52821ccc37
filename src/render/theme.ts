/** Pictures are this wide, so that a phone shows them at about half size. */
export const WIDTH = 800;
/** Phone previews round off and crop the edges. */
export const MARGIN = 22;
/** The smallest type: ten pixels on a phone. */
export const SMALL = 20;

export const INK = '#1b1c21';
export const FRAME = '#16171c';
export const SLATE = '#2b2d35';
export const PAPER = '#f3ead6';
export const WHITE = '#ffffff';
export const MUTED = '#b3ad9d';
export const AMBER = '#f6b93b';
export const BLOOD = '#a3242a';
export const EMBER = '#f0643c';
/** Kept for what can happen next turn, and for lost health. */
export const DANGER = '#ff3b30';
export const SKY = '#6cc4f5';
export const SHADOW = '#1b1c2138';

/** Cool or pale, since the dead have the warm colours. */
const SEATS = ['#2f8fe8', '#17b3a3', '#e668b3', '#7d6cf0', '#8fd3f4', '#9bcf4a', '#f0e6d2', '#b5835a'];

export const cycle = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;
export const seatColour = (seat = 0): string => cycle(SEATS, seat);

/** Multiplies a `#rrggbb` colour's brightness. */
export function shade(colour: string, by: number): string {
  const channel = (at: number) => Math.min(255, Math.round(Number.parseInt(colour.slice(at, at + 2), 16) * by));
  return `#${((1 << 24) | (channel(1) << 16) | (channel(3) << 8) | channel(5)).toString(16).slice(1)}`;
}

/** A fixed, well-mixed number for a place, which varies the scenery without dice. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(x + 101, 0x9e3779b1) ^ Math.imul(y + 57, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
}
