// Steps as a post tells them: a passage for each turn, each as long as there is room for.
import type { Audience } from '../engine/contract/rules.js';
import { sum } from '../engine/lists.js';
import { plain } from '../engine/text/report.js';
import { type Passage, passageOf } from '../kit/telling/passage.js';
import type { Step } from '../store/logs.js';
import { chaptersOf, linesOf } from './chapters.js';

/** What is left of a post, less its headings, its deadline, its markup and a margin. */
const ROOM = 2200;
/** So many turns can be told whole in one post. Before them, each has only its lead and what matters. */
const WHOLE_TURNS = 2;

export interface TitledPassage extends Passage {
  readonly title: string;
}

const sizeOf = ({ title, lead = [], lines, lessons }: TitledPassage): number =>
  sum([[title], lead, ...lines, ...lessons.map(({ spans }) => spans)].map((spans) => plain(spans).length + 8));

function toldAt(steps: readonly Step[], audience: Audience, wholeTurns: number): TitledPassage[] {
  return chaptersOf(steps).map(({ title, steps: own }, index, { length }) => ({
    title,
    ...passageOf(linesOf(own, audience), length - index <= wholeTurns ? 'whole' : 'brief'),
  }));
}

const fits = (passages: readonly TitledPassage[]) => sum(passages.map(sizeOf)) <= ROOM;

export function passagesOf(steps: readonly Step[], audience: Audience): TitledPassage[] {
  const passages = toldAt(steps, audience, WHOLE_TURNS);
  return fits(passages) ? passages : toldAt(steps, audience, 1);
}

/** Divides steps, between turns, into as few posts as hold all that matters. */
export function postsOf(steps: readonly Step[], audience: Audience): Step[][] {
  const posts: Step[][] = [];
  for (const chapter of chaptersOf(steps)) {
    const latest = posts.at(-1);
    if (latest && fits(toldAt([...latest, ...chapter.steps], audience, 1))) latest.push(...chapter.steps);
    else posts.push(chapter.steps);
  }
  return posts;
}
