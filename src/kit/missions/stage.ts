// What a ruleset tells the kit about its table, so that the kit can run missions on it.

import type { Cell } from '../../engine/board/cells.js';
import type { Item } from '../../engine/contract/character.js';
import type { Test } from '../../engine/contract/direction.js';
import type { ActorId, SeatId } from '../../engine/contract/ids.js';
import type { Part, Span } from '../../engine/text/report.js';
import type { Aim, AimKind } from './aims.js';
import type { OnMission } from './mission.js';

export interface Piece {
  readonly cell: Cell;
}

export interface Tally {
  readonly done: number;
  readonly need: number;
}

export interface Spot extends Piece {
  /** The cells from which it counts, which are marked on the map. */
  area?(): readonly Cell[];
  readonly isHeld?: boolean;
}

/** One thing that an aim can be about: the charges, the post, a named unit. */
export interface Objective<View> {
  /** What posts call it, unless the aim does. */
  readonly name?: string;
  /** In place of the kind's own: "Seal". */
  readonly verb?: string;
  /** What an aim's `count` is of, if it takes one. Only heads can be `half` or `all`. */
  readonly counts?: 'heads' | 'things';
  tally(view: View, aim: Aim): Tally;
  /** Where there is something to do for it now, short of leaving. */
  spots?(view: View, aim: Aim): readonly Spot[];
  /** How many more could still be had. Without this, only time can make it fail. */
  hopes?(view: View): number;
  /** Whether it is met by leaving the table, so that those who are still on it play on. */
  readonly leaves?: boolean;
  /** Whether they play on after it has failed, too. */
  readonly outlastsFailure?: boolean;
  /** A word more for the status: who has the radio. */
  note?(view: View, aim: Aim): string | undefined;
}

export interface Exit extends Spot {
  readonly name: string;
  /** What the legend calls its area, if not the way out. */
  readonly legend?: string;
}

/** An outcome, before a ruleset has had its say. */
export interface Verdict {
  readonly isWon: boolean;
  readonly isWipedOut?: boolean;
  /** How the aims came out, as a sentence without its capital. */
  readonly account: string;
  /** The mission's own words. */
  readonly ending: string | undefined;
}

/** Declared as a method, so that a ruleset may ask for its own kind of figure. */
type Tester<View> = { test(view: View, figure: Piece): Test }['test'];

export interface Stage<View extends OnMission = OnMission> {
  /** The sides that win when the aims are met, and when they are not. */
  readonly winners: readonly [won: string, lost: string];
  /** By kind, then by what they are called in a pack. Reaching, holding, destroying and surviving work without. */
  readonly objectives: { readonly [Kind in AimKind]?: Readonly<Record<string, Objective<View>>> };
  /** The players' figures that are on their feet. */
  party(view: View): readonly (Piece & { readonly name: string })[];
  /** One for each head that aims count. Any but `playing`, `safe` and `fled` has fallen. */
  fates(view: View): readonly string[];
  /** Where several figures count as one head. */
  headOf?(figure: Piece): unknown;
  /** Whose order a figure of the party takes. */
  actorOf(view: View, figure: Piece): ActorId;
  /** Whose figure it is, where its token does not say. */
  seatOf?(view: View, figure: Piece): SeatId | undefined;
  /** One that no scene can cast. */
  isAnimal?(figure: Piece): boolean;
  /** How a line names it, where its name only contains a player's figure's. */
  mention?(view: View, figure: Piece): Part;
  /** What a scene's `test` can name. */
  readonly tests?: Readonly<Record<string, Tester<View>>>;
  /** The fields of a figure of which less is better. */
  readonly burdens?: readonly string[];
  /** What noise does, for the effect `alarm`. Below 0 it dies down. */
  raiseAlarm?<State extends View>(state: State, by: number): State;
  /** Puts a pack's item in a figure's hands, or takes it if `count` is below 0. With nothing given back, it goes to the party's haul. */
  hand?<State extends View>(state: State, item: string, count: number, actor: ActorId | undefined): State | undefined;
  /** The items that `hand` knows, besides those of packs. */
  gear?(view: View): readonly string[];
  horde(view: View): readonly Piece[];
  /** Its token's name, and what it was spawned as. */
  nameOf(view: View, zombie: Piece): string;
  unitOf(zombie: Piece): string;
  sees(view: View, from: Cell, zombie: Piece): boolean;
  entries(view: View): readonly Cell[];
  exit?(view: View): Exit | undefined;
  /** The moments that are its own. Each happens when its number rises. */
  readonly moments?: { searches?(view: View): number; alarm?(view: View): number };
  /** Where play can end before the mission's last turn. */
  lastTurn?(view: View): number;
  /** While this holds, nothing is judged and no event happens. */
  isPaused?(view: View): boolean;
  /** Kinds of aim and effects that cannot work under its rules. */
  readonly lacks?: readonly string[];
  /** What it calls a turn. */
  readonly turnWord?: string;
  /** What goes to a campaign's stash, won or lost. */
  loot?(view: View): readonly Item[];
  /** The names of those who were led to safety, and who join a campaign's haven. */
  rescued?(view: View): readonly string[];
  summary?(view: View, verdict: Verdict): Span[];
}
