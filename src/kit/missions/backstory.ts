// What a campaign brings to a mission, and what it takes away.
import { groundAt } from '../../engine/board/board.js';
import { cellsOf, cellsWithin, range } from '../../engine/board/cells.js';
import type { Backstory, Legacy } from '../../engine/contract/rules.js';
import type { OnMission, Planned, Progress } from './mission.js';
import type { Stage } from './stage.js';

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
