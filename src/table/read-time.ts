import { DateTime } from 'luxon';
import parseDuration from 'parse-duration';
import { accept, type Checked, refuse } from '../engine/refusal.js';
import { LONGEST_TURN, SHORTEST_TURN } from '../store/game-record.js';
import type { Profile } from '../store/profiles.js';
import { clockTime, MINUTES_A_DAY } from './time-words.js';

export const isOff = (text: string): boolean => /^\s*(off|none|no|never)\s*$/i.test(text);

/** A turn's length in milliseconds, or null for `off`. */
export function readPeriod(text: string): Checked<number | null> {
  if (isOff(text)) return accept(null);
  // The library skips what it does not know, so "2 dyas 3h" must not reach it.
  const tidy = text
    .normalize('NFKC')
    .replace(/\band\b|,(?!\d)/gi, ' ')
    .replace(/(?<=\d),(?=\d\d?\D)/, '.')
    .trim();
  const parts = tidy.split(/(?<=\p{L})\s*(?=\d)/u);
  if (!parts.every((part) => /^\d+(\.\d+)?\s*\p{L}+$/u.test(part) && parseDuration(part) !== null)) {
    return refuse(`"${text}" is not a length of time with its unit. Try 12h, 2 days, 1d12h or off.`);
  }
  const period = Math.round(parseDuration(tidy) ?? 0);
  return period >= SHORTEST_TURN && period <= LONGEST_TURN
    ? accept(period)
    : refuse('A deadline is from 1 minute to 30 days, or off.');
}

const NOON = MINUTES_A_DAY / 2;

/** A time of day in minutes. It is open if it could be either morning or evening. */
function timeOf(text: string) {
  const tidy = text
    .replace(/midnight/i, '12am')
    .replace(/noon|midday/i, '12pm')
    .replace(/\s|o['’]?clock|(?<=[apm])\.|h(?:rs)?\s*$/gi, '')
    .replace(/[.h]/i, ':')
    .replace(/(?<=\d[ap])$/i, 'm');
  const time = ['H', 'H:mm', 'HHmm', 'ha', 'h:mma']
    .map((format) => DateTime.fromFormat(tidy, format, { locale: 'en', zone: 'UTC' }))
    .find(({ isValid }) => isValid);
  const isOpen = /^([1-9]|1[0-2])(:\d\d)?$/.test(tidy);
  return time && { minutes: time.hour * 60 + time.minute, isOpen, hasHalf: /m$/i.test(tidy) };
}

/** Minutes after midnight, or nothing for `off`. A bare hour is on the 24-hour clock. */
export function readTimeOfDay(text: string): Checked<number | undefined> {
  if (isOff(text)) return accept(undefined);
  const time = timeOf(text.normalize('NFKC').replace(/^\s*at\b/i, ''));
  return time ? accept(time.minutes) : refuse(`"${text}" is not a time of day. Try 8am, 18:30 or off.`);
}

export function readQuietHours(text: string): Checked<Profile['quiet']> {
  if (isOff(text)) return accept(undefined);
  const [start, end, ...extra] = text
    .normalize('NFKC')
    .replace(/^\s*(?:from|between)/i, '')
    .split(/[\p{Pd}−~→]+|to|until|till?|and/iu)
    .map(timeOf);
  const unreadable = refuse(`"${text}" is not a span of hours. Try 22-7, 22:30 to 07:00, 10pm-7am or off.`);
  if (!start || !end || extra.length > 0) return unreadable;
  let [from, until] = [start.minutes, end.minutes];
  const otherHalf = (minutes: number) => (minutes + NOON) % MINUTES_A_DAY;
  if ((until - from + MINUTES_A_DAY) % MINUTES_A_DAY > NOON) {
    // In "10-7am" the 10 is the one that makes a night of it.
    if (start.isOpen && end.hasHalf) from = otherHalf(from);
    else if (end.isOpen && start.hasHalf) until = otherHalf(until);
    else if (start.isOpen && end.isOpen) {
      const spans = [
        [otherHalf(from), until],
        [from, otherHalf(until)],
      ].map((span) => span.map(clockTime).join('-'));
      return refuse(`Is that ${spans.join(' or ')}? Write it so, or with am and pm.`);
    }
  }
  return from === until ? unreadable : accept({ from, until });
}
