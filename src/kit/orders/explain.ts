// Why some words make no order, and what would.
import { groupBy, present } from '../../engine/lists.js';
import { checked } from '../../engine/refusal.js';
import { type Fit, filled, fitOf, isFilled, LONGEST_CLAUSE, missingFrom } from './fit.js';
import { choicesAfter } from './menu.js';
import { type Phrasebook, type Said, SUBJECT } from './phrasebook.js';
import { looksLikeCell, type Term } from './terms.js';
import { SAYS } from './wording.js';

const MOST_EXAMPLES = 4;

/** Some ways to fill a slot, with named things before bare cells. */
function examplesOf(book: Phrasebook, clause: Said, key: string, others: readonly Said[]): string[] {
  const options = book.options(key, clause, others);
  const values = new Set([...options.filter((value) => book.thingFor(key, value)), ...options]);
  return [...values].slice(0, MOST_EXAMPLES).map((value) => book.writeClause(book.with(clause, key, value)));
}

/** An example of each verb that could begin an order now. */
function advice(book: Phrasebook): string {
  const openings = groupBy(
    choicesAfter(book, []).flatMap(({ clause }) => (clause?.verb ? clause : [])),
    ({ verb }) => verb,
  );
  const examples = [...openings.values()].map((alike) => {
    const clause = alike[0] as Said;
    const slots = book.slotsOf(clause.verb).filter(({ key }) => key !== SUBJECT && clause[key] === undefined);
    const needed = slots.find(({ optional }) => !optional || !book.isLegal([clause]));
    return (needed && examplesOf(book, clause, needed.key, [])[0]) ?? book.writeClause(clause);
  });
  const { preface, example = [] } = book.grammar;
  return present(preface, SAYS.try(examples.concat(example))).join(' ');
}

/** `problem`, followed by some ways to fill the slot. */
export function unmet(book: Phrasebook, problem: string, clause: Said, key: string, others: readonly Said[]): string {
  const examples = examplesOf(book, clause, key, others);
  if (examples.length > 0) return `${problem} ${SAYS.try(examples)}`;
  const bare = checked(() => book.grammar.orderOf(book.at, [...others, clause]));
  return bare.ok ? `${problem} ${SAYS.noneNow} ${advice(book)}` : bare.reason;
}

function misfit(book: Phrasebook, fit: Fit, term: Term, earlier: readonly Said[]): string {
  const { clause } = fit;
  const { phrase } = term;
  const free = book
    .heardBy(clause.verb)
    .filter((key) => key !== SUBJECT && (book.slot(key).most || !isFilled(fit, key)));
  const key = free.find((one) => book.slot(one).kind === 'cell') ?? free.at(-1);
  if (key === undefined) return `${SAYS.oneTooMany(phrase, book.writeClause(clause))} ${advice(book)}`;
  const { kind, things } = book.slot(key);
  const cell = looksLikeCell(phrase) ? book.readCell(phrase, clause, earlier) : undefined;
  const mayBeTag = things && /^([x-z])\1?\d+$/.test(phrase);
  if (kind === 'cell' && cell?.ok === false && !mayBeTag) return cell.reason;
  return unmet(book, SAYS.noSuch(phrase, book.writeClause({ verb: clause.verb })), clause, key, earlier);
}

/** Takes clause after clause, as long as each can be made, and describes where that stops. */
export function explain(book: Phrasebook, terms: readonly Term[], earlier: readonly Said[] = []): string {
  const [first] = terms;
  const unknown = terms.find(({ isUnknown }) => isUnknown);
  if (!first || unknown) return `${unknown ? SAYS.unknown(unknown.phrase) : SAYS.empty} ${advice(book)}`;
  const opening = (all: readonly Term[]) => {
    const length = all.findIndex(({ opens }, index) => opens && index > 0);
    for (let end = Math.min(length < 0 ? all.length : length, LONGEST_CLAUSE); end > 0; end--) {
      const fit = fitOf(book, { terms: all.slice(0, end), earlier, isPartial: true });
      if (fit) return { fit, rest: all.slice(end) };
    }
    return undefined;
  };
  const isSubject = (term: Term) =>
    book.keys.includes(SUBJECT) && filled(book, { clause: { verb: '' }, wishes: [] }, SUBJECT, term, []);
  const found = opening(terms);
  if (!found) {
    const cell = looksLikeCell(first.phrase) ? book.readCell(first.phrase, { verb: '' }, []) : undefined;
    if (cell?.ok === false && !book.isThing(first.phrase)) return cell.reason;
    return `${isSubject(first) ? SAYS.idle(first.phrase) : SAYS.stray(first.phrase)} ${advice(book)}`;
  }
  const { fit, rest } = found;
  const [next] = rest;
  const key = missingFrom(book, fit);
  if (key !== SUBJECT && next && !next.opens && !isSubject(next) && !opening(rest))
    return misfit(book, fit, next, earlier);
  if (key === undefined) return explain(book, rest, [...earlier, fit.clause]);
  return unmet(book, book.grammar.questions[key] ?? SAYS.who, fit.clause, key, earlier);
}
