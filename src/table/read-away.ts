import { en, type ParsedComponents, type ParsedResult } from 'chrono-node';
import { DateTime } from 'luxon';
import { type Checked, checked, Refusal, refuseIf } from '../engine/refusal.js';
import type { Profile } from '../store/profiles.js';
import { isOff } from './read-time.js';
import { spokenDay } from './time-words.js';

interface Days {
  readonly from: DateTime;
  readonly until: DateTime;
}

const FILLER = /\b(?:i['’]?m|i['’]?ll|i|am|will|be|away|gone|out|the|of|all|inclusive|incl)\b|[\s,.!]/gi;
const UNTIL = '(?:to|until|till?|through|thru|and)\\b';
const LENGTH = /(?:^| )(?:for )?(?:the next )?(\d{1,3}|an?|one|two|three|four) ?(d|w|days?|weeks?|months?)$/i;
const COUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, three: 3, four: 4 };
const UNITS = { d: 'days', w: 'weeks', m: 'months' } as const;
const ISO = '(\\d{4})-(\\d\\d?)-(\\d\\d?)';

const iso = (...parts: (string | number)[]) => parts.map((part) => String(part).padStart(2, '0')).join('-');
const spoken = ({ from, until }: Days) => `${spokenDay(from)} to ${spokenDay(until)}`;

/** One sign for "until", and the end of "2027-02-01 to 02-14" or "to 14" written out. */
const regular = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(\d{4})[-/.](\d\d?)[-/.](\d\d?)/g, (_, year, month, day) => iso(year, month, day))
    .replace(/ ?(?:\.{2,}|-?>|→|~) ?| -+ /g, ' to ')
    .replace(new RegExp(`(${ISO}) ?[-/,]? ?(?=\\d{4}-)`), '$1 to ')
    .replace(new RegExp(`\\b${UNTIL}`, 'gi'), 'to')
    .replace(
      new RegExp(`${ISO} to (?:(\\d\\d?)[-/.])?(\\d\\d?)$`),
      (_, year, month, day, lastMonth = month, lastDay) => {
        const lastYear = Number(year) + (Number(lastMonth) < Number(month) && Number(month) > 9 ? 1 : 0);
        return `${iso(year, month, day)} to ${iso(lastYear, lastMonth, lastDay)}`;
      },
    );

const dayOf = (parts: ParsedComponents) =>
  DateTime.utc(parts.get('year') ?? 0, parts.get('month') ?? 0, parts.get('day') ?? 0);

/** "March", "next week" and "the weekend" are more than one day. */
function daysOf({ text, start, end }: ParsedResult): Days {
  const lastOf = (parts: ParsedComponents) =>
    parts.isCertain('day') || parts.isCertain('weekday') ? dayOf(parts) : dayOf(parts).endOf('month').startOf('day');
  const from = dayOf(start);
  if (end) return { from, until: lastOf(end) };
  if (/weekend/i.test(text)) return { from: from.set({ weekday: 6 }), until: from.set({ weekday: 7 }) };
  const unit = /^(?:this|next) (week|month)$/i.exec(text)?.[1]?.toLowerCase() as 'week' | 'month' | undefined;
  return unit ? { from: from.startOf(unit), until: from.endOf(unit).startOf('day') } : { from, until: lastOf(start) };
}

