import type { Cell } from '../engine/board/cells.js';
import { othersFrom } from '../engine/contract/intents.js';
import type { Orders } from '../engine/contract/orders.js';
import type { Presentation } from '../engine/contract/presentation.js';
import type { Change, Rules, Setup } from '../engine/contract/rules.js';
import type { Listing, Ruleset, RulesetOf, Scenario, Side } from '../engine/contract/ruleset.js';
import type { Dice } from '../engine/dice/dice.js';
import { refuse } from '../engine/refusal.js';
import { interventionsBy, type Powers, type Table } from './effects/master.js';
import { type Closing, missionPresentation, missionRules, type Showing } from './missions/index.js';
import type { OnMission } from './missions/mission.js';
import type { Stage } from './missions/stage.js';
import { SAYS } from './wording.js';

type WithDefaults<Part, Defaults> = Omit<Part, keyof Defaults> & Partial<Pick<Part, keyof Defaults & keyof Part>>;

const LISTING = { variants: [], mostFigures: 1, campaign: {} };
const RULES = {
  stateVersion: 1,
  actsOnArrival: () => false,
  admit: () => refuse(SAYS.noLatecomers),
  upgrade(_: unknown, version: number): never {
    throw new Error(`There is no upgrade from state version ${version}`);
  },
};
const ORDERS = { alarm: () => undefined };
const PRESENTATION = { overlay: () => [], focus: () => undefined };

/** A ruleset's scenarios. `shelfOf`, in `src/packs`, makes one. */
export interface Shelf<File extends Scenario> extends Pick<Listing, 'readScenario'> {
  scenarios(): readonly [File, ...File[]];
  scenarioFor(setup: Pick<Setup, 'scenario' | 'custom'>): File;
}

type OwnRules<State extends OnMission, View, Order> = Omit<
  Rules<State, View, Order, unknown>,
  'spawnable' | 'editable' | 'intervene' | 'outcome' | 'setUp'
>;

export interface Definition<
  State extends OnMission,
  View extends OnMission,
  Order,
  Event,
  File extends Scenario,
  Play,
  Figure,
> extends WithDefaults<Omit<Listing, 'sides' | 'rivals' | 'scenarios' | 'readScenario'>, typeof LISTING> {
  /** The side that plays against `playersSide`, where the game is a contest. */
  readonly rivalSide?: Side;
  /** Sides that a person takes only by asking: a horde, an umpire. */
  readonly otherSides?: readonly Side[];
  readonly shelf: Shelf<File>;
  readonly stage: Stage<State | View>;
  readonly powers: Powers<State, Play, Figure>;
  readonly rules: WithDefaults<OwnRules<State, View, Order>, typeof RULES> &
    Closing<State> & { setUp(scenario: File, setup: Setup, dice: Dice): Change<State, Event> };
  readonly orders: WithDefaults<Orders<View, Order>, typeof ORDERS & { offers: unknown }>;
  readonly presentation: WithDefaults<Omit<Presentation<View, Event>, 'status'>, typeof PRESENTATION> &
    Showing<View, Event>;
}

/** Fills in what a ruleset leaves out, and hides its types from the rest of the program. */
export function defineRuleset<
  State extends OnMission,
  View extends OnMission,
  Order,
  Event,
  File extends Scenario,
  Play extends Table,
  Figure extends { cell: Cell },
>(definition: Definition<State, View, Order, Event, File, Play, Figure>): Ruleset {
  const { rivalSide, otherSides = [], shelf, stage, powers, rules, orders, presentation, ...listing } = definition;
  const rivals = rivalSide ? [listing.playersSide, rivalSide] : [];
  const changes = missionRules<State, Order>(stage, {
    ...RULES,
    ...rules,
    setUp: (setup, dice) => rules.setUp(shelf.scenarioFor(setup), setup, dice),
    intervene: interventionsBy(powers),
  });
  const ruleset: RulesetOf<State, View, Order, unknown> = {
    ...{ ...LISTING, ...listing, ...RULES, ...rules, ...changes, ...ORDERS, ...orders },
    ...{ ...PRESENTATION, ...presentation, ...missionPresentation<View, Event>(stage, presentation) },
    offers: orders.offers ?? ((view, actor) => othersFrom(orders.suggest(view, actor, 4))),
    sides: [listing.playersSide, ...rivals.slice(1), ...otherSides],
    rivals,
    readScenario: shelf.readScenario,
    editable: Object.keys(powers.fields),
    // These two are asked for when they are first needed, so that no file is read at import.
    get scenarios() {
      return shelf.scenarios();
    },
    get spawnable() {
      return powers.spawnable();
    },
  };
  return ruleset as unknown as Ruleset;
}
