import type { z } from 'zod';
import type { Board } from '../board/board.js';
import type { Dice } from '../dice/dice.js';
import type { Checked } from '../refusal.js';
import type { Span } from '../text/report.js';
import type { Character, Item } from './character.js';
import type { Direction, Repertoire } from './direction.js';
import type { ActorId, SeatId } from './ids.js';
import type { Intervention } from './intervention.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'book'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

type SideId = string;

/** Whose knowledge a view holds: that of a side with secrets, the public's, or, once a game is over, everything. */
export type Audience = SideId | 'public' | 'revealed';

export interface Entrant {
  readonly seat: SeatId;
  readonly side: SideId;
  /** One name for each figure that the seat runs, unique in the game. A ruleset of squads may use only the first. */
  readonly names: readonly string[];
  /** Whether a person holds the seat, rather than the bot. */
  readonly isPerson?: boolean;
  /** From a campaign, in the order of `names`. Without them the ruleset makes new ones. */
  readonly characters?: readonly Character[];
}

/** What a campaign brings to a mission. Its aims and events are in the kit's vocabulary, which the engine only carries. */
export interface Backstory {
  readonly flags: readonly string[];
  readonly levels: Readonly<Record<string, number>>;
  readonly aims: readonly unknown[];
  readonly events: readonly unknown[];
  /** What stands around the party's start. */
  readonly props: readonly { readonly name: string; readonly art: string }[];
}

/** What a campaign takes away from one. */
export interface Legacy {
  readonly flags: readonly string[];
  /** The ids of the aims that were met. */
  readonly met: readonly string[];
  readonly alarm: number;
  /** To be done at camp, in the kit's vocabulary. */
  readonly effects: readonly unknown[];
  /** The names of those who were led to safety. */
  readonly rescued: readonly string[];
}

export interface Setup {
  readonly scenario: string;
  readonly difficulty: Difficulty;
  readonly variants: readonly string[];
  readonly entrants: readonly Entrant[];
  /** Multiplies the horde that the difficulty gives. It does nothing at `book`. */
  readonly pressure?: number | undefined;
  /** Seeds the map, apart from the dice. */
  readonly mapSeed: string;
  /** A group's own map, with entry, start and objective marks, in place of the scenario's. */
  readonly board?: Board;
  /** A group's own scenario file, as `readScenario` gave it in this release or an earlier one. */
  readonly custom?: unknown;
  /** Names of a campaign's turned, to be met again in the horde. */
  readonly turned?: readonly string[];
  readonly backstory?: Backstory | undefined;
}

/** Plain JSON. Functions return a new state and leave the old one as it was. */
export interface GameState {
  readonly board: Board;
  /** From 1. A turn may take several steps, each one call of `resolve`. */
  readonly turn: number;
}

export interface Call {
  readonly actor: ActorId;
  readonly seat: SeatId;
  /** The name of the actor's token, if it is one figure. */
  readonly name: string;
  /** Shorter names that its own player may use: "veterans" for "Mara's veterans". */
  readonly aliases?: readonly string[];
  /** Not awaited yet, but it may be given an order now, which is checked again when its time comes. */
  readonly early?: boolean;
  /** It has an errand in hand, which the bot carries on unless its player gives another order. */
  readonly onErrand?: boolean;
  /** With `early`: its order does not wait, but is a step of its own as soon as it is given. */
  readonly interrupts?: boolean;
}

export interface Change<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** Actors whose early orders lapse, because something new has come to light. */
  readonly lapsed?: readonly ActorId[];
}

export interface Outcome {
  readonly winner: SideId;
  /** A sentence or two. */
  readonly summary: Span[];
  /** What goes to a campaign's stash. Campaigns know "supplies" and "medicine"; the rest is gear. */
  readonly loot?: readonly Item[];
  /** Whether the players lost only because time ran out. */
  readonly isLate?: boolean;
  /** Names from `Setup.turned` that were laid to rest. */
  readonly laidToRest?: readonly string[];
  readonly legacy?: Legacy;
}

/** The only part of a ruleset that sees the state. The rest see a view, and so cannot leak (G7). */
export interface Rules<State extends GameState, View, Order, Event> {
  /** What a game master can spawn, and the fields that they can edit. */
  readonly spawnable: readonly string[];
  readonly editable: readonly string[];
  /** Raised when the stored state changes shape. */
  readonly stateVersion: number;
  /** Checks a stored state. The board is stored apart. */
  readonly stateSchema: z.ZodType<Omit<State, 'board'>>;
  /** Where a state holds the names of players' figures, as paths through objects and lists: "survivors.name". */
  readonly namePaths: readonly string[];

  /** Brings a state that was stored under an earlier `stateVersion` to the present one. */
  upgrade(stored: unknown, version: number, board: Board): unknown;
  /** Throws a Refusal if the set-up cannot be played, as on a map that is too small. */
  setUp(setup: Setup, dice: Dice): Change<State, Event>;
  /** Who may give an order, in a fixed order. With nobody awaited, the next step resolves at once. */
  calls(state: State): Call[];
  /** Whether each order now resolves as it arrives, rather than when all are in. */
  actsOnArrival(state: State): boolean;
  /** `orders` are in the order of `calls`: one for each awaited actor, or just one on arrival. */
  resolve(state: State, orders: ReadonlyMap<ActorId, Order>, dice: Dice): Change<State, Event>;
  /** Seats a latecomer, or gives a seat whose figures are all gone a new one. */
  admit(state: State, entrant: Entrant, dice: Dice): Checked<Change<State, Event>>;
  /** A game master's change. Neither it nor a refusal may tell of what `audience` cannot see. */
  intervene(state: State, intervention: Intervention, audience: Audience, dice: Dice): Checked<Change<State, Event>>;
  /** A storyteller's change. It is told as a mission's would be, or not at all. */
  direct(state: State, direction: Direction, dice: Dice): Checked<Change<State, Event>>;
  repertoire(view: View): Repertoire;
  outcome(state: State): Outcome | undefined;
  view(state: State, audience: Audience): View;
}
