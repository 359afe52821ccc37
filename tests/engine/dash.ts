// The smallest whole ruleset. Everyone walks 2, or sprints 1d6, down a street; the horde comes on 3 a turn.

import { z } from 'zod';
import { type Board, edgeCount, GROUNDS } from '../../src/engine/board/board.js';
import { cellAt } from '../../src/engine/board/cells.js';
import { type ActorId, seatIdSchema } from '../../src/engine/contract/ids.js';
import type { Dice } from '../../src/engine/dice/dice.js';
import { chanceOf, percent } from '../../src/engine/dice/odds.js';
import { refuse, refuseIf } from '../../src/engine/refusal.js';
import { bold, story, text, who } from '../../src/engine/text/report.js';
import type { Grammar } from '../../src/kit/orders/grammar.js';
import { ordersFrom, phrasebook } from '../../src/kit/orders/index.js';
import { GO } from '../../src/kit/orders/wording.js';
import { defineRuleset } from '../../src/kit/ruleset.js';

const size = { width: 30, height: 8, floors: 1 };
const ground = GROUNDS.road.repeat(size.width * size.height);
const street: Board = {
  name: 'The street',
  ...size,
  ground,
  edges: ' '.repeat(edgeCount(size)),
  buildings: [],
  rooms: [],
  marks: [],
  links: [],
};
const END = size.width - 1;

const stateSchema = z.object({
  turn: z.int(),
  runners: z.array(z.object({ seat: seatIdSchema, name: z.string(), x: z.int() })),
});
type State = z.infer<typeof stateSchema> & { board: Board };
type Runner = State['runners'][number];
const ORDERS = ['sprint', 'walk'] as const;
type Order = (typeof ORDERS)[number];
type Event = { name: string; order: Order; gain: number };

const gainOf = (order: Order, dice: Dice) => (order === 'walk' ? 2 : dice.roll(6, 'sprint'));
const hordeAt = (turn: number) => Math.min(END - 1, 3 * (turn - 1));
const running = ({ runners, turn }: State) => runners.filter(({ x }) => x > hordeAt(turn) && x < END);
const actorOf = ({ seat }: Runner) => `r${seat}` as ActorId;
const runnerOf = ({ runners }: State, actor: ActorId) => runners.find((runner) => actorOf(runner) === actor) as Runner;
const safety = (view: State, actor: ActorId, order: Order) =>
  chanceOf((dice) => runnerOf(view, actor).x + gainOf(order, dice) > hordeAt(view.turn + 1));

const GRAMMAR: Grammar<{ view: State }, { verb: Order }, Order> = {
  verbs: { sprint: { words: 'sprint run dash', label: 'Sprint' }, walk: { words: `walk ${GO}`, label: 'Walk' } },
  slots: {},
  questions: {},
  prompts: ['How fast?'],
  next: (_, earlier) => (earlier.length > 0 ? [] : ORDERS),
  orderOf(_, [clause, another]) {
    refuseIf(another && 'Choose sprint or walk.');
    return clause?.verb as Order;
  },
  clausesOf: (verb) => [{ verb }],
};

// Nothing is hidden here, so the view is the state.
export const dash = defineRuleset<State, State, Order, Event>({
  id: 'dash',
  name: 'Dash',
  blurb: 'Run for it.',
  playersSide: { id: 'runners', name: 'The runners', fewestSeats: 1, mostSeats: 8, usualSeats: 3 },
  scenarios: () => [
    { id: 'street', name: 'The street', goal: 'Get anyone to the far end.', risk: 'Tripping', reward: 'None' },
  ],

  rules: {
    stateSchema,
    namePaths: ['runners.name'],
    setUp: ({ entrants }) => ({
      state: {
        board: street,
        turn: 1,
        runners: entrants.map(({ seat, names }) => ({ seat, name: names.join(), x: 4 })),
      },
      events: [],
    }),
    calls: (state) =>
      running(state).map((runner) => ({ actor: actorOf(runner), seat: runner.seat, name: runner.name })),
    resolve(state, orders, dice) {
      const events: Event[] = [];
      const runners = state.runners.map((runner) => {
        const order = orders.get(actorOf(runner));
        const gain = order ? gainOf(order, dice) : 0;
        if (order) events.push({ name: runner.name, order, gain });
        return { ...runner, x: Math.min(END, runner.x + gain) };
      });
      return { state: { ...state, runners, turn: state.turn + 1 }, events };
    },
    admit: () => refuse('The dash has begun.'),
    intervene: () => refuse('A dash takes no changes.'),
    outcome(state) {
      if (running(state).length > 0) return undefined;
      const escaped = state.runners.filter(({ x }) => x === END).length;
      return { winner: escaped > 0 ? 'runners' : 'horde', summary: text`${escaped} got away.` };
    },
    view: (state) => state,
  },

  orders: {
    ...ordersFrom<State, Order>((view) => phrasebook(GRAMMAR, { view })),
    preview: (view, actor, order) => ({
      label: order,
      summary: `${order} · ${percent(safety(view, actor, order))} to stay ahead`,
      traces: [],
    }),
    suggest(view, actor, count) {
      const [best, other]: [Order, Order] =
        safety(view, actor, 'walk') > safety(view, actor, 'sprint') ? ['walk', 'sprint'] : ['sprint', 'walk'];
      return count > 1 ? [best, other] : [best];
    },
    alarm: (view, actor) => (safety(view, actor, 'sprint') < 1 ? 'the horde is close' : undefined),
  },

  presentation: {
    report: (events) => ({
      lines: events.map(({ name, order, gain }) => story(text`${who(name)} ${order}s ${bold(gain)}.`)),
      traces: [],
    }),
    scene: ({ board, runners, turn }) => ({
      board,
      open: [],
      features: [],
      tokens: [
        { name: 'Horde', label: 'Z', kind: 'horde', art: 'walker', role: 'dead', cell: cellAt(size, hordeAt(turn), 0) },
        ...runners.map(({ name, seat, x }, lane) => {
          return {
            name,
            seat,
            label: name.slice(0, 2),
            kind: 'runner',
            art: 'survivor',
            role: 'friend' as const,
            cell: cellAt(size, x, lane),
          };
        }),
      ],
    }),
    status: ({ runners }) => ({
      goal: 'Get anyone to the far end.',
      figures: runners.map(({ name, x }) => `${name}: ${END - x} to go`),
    }),
    focus: (view, actor) => cellAt(size, runnerOf(view, actor).x, view.runners.indexOf(runnerOf(view, actor))),
    characters: () => [],
  },
});
