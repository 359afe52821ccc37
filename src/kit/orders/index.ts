// A ruleset's `read`, `write`, `quote` and `menu`, made from its grammars.
import type { ActorId } from '../../engine/contract/ids.js';
import type { Menu, Orders } from '../../engine/contract/orders.js';
import { checked, refuseIf } from '../../engine/refusal.js';
import { filled, fitOf, missingFrom } from './fit.js';
import type { Clause, Grammar, Situation } from './grammar.js';
import { menuAfter } from './menu.js';
import { type AnyGrammar, Phrasebook, SUBJECT } from './phrasebook.js';
import { readClauses } from './read.js';
import { termsOf } from './terms.js';

export const phrasebook = <At extends Situation, C extends Clause, Order>(grammar: Grammar<At, C, Order>, at: At) =>
  new Phrasebook(grammar as unknown as AnyGrammar, at);

function menuFor(book: Phrasebook, draft: string): Menu {
  const cut = draft.lastIndexOf(';');
  const earlier = cut < 0 ? [] : readClauses(book, draft.slice(0, cut));
  const terms = termsOf(book, draft.slice(cut + 1));
  const [only] = terms.length === 1 && book.keys.includes(SUBJECT) ? terms : [];
  const subject = only && filled(book, { clause: { verb: '' }, wishes: [] }, SUBJECT, only, earlier);
  const open = subject ?? fitOf(book, { terms, earlier, isPartial: true });
  const lacksSubject = open?.clause.verb && missingFrom(book, open) === SUBJECT;
  return menuAfter(book, earlier, lacksSubject ? undefined : open?.clause);
}

/** `bookFor` says which grammar an actor speaks just now. */
export function ordersFrom<View, Order>(
  bookFor: (view: View, actor: ActorId) => Phrasebook,
): Pick<Orders<View, Order>, 'read' | 'write' | 'quote' | 'menu'> {
  return {
    read(view, actor, text) {
      const book = bookFor(view, actor);
      return checked(() => book.grammar.orderOf(book.at, readClauses(book, text)) as Order);
    },
    write(view, actor, order) {
      const book = bookFor(view, actor);
      return book.write(book.grammar.clausesOf(order, book.at));
    },
    quote(view, actor, order) {
      const book = bookFor(view, actor);
      return book.quote(book.grammar.clausesOf(order, book.at));
    },
    menu(view, actor, draft) {
      const book = bookFor(view, actor);
      // A draft that the game has overtaken starts again.
      const menu = checked(() => menuFor(book, draft));
      return menu.ok && menu.value.choices.length > 0 ? menu.value : menuAfter(book, []);
    },
  };
}

/** The slots of several clauses as one record. Throws `clash` as a Refusal if a slot is filled twice. */
export function merged<C extends Clause>(clauses: readonly C[], clash: string): Omit<C, 'verb'> {
  const entries = clauses.flatMap(({ verb: _, ...slots }) => Object.entries(slots));
  refuseIf(new Set(entries.map(([key]) => key)).size < entries.length && clash);
  return Object.fromEntries(entries) as Omit<C, 'verb'>;
}
