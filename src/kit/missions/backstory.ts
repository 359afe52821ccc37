// What a campaign brings to a mission, and what it takes away.
import { groundAt } from '../../engine/board/board.js';
import { cellsOf, cellsWithin, range } from '../../engine/board/cells.js';
import type { Effect, Trigger } from '../effects/vocabulary.js';
import type { Aim } from './aims.js';
import type { OnMission, Planned, Progress } from './mission.js';
import type { Stage } from './stage.js';

export interface Backstory {
  readonly flags: readonly string[];
  readonly levels: Readonly<Record<string, number>>;
  readonly aims: readonly Aim[];
  readonly events: readonly Trigger[];
  /** What stands around the party's start. */
  readonly props: readonly { readonly name: string; readonly art: string }[];
}

export interface Legacy {
  readonly flags: readonly string[];
  /** The ids of the aims that were met. */
  readonly met: readonly string[];
  readonly alarm: number;
  readonly effects: readonly Effect[];
  /** The names of those who were led to safety. */
  readonly rescued: readonly string[];
}

export const withBackstory = <File extends Planned>(file: File, backstory: Backstory | undefined): File =>
  backstory
    ? { ...file, aims: [...file.aims, ...backstory.aims], events: [...file.events, ...backstory.events] }
    : file;

const PROPS_AWAY = 3;

export function progressFrom<View extends OnMission>(
  stage: Stage<View>,
  view: View,
  { flags, levels, props }: Backstory,
) {
  const { board } = view;
  const party = cellsOf(stage.party(view));
  const [start] = party;
  const open = (start === undefined ? [] : cellsWithin(board, start, PROPS_AWAY + 1)).filter(
    (cell) =>
      party.every((one) => range(board, one, cell) >= 2) &&
      ['floor', 'grass', 'pavement', 'road', 'roof'].includes(groundAt(board, cell)),
  );
  const placed = props.flatMap((prop, index) => {
    const cell = open[Math.floor((index * open.length) / props.length)];
    return cell === undefined ? [] : { ...prop, cell };
  });
  return { flags, campaign: levels, props: placed } satisfies Partial<Progress>;
}

export const legacyOf = <View extends OnMission>(stage: Stage<View>, view: View): Legacy => ({
  flags: view.progress.flags.filter((flag) => !flag.includes(':')),
  met: view.progress.met,
  alarm: view.progress.alarm ?? 0,
  effects: view.progress.later ?? [],
  rescued: stage.rescued?.(view) ?? [],
});

// The engine's contract knows nothing of the kit's vocabulary, so these two join it from here.
declare module '../../engine/contract/rules.js' {
  interface Setup {
    readonly backstory?: Backstory | undefined;
  }
  interface Outcome {
    readonly legacy?: Legacy;
  }
}
