import type { Cell } from '../board/cells.js';
import type { Report } from '../text/report.js';
import type { Played } from './character.js';
import type { ActorId, SeatId } from './ids.js';
import type { Audience } from './rules.js';
import type { Card, Kit, Scene, Threat, Zone } from './scene.js';

/** What a report needs to know of the game so far. */
export interface Past<View> {
  /** The keys of the leads and lessons that the audience has had. */
  readonly told?: readonly string[];
  /** The audience's view before the change, if that was a step of play. Only these have a lead. */
  readonly before?: View | undefined;
}

/** What players are told and shown. */
export interface Presentation<View, Event> {
  /** Words and draws the events of one change, leaving out what `audience` did not witness. Every die gets a line. */
  report(events: readonly Event[], after: View, audience: Audience, past?: Past<View>): Report;
  /** Why a seat that is still in play has no order to give, as a sentence. */
  whyIdle?(view: View, seat: SeatId): string | undefined;
  scene(view: View): Scene;
  /** The aim as it stands, then a line for each figure or squad that the view may know of. Plain text. */
  status(view: View): { goal: string; figures: string[]; hint?: string };
  /** Where the token of this name can move, what it sees, or where enemies can reach next turn. */
  overlay(view: View, token: string, kind: 'move' | 'sight' | 'threat'): Zone[];
  /** The enemies in view that could get at each of these cells next turn. */
  threats?(view: View, cells: readonly Cell[]): Threat[];
  /** The cell that an actor's close-up centres on. */
  focus(view: View, actor: ActorId): Cell | undefined;
  /** What an actor's player should know before choosing, a short line each, in plain text. */
  notes?(view: View, actor: ActorId): string[];
  /** Something that can be spent with an order. `lead`, put before an order's text, spends it. */
  boost?(view: View, actor: ActorId): { readonly label: string; readonly lead: string } | undefined;
  /** A branch of the menus that deserves a menu of its own on the panel, wherever `draft` can be taken further. */
  shortcut?(view: View, actor: ActorId): { readonly label: string; readonly draft: string } | undefined;
  /** Cards to show with an actor's panel. */
  hand?(view: View, actor: ActorId): Card[];
  characters(view: View): Played[];
  /** What it takes to play a scenario at a real table. */
  printable?(scenario: string): Kit;
}
