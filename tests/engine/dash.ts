// The smallest whole ruleset. Everyone walks 2, or sprints 1d6, down a street, and whoever the dead draw level with is lost.

import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Board, cellSchema, edgeCount, GROUNDS } from '../../src/engine/board/board.js';
import { allCells, type Cell, cellAt, cellsOf, range, xOf } from '../../src/engine/board/cells.js';
import { type ActorId, seatIdSchema } from '../../src/engine/contract/ids.js';
import type { Dice } from '../../src/engine/dice/dice.js';
import { chanceOf, percent } from '../../src/engine/dice/odds.js';
import { copies } from '../../src/engine/lists.js';
import { refuseIf } from '../../src/engine/refusal.js';
import { bold, detail, text } from '../../src/engine/text/report.js';
import { alarmWithin } from '../../src/kit/alarms.js';
import { botFrom, headway } from '../../src/kit/bot.js';
import { dialOn, type Powers, type Ruling } from '../../src/kit/effects/master.js';
import { whole } from '../../src/kit/missions/fields.js';
import { MISSION, noteFall, progressSchema, SCENARIO, UNBEGUN, unitsWith } from '../../src/kit/missions/mission.js';
import { wayOut } from '../../src/kit/missions/objectives.js';
import type { Stage } from '../../src/kit/missions/stage.js';
import type { Grammar } from '../../src/kit/orders/grammar.js';
import { ordersFrom, phrasebook } from '../../src/kit/orders/index.js';
import { GO, HOLD, WAIT } from '../../src/kit/orders/wording.js';
import { defineRuleset } from '../../src/kit/ruleset.js';
import { tagOf } from '../../src/kit/tags.js';
import { deed, prose, RANK } from '../../src/kit/telling/beats.js';
import type { Voice } from '../../src/kit/telling/index.js';
import { readPack } from '../../src/packs/read.js';
import { shelfOf } from '../../src/packs/shelf.js';

const size = { width: 30, height: 8, floors: 1 };
const street: Board = {
  name: 'The street',
  ...size,
  ground: GROUNDS.road.repeat(size.width * size.height),
  edges: ' '.repeat(edgeCount(size)),
  buildings: [],
  rooms: [],
  marks: [],
  links: [],
};
const END = size.width - 1;

const units = unitsWith(['walker'], { pace: whole(1, 6).optional() });
const missionSchema = z.object({ ...MISSION, units });
const figure = { name: z.string(), cell: cellSchema };
const stateSchema = z.object({
  turn: z.int(),
  mission: missionSchema,
  progress: progressSchema,
  runners: z.array(z.object({ ...figure, seat: seatIdSchema, fate: z.enum(['playing', 'safe', 'dead']) })),
  zombies: z.array(z.object({ ...figure, pace: z.int(), profile: z.string().optional() })),
  numbered: z.int(),
});
type State = z.infer<typeof stateSchema> & { board: Board };
type Runner = State['runners'][number];
type Zombie = State['zombies'][number];
const ORDERS = ['sprint', 'walk', 'wait'] as const;
const INTENT_OF = { sprint: 'press-on', walk: 'other', wait: 'hold' } as const;
type Order = (typeof ORDERS)[number];
type Event = Ruling | { kind: 'ran'; who: string; order: Order; gain: number; fate: Runner['fate'] };
type Play = State & { events: Event[] };

const begin = (state: State): Play => ({
  ...state,
  runners: copies(state.runners),
  zombies: copies(state.zombies),
  events: [],
});
const finish = ({ events, ...state }: Play) => ({ state, events });

const gainOf = (order: Order, dice: Dice) => (order === 'sprint' ? dice.roll(6, 'sprint') : order === 'walk' ? 2 : 0);
const along = (cell: Cell, gain: number) => (cell + Math.min(gain, END - xOf(size, cell))) as Cell;
const running = ({ runners }: State) => runners.filter(({ fate }) => fate === 'playing');
const actorOf = ({ seat }: Runner) => `r${seat}` as ActorId;
const runnerOf = ({ runners }: State, actor: ActorId) => runners.find((runner) => actorOf(runner) === actor) as Runner;
const isCaught = ({ zombies }: State, cell: Cell) =>
  xOf(size, cell) < END && zombies.some((zombie) => xOf(size, zombie.cell) + zombie.pace >= xOf(size, cell));
const safety = (view: State, actor: ActorId, order: Order) =>
  chanceOf((dice) => !isCaught(view, along(runnerOf(view, actor).cell, gainOf(order, dice))));

function roomNear(state: State, near: Cell): Cell[] {
  const taken = cellsOf([...running(state), ...state.zombies]);
  const free = allCells(size).filter((cell) => !taken.includes(cell));
  return free.sort((a, b) => range(size, a, near) - range(size, b, near));
}

function resolve(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice) {
  const play = begin(state);
  for (const runner of running(play)) {
    const order = orders.get(actorOf(runner)) ?? 'wait';
    const gain = gainOf(order, dice);
    runner.cell = along(runner.cell, gain);
    runner.fate = isCaught(play, runner.cell) ? 'dead' : xOf(size, runner.cell) === END ? 'safe' : 'playing';
    play.events.push({ kind: 'ran', who: runner.name, order, gain, fate: runner.fate });
  }
  for (const zombie of play.zombies) zombie.cell = along(zombie.cell, zombie.pace);
  play.turn++;
  return finish(play);
}

const GRAMMAR: Grammar<{ view: State }, { verb: Order }, Order> = {
  verbs: {
    sprint: { words: 'sprint run dash', label: 'Sprint' },
    walk: { words: `walk ${GO}`, label: 'Walk' },
    wait: { words: `${WAIT} ${HOLD}`, label: 'Wait' },
  },
  slots: {},
  questions: {},
  prompts: ['How fast?'],
  next: (_, earlier) => (earlier.length > 0 ? [] : ORDERS),
  orderOf(_, [clause, another]) {
    refuseIf(another && 'Choose one pace.');
    return clause?.verb as Order;
  },
  clausesOf: (verb) => [{ verb }],
};

