// What a ruleset declares about one kind of order. `At` is the situation in which it is given.
import type { Board } from '../../engine/board/board.js';
import type { Cell } from '../../engine/board/cells.js';

export interface Situation {
  readonly view: { readonly board: Board };
}

/** One verb, and under each slot's key what was said for it. The slot `who` stands before the verb. */
export interface Clause {
  readonly verb: string;
}
type SlotKey<C> = Exclude<keyof C, 'verb'> & string;

/** Something that an order can name. */
export interface Thing<Value> {
  readonly value: Value;
  readonly name: string;
  /** The figure's name, where `name` only contains it: "Mara" for "Mara's veterans". */
  readonly owner?: string;
  /** Other names. The first is written when `name` would be taken for part of an order. */
  readonly also?: readonly string[];
  /** In a menu, in place of `name`. */
  readonly label?: string;
  readonly cell?: Cell;
}

/** `clause` is as far as it has got, and `others` are the rest of the order. */
type Query<At, C, Answer> = (at: At, clause: C, others: readonly C[]) => Answer;

export interface Slot<At, C, Value> {
  /** A `cell` takes any cell, or a point of the compass. The others take one of their `things`, by name or by its cell. */
  readonly kind: 'cell' | 'figure' | 'place' | 'item' | 'choice';
  readonly things?: (at: At) => readonly Thing<Value>[];
  /** The values that menus offer and refusals suggest, the likeliest first. Without it, all of `things`. */
  readonly options?: Query<At, C, readonly Value[]>;
  /** Whether `options` holds illegal values too, which `orderOf` is to weed out. */
  readonly sifted?: true;
  /** Makes the slot a list, and says how long a menu lets it grow. */
  readonly most?: (at: At, clause: C) => number;
  /** Words that choose among the options: "the runner", "the exit". */
  readonly wishes?: (at: At) => [words: string, choose: (options: readonly Value[]) => Value | undefined][];
  /** Shown under the option that `clause` has just been given. */
  readonly hint?: Query<At, C, string | undefined>;
  /** For a `cell` slot whose values are more than cells. */
  readonly cells?: { toValue(cell: Cell): Value; ofValue(value: Value): Cell | undefined };
}

export interface Verb<C> {
  /** Synonyms between spaces, with hyphens inside a phrase. The first is the one that is written. */
  readonly words: string;
  /** In a menu. It can be typed too. */
  readonly label: string;
  readonly hint?: string;
  /** Its slots, in the order that menus ask for them. Those with a question mark may be left out. */
  readonly takes?: readonly (SlotKey<C> | `${SlotKey<C>}?`)[];
  /** Further slots, which can be typed but are not asked for. */
  readonly hears?: readonly SlotKey<C>[];
  /** Verbs whose words add nothing beside this one: "advance and fire". */
  readonly absorbs?: readonly (C extends Clause ? C['verb'] : never)[];
  /** The menu's choice for leaving the remaining slots empty. */
  readonly skip?: string;
  /** The menu's choice for adding no more to a list. */
  readonly enough?: string;
  /** Whether menus list the first slot's options in place of the verb: "Shoot Z7". */
  readonly inline?: true;
}

/** The part of a grammar that is words, which a ruleset keeps with its wording. */
export interface Wording<C extends Clause> {
  /** Where two verbs share a word, the first that fits is meant. */
  readonly verbs: Readonly<Record<C['verb'], Verb<C>>>;
  readonly questions: Readonly<Partial<Record<SlotKey<C>, string>>>;
  /** Above the first menu, and above later ones. */
  readonly prompts: readonly [first: string, later?: string];
  /** The menu's choice for adding no more. */
  readonly done?: string;
  /** Begins the advice in a refusal, where the usual orders have to wait. */
  readonly preface?: string;
  /** Ends the advice in a refusal, to show how clauses combine. */
  readonly example?: string;
  /** Words that mean nothing here, beyond the kit's own. */
  readonly fillers?: string;
}

type Item<Value> = Value extends readonly (infer One)[] ? One : Value;

export interface Grammar<At extends Situation, C extends Clause, Order> extends Wording<C> {
  readonly slots: { readonly [Key in SlotKey<C>]: Slot<At, C, Item<NonNullable<C[Key]>>> };
  /** What a clause without a verb may mean. */
  readonly implied?: readonly C['verb'][];
  /** Written between clauses, in place of a space. */
  readonly joiner?: string;
  /** Whether a subject holds for the rest of its sentence. */
  readonly carriesSubject?: true;
  /** Whether a cell's name without a floor is in the street, rather than on the floor of `origin`. */
  readonly streetByDefault?: true;
  /** Where the actor stands for this clause. */
  readonly origin?: Query<At, C, Cell | undefined>;
  /** Names that may be said and add nothing, such as the actor's own. */
  readonly ignored?: (at: At) => readonly string[];
  /** The verbs that a menu may offer after `earlier`. Those with nothing legal to take are left out. */
  readonly next: (at: At, earlier: readonly C[]) => readonly C['verb'][];
  /** Shown under a verb, in place of its fixed hint. */
  readonly hint?: Query<At, C, string | undefined>;
  /** Throws a Refusal unless the clauses make a legal order. */
  readonly orderOf: (at: At, clauses: readonly C[]) => Order;
  readonly clausesOf: (order: Order, at: At) => readonly C[];
}
