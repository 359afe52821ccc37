import type { ActorId, SeatId } from './contract/ids.js';
import type { Audience, Call, Change, Entrant, GameState, Outcome, Setup } from './contract/rules.js';
import { audienceOf, type Ruleset, type View } from './contract/ruleset.js';
import { type Dice, seededDice, streamKey } from './dice/dice.js';
import { memoised } from './memo.js';
import { freshNames } from './text/names.js';

/** No game should come near this many steps; one that does is reported as unfinished. */
export const SAFETY_CAP = 5000;

/** Who the next step waits for. */
export const awaitedIn = (ruleset: Ruleset, state: GameState): Call[] =>
  ruleset.calls(state).filter((call) => !call.early);

/** Each audience's view of one state, made when first asked for. */
export function viewsOf(ruleset: Ruleset, state: GameState): (audience: Audience) => View {
  return memoised((audience: Audience) => ruleset.view(state, audience));
}

/** `players` seats on the players' side, and the fewest allowed on each other side. */
export function botEntrants(ruleset: Ruleset, players: number): Entrant[] {
  const sides = ruleset.sides.flatMap((side) =>
    Array<string>(side === ruleset.playersSide ? players : side.fewestSeats).fill(side.id),
  );
  const names = freshNames(sides.length);
  return sides.map((side, seat) => ({ seat: seat as SeatId, side, names: names.slice(seat, seat + 1) }));
}

export interface Autoplay {
  /** Chooses an order in place of the bot player. */
  readonly choose?: (view: View, call: Call, dice: Dice) => unknown;
  /** A longer game is given up as unfinished. */
  readonly mostTurns?: number | undefined;
  /** Called after the set-up and after each step. */
  readonly watch?: (change: Change<GameState, unknown>) => void;
}

/** G9: plays a whole game with the bot in every seat. */
export function autoplay(
  ruleset: Ruleset,
  setup: Omit<Setup, 'mapSeed'>,
  seed: string,
  { choose, watch, mostTurns = Infinity }: Autoplay = {},
): { state: GameState; outcome: Outcome | undefined; turns: number } {
  const dice = seededDice(seed, 'autoplay');
  const audiences = new Map(setup.entrants.map(({ seat, side }) => [seat, audienceOf(ruleset, side)]));
  let change = ruleset.setUp({ ...setup, mapSeed: streamKey(seed, 'map') }, dice);
  for (let step = 0, turns = 0; ; step++) {
    watch?.(change);
    const { state } = change;
    const outcome = ruleset.outcome(state);
    if (outcome || step === SAFETY_CAP || state.turn > mostTurns) return { state, outcome, turns };
    turns = state.turn;
    const viewOf = viewsOf(ruleset, state);
    const awaited = awaitedIn(ruleset, state);
    const orders = new Map<ActorId, unknown>();
    for (const call of ruleset.actsOnArrival(state) ? awaited.slice(0, 1) : awaited) {
      const view = viewOf(audiences.get(call.seat) ?? 'public');
      orders.set(call.actor, choose?.(view, call, dice) ?? ruleset.choose(view, call.actor));
    }
    change = ruleset.resolve(state, orders, dice);
  }
}
