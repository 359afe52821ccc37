import { percent } from '../engine/dice/odds.js';
import { sum } from '../engine/lists.js';
import { bold, counted, plain, type Span } from '../engine/text/report.js';
import { shortened } from '../engine/text/typed-text.js';
import { chanceThat, type Spread, spreadOf } from './chance.js';
import type { Roll, Term } from './syntax.js';
import { type Face, shown, type Thrown } from './throw.js';

const ROOM = 1_800;
const MARKUP = /[\\*_~`|<>[\]()#@:.-]/g;

/** Builds a line in which text that follows text is one span. */
class Writer {
  private readonly spans: Span[] = [];
  private text = '';

  write(span: Span): void {
    if (typeof span === 'string') this.text += span;
    else this.end().push(span);
  }

  end(): Span[] {
    if (this.text) this.spans.push(this.text);
    this.text = '';
    return this.spans;
  }

  private list(faces: readonly Face[], most: number): void {
    for (let index = 0; index < faces.length && index < most; index++) {
      const { story, isMarked } = faces[index] as Face;
      if (index > 0) this.text += ', ';
      this.write(isMarked ? bold(story) : story);
    }
    if (faces.length > most) this.text += ` and ${faces.length - most} more`;
  }

  faces(faces: readonly Face[], most: number): void {
    const dropped = faces.filter((face) => face.isDropped);
    this.text += ' (';
    this.list(dropped.length > 0 ? faces.filter((face) => !face.isDropped) : faces, most);
    if (dropped.length > 0) this.text += dropped.length < faces.length ? '; dropped ' : 'dropped ';
    this.list(dropped, most);
    this.text += ')';
  }
}

type Verdict = 'test' | 'tally' | 'sum';

function verdictOf(term: Term): Verdict {
  if (term.kind === 'label' || (term.kind === 'call' && term.name === '')) return verdictOf(term.term);
  if (term.kind === 'test') return 'test';
  return (term.kind === 'pool' || term.kind === 'group') && term.tally ? 'tally' : 'sum';
}

/** A result is a whole number, rounded down; the allowance covers thirds that add up to a hair under one. */
export const totalOf = ({ value }: Thrown): number => Math.floor(value + 1e-9) + 0;

function resultOf(thrown: Thrown, verdict: Verdict, spread?: Spread): Span[] {
  const total = totalOf(thrown);
  if (verdict === 'sum')
    return Math.abs(thrown.value - total) < 1e-9
      ? [' = ', bold(total)]
      : [` = ${shown(thrown.value)}, rounded down to `, bold(total)];
  const least = Math.max(1, total);
  const chance = spread && percent(chanceThat(spread, (value) => value >= least));
  if (verdict === 'test') return [': ', bold(total ? 'pass' : 'fail'), chance ? ` · ${chance} to pass` : ''];
  return [' = ', bold(counted(total, 'success', 'successes')), chance ? ` · ${chance} for ${least} or more` : ''];
}

/** In Discord a bold span takes four stars, and any sign of markup may take a backslash. */
function fits(lines: readonly Span[][]): boolean {
  let length = lines.length;
  for (const line of lines)
    for (const span of line) length += typeof span === 'string' ? span.length : plain([span]).length + 4;
  return length * 2 <= ROOM || length + (plain(lines.flat()).match(MARKUP)?.length ?? 0) <= ROOM;
}

export interface Outcome {
  readonly roll: Roll;
  readonly results: readonly Thrown[];
}

/** One roll's lines, with up to so many dice of each pool or with none. */
function tellingOf({ roll: { term, comment, notes }, results }: Outcome) {
  const verdict = verdictOf(term);
  const spread = verdict === 'sum' ? undefined : spreadOf(term);
  const totals = results.map(totalOf);
  const summary: Span[][] = [];
  if (results.length > 1)
    summary.push(
      verdict === 'test' ? ['Passed ', bold(sum(totals)), ` of ${totals.length}`] : ['In all ', bold(sum(totals))],
    );
  return {
    notes: verdict !== 'sum' && !spread ? [...notes, 'The chance is too involved to work out exactly.'] : notes,
    withDice(most: number): Span[][] {
      const lines: Span[][] = comment ? [[comment]] : [];
      for (const thrown of results) {
        const line = new Writer();
        for (const piece of thrown.working) {
          if (typeof piece === 'string') line.write(piece);
          else line.faces(piece, most);
        }
        for (const span of resultOf(thrown, verdict, spread)) line.write(span);
        lines.push(line.end());
      }
      return lines.concat(summary);
    },
    bare: (room: number): Span[][] => [
      ...(comment ? [[shortened(comment, room)]] : []),
      [bold(totals.map((total) => (verdict === 'test' ? (total ? 'pass' : 'fail') : total)).join(', '))],
      ...summary,
    ],
  };
}

export function wordRolls(outcomes: readonly Outcome[]): { lines: Span[][]; brief: Span[][] } {
  const tellings = outcomes.map(tellingOf);
  const notes: string[] = [];
  for (const telling of tellings) for (const note of telling.notes) if (!notes.includes(note)) notes.push(note);
  const withDice = (most: number): Span[][] => {
    const lines: Span[][] = [];
    for (const telling of tellings) lines.push(...telling.withDice(most));
    for (const note of notes) lines.push([note]);
    return lines;
  };
  const lines = withDice(Infinity);
  if (fits(lines)) return { lines, brief: lines };
  for (const most of [100, 20, 3]) {
    const brief = withDice(most);
    if (fits(brief)) return { lines, brief };
  }
  const brief = tellings.flatMap((telling) => telling.bare(Math.ceil(100 / tellings.length)));
  for (const note of notes) if (fits([...brief, [note]])) brief.push([note]);
  return { lines, brief };
}
