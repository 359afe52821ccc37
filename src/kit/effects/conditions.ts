// Whether an event's moment has come, and whether its condition holds.
import { countOf } from '../../engine/contract/character.js';
import type { Dice } from '../../engine/dice/dice.js';
import type { OnMission } from '../missions/mission.js';
import { fallenOf, headsAt, headsWith, zombiesOf } from '../missions/objectives.js';
import type { Stage } from '../missions/stage.js';
import { isOver, isStanding } from '../missions/standing.js';
import type { News } from '../missions/wording.js';
import type { Condition, Moment } from './vocabulary.js';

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
  if (!('falls' in when)) return stage.moments?.['alarm' in when ? 'alarm' : 'searches']?.(state) ?? 0;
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
    const { of, least = 0, most = Infinity } = condition.count;
    const count = of === 'party' ? headsWith(stage, state, 'playing') : zombiesOf(stage, state, of).length;
    return count >= least && count <= most;
  }
  const roll = dice.roll(100, 'chance');
  news.push({ kind: 'news', roll, sides: 100, upTo: condition.chance });
  return roll <= condition.chance;
}
