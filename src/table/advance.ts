import { awaitedIn, SAFETY_CAP } from '../engine/autoplay.js';
import type { SeatId } from '../engine/contract/ids.js';
import type { Call } from '../engine/contract/rules.js';
import { bold, headline, text, who } from '../engine/text/report.js';
import { playerName } from '../store/cast.js';
import type { Speech } from '../store/logs.js';
import type { Profile } from '../store/profiles.js';
import { announce } from './announce.js';
import { setClock } from './clock.js';
import { yieldToEvents } from './event-loop.js';
import { finish } from './finish.js';
import { type GameUpdate, StepFailure } from './game-update.js';
import { checkAgain } from './legal-orders.js';
import { pauseForFault } from './pauses.js';
import { awaitedReturns, playsItself } from './stand-ins.js';
import { holdsBack } from './storyteller/hold.js';

/** Turns that need nobody are played for this long, then saved and posted. The rest follow a moment later. */
const STRETCH_MS = 500;

/** Takes the steps that need nobody, then sets the clock for whoever is awaited and announces what happened. */
export async function advance(update: GameUpdate): Promise<void> {
  const profileOf = await update.loadProfiles();
  update.game.playsOn = false;
  if (update.fault) pauseForFault(update, update.fault);
  const awaited = await playOn(update, profileOf).catch((cause) => {
    throw new StepFailure('A game could not play on', { cause });
  });
  setClock(update, profileOf, awaited);
  announce(update, profileOf);
}

/** Gives the seats that it stopped for. */
async function playOn(update: GameUpdate, profileOf: (userId: string) => Profile): Promise<SeatId[]> {
  const { game, ruleset, now } = update;
  const began = performance.now();
  for (let played = 0; game.phase === 'playing'; played++) {
    const outcome = ruleset.outcome(update.state);
    if (outcome) return finish(update, outcome).then(() => []);
    if (game.step - (game.turnStep ?? game.step) > SAFETY_CAP) throw new Error(`Game ${game.id} never ends its turn`);
    if (update.steps.length > 0) dropSpoiltOrders(update);
    const interruption = update.calls.find((call) => call.interrupts && call.actor in game.orders);
    if (interruption) {
      await resolve(update, [interruption]);
      continue;
    }
    const awaited = awaitedIn(ruleset, update.state);
    for (const call of awaited) update.seat(call.seat).calledTurn = game.turn;
    const ordered = awaited.filter((call) => call.actor in game.orders);
    const missing = awaited.filter((call) => !ordered.includes(call) && !playsItself(update, profileOf, now, call));
    const ready = awaited.filter((call) => !missing.includes(call));
    const isOneByOne = update.actsOnArrival && ready.length > 0;
    if (missing.length > 0 && !isOneByOne) return missing.map((call) => call.seat);
    const returning = ordered.length > 0 ? [] : awaitedReturns(update);
    if (returning.length > 0) return returning.map(({ id }) => id);
    game.playsOn = played > 0 && game.turnStep === game.step && performance.now() - began > STRETCH_MS;
    if (game.playsOn) break;
    if (played > 0) await yieldToEvents();
    const calls = isOneByOne ? [...ordered, ...ready].slice(0, 1) : awaited;
    if (await holdsBack(update, calls)) break;
    await resolve(update, calls);
    if (game.idleTurns >= 2 && game.turn !== game.lapsedTurn && !ruleset.outcome(update.state)) game.phase = 'paused';
  }
  return [];
}

/** A waiting order lapses when its actor is gone, or when a change to the position has made it illegal. */
function dropSpoiltOrders(update: GameUpdate): void {
  const { game, calls } = update;
  for (const actor of Object.keys(game.orders)) {
    const call = calls.find((candidate) => candidate.actor === actor);
    if (call && ((call.early && !call.interrupts) || checkAgain(update, call).ok)) continue;
    delete game.orders[actor];
    const seat = call && update.seat(call.seat);
    // An order given ahead is a guess, and is simply asked for again. One given for this very step was a promise.
    if (!seat?.userId || update.steps.at(-1)?.kind === 'orders') continue;
    update.notice(text`The change has made an order of ${bold(playerName(seat))} impossible. Please give another.`, {
      ping: [seat.userId],
      offer: 'orders',
    });
  }
}

async function resolve(update: GameUpdate, calls: readonly Call[]): Promise<void> {
  const { game } = update;
  await update.record({ kind: 'orders', calls }, takeSayings(update));
  for (const { actor } of calls) {
    delete game.orders[actor];
    game.playedIn[actor] = game.step;
  }
}

/** A stored game may hold lines that were waiting for their turn. */
function takeSayings({ game }: GameUpdate): Speech[] {
  return game.seats.flatMap((seat) => {
    const { saying, userId, player, names } = seat;
    seat.saying = undefined;
    if (!saying || !userId) return [];
    const speaker = names[0] === undefined ? playerName(seat) : who(names[0]);
    return { ...headline(text`${bold(speaker)}: “${saying}”`), author: { userId, player } };
  });
}
