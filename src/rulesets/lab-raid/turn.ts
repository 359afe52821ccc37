// L2: a turn's steps. Whether a step waits for anyone depends only on what both sides can see (G7).

import type { ActorId } from '../../engine/contract/ids.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { callsIn, isYetToAct } from './calls.js';
import { crewFor, crewOf, HORDE, isZombie, modelNamed, modelsOf, pointsLeft, ROBOT } from './crews.js';
import { type Event, eventsOf } from './events.js';
import type { Order, SquadOrder } from './orders/order.js';
import { carryOut } from './phases/activate.js';
import { testNerves } from './phases/harm.js';
import { moveRouters } from './phases/rout.js';
import { deploy, place, playTokens } from './phases/tokens.js';
import { moveZombies, raiseTheBitten } from './phases/zombies.js';
import { begin, finish, type Play } from './play.js';
import { isDecided } from './stage.js';
import type { State } from './state.js';
import { profileOf, rivalOf, type Side, WEAPONS } from './tables.js';

function compulsoryMoves(play: Play): void {
  play.phase = 'tokens';
  moveRouters(play);
}

function initiative(play: Play): void {
  const rollFor = (side: Side) => {
    const officers = modelsOf(play, side).filter((model) => profileOf(model).rank && !model.routing);
    return { die: play.dice.roll(6, 'initiative'), bonus: officers.length + Number(side === 'raiders') };
  };
  play.phase = 'squads';
  const rolls = { raiders: rollFor('raiders'), klebercom: rollFor('klebercom') };
  const lead = rolls.raiders.die + rolls.raiders.bonus - rolls.klebercom.die - rolls.klebercom.bonus;
  play.side = lead >= 0 ? 'raiders' : 'klebercom';
  play.events.push({ kind: 'initiative', rolls, winner: play.side });
}

/** L19. */
function handOverRobot(play: Play): void {
  play.phase = 'zombies';
  if (!modelNamed(play, 'Robot')) return;
  const die = play.dice.roll(6, 'robot');
  play.side = die <= 3 ? 'raiders' : 'klebercom';
  play.events.push({ kind: 'control', die, side: play.side });
  if (modelsOf(play, rivalOf(play.side)).length > 0) play.phase = 'robot';
}

function endTurn(play: Play): void {
  testNerves(play);
  if (!play.evacuated) play.open = [];
  raiseTheBitten(play);
  for (const model of play.models) model.done = false;
  if (play.turn >= play.mission.lastTurn || isDecided(play)) close(play);
  else {
    play.turn++;
    compulsoryMoves(play);
  }
}

function close(play: Play): void {
  play.phase = 'over';
  play.placing = [];
  if (play.seal) play.events.push({ kind: 'unsealed', sealed: play.secrets?.sealed ?? '' });
}

export function closeRaid(state: State, dice: Dice): Change<State, Event> {
  const play = begin(state, dice);
  if (play.phase !== 'over') close(play);
  return finish(play);
}

/** Takes the next step that needs nobody. False where someone is awaited, or the game is over. */
function stepOn(play: Play): boolean {
  if (play.phase === 'over' || play.phase === 'set-up') return false;
  play.placing = play.placing.filter((name) => modelNamed(play, name));
  // An event may yet give a decided raid another aim, so it is the kit that closes it.
  if (isDecided(play) || play.placing.length > 0) return false;
  if (play.phase === 'tokens') {
    if (play.tokens.some(({ blue }) => !blue)) return false;
    initiative(play);
  } else if (play.phase === 'squads') {
    if (modelsOf(play, play.side).some(isYetToAct)) return false;
    if (modelsOf(play, rivalOf(play.side)).some(isYetToAct)) play.side = rivalOf(play.side);
    else handOverRobot(play);
  } else if (play.phase === 'robot') {
    if (modelNamed(play, 'Robot')) return false;
    play.phase = 'zombies';
  } else {
    if (play.seats.umpire.length > 0 && play.models.some(isZombie)) return false;
    moveZombies(play);
    endTurn(play);
  }
  return true;
}

/** Plays on until someone is awaited. Orders given ahead lapse if a model has come out from under a token. */
export function runOn(play: Play, before: State): Change<State, Event> {
  while (stepOn(play));
  const isNews = eventsOf(play.events, 'revealed').some(({ holds }) => holds.length > 0);
  return { ...finish(play), lapsed: isNews ? callsIn(before).map(({ actor }) => actor) : [] };
}

function activate(play: Play, actor: ActorId, order: SquadOrder): void {
  const crew = crewOf(play, actor);
  // A latecomer's team may be dealt raiders who have already acted.
  for (const model of crew) if (model.done) model.spent += pointsLeft(model);
  carryOut(play, actor, order);
  if (crew[0] && play.events.length === 0) play.events.push({ kind: 'held', ...crewFor(play, crew[0]) });
  testNerves(play);
  // A squad that has already shot what it found is asked again only if it has a shot's worth of points left.
  const enough = eventsOf(play.events, 'struck').length > 0 ? WEAPONS['assault rifle'].cost : 1;
  if (play.halted && crew.some((model) => pointsLeft(model) >= enough)) {
    if (!isDecided(play)) play.events.push({ kind: 'paused' });
    return;
  }
  for (const model of crew) Object.assign(model, { spent: 0, done: true });
  if (actor === ROBOT) play.phase = 'zombies';
  // The raiders are one squad, however many teams they are dealt into.
  else if (play.side === 'klebercom') play.side = 'raiders';
}

function obey(play: Play, actor: ActorId, order: Order): void {
  if (order.kind === 'set-up') {
    deploy(play, order);
    compulsoryMoves(play);
  } else if (order.kind === 'tokens') {
    playTokens(play, order);
    initiative(play);
  } else if (order.kind === 'placing') place(play, order);
  else if (actor === HORDE) {
    moveZombies(play, order.clauses);
    endTurn(play);
  } else activate(play, actor, order);
}

export function resolveStep(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice): Change<State, Event> {
  const play = begin(state, dice);
  for (const [actor, order] of orders) obey(play, actor, order);
  return runOn(play, state);
}
