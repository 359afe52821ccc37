// A mission's part in one change, as it is worked out.

import type { Cell } from '../../engine/board/cells.js';
import type { ActorId } from '../../engine/contract/ids.js';
import type { Intervention } from '../../engine/contract/intervention.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Scene } from '../../engine/contract/scene.js';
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
  /** Any one figure, by its name on the map. */
  readonly token?: string | undefined;
}

export interface Run<State extends OnMission> {
  readonly stage: Stage<State>;
  readonly commons: Commons;
  readonly dice: Dice;
  readonly events: unknown[];
  state: State;
  /** How many changes to the table it has tried. */
  tried: number;
  /** Why the first change that was passed over could not be made. */
  refusal?: string | undefined;
  /** The whole table, with nothing hidden. */
  sceneOf(state: State): Scene;
  /** Makes a change as an all-seeing game master would. */
  intervene(state: State, change: Intervention): Checked<Change<State, unknown>>;
}

export function record<State extends OnMission>(run: Run<State>, changes: Partial<Progress>): void {
  run.state = { ...run.state, progress: { ...run.state.progress, ...changes } };
}

/** With the cap on chains, this keeps any pack from holding up a turn. */
export const MOST_CHANGES = 300;

/** Makes a change in the first of these ways that the rules allow. With none, for want of room or of a figure, it is passed over. */
export function changeTable<State extends OnMission>(run: Run<State>, ways: readonly Intervention[]): void {
  let refusal: string | undefined;
  for (const change of ways) {
    if (run.tried++ >= MOST_CHANGES) return;
    const answer = run.intervene(run.state, { ...change, isScripted: true });
    if (answer.ok) {
      run.state = answer.value.state;
      run.events.push(...answer.value.events);
      return;
    }
    refusal ??= answer.reason;
  }
  run.refusal ??= refusal;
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
