// What a book tells of one game: its fiercest moment, each turn's main event, and what the players said.
import { groupBy, lowest, sum } from '../engine/lists.js';
import type { Line, Span, Trace } from '../engine/text/report.js';
import { RANK } from '../kit/telling/beats.js';
import type { MapJob } from '../render/jobs.js';
import type { Said } from '../store/speeches.js';

export interface Turn {
  readonly lines: readonly Line[];
  readonly traces: readonly Trace[];
  /** What was said while it waited for orders. */
  readonly speeches?: readonly Said[];
  /** The position that it ends in. */
  picture(): Promise<MapJob>;
}

/** Prose, or somebody's own words. */
export type Moment = { readonly spans: readonly Span[]; readonly speaker?: string } | Said;

export interface Outing {
  readonly moments: readonly Moment[];
  readonly picture: MapJob;
}

const MOST_LEADS = 5;
const DRAMA = { move: 0, shot: 1, blow: 2, blast: 4, fall: 3 };

/** Speech that was stored as a line of its turn. */
function sayingOf({ spans: [speaker, words, ...more] }: Line): Moment[] {
  const isSpeech =
    typeof speaker === 'object' && 'name' in speaker && typeof words === 'string' && words.startsWith(': “');
  return isSpeech ? [{ speaker: speaker.name, spans: [words.slice(2), ...more] }] : [];
}

const leadOf = ({ lines }: Turn) =>
  lowest(
    lines.filter(({ weight }) => weight === 'lead'),
    ({ rank = 0 }) => -rank,
  );
const rankOf = (turn: Turn) => leadOf(turn)?.rank ?? 0;

export async function outingOf(turns: readonly Turn[], afterwards: readonly Said[] = []): Promise<Outing | undefined> {
  const fiercest = lowest(turns, ({ traces }) => -sum(traces.map(({ kind }) => DRAMA[kind])));
  if (!fiercest) return undefined;
  // The best of each stretch of the game, so that its telling has a beginning, a middle and an end.
  const eventful = turns.filter((turn) => rankOf(turn) > RANK.filler);
  const stretches = groupBy(eventful, (turn) => Math.floor((eventful.indexOf(turn) * MOST_LEADS) / eventful.length));
  const chief = [...stretches.values()].map((stretch) => lowest(stretch, (turn) => -rankOf(turn)));
  const moments: Moment[] = [];
  for (const turn of turns) {
    moments.push(...(turn.speeches ?? []), ...turn.lines.flatMap(sayingOf));
    const lead = chief.includes(turn) && leadOf(turn)?.spans;
    if (!lead) continue;
    const last = moments.at(-1);
    // Turns in which nobody spoke run on as one paragraph.
    if (last && 'spans' in last && last.speaker === undefined)
      moments[moments.length - 1] = { spans: [...last.spans, ' ', ...lead] };
    else moments.push({ spans: lead });
  }
  return { moments: [...moments, ...afterwards], picture: await fiercest.picture() };
}
