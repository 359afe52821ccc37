// A mission's part in one change, as it is worked out.
import type { Cell } from '../../engine/board/cells.js';
import type { ActorId } from '../../engine/contract/ids.js';
import type { Intervention } from '../../engine/contract/intervention.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import type { Checked } from '../../engine/refusal.js';
import type { Part } from '../../engine/text/report.js';
import type { OnMission, Progress } from '../missions/mission.js';
import type { Stage } from '../missions/stage.js';
import type { Commons } from '../scenes/schema.js';

/** Whoever, or wherever, a text's `{role}` and an effect's `who` and `at` can mean. */
export interface Role {
  readonly role: string;
  readonly mention: Part;
  readonly actor?: ActorId | undefined;
  readonly cell?: Cell | undefined;
}

export interface Run<State extends OnMission> {
  readonly stage: Stage<State>;
  readonly commons: Commons;
  readonly dice: Dice;
  readonly events: unknown[];
  state: State;
  /** How many changes to the table it has tried. */
  tried: number;
  /** Makes a change as an all-seeing game master would. */
  intervene(state: State, change: Intervention): Checked<Change<State, unknown>>;
}

export function record<State extends OnMission>(run: Run<State>, changes: Partial<Progress>): void {
  run.state = { ...run.state, progress: { ...run.state.progress, ...changes } };
}

/** One of several, by a die that players are shown. */
export function byLot<T>({ dice, events }: Pick<Run<OnMission>, 'dice' | 'events'>, all: readonly T[]): T | undefined {
  if (all.length < 2) return all[0];
  const roll = dice.roll(all.length, 'anyone');
  events.push({ kind: 'news', roll, sides: all.length });
  return all[roll - 1];
}

/** The figure that stands for an actor: the first of a squad. */
export const figureOf = <View extends OnMission>(stage: Stage<View>, view: View, actor: ActorId | undefined) =>
  stage.party(view).find((figure) => stage.actorOf(view, figure) === actor);
