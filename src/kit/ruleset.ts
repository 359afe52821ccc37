import type { Orders } from '../engine/contract/orders.js';
import type { Presentation } from '../engine/contract/presentation.js';
import type { GameState, Rules } from '../engine/contract/rules.js';
import type { Listing, Ruleset, RulesetOf, Side } from '../engine/contract/ruleset.js';
import { refuse } from '../engine/refusal.js';
import { SAYS } from './wording.js';

type WithDefaults<Part, Defaults> = Omit<Part, keyof Defaults> & Partial<Pick<Part, keyof Defaults & keyof Part>>;

const LISTING = { variants: [], mostFigures: 1, campaign: {} };
const RULES = {
  stateVersion: 1,
  editable: [],
  actsOnArrival: () => false,
  admit: () => refuse(SAYS.noLatecomers),
  intervene: () => refuse(SAYS.noChanges),
  upgrade(_: unknown, version: number): never {
    throw new Error(`There is no upgrade from state version ${version}`);
  },
};
const ORDERS = { alarm: () => undefined };
const PRESENTATION = { overlay: () => [], focus: () => undefined };

export interface Definition<State extends GameState, View, Order, Event>
  extends WithDefaults<Omit<Listing, 'sides' | 'rivals' | 'scenarios'>, typeof LISTING> {
  /** The side that plays against `playersSide`, where the game is a contest. */
  readonly rivalSide?: Side;
  /** Sides that a person takes only by asking: a horde, an umpire. */
  readonly otherSides?: readonly Side[];
  /** These two are asked for when they are first needed, so that no file is read at import. */
  scenarios(): Listing['scenarios'];
  spawnable?(): readonly string[];
  readonly rules: WithDefaults<Omit<Rules<State, View, Order, Event>, 'spawnable'>, typeof RULES>;
  readonly orders: WithDefaults<Orders<View, Order>, typeof ORDERS>;
  readonly presentation: WithDefaults<Presentation<View, Event>, typeof PRESENTATION>;
}

/** Fills in what a ruleset leaves out, and hides its types from the rest of the program. */
export function defineRuleset<State extends GameState, View, Order, Event>(
  definition: Definition<State, View, Order, Event>,
): Ruleset {
  const { rivalSide, otherSides = [], scenarios, spawnable, rules, orders, presentation, ...listing } = definition;
  const rivals = rivalSide ? [listing.playersSide, rivalSide] : [];
  const ruleset: RulesetOf<State, View, Order, Event> = {
    ...{ ...LISTING, ...listing, ...RULES, ...rules, ...ORDERS, ...orders, ...PRESENTATION, ...presentation },
    sides: [listing.playersSide, ...rivals.slice(1), ...otherSides],
    rivals,
    get scenarios() {
      return scenarios();
    },
    get spawnable() {
      return spawnable?.() ?? [];
    },
  };
  return ruleset as unknown as Ruleset;
}
