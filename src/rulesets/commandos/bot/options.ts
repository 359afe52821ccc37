// What a squad could do this turn, by purpose. The kit makes the bot's choice and a panel's offers from these.

import { range } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Intent, Prospects } from '../../../engine/contract/intents.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest, present, sum } from '../../../engine/lists.js';
import { botFrom, type Option, sideErrands } from '../../../kit/bot.js';
import { livingOf, membersOf } from '../figures.js';
import { isWalkable } from '../ground.js';
import { attackOdds } from '../odds.js';
import { type Action, aimOf, endOf } from '../orders/legal.js';
import type { Act, SquadOrder, Tactic } from '../orders/order.js';
import { noiseIn, planOf } from '../orders/plan.js';
import { STAGE } from '../stage.js';
import type { State } from '../state.js';
import { MOVES } from '../tables.js';
import { PURPOSES } from '../wording/labels.js';
import { withNoise } from '../wording/preview.js';
import { worthOfPlan } from './choose.js';
import { distanceFor, goalIn, headingOf } from './goal.js';
import { threatsIn } from './threat.js';

/** In shares of a life: what the first shot of a turn costs on a raid, where it fetches every sleeper on the table. */
const BREAKING_SILENCE = 1;
/** What each die in the spawn pool costs, by the zombie that it may draw. */
const SPAWN_DIE = 0.05;
const BLUNDER = 0.25;
const ONWARD: Tactic = { tactic: 'push' };

interface Course extends Option<SquadOrder> {
  readonly purpose: string;
  readonly plan: readonly Action[];
}

const isQuietWork = (state: State) => state.sites.length > 0;
const does = (plan: readonly Action[], verb: Act['verb']) => plan.some(({ act }) => act.verb === verb);

function courseOf(state: State, squad: ActorId, intent: Intent, purpose: string, rest: Tactic | Act): Course {
  const order: SquadOrder = { by: 'squad', own: [], rest };
  const plan = planOf(state, squad, order);
  const { sure, most } = noiseIn(plan);
  const din = sure * SPAWN_DIE + (isQuietWork(state) && most > 0 ? BREAKING_SILENCE : 0);
  return {
    order,
    intent,
    purpose,
    plan,
    worth: worthOfPlan(state, plan, intent === 'search' ? (rest as Tactic) : ONWARD) - din,
  };
}

/** Standing orders never use a grenade or flame, and on a raid they keep quiet. */
function tacticFor(state: State, stance: Stance): Tactic {
  if (stance.kind === 'hold') return { tactic: isQuietWork(state) ? 'lie low' : 'hold' };
  if (stance.kind === 'fall-back') return { tactic: 'fall back' };
  const to = headingOf(state, stance);
  return { tactic: isQuietWork(state) ? 'sneak' : 'push', ...(to !== undefined && { to }) };
}

/** Whoever of another squad is worst beset, within a run of this one. */
function friendInNeed(state: State, squad: ActorId) {
  const [{ reachedBy }, members] = [threatsIn(state), membersOf(state, squad)];
  const beset = livingOf(state).filter(
    (friend) =>
      friend.squad !== squad &&
      (friend.pins > 0 || friend.wounds > 0) &&
      reachedBy[friend.cell] &&
      members.some(({ cell }) => range(state.board, cell, friend.cell) <= MOVES.run),
  );
  return lowest(beset, ({ cell }) => -(reachedBy[cell] ?? 0));
}

function options(state: State, squad: ActorId, { stance, isForPanel }: { stance?: Stance; isForPanel: boolean }) {
  const course = (intent: Intent, purpose: string, rest: Tactic | Act) => courseOf(state, squad, intent, purpose, rest);
  if (stance) return [course('other', '', tacticFor(state, stance))];
  const sneak = course('outwit', PURPOSES.knives, { tactic: 'sneak' });
  const assault = course('fight', PURPOSES.fight, { tactic: 'assault' });
  if (!isForPanel) return [sneak, assault];

  const isLoud = ({ plan }: Course) => noiseIn(plan).sure > 0;
  const fight = isLoud(assault) ? assault : [course('fight', PURPOSES.fire, { verb: 'fire' })].find(isLoud);
  const isHolding = goalIn(state).aim.kind === 'hold';
  const hurry = course('press-on', isHolding ? PURPOSES.regroup : PURPOSES.pressOn, { tactic: 'hurry' });
  const friend = friendInNeed(state, squad);
  const isHunted = membersOf(state, squad).some(({ cell }) => threatsIn(state).reachedBy[cell]);
  const errands = isHunted ? [] : sideErrands(STAGE, state, (cell) => isWalkable(state, cell));
  const moves = [
    hurry,
    ...errands.map(({ name, cell }) => {
      const detour = course('search', PURPOSES.search(name), { tactic: 'hurry', to: cell });
      // It is judged by its own end, but must not make getting on with the mission look a blunder.
      return { ...detour, worth: Math.min(detour.worth, Math.max(sneak.worth, assault.worth)) };
    }),
    course('fall-back', PURPOSES.fallBack, { tactic: 'fall back' }),
  ];
  // A tactic leaves each figure free, so one whose figures would do something else is not offered under its name.
  const courses = present<Course>(
    does(hurry.plan, 'plant') && { ...hurry, purpose: PURPOSES.plant },
    ...moves.filter(({ plan }) => does(plan, 'run') && !does(plan, 'plant')),
    does(sneak.plan, 'charge') && sneak,
    fight,
    friend && course('help', PURPOSES.help(friend.name), { tactic: 'push', to: friend.cell }),
    !isHunted && course('hold', PURPOSES.ambush, { verb: 'ambush' }),
    ...[course('hold', PURPOSES.lieLow, { tactic: 'lie low' })].filter(
      ({ plan }) => !does(plan, 'charge') && !does(plan, 'plant'),
    ),
  );
  const deeds = courses.map(({ plan }) =>
    JSON.stringify(plan.map(({ act }) => [act.verb, act.to, act.weapon, act.target])),
  );
  return courses.filter((_, index) => deeds.indexOf(deeds[index] as string) === index);
}

function prospectsOf(state: State, { plan, intent }: Course): Prospects {
  const [distance, { danger }] = [distanceFor(state, ONWARD), threatsIn(state)];
  const gained = (step: Action) =>
    step.act.verb === 'plant' ? MOVES.run : distance(step.soldier.cell) - distance(endOf(step));
  const kill = (step: Action) =>
    step.target ? attackOdds(state, aimOf(step.soldier, step.act, endOf(step)), step.target).kill : 0;
  return {
    progress: sum(plan.map(gained)) / plan.length,
    kills: sum(plan.map(kill)),
    safety: plan.reduce((safe, step) => safe * Math.max(0, 1 - (danger[endOf(step)] ?? 0)), 1),
    gain: Number(intent === 'search' || intent === 'help'),
  };
}

export const SQUAD_BOT = botFrom<State, Course>({
  options,
  describe: (state, _, course) => ({
    label: withNoise(course.purpose, course.plan),
    prospects: prospectsOf(state, course),
  }),
  blunder: BLUNDER,
});
