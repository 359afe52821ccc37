// A waiting scene's answers: which are open, their odds and worth, and what comes of one.
import type { Test } from '../../engine/contract/direction.js';
import type { ActorId } from '../../engine/contract/ids.js';
import { type Dice, rollMany } from '../../engine/dice/dice.js';
import { chanceTable } from '../../engine/dice/odds.js';
import { lowest, sum } from '../../engine/lists.js';
import { apply } from '../effects/apply.js';
import { type Facts, factsIn, holdsFor } from '../effects/conditions.js';
import { figureOf, type Run, record } from '../effects/run.js';
import type { Effect } from '../effects/vocabulary.js';
import type { OnMission } from '../missions/mission.js';
import type { Stage } from '../missions/stage.js';
import { castOf, waitingFor } from './cast.js';
import type { Answer, PackScene, Waiting } from './schema.js';

export interface OpenAnswer extends Answer {
  /** Its place among the scene's choices, from 1. */
  readonly number: number;
  readonly dice: Test | undefined;
  readonly chance: number;
}

const rollFor = (dice: Dice, count: number, sides: number) => sum(rollMany(dice, count, sides, 'scene'));
const chanceToPass = chanceTable(
  (dice, count: number, sides: number, upTo: number) => rollFor(dice, count, sides) <= upTo,
);

export const chanceOfTest = ({ dice, sides, upTo }: Test): number => chanceToPass(dice, sides, upTo);

/** Those that are open. With none, the last stands whatever its condition. */
export function answersOf({ choices }: PackScene, facts: Facts, testNamed: (name: string) => Test | undefined) {
  const all = choices.map((answer, index): OpenAnswer => {
    const { test } = answer;
    const dice = typeof test === 'number' ? { dice: 1, sides: 100, upTo: test } : test && testNamed(test);
    const chance = dice ? chanceOfTest(dice) : 1;
    return { ...answer, number: index + 1, dice: dice || undefined, chance };
  });
  const open = all.filter((answer) => holdsFor(facts, answer.if));
  return open.length > 0 ? open : all.slice(-1);
}

export function openAnswers<View extends OnMission>(stage: Stage<View>, view: View, waiting: Waiting): OpenAnswer[] {
  const figure = figureOf(stage, view, waiting.roles[0]?.actor);
  return answersOf(waiting.scene, factsIn(stage, view), (name) => figure && stage.tests?.[name]?.(view, figure));
}

/** Rolls an answer's test, if it has one, and gives all that follows. */
export function outcomeOfAnswer(chosen: OpenAnswer, dice: Dice) {
  const roll = chosen.dice && rollFor(dice, chosen.dice.dice, chosen.dice.sides);
  const test = chosen.dice && { ...chosen.dice, roll: Number(roll), passed: Number(roll) <= chosen.dice.upTo };
  return { test, effects: [...(chosen.do ?? []), ...((test?.passed === false ? chosen.fail : chosen.pass) ?? [])] };
}

export const cautiousOf = (open: readonly OpenAnswer[]) =>
  open.find(({ cautious }) => cautious) ?? (open.at(-1) as OpenAnswer);

/** Roughly, where a wound is 4. */
function worthOf(effect: Effect, isParty: (who: string) => boolean, burdens: readonly string[]): number {
  if ('give' in effect) return 1.5 * Math.sqrt(effect.give.count);
  if ('take' in effect) return -1.5 * Math.sqrt(effect.take.count);
  if ('alarm' in effect) return -effect.alarm;
  if ('spawn' in effect) return -1.5 * effect.spawn.count;
  if ('hurt' in effect) return effect.hurt.by * (isParty(effect.hurt.who) ? -4 : 1.5);
  if ('heal' in effect) return 2;
  if ('change' in effect) {
    const { who, field, by } = effect.change;
    return isParty(who) === burdens.includes(field) ? -by : by;
  }
  if ('remove' in effect) return isParty(effect.remove.who) ? -20 : 3;
  return 'win' in effect ? 100 : 'lose' in effect ? -100 : 0;
}

/** The bot's own answer. */
export function bestOf(open: readonly OpenAnswer[], { scene }: Waiting, burdens: readonly string[] = []): OpenAnswer {
  const isParty = (who: string) => ['party', 'anyone'].includes(who) || who in scene.cast;
  const total = (effects: readonly Effect[] = []) => sum(effects.map((effect) => worthOf(effect, isParty, burdens)));
  const worth = ({ chance, ...answer }: OpenAnswer) =>
    total(answer.do) + chance * total(answer.pass) + (1 - chance) * total(answer.fail);
  return lowest(open, (answer) => -worth(answer)) as OpenAnswer;
}

/** Plays an actor's answer after its order, at the odds that stood `before` the step. */
export function answer<State extends OnMission>(run: Run<State>, before: State, actor: ActorId, number?: number): void {
  const { stage, dice, events } = run;
  const waiting = waitingFor(before, actor);
  if (!waiting) return;
  record(run, { waiting: run.state.progress.waiting?.filter((one) => one !== waitingFor(run.state, actor)) });
  const open = openAnswers(stage, before, waiting);
  const chosen = open.find((one) => one.number === number) ?? cautiousOf(open);
  const cast = castOf(stage, before, waiting);
  const { test, effects } = outcomeOfAnswer(chosen, dice);
  events.push({ kind: 'news', answer: chosen.label, cast, test });
  for (const effect of effects) apply(run, effect, cast);
}

/** A scene lapses when nobody is left to answer it. */
export function dropUnanswerable<State extends OnMission>(run: Run<State>): void {
  const { waiting = [] } = run.state.progress;
  const kept = waiting.filter(({ roles }) => figureOf(run.stage, run.state, roles[0]?.actor));
  if (kept.length < waiting.length) record(run, { waiting: kept });
}
