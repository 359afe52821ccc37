// Whether an event's moment has come, and whether its condition holds.
import { countOf } from '../../engine/contract/character.js';
import type { Dice } from '../../engine/dice/dice.js';
import type { OnMission } from '../missions/mission.js';
import { fallenOf, headsAt, headsWith, zombiesOf } from '../missions/objectives.js';
import type { Stage } from '../missions/stage.js';
import { isOver, isStanding } from '../missions/standing.js';
import type { News } from '../missions/wording.js';
import type { Condition, Moment } from './vocabulary.js';

const alarmIn = <State extends OnMission>(stage: Stage<State>, state: State): number =>
  stage.moments?.alarm?.(state) ?? state.progress.alarm ?? 0;

const isWithin = (
  value: number,
  { least = 0, most = Infinity }: { least?: number | undefined; most?: number | undefined },
) => value >= least && value <= most;

/** A moment happens whenever this number rises. */
export function levelOf<State extends OnMission>(stage: Stage<State>, state: State, when: Moment): number {
  if ('turn' in when) return Number(state.turn >= when.turn && !isOver(stage, state));
  if ('reaches' in when) return headsAt(stage, state, when.reaches);
  if ('aim' in when) return Number(isStanding(stage, state, when.aim, 'met'));
  if ('sees' in when) {
    const party = stage.party(state);
    const zombies = zombiesOf(stage, state, when.sees);
    return zombies.filter((zombie) => party.some(({ cell }) => stage.sees(state, cell, zombie))).length;
  }
  if ('alarm' in when) return when.alarm === true ? alarmIn(stage, state) : Number(alarmIn(stage, state) >= when.alarm);
  if ('searches' in when) return stage.moments?.searches?.(state) ?? 0;
  if (when.falls !== 'party') return fallenOf(state, when.falls);
  return stage.fates(state).length - headsWith(stage, state, 'playing', 'safe', 'fled');
}

/** A die that it rolls is added to `news`. */
export function holds<State extends OnMission>(
  stage: Stage<State>,
  state: State,
  condition: Condition,
  dice: Dice,
  news: { push(news: News): void },
): boolean {
  const inner = (part: Condition) => holds(stage, state, part, dice, news);
  if ('all' in condition) return condition.all.every(inner);
  if ('any' in condition) return condition.any.some(inner);
  if ('not' in condition) return !inner(condition.not);
  if ('flag' in condition) return state.progress.flags.includes(condition.flag);
  if ('aim' in condition) return isStanding(stage, state, condition.aim, 'met');
  if ('has' in condition) return countOf(state.progress.haul, condition.has.item) >= condition.has.count;
  if ('count' in condition) {
    const { of } = condition.count;
    const count = of === 'party' ? headsWith(stage, state, 'playing') : zombiesOf(stage, state, of).length;
    return isWithin(count, condition.count);
  }
  if ('turn' in condition) return isWithin(state.turn, condition.turn);
  if ('alarm' in condition) return isWithin(alarmIn(stage, state), condition.alarm);
  const roll = dice.roll(100, 'chance');
  news.push({ kind: 'news', roll, sides: 100, upTo: condition.chance });
  return roll <= condition.chance;
}

const NO_LUCK: Dice = { roll: (sides) => sides };

/** For a condition that players are shown the result of beforehand, which can therefore hold no `chance`. */
export const holdsPlainly = <View extends OnMission>(
  stage: Stage<View>,
  view: View,
  condition: Condition | undefined,
) => !condition || holds(stage, view, condition, NO_LUCK, []);
