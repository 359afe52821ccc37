// Times and days as they are said back to a player.
import { DateTime } from 'luxon';
import { counted } from '../engine/text/report.js';
import type { Profile } from '../store/profiles.js';

export const MINUTES_A_DAY = 24 * 60;

export const clockTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

export const spokenDay = (day: DateTime): string => day.setLocale('en-GB').toFormat('ccc d MMMM yyyy');

export function quietHours({ from, until }: NonNullable<Profile['quiet']>): string {
  const hours = Math.round(((until - from + MINUTES_A_DAY) % MINUTES_A_DAY) / 6) / 10;
  return `${clockTime(from)} to ${clockTime(until)} (${counted(hours, 'hour')})`;
}

export const daysAway = ({ from, until }: NonNullable<Profile['away']>): string =>
  `${from} to ${until} (${[from, until].map((day) => spokenDay(DateTime.fromISO(day))).join(' to ')})`;
