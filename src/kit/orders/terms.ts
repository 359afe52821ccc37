// From typed text to the phrases that carry meaning.
import { wordsOf } from '../../engine/text/typed-text.js';
import { LONGEST_PHRASE, type Phrasebook } from './phrasebook.js';
import { BREAKS, CELL_MARKS, FIGURE_MARKS, stemsOf } from './wording.js';

export interface Term {
  readonly phrase: string;
  /** The verbs that it may be. */
  readonly verbs: readonly string[];
  /** Whether it starts a sentence. */
  readonly opens: boolean;
  /** Settles whether Z7 is the cell or the figure. */
  readonly sense?: 'cell' | 'figure';
  readonly isUnknown?: true;
}

export const looksLikeCell = (phrase: string): boolean => /^[a-z]{1,2}\d+(\/\d+)?$/.test(phrase);

export function termsOf(book: Phrasebook, text: string): Term[] {
  const { verbs, fillers } = book.fixed;
  const means = (phrase: string) => verbs.has(phrase) || book.isThing(phrase);
  const isPlace = (word: string) => looksLikeCell(word) && book.takesCells();
  const terms: Term[] = [];
  for (const sentence of text.split(/[;\n]/)) {
    let opens = true;
    // No phrase runs on past a comma.
    for (const words of sentence.split(',').map(wordsOf)) {
      for (let at = 0, length = 0; at < words.length; at += length) {
        const starting = () => words.slice(at, at + length).join(' ');
        length = Math.min(LONGEST_PHRASE, words.length - at);
        while (length > 1 && !means(starting()) && !book.ignored().has(starting())) length--;
        const said = starting();
        // "Lab7" is two words.
        const halves = length > 1 || means(said) || isPlace(said) ? undefined : /^(\p{L}+)(\d+)$/u.exec(said)?.slice(1);
        if (halves) {
          words.splice(at, 1, ...halves);
          length = 0;
          continue;
        }
        if (!means(said) && (fillers.has(said) || BREAKS.includes(said) || book.ignored().has(said))) {
          opens ||= BREAKS.includes(said);
          continue;
        }
        const phrase = means(said) ? said : (stemsOf(said).find((stem) => verbs.has(stem)) ?? said);
        const before = words[at - 1] ?? '';
        const sense = FIGURE_MARKS.includes(before) ? 'figure' : CELL_MARKS.includes(before) ? 'cell' : undefined;
        const isKnown = means(phrase) || looksLikeCell(phrase) || /^#?\d+$/.test(phrase);
        terms.push({
          phrase,
          verbs: verbs.get(phrase) ?? [],
          opens,
          ...(sense && looksLikeCell(phrase) && { sense }),
          ...(!isKnown && { isUnknown: true }),
        });
        opens = false;
      }
    }
  }
  return terms;
}
