import { DateTime, IANAZone } from 'luxon';
import parseDuration from 'parse-duration';
import { accept, type Checked, refuse } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';
import { LONGEST_TURN, SHORTEST_TURN } from '../store/game-record.js';
import type { Profile } from '../store/profiles.js';

const isOff = (text: string) => /^\s*(off|none|no|never)\s*$/i.test(text);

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

export function zonesLike(text: string): string[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) =>
    folded(zone).includes(text.trim() && folded(text)),
  );
}

export function readZone(text: string): Checked<string> {
  const offset = text.replace(/\s/g, '').replace(/^(utc|gmt)?(?=[+-]\d)/i, 'UTC');
  if (/^UTC[+-](0?\d|1[0-4])(:[0-5]\d)?$/.test(offset)) return accept(offset);
  const named = zonesLike(text).find((zone) => [zone, zone.split('/').at(-1) ?? ''].map(folded).includes(folded(text)));
  if (named) return accept(named);
  // Abbreviations are left out on purpose: "IST" and "BST" each mean several zones.
  if (/\/|^gmt$/i.test(offset) && IANAZone.isValidZone(offset)) return accept(offset);
  return refuse(`"${text}" is not a time zone that I know. Try a city, like Berlin or America/Chicago, or UTC+2.`);
}

function minutesOf(text: string): number | undefined {
  const tidy = text.replace(/\s/g, '').replace('.', ':');
  const time = ['H', 'H:mm', 'HHmm', 'ha', 'h:mma']
    .map((format) => DateTime.fromFormat(tidy, format, { locale: 'en', zone: 'UTC' }))
    .find(({ isValid }) => isValid);
  return time && time.hour * 60 + time.minute;
}

export function readQuietHours(text: string): Checked<Profile['quiet']> {
  if (isOff(text)) return accept(undefined);
  const [from, until, ...extra] = text.split(/[-–—]|to|until/i).map(minutesOf);
  if (from === undefined || until === undefined || extra.length > 0 || from === until) {
    return refuse(`"${text}" is not a span of hours. Try 22-7, 22:30 to 07:00, 10pm-7am or off.`);
  }
  return accept({ from, until });
}

/** Dates are year first, since 01/02 means two different days. One date alone is the last day away. */
export function readAway(text: string, zone: string, now: number): Checked<Profile['away']> {
  if (isOff(text)) return accept(undefined);
  const today = DateTime.fromMillis(now, { zone }).toFormat('yyyy-MM-dd');
  const dates = [...text.matchAll(/(\d{4})[-/.](\d\d?)[-/.](\d\d?)/g)].map(([, year, month, day]) =>
    DateTime.utc(Number(year), Number(month), Number(day)).toISODate(),
  );
  const [from, until] = dates.length === 1 ? [today, ...dates] : dates;
  if (!from || !until || dates.length > 2) {
    return refuse(
      `"${text}" has no dates that I can be sure of. Write them year first, like ${today} to ${today}, or off.`,
    );
  }
  if (until < today) return refuse(`${until} is in the past.`);
  return until < from ? refuse(`${until} comes before ${from}.`) : accept({ from, until });
}
