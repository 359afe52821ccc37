import type { z } from 'zod';
import type { Board } from './board.js';
import type { Cell } from './cells.js';
import type { CampaignRules, Character, Item, Played } from './character.js';
import type { Dice } from './dice.js';
import type { ActorId, SeatId } from './ids.js';
import type { Intervention, Menu, Preview, Stance } from './orders.js';
import type { Checked } from './refusal.js';
import type { Report } from './report.js';
import type { Card, Kit, Scene, Zone } from './scene.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'book'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Side {
  readonly id: string;
  readonly name: string;
  /** Other words that posts use for it. */
  readonly aliases?: readonly string[];
  /** Bots take seats until there are this many. With 0, the rules run the side themselves if nobody takes it. */
  readonly fewestSeats: number;
  readonly mostSeats: number;
  /** How many seats "Fill with bots" makes up. */
  readonly usualSeats: number;
  /** Where the side learns what the public may not. A side without secrets sees the public's view. */
  readonly secrets?: 'panel' | 'thread';
}

/** Whose knowledge a view holds: that of a side with secrets, the public's, or, once a game is over, everything. */
export type Audience = Side['id'] | 'public' | 'revealed';

export interface Scenario {
  readonly id: string;
  readonly name: string;
  /** One sentence: how it is won. */
  readonly goal: string;
  /** A few words each, for a campaign's choice of missions. */
  readonly risk: string;
  readonly reward: string;
  /** A guided solo game, which `/help` offers and campaigns do not. */
  readonly teaches?: boolean;
}

export interface Entrant {
  readonly seat: SeatId;
  readonly side: Side['id'];
  /** One name for each figure that the seat runs, unique in the game. A ruleset of squads may use only the first. */
  readonly names: readonly string[];
  /** From a campaign, in the order of `names`. Without them the ruleset makes new ones. */
  readonly characters?: readonly Character[];
}

export interface Setup {
  readonly scenario: string;
  readonly difficulty: Difficulty;
  readonly variants: readonly string[];
  readonly entrants: readonly Entrant[];
  /** Seeds the map, apart from the dice. */
  readonly mapSeed: string;
  /** A group's own map, with entry, start and objective marks, in place of the scenario's. */
  readonly board?: Board;
  /** A group's own scenario file, as `customSchema` accepted it. */
  readonly custom?: unknown;
  /** Names of a campaign's turned, to be met again in the horde. */
  readonly turned?: readonly string[];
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
}

export interface Change<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** Actors whose early orders lapse, because something new has come to light. */
  readonly lapsed?: readonly ActorId[];
}

export interface Outcome {
  /** The winning side's id. The players' own side is the first of `sides`. */
  readonly winner: Side['id'];
  /** A sentence or two of plain text. */
  readonly summary: string;
  /** What goes to a campaign's stash. Campaigns know "supplies" and "medicine"; the rest is gear. */
  readonly loot?: readonly Item[];
  /** Names from `Setup.turned` that were laid to rest. */
  readonly laidToRest?: readonly string[];
}

/** A game's rules, as pure functions. Only the first group sees the state; the rest see a view, and so cannot leak (G7). */
export interface Ruleset<State extends GameState = GameState, View = unknown, Order = unknown, Event = unknown> {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly sides: readonly [Side, ...Side[]];
  /** The first is the default. */
  readonly scenarios: readonly [Scenario, ...Scenario[]];
  /** Optional rules that a game may switch on. */
  readonly variants: readonly { id: string; name: string }[];
  /** The most figures that one seat may ask for. */
  readonly mostFigures: number;
  /** What a game master can spawn, and the fields that they can edit. */
  readonly spawnable: readonly string[];
  readonly editable: readonly string[];
  /** Raised when the stored state changes shape. */
  readonly stateVersion: number;
  /** Checks a stored state. The board is stored apart. */
  readonly stateSchema: z.ZodType<Omit<State, 'board'>>;
  /** Checks a group's own scenario file, which is JSON. */
  readonly customSchema?: z.ZodType<Pick<Scenario, 'id' | 'name'>>;
  readonly campaign: CampaignRules;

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
  outcome(state: State): Outcome | undefined;
  view(state: State, audience: Audience): View;
  /** Words and draws the events of one change, leaving out what `audience` did not witness. Every die gets a line. */
  report(events: readonly Event[], after: View, audience: Audience): Report;

  /** Reads an order as people type it. A refusal says why, and what would be legal. */
  read(view: View, actor: ActorId, text: string): Checked<Order>;
  /** The order as `read` takes it back, naming figures and cards by what they are. It may be of any length. */
  write(view: View, actor: ActorId, order: Order): string;
  preview(view: View, actor: ActorId, order: Order): Preview;
  /** One to `count` legal, different orders, the best first and none with a warning. The bot plays the first. */
  suggest(view: View, actor: ActorId, count: number, stance?: Stance): [Order, ...Order[]];
  /** The next choice in building an order from `draft`, which starts empty. The choices lead to every legal order. */
  menu(view: View, actor: ActorId, draft: string): Menu;
  /** Why a player whose stance plays by itself should be called back now: danger, a fresh hurt, arrival, a real choice. */
  alarm(view: View, actor: ActorId, stance: Stance): string | undefined;

  scene(view: View): Scene;
  /** The aim as it stands, then a line for each figure or squad that the view may know of. Plain text. */
  status(view: View): { goal: string; figures: string[]; hint?: string };
  /** Where the token of this name can move, what it sees, or where enemies can reach next turn. */
  overlay(view: View, token: string, kind: 'move' | 'sight' | 'threat'): Zone[];
  /** The cell that an actor's close-up centres on. */
  focus(view: View, actor: ActorId): Cell | undefined;
  /** Cards to show with an actor's panel. */
  hand?(view: View, actor: ActorId): Card[];
  characters(view: View): Played[];
  /** What it takes to play a scenario at a real table. */
  printable?(scenario: string): Kit;
}

export const audienceOf = (ruleset: Ruleset, side: Side['id'] | undefined): Audience =>
  ruleset.sides.find(({ id, secrets }) => id === side && secrets)?.id ?? 'public';
