import type { Cell } from '../board/cells.js';
import type { Report } from '../text/report.js';
import type { Played } from './character.js';
import type { ActorId } from './ids.js';
import type { Audience } from './rules.js';
import type { Card, Kit, Scene, Zone } from './scene.js';

/** What players are told and shown. */
export interface Presentation<View, Event> {
  /** Words and draws the events of one change, leaving out what `audience` did not witness. Every die gets a line. */
  report(events: readonly Event[], after: View, audience: Audience): Report;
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
