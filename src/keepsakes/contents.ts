// K5: a campaign's chronicle, divided as its book is.
import type { Span } from '../engine/text/report.js';
import type { Campaign, Entry } from '../store/campaign-record.js';
import { withNames } from '../store/cast.js';

export interface Paragraph {
  readonly day: number;
  readonly text: string;
  readonly spans: readonly Span[];
}

export interface BookChapter {
  readonly number: number;
  readonly title: string;
  readonly day: number;
  /** Absent for a game that was played before campaigns kept chapters. */
  readonly record: Campaign['story']['chapters'][number] | undefined;
  /** How it went, and what came of it that day. */
  readonly outcome: readonly Paragraph[];
  readonly camp: readonly Paragraph[];
}

/** How the chronicle begins its account of a game. */
const OPENING = /^Game (\d+), ([^.]*)/;

function chapterOf({ story, games }: Campaign, first: Paragraph, rest: readonly Paragraph[]): BookChapter {
  const { day, text } = first;
  const [, digits, guess = ''] = OPENING.exec(text) ?? [];
  const number = Number(digits);
  const record = story.chapters[number - 1 - (games - story.chapters.length)];
  const title = record?.title ?? guess;
  const heading = `Game ${number}, ${title}. `;
  const verdict = text.startsWith(heading) ? text.slice(heading.length) : text;
  const outcome = [{ day, text: verdict, spans: [verdict] }, ...rest.filter((one) => one.day === day)];
  return { number, title, day, record, outcome, camp: rest.filter((one) => one.day !== day) };
}

export function contentsOf(campaign: Campaign, chronicle: readonly Entry[]) {
  const { cast, story } = campaign;
  const all = chronicle.map(
    ({ day, text, spans }): Paragraph => ({ day, text, spans: spans ? withNames(cast, spans) : [text] }),
  );
  const endsAt = all.findLastIndex(({ text }) => text === story.ending?.name);
  const told = endsAt < 0 ? all : all.slice(0, endsAt);
  const starts = told.flatMap(({ text }, index) => (OPENING.test(text) ? index : []));
  return {
    prologue: told.slice(0, starts[0]),
    chapters: starts.map((start, index) =>
      chapterOf(campaign, told[start] as Paragraph, told.slice(start + 1, starts[index + 1])),
    ),
    ending: endsAt < 0 ? [] : all.slice(endsAt + 1),
  };
}
