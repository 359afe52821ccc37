// Arranges the stored lines of a turn, however many steps it took, as a post tells them.
import { groupBy } from '../../engine/lists.js';
import { isBold, joined, type Line, plain, type Span, text } from '../../engine/text/report.js';
import { RANK } from './beats.js';
import { formOf } from './leads.js';
import { clauses } from './wording.js';

const MOST_CLAUSES = 3;
const MOST_NEWS = 4;
const MOST_LESSONS = 2;

/** `whole` is a post's usual form. `brief` has only the lead and what matters. */
export type Length = 'whole' | 'brief';

export interface Passage {
  /** The main event. */
  readonly lead: Span[] | undefined;
  /** What people said, then a line for each player, then the rest. */
  readonly lines: Span[][];
  readonly lessons: Line[];
  /** Of the lead and the lessons. */
  readonly keys: string[];
}

const byRank = (lines: readonly Line[]) => lines.toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0));

/** Everything that matters, and the best of the rest up to `most`, in their own order. */
function best(lines: readonly Line[], most: number): Line[] {
  const kept = byRank(lines.filter(({ rank }) => rank !== undefined)).slice(0, most);
  return lines.filter((line) => line.weight === 'headline' || line.rank === undefined || kept.includes(line));
}

const sentencesIn = (line: Line | undefined) => plain(line?.spans ?? []).split(/[.!?] /).length;

function leadsAmong(lines: readonly Line[]): Line[] {
  const top = byRank(lines)[0]?.rank ?? 0;
  // Better no lead than one that says all is quiet, or talks of a walk, on the turn that someone dies.
  const least = top >= RANK.grave - 1 ? RANK.notable : top > RANK.slight ? RANK.slight : RANK.filler;
  const leads = lines.filter(({ weight, rank = 0 }) => weight === 'lead' && rank >= least);
  const [first, ...others] = byRank(leads);
  const second = others.find(
    (line) =>
      (line.rank ?? 0) >= RANK.notable && formOf(line) !== formOf(first) && sentencesIn(line) + sentencesIn(first) <= 2,
  );
  return leads.filter((line) => line === first || line === second);
}

function partsOf({ spans }: Line): { subject: Span[]; clause: Span[] } {
  const length = spans.findIndex((span) => !isBold(span));
  const clause = spans.slice(length).map((span, index, { length: count }) => {
    if (typeof span !== 'string') return span;
    return span.slice(index === 0 ? 1 : 0, index === count - 1 ? -1 : undefined);
  });
  return { subject: spans.slice(0, length), clause };
}

const subjectOf = (line: Line): string => plain(partsOf(line).subject);

/** A sentence for each subject. */
function sentencesOf(deeds: readonly Line[]): Span[][] {
  return [...groupBy(deeds, subjectOf).values()].map((own) => {
    const different = [...new Map(own.map((line) => [plain(line.spans), line])).values()];
    const top = byRank(different)[0]?.rank ?? 0;
    // Where a figure walked is of no interest in the line that tells of its death.
    const least = top >= RANK.grave ? RANK.notable : RANK.filler;
    const parts = best(
      different.filter(({ rank = 0 }) => rank >= least),
      MOST_CLAUSES,
    ).map(partsOf);
    return text`${parts[0]?.subject ?? ''} ${clauses(parts.map(({ clause }) => clause))}.`;
  });
}

/** The lines that `isOwn` picks out are told at any length. */
export function passageOf(stored: readonly Line[], length: Length = 'whole', isOwn?: (line: Line) => boolean): Passage {
  const leads = leadsAmong(stored);
  const told = stored.filter((line, index) => {
    if (line.isInLead && leads.includes(stored[index - 1] as Line)) return false;
    const isWanted = length === 'whole' || isOwn?.(line);
    return line.weight === 'headline' || (line.weight === 'story' && isWanted);
  });
  const firstRanked = told.findIndex(({ rank }) => rank !== undefined);
  const opening = firstRanked < 0 ? told : told.slice(0, firstRanked);
  const later = told.slice(opening.length);
  const ownerOf = (line: Line) => line.seat ?? subjectOf(line);
  const busy = new Set(stored.filter((line) => line.isDeed && line.rank !== RANK.filler).map(ownerOf));
  const starring = new Set(
    stored.filter((line) => line.isDeed && line.weight === 'headline' && !told.includes(line)).map(subjectOf),
  );
  const isSpare = (line: Line) =>
    line.rank === RANK.filler ? busy.has(ownerOf(line)) : line.rank === RANK.slight && starring.has(subjectOf(line));
  const seats = groupBy(
    later.filter((line) => line.isDeed && !isSpare(line)),
    (line) => line.seat ?? Infinity,
  );
  const players = [...seats]
    .sort(([a], [b]) => a - b)
    .flatMap(([whose, deeds]) =>
      whose === Infinity ? sentencesOf(deeds) : [joined(sentencesOf(best(deeds, MOST_CLAUSES + 2)), ' ')],
    );
  const others = later.filter(({ isDeed }) => !isDeed);
  // A mission's own words come last, since they may end in a question.
  const rest = best(others, MOST_NEWS).toSorted((a, b) => Number(a.rank === undefined) - Number(b.rank === undefined));
  const taught = new Map(stored.flatMap((line) => (line.weight === 'lesson' ? [[line.key, line] as const] : [])));
  const lessons = length === 'whole' ? [...taught.values()].slice(-MOST_LESSONS) : [];
  const spansOf = (lines: readonly Line[]) => lines.map(({ spans }) => spans);
  return {
    lead: leads.length > 0 ? joined(spansOf(leads), ' ') : undefined,
    lines: [...spansOf(opening), ...players, ...spansOf(rest)],
    lessons,
    keys: [...leads, ...lessons].flatMap(({ key }) => key ?? []),
  };
}
