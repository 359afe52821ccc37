import type { Cell } from '../board/cells.js';
import type { Checked } from '../refusal.js';
import type { Span, Trace } from '../text/report.js';
import type { ActorId } from './ids.js';
import type { Offer } from './intents.js';
import type { Stance } from './stance.js';

export interface Preview {
  /** For a button: "Back away and shoot". Up to 40 characters. */
  readonly label: string;
  /** In plain text, with exact odds: "back away to K12 and shoot the runner · 39% to kill · nothing reaches you". */
  readonly summary: string;
  /** Where the order's letter is drawn, if anywhere. */
  readonly at?: Cell;
  readonly traces: readonly Trace[];
  /** Why the player must confirm the order before it counts. */
  readonly warning?: string;
  /** The label of the answer that goes with it, while a scene waits. */
  readonly answer?: string;
}

/** A scene that waits for an actor's answer. */
export interface Encounter {
  readonly text: readonly Span[];
  readonly answers: readonly {
    readonly label: string;
    /** What it is known to cost and bring, with exact odds. */
    readonly price: string;
    /** Put before an order's text, or given to `menu` as a draft, it gives this answer with that order. */
    readonly lead: string;
    /** Whether it is the one that goes with an order that gives none. */
    readonly isCautious: boolean;
  }[];
}

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  /** The draft once this is chosen: text that `menu` takes further, or that `read` accepts if `complete`. */
  readonly draft: string;
  readonly complete: boolean;
  /** A long menu is offered group by group: "Column K". */
  readonly group?: string;
}

export interface Menu {
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

/** How orders are typed, chosen and suggested. An order is plain JSON, and refers to no player's figure by its name. */
export interface Orders<View, Order> {
  /** Reads an order as people type it. A refusal says why, and what would be legal. */
  read(view: View, actor: ActorId, text: string): Checked<Order>;
  /** The order as `read` takes it back, naming figures and cards by what they are. It may be of any length. */
  write(view: View, actor: ActorId, order: Order): string;
  /** What `write` gives, with its figures marked, for the log. */
  quote(view: View, actor: ActorId, order: Order): Span[];
  preview(view: View, actor: ActorId, order: Order): Preview;
  /** The bot's own order, or what a standing order comes to. It never has a warning. */
  choose(view: View, actor: ActorId, stance?: Stance): Order;
  /** What a panel offers: up to four legal orders that differ in purpose, none with a warning. */
  offers(view: View, actor: ActorId): Offer<Order>[];
  encounter(view: View, actor: ActorId): Encounter | undefined;
  /** The next choice in building an order from `draft`, which starts empty. The choices lead to every legal order. */
  menu(view: View, actor: ActorId, draft: string): Menu;
  /** Why a player whose stance plays by itself should be called back now: danger, a fresh hurt, arrival, a real choice. */
  alarm(view: View, actor: ActorId, stance: Stance): string | undefined;
}