const fates = ({ runners }: State) => runners.map(({ fate }) => fate);
const unitOf = ({ profile = 'walker' }: Zombie) => profile;

const stage: Stage<State> = {
  winners: ['runners', 'horde'],
  objectives: { reach: { exit: wayOut(fates) } },
  lacks: ['hurt', 'heal'],
  party: running,
  fates,
  actorOf: (_, runner: Runner) => actorOf(runner),
  horde: ({ zombies }) => zombies,
  nameOf: (_, { name }: Zombie) => name,
  unitOf,
  sees: () => true,
  entries: () => [cellAt(size, 0, 0)],
  exit: () => ({ name: 'the far end', cell: cellAt(size, END, 0) }),
};

const powers: Powers<State, Play, Runner | Zombie> = {
  begin,
  finish,
  spawnable: () => ['walker'],
  fields: { pace: (_, figure) => 'pace' in figure && dialOn(figure, 'pace', 6) },
  canStand: () => true,
  figureNamed: (play, token) => [...running(play), ...play.zombies].find(({ name }) => name === token),
  spawn(play, _, near, count) {
    const cells = roomNear(play, near).slice(0, count);
    play.zombies.push(...cells.map((cell) => ({ name: tagOf(size, ++play.numbered), cell, pace: 3 })));
    return cells.length;
  },
  move: (play, figure, near) => Object.assign(figure, { cell: roomNear(play, near)[0] ?? figure.cell }),
  remove(play, figure) {
    if ('fate' in figure) figure.fate = 'dead';
    else noteFall(play, unitOf(figure));
    play.zombies = play.zombies.filter((zombie) => zombie !== figure);
  },
};

const CAUGHT = ['The dead draw level with {who}.', '{who} was not quick enough.'];
const SPRINTS = ['{who} puts on a burst of speed.', '{who} runs as if the street were on fire.'];

const voice: Voice<State, Event> = {
  tellers: {
    ran: ({ who, order, gain, fate }) => [
      deed(who, gain > 0 ? `${order}s ${gain}` : 'waits', { lead: gain > 3 && prose(SPRINTS, { who }), stays: true }),
      fate === 'dead' && deed(who, 'is caught', { rank: RANK.grave, lead: prose(CAUGHT, { who }) }),
      order === 'sprint' && detail(text`${who} rolls ${bold(gain)}, and goes that far.`),
    ],
  },
  quiet: ['Feet drag on the road behind.'],
};

// Nothing is hidden here, so the view is the state.
export const dash = defineRuleset({
  id: 'dash',
  name: 'Dash',
  blurb: 'Run for it.',
  playersSide: { id: 'runners', name: 'The runners', fewestSeats: 1, mostSeats: 8, usualSeats: 3 },
  stage,
  powers,
  shelf: shelfOf({
    ruleset: 'dash',
    schema: z.strictObject({ ...SCENARIO, units }),
    stage,
    powers,
    packs: () => [readPack(readFileSync('tests/engine/dash.yaml'))],
  }),

  rules: {
    stateSchema,
    namePaths: ['runners.name'],
    setUp: (scenario, { entrants }) => ({
      state: {
        board: street,
        turn: 1,
        mission: missionSchema.parse(scenario),
        progress: UNBEGUN,
        runners: entrants.map(
          ({ seat, names }, lane): Runner => ({
            seat,
            name: names.join(),
            cell: cellAt(size, 6, lane),
            fate: 'playing',
          }),
        ),
        zombies: [{ name: tagOf(size, 1), cell: cellAt(size, 0, 0), pace: 3 }],
        numbered: 1,
      },
      events: [] as Event[],
    }),
    calls: (state) =>
      running(state).map((runner) => ({ actor: actorOf(runner), seat: runner.seat, name: runner.name })),
    resolve,
    view: (state) => state,
  },

  orders: {
    ...ordersFrom<State, Order>((view) => phrasebook(GRAMMAR, { view })),
    ...botFrom({
      options: (view: State, actor, { stance }) =>
        ORDERS.map((order) => {
          const { cell } = runnerOf(view, actor);
          const progress = headway(stage, view, cell, stance)(along(cell, { sprint: 3, walk: 2, wait: 0 }[order]));
          const prospects = { progress, safety: safety(view, actor, order), kills: 0, gain: 0 };
          return { order, intent: INTENT_OF[order], worth: progress + 10 * prospects.safety, prospects };
        }),
      describe: (_, __, { prospects }) => ({ prospects }),
      blunder: 5,
    }),
    alarm: alarmWithin(stage, 3),
    preview: (view, actor, order) => ({
      label: order,
      summary: `${order} · ${percent(safety(view, actor, order))} to stay ahead`,
      traces: [],
    }),
  },

  presentation: {
    voice,
    scene: (view) => ({
      board: street,
      open: [],
      features: [],
      tokens: [
        ...view.zombies.map(
          ({ name, cell }) => ({ name, cell, label: 'Z', kind: 'walker', art: 'walker', role: 'dead' }) as const,
        ),
        ...running(view).map(
          ({ name, cell, seat }) =>
            ({ name, cell, seat, label: name.slice(0, 2), kind: 'runner', art: 'survivor', role: 'friend' }) as const,
        ),
      ],
    }),
    status: ({ runners }) => ({ figures: runners.map(({ name, fate }) => `${name}: ${fate}`) }),
    focus: (view, actor) => runnerOf(view, actor).cell,
    characters: () => [],
  },
});
