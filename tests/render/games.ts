import { autoplay, awaitedIn, botEntrants } from '../../src/engine/autoplay.js';
import { groundAt } from '../../src/engine/board/board.js';
import { allCells, type Cell, range } from '../../src/engine/board/cells.js';
import type { SeatId } from '../../src/engine/contract/ids.js';
import type { Call, GameState, Setup } from '../../src/engine/contract/rules.js';
import { audienceOf, type Ruleset, type View } from '../../src/engine/contract/ruleset.js';
import type { Scene, Token } from '../../src/engine/contract/scene.js';
import { type Line, plain } from '../../src/engine/text/report.js';
import { passageOf } from '../../src/kit/telling/passage.js';
import type { MapJob, ReplayFrame } from '../../src/render/jobs.js';
import { hordeSideOf, panelPicture, turnPicture } from '../../src/render/map-jobs.js';
import { cycle, noise } from '../../src/render/theme.js';

interface Ordering {
  readonly state: GameState;
  readonly call: Call;
  readonly side?: string;
}

export interface Turn {
  readonly state: GameState;
  readonly view: View;
  readonly frame: ReplayFrame;
  readonly job: MapJob;
  /** The next time that one of the players is awaited. */
  ordering?: Ordering;
  /** The same for the horde's seat, in a game that has one. */
  hordeOrdering?: Ordering;
}

/** Each turn of a game that the bot plays, as the players' side is shown it. */
export function turnsOf(ruleset: Ruleset, seed: string, players = 3, setup: Partial<Setup> = {}): Turn[] {
  const audience = audienceOf(ruleset, ruleset.playersSide.id);
  const entrants = setup.entrants ?? botEntrants(ruleset, Math.min(players, ruleset.playersSide.mostSeats));
  const turns: Turn[] = [];
  let traces: ReplayFrame['traces'] = [];
  let lines: Line[] = [];
  let turn = 0;
  autoplay(
    ruleset,
    { scenario: ruleset.scenarios[0].id, difficulty: 'normal', variants: [], entrants, ...setup },
    seed,
    {
      watch({ state, events }) {
        const view = ruleset.view(state, audience);
        const report = ruleset.report(events, view, audience);
        [traces, lines] = [
          [...traces, ...report.traces],
          [...lines, ...report.lines],
        ];
        if (state.turn !== turn || ruleset.outcome(state)) {
          const title = turn ? `Turn ${turn}` : 'The start';
          const passage = passageOf(lines, 'whole');
          const words = [passage.lead ?? [], ...passage.lines].map(plain).join('\n');
          const job = turnPicture(ruleset, view, { title, traces, words });
          turns.push({ state, view, frame: { scene: job.scene, title, traces }, job });
          [turn, traces, lines] = [state.turn, [], []];
        }
        const call = awaitedIn(ruleset, state).find(({ seat }) => entrants[seat]?.side === ruleset.playersSide.id);
        if (call) (turns.at(-1) as Turn).ordering ??= { state, call };
        const hordeCall = awaitedIn(ruleset, state).find(({ seat }) => entrants[seat]?.side === hordeSideOf(ruleset));
        if (hordeCall) (turns.at(-1) as Turn).hordeOrdering ??= { state, call: hordeCall, side: hordeSideOf(ruleset) };
      },
    },
  );
  return turns;
}

/** The usual players, and one in the horde's seat. */
export function withHordePlayer(ruleset: Ruleset): Pick<Setup, 'entrants'> {
  const side = hordeSideOf(ruleset) as string;
  const others = botEntrants(ruleset, Math.min(3, ruleset.playersSide.mostSeats)).filter((one) => one.side !== side);
  return { entrants: [...others, { seat: others.length as SeatId, side, names: ['Hugo'] }] };
}

/** The close-up on a player's panel. */
export function panelOf(
  ruleset: Ruleset,
  { state, call: { actor, name }, side = ruleset.playersSide.id }: Ordering,
  audience = audienceOf(ruleset, side),
): MapJob {
  const view = ruleset.view(state, audience);
  const previews = ruleset.offers(view, actor).map(({ order }) => ruleset.preview(view, actor, order));
  return panelPicture(ruleset, view, { actor, side }, previews, {
    title: `${name} · turn ${state.turn}`,
    words: [name, ...previews.map(({ summary }) => summary)].join('\n'),
  });
}

/** A scene in clear sight, with `count` walkers, runners and the rest closing in on its first figure. */
export function withHorde(scene: Scene, count: number): Scene {
  const { board } = scene;
  const living = scene.tokens.filter(({ role }) => role !== 'dead');
  const isFree = (cell: Cell) =>
    ['road', 'pavement', 'grass'].includes(groundAt(board, cell)) && living.every((token) => token.cell !== cell);
  const far = (cell: Cell) => range(board, cell, living[0]?.cell ?? cell) + (noise(cell, 0) % 14);
  const horde = allCells(board)
    .filter(isFree)
    .sort((a, b) => far(a) - far(b))
    .slice(0, count)
    .map((cell, index): Token => {
      const kind = cycle(['walker', 'stumbler', 'walker', 'runner', 'stumbler', 'crawler'], noise(0, cell));
      const label = String(((index * 37) % count) + 1);
      return { name: `Z${label}`, label, kind, art: kind, cell, role: 'dead' };
    });
  return { ...scene, fog: undefined, tokens: [...living, ...horde] };
}