/** What the words mean to one parser, or nothing if any of them would be passed over. */
function readWith(parser: typeof en.GB, typed: string, today: DateTime): Days | 'no end' | undefined {
  const [length, count = '', unit = ''] = LENGTH.exec(typed) ?? [];
  const text = typed.slice(0, typed.length - (length?.length ?? 0));
  const noon = { instant: today.set({ hour: 12 }).toJSDate(), timezone: 0 };
  const results = parser.parse(text, noon, { forwardDate: true });
  const shape = results
    .reduceRight((rest, { index, text: found }) => `${rest.slice(0, index)}@${rest.slice(index + found.length)}`, text)
    .replace(FILLER, '')
    .toLowerCase()
    .replace(/starting(?:from|on)?|since|after|between|leaving/, 'from')
    .replace(/(?:back|return(?:ing)?)(?:on)?/, 'back');
  const [first, second] = results.map(daysOf);
  if (length) {
    const from = first?.from ?? today;
    const span = { [UNITS[unit.toLowerCase()[0] as keyof typeof UNITS]]: COUNTS[count.toLowerCase()] ?? Number(count) };
    return /^(?:(?:from)?@)?$/.test(shape) ? { from, until: from.plus(span).minus({ days: 1 }) } : undefined;
  }
  if (!first) return undefined;
  if (second && /^(?:from)?@(?:to|-)@$/.test(shape)) return { from: first.from, until: second.until };
  if (/^(?:(?:from)?@)?back@$/.test(shape))
    return { from: second ? first.from : today, until: (second ?? first).from.minus({ days: 1 }) };
  const isRange = Boolean(results[0]?.end);
  if (/^(?:from@|@on(?:wards?)?|@to|@-)$/.test(shape)) return isRange && shape === 'from@' ? first : 'no end';
  if (shape === 'to@' && !isRange) return { from: today, until: first.until };
  if (!/^(?:on|for|in|only)?@(?:only)?$/.test(shape)) return undefined;
  // A date in figures, alone, is the last day away.
  return /^[\d-]+$/.test(text) && !isRange ? { from: today, until: first.until } : first;
}

function daysIn(typed: string, today: DateTime): Days {
  const text = regular(typed);
  const [first, last] = [today, today.plus({ days: 6 })].map((day) => day.toISODate());
  const example = `like ${first} to ${last}`;
  const written = [...text.matchAll(new RegExp(ISO, 'g'))].map(([found, ...parts]) => {
    const day = DateTime.utc(...(parts.map(Number) as [number, number, number]));
    refuseIf(!day.isValid && `There is no such day as ${found}.`);
    return day;
  });
  // The parser would turn such dates round, and a slip of the finger is likelier.
  const [start, end] = written;
  refuseIf(start && end && end < start && `${spokenDay(end)} comes before ${spokenDay(start)}.`);
  const [dayFirst, monthFirst] = [en.GB, en.casual].map((parser) => readWith(parser, text, today));
  const days = dayFirst ?? monthFirst;
  refuseIf(
    days === 'no end' && `Until when? Give the last day too, ${example}, or a length, like "${text} for 2 weeks".`,
  );
  if (typeof days !== 'object')
    throw new Refusal(`"${typed}" has no dates that I can be sure of. Write them ${example}, 1 to 14 March, or off.`);
  if (typeof monthFirst === 'object' && spoken(days) !== spoken(monthFirst))
    throw new Refusal(`Is that ${spoken(days)}, or ${spoken(monthFirst)}? Name the month, or put the year first.`);
  return days;
}

/** The first and last day away, as the player's own calendar has them. */
export function readAway(text: string, zone: string, now: number): Checked<Profile['away']> {
  return checked(() => {
    if (isOff(text)) return undefined;
    const today = DateTime.fromMillis(now, { zone }).setZone('UTC', { keepLocalTime: true }).startOf('day');
    const { from, until } = daysIn(text, today);
    refuseIf(until < today && `${spokenDay(until)} is in the past.`);
    refuseIf(until < from && `${spokenDay(until)} comes before ${spokenDay(from)}.`);
    // A day just gone, given without its year, is taken for next year's.
    const isFarOff = !/\d{4}/.test(text) && until > today.plus({ months: 10 });
    refuseIf(isFarOff && `Is that ${spoken({ from, until })}? If so, give the year.`);
    return { from: from.toFormat('yyyy-MM-dd'), until: until.toFormat('yyyy-MM-dd') };
  });
}
