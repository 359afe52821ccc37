import type { Audience } from '../engine/contract/rules.js';
import type { Line } from '../engine/text/report.js';
import type { ReplayFrame } from '../render/jobs.js';
import type { Game } from '../store/game-record.js';
import { reportFor, type Step } from '../store/logs.js';
import type { Said } from '../store/speeches.js';
import type { Db } from '../store/store.js';
import { Position } from '../table/position.js';

/** The steps of one turn, or of the set-up. */
export interface Chapter {
  readonly title: string;
  readonly steps: Step[];
}

export function chaptersOf(steps: readonly Step[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const step of steps) {
    const title = step.kind === 'start' ? 'The start' : `Turn ${step.turn}`;
    const latest = chapters.at(-1);
    if (latest?.title === title && step.kind !== 'rewind') latest.steps.push(step);
    else chapters.push({ title, steps: [step] });
  }
  return chapters;
}

const endOf = (chapter: Chapter | undefined) => chapter?.steps.at(-1)?.number;

/** What was said after the last chapter and before the end of this one. Past the last, it is all that has been said since. */
export function saidIn(chapters: readonly Chapter[], index: number, speeches: readonly Said[]): Said[] {
  const [from = 0, to = Infinity] = [endOf(chapters[index - 1]), endOf(chapters[index])];
  return speeches.filter(({ after }) => after >= from && after < to);
}

export const linesOf = (steps: readonly Step[], audience: Audience): Line[] =>
  steps.flatMap((step) => reportFor(step, audience).lines);

/** The position that a chapter ends in, with its moves and shots. */
export async function frameOf(db: Db, game: Game, { title, steps }: Chapter, audience: Audience): Promise<ReplayFrame> {
  const position = await Position.load(db, game, steps.at(-1)?.number);
  const traces = steps.flatMap((step) => reportFor(step, audience).traces);
  return { title, traces, scene: position.ruleset.scene(position.view(audience)) };
}
