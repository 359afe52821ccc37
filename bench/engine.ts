import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { awaitedIn, viewsOf } from '../src/engine/autoplay.js';
import type { ActorId } from '../src/engine/contract/ids.js';
import type { Change, GameState } from '../src/engine/contract/rules.js';
import { seededDice, streamOfStep } from '../src/engine/dice/dice.js';
import { ruleset, setupOf } from './games.js';
import { inputsFrom, note, race } from './race.js';
import { type Row, rowOf } from './row.js';

// Outside production, boardgame.io checks after every move that the whole state can be serialised.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { ActivePlayers }: typeof import('boardgame.io/core') = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame }: typeof import('boardgame.io/internal') = require('boardgame.io/internal');
const { original }: typeof import('immer') = createRequire(require.resolve('boardgame.io/core'))('immer');

type Played = Change<GameState, unknown>;

const resolved = (seed: string, state: GameState, orders: Map<ActorId, unknown>): Played =>
  ruleset.resolve(state, orders, seededDice(seed, streamOfStep(state.turn)));

function ours(seed: string, start: Played): Played {
  let played = start;
  while (!ruleset.outcome(played.state)) {
    const viewOf = viewsOf(ruleset, played.state);
    const orders = new Map<ActorId, unknown>();
    for (const { actor } of awaitedIn(ruleset, played.state))
      orders.set(actor, ruleset.choose(viewOf('public'), actor));
    played = resolved(seed, played.state, orders);
  }
  return played;
}

interface Held {
  readonly seed: string;
  readonly played: Played;
  readonly orders: [ActorId, unknown][];
}

/** Moves are handed Immer's draft. The rules get the plain object behind it, which keeps their caches and their speed. */
const plainly = (held: Held): Held => original(held) ?? held;

const game: Game<Held> = {
  setup: (_, held) => held,
  disableUndo: true,
  turn: {
    activePlayers: ActivePlayers.ALL,
    endIf: ({ G }) => G.orders.length >= awaitedIn(ruleset, G.played.state).length,
    onEnd({ G }) {
      const { seed, played, orders } = plainly(G);
      return ruleset.outcome(played.state)
        ? undefined
        : { seed, played: resolved(seed, played.state, new Map(orders)), orders: [] };
    },
  },
  moves: {
    order({ G }, actor: ActorId, order: unknown) {
      const held = plainly(G);
      return { ...held, orders: [...held.orders, [actor, order]] };
    },
  },
  endIf: ({ G }) => ruleset.outcome(G.played.state),
};
const reducer = CreateGameReducer({ game });

function theirs(start: ReturnType<typeof InitializeGame>): Played {
  let store = start;
  while (!store.ctx.gameover) {
    const { state } = (store.G as Held).played;
    const viewOf = viewsOf(ruleset, state);
    const awaited = awaitedIn(ruleset, state);
    for (const { actor, seat } of awaited) {
      const args = [actor, ruleset.choose(viewOf('public'), actor)];
      store = reducer(store, {
        type: 'MAKE_MOVE',
        payload: { type: 'order', args, playerID: `${seat}` },
      });
    }
    if (awaited.length === 0) {
      const payload = { type: 'endTurn', args: [], playerID: store.ctx.currentPlayer };
      store = reducer(store, { type: 'GAME_EVENT', payload });
    }
    assert(store.G.played.state !== state, 'boardgame.io refused a move.');
  }
  return store.G.played;
}

/** Each side has a board of its own, so that neither warms a cache for the other. */
function gameOf(seed: string, index: number) {
  const setup = { ...setupOf(index), mapSeed: seed };
  const setUp = () => ruleset.setUp(setup, seededDice(seed, 'set-up'));
  const setupData: Held = { seed, played: setUp(), orders: [] };
  return { seed, start: setUp(), store: InitializeGame({ game, numPlayers: setup.entrants.length, setupData }) };
}

export async function run(seed: string): Promise<Row[]> {
  const games = inputsFrom(seed, 24, gameOf);
  let turns = 0;
  const times = await race({
    ...games,
    sides: [({ seed, start }) => ours(seed, start), ({ store }) => theirs(store)],
    check([a, b], { start }, isCounted) {
      assert.deepEqual(a, b, 'The two sides played different games.');
      if (isCounted) turns += (a as Played).state.turn - start.state.turn;
    },
  });
  const [own = 0, baseline = 0] = times.map((ms) => (ms * games.inputs.length) / turns);
  note('engine', `${turns} turns; boardgame.io adds ${(baseline - own).toFixed(2)} ms to rules that both sides run`);
  return [rowOf('engine', own, baseline, 'ms')];
}
