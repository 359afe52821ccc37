import type { Noise } from '../tables.js';

const LEVELS = ['quiet', 'stirring', 'roused', 'hunting', 'swarming', 'overrun'] as const;
export const levelName = (level: number): string => LEVELS[Math.min(level, LEVELS.length - 1)] as string;

export const NOISE_NAMES: Record<Noise, string> = {
  time: 'time',
  gunfire: 'gunfire',
  engine: 'an engine',
  door: 'a broken door',
  clatter: 'a clatter',
  blast: 'a blast',
};

export const MARKS = {
  alarm: (level: number) => `Alarm: ${levelName(level)}`,
  wave: (size: number) => `a wave of ${size} this turn`,
  lastSeen: (name: string) => `${name}, last seen`,
  lure: 'a noise that draws them',
};
