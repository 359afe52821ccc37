import { awaitedIn, SAFETY_CAP } from '../engine/autoplay.js';
import type { SeatId } from '../engine/contract/ids.js';
import type { Call } from '../engine/contract/rules.js';
import { bold, headline, text, who } from '../engine/text/report.js';
import { playerName } from '../store/cast.js';
import type { Speech } from '../store/logs.js';
import type { Profile } from '../store/profiles.js';
import { announce } from './announce.js';
import { breathe } from './breath.js';
import { setClock } from './clock.js';
import { finish } from './finish.js';
import { checkAgain } from './legal-orders.js';
import { pauseForFault } from './pauses.js';
import { type Sitting, StepFailure } from './sitting.js';
import { awaitedReturns, playsItself } from './stand-ins.js';

/** Turns that need nobody are played for this long, then saved and posted. The rest follow a moment later. */
const STRETCH_MS = 500;

/** Takes the steps that need nobody, then sets the clock for whoever is awaited and announces what happened. */
export async function advance(sitting: Sitting): Promise<void> {
  const profileOf = await sitting.loadProfiles();
  sitting.game.playsOn = false;
  if (sitting.fault) pauseForFault(sitting, sitting.fault);
  const awaited = await playOn(sitting, profileOf).catch((cause) => {
    throw new StepFailure('A game could not play on', { cause });
  });
  setClock(sitting, profileOf, awaited);
  announce(sitting, profileOf);
}

/** Gives the seats that it stopped for. */
async function playOn(sitting: Sitting, profileOf: (userId: string) => Profile): Promise<SeatId[]> {
  const { game, ruleset, now } = sitting;
  const began = performance.now();
  for (let played = 0; game.phase === 'playing'; played++) {
    const outcome = ruleset.outcome(sitting.state);
    if (outcome) return finish(sitting, outcome).then(() => []);
    if (game.step - (game.turnStep ?? game.step) > SAFETY_CAP) throw new Error(`Game ${game.id} never ends its turn`);
    if (sitting.steps.length > 0) dropSpoiltOrders(sitting);
    const awaited = awaitedIn(ruleset, sitting.state);
    for (const call of awaited) sitting.seat(call.seat).calledTurn = game.turn;
    const ordered = awaited.filter((call) => call.actor in game.orders);
    const missing = awaited.filter((call) => !ordered.includes(call) && !playsItself(sitting, profileOf, now, call));
    const ready = awaited.filter((call) => !missing.includes(call));
    const isOneByOne = sitting.actsOnArrival && ready.length > 0;
    if (missing.length > 0 && !isOneByOne) return missing.map((call) => call.seat);
    const returning = ordered.length > 0 ? [] : awaitedReturns(sitting);
    if (returning.length > 0) return returning.map(({ id }) => id);
    game.playsOn = played > 0 && game.turnStep === game.step && performance.now() - began > STRETCH_MS;
    if (game.playsOn) break;
    if (played > 0) await breathe();
    await resolve(sitting, isOneByOne ? [...ordered, ...ready].slice(0, 1) : awaited);
    if (game.idleTurns >= 2 && game.turn !== game.lapsedTurn && !ruleset.outcome(sitting.state)) game.phase = 'paused';
  }
  return [];
}

/** A waiting order lapses when its actor is gone, or when a change to the position has made it illegal. */
function dropSpoiltOrders(sitting: Sitting): void {
  const { game, calls } = sitting;
  for (const actor of Object.keys(game.orders)) {
    const call = calls.find((candidate) => candidate.actor === actor);
    if (call && (call.early || checkAgain(sitting, call).ok)) continue;
    delete game.orders[actor];
    const seat = call && sitting.seat(call.seat);
    // An order given ahead is a guess, and is simply asked for again. One given for this very step was a promise.
    if (!seat?.userId || sitting.steps.at(-1)?.kind === 'orders') continue;
    sitting.notice(text`The change has made an order of ${bold(playerName(seat))} impossible. Please give another.`, {
      ping: [seat.userId],
      offer: 'orders',
    });
  }
}

async function resolve(sitting: Sitting, calls: readonly Call[]): Promise<void> {
  const { game } = sitting;
  await sitting.record({ kind: 'orders', calls }, takeSayings(sitting));
  for (const { actor } of calls) {
    delete game.orders[actor];
    game.playedIn[actor] = game.step;
  }
}

function takeSayings({ game }: Sitting): Speech[] {
  return game.seats.flatMap((seat) => {
    const { saying, userId, player, names } = seat;
    seat.saying = undefined;
    if (!saying || !userId) return [];
    const speaker = names[0] === undefined ? playerName(seat) : who(names[0]);
    return { ...headline(text`${bold(speaker)}: “${saying}”`), author: { userId, player } };
  });
}
