import type { z } from 'zod';
import type { CampaignRules } from './character.js';
import type { Orders } from './orders.js';
import type { Presentation } from './presentation.js';
import type { Audience, GameState, Rules } from './rules.js';

export interface Side {
  readonly id: string;
  readonly name: string;
  /** Other words that posts use for it. */
  readonly aliases?: readonly string[];
  /** The side whose victory is this one's too. */
  readonly winsWith?: string;
  /** Bots take seats until there are this many. With 0, the rules run the side themselves if nobody takes it. */
  readonly fewestSeats: number;
  readonly mostSeats: number;
  /** How many seats "Fill with bots" makes up. */
  readonly usualSeats: number;
  /** Whether it knows what the public may not. A side without secrets sees the public's view. */
  readonly hasSecrets?: boolean;
}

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

/** What can be known of a ruleset before a game of it begins. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly sides: readonly Side[];
  /** The side that people take unless they choose, whose wins are counted, and whose figures a campaign keeps. */
  readonly playersSide: Side;
  /** In a contest, the sides that play against each other. A co-operative game has none. */
  readonly rivals: readonly Side[];
  /** The first is the default. */
  readonly scenarios: readonly [Scenario, ...Scenario[]];
  /** Optional rules that a game may switch on. */
  readonly variants: readonly { id: string; name: string }[];
  /** The most figures that one seat may ask for. */
  readonly mostFigures: number;
  /** Checks a group's own scenario file, and gives plain JSON for `Setup.custom`. Throws a Refusal. */
  readScenario(data: Uint8Array): Pick<Scenario, 'id' | 'name'>;
  /** The same for each of a pack's missions. */
  readMissions(data: Uint8Array): { listed: Scenario; custom: unknown }[];
  /** What a mission is checked against, from which the makers' reference is written. */
  readonly scenarioSchema: z.ZodType;
  readonly campaign: CampaignRules;
}

/** A game, as pure functions. The kit's `defineRuleset` makes one. */
export interface RulesetOf<State extends GameState, View, Order, Event>
  extends Listing,
    Rules<State, View, Order, Event>,
    Orders<View, Order>,
    Presentation<View, Event> {}

/** Outside its ruleset, a view can only be had from `view` and handed back, so a state in its place is a type error. */
export interface View {
  readonly brand: 'view';
}

export type Ruleset = RulesetOf<GameState, View, unknown, unknown>;

export const audienceOf = (ruleset: Ruleset, side: Side['id'] | undefined): Audience =>
  ruleset.sides.find(({ id, hasSecrets }) => id === side && hasSecrets)?.id ?? 'public';
