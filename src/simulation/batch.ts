import { autoplay, botEntrants } from '../engine/autoplay.js';
import type { Board } from '../engine/board/board.js';
import { xOf, yOf } from '../engine/board/cells.js';
import type { Difficulty, GameState } from '../engine/contract/rules.js';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { rulesetById } from '../rulesets/index.js';
import { type Experience, experienceOf } from './experience.js';
import { PLAYERS } from './players.js';

export interface Trial {
  readonly ruleset: string;
  readonly scenario: string;
  readonly players: number;
  readonly difficulty: Difficulty;
  readonly variants: readonly string[];
  readonly player: keyof typeof PLAYERS;
  readonly seed: string;
  readonly board?: Board;
  readonly custom?: unknown;
  readonly pressure?: number;
  readonly mostTurns?: number;
  /** In how many of the first games to note what it was like for the players, which slows them. */
  readonly watched?: number;
  /** Whether to note where and when figures die, which slows a run. */
  readonly tracksDeaths?: boolean;
}

export interface Result {
  readonly end: 'win' | 'loss' | 'unfinished';
  readonly turns: number;
  readonly isLostToClock: boolean;
  readonly figures: number;
  readonly dead: number;
  readonly experience?: Experience | undefined;
  /** The board's height over its width. */
  readonly aspect: number;
  /** Places are fractions of the board's width and height. */
  readonly deaths: { turn: number; x: number; y: number }[];
}

/** Follows the players' figures, and notes where each was last seen before it died. */
function deathWatch(ruleset: Ruleset, players: number) {
  const lastSeen = new Map<string, { x: number; y: number }>();
  const deaths = new Map<string, Result['deaths'][number]>();
  let turn = 1;
  const watch = ({ state }: { state: GameState }) => {
    const view = ruleset.view(state, 'revealed');
    const { board, tokens } = ruleset.scene(view);
    for (const { key, name, fate } of ruleset.characters(view).filter(({ seat }) => seat < players)) {
      const place = lastSeen.get(name);
      if (place && (fate === 'dead' || fate === 'turned') && !deaths.has(key)) deaths.set(key, { turn, ...place });
    }
    for (const { name, cell } of tokens)
      lastSeen.set(name, { x: xOf(board, cell) / board.width, y: yOf(board, cell) / board.height });
    turn = state.turn;
  };
  return { watch, deaths };
}

/** Plays games `from` up to `to`. Each has its own seed, so the results do not depend on how a run is divided. */
export function playBatch({ trial, from, to }: { trial: Trial; from: number; to: number }): Result[] {
  const { scenario, difficulty, variants, board, custom, players, pressure, watched = 0 } = trial;
  const ruleset = rulesetById(trial.ruleset);
  const setup = { scenario, difficulty, variants, board, custom, pressure, entrants: botEntrants(ruleset, players) };
  return Array.from({ length: to - from }, (_, index) => {
    const { watch, deaths } = deathWatch(ruleset, players);
    const felt = from + index < watched ? experienceOf(ruleset, players) : undefined;
    const { outcome, turns, state } = autoplay(ruleset, setup, `${trial.seed} ${from + index}`, {
      mostTurns: trial.mostTurns,
      choose: (view, { actor, seat, onErrand }, dice) =>
        PLAYERS[seat < players && !onErrand ? trial.player : 'bot'](ruleset, view, actor, dice),
      watch(change) {
        if (trial.tracksDeaths) watch(change);
        felt?.watch(change.state);
      },
    });
    const end = !outcome ? 'unfinished' : outcome.winner === ruleset.playersSide.id ? 'win' : 'loss';
    const figures = ruleset.characters(ruleset.view(state, 'revealed')).filter(({ seat }) => seat < players);
    return {
      end,
      turns,
      isLostToClock: outcome?.isLate === true,
      experience: felt?.experience,
      aspect: state.board.height / state.board.width,
      figures: figures.length,
      dead: figures.filter(({ fate }) => fate === 'dead' || fate === 'turned').length,
      deaths: [...deaths.values()],
    };
  });
}
