// Discord puts a suggestion's label in the box, and after any edit or paste sends that in place of its value.
// So a label is itself good input, followed by a hint in brackets that reading takes out again.
import { shortened } from '../engine/text/typed-text.js';

const LABEL_LENGTH = 100;
const SHORTEST_HINT = 8;

export interface Suggestion {
  readonly value: string;
  /** Shown in place of `value`. It must be read as the same thing. */
  readonly words?: string;
  readonly hint?: string;
}

export function choiceOf({ value, words = value, hint }: Suggestion): { name: string; value: string } {
  const room = LABEL_LENGTH - words.length - 3;
  if (!hint || room < SHORTEST_HINT) return { name: words, value };
  return { name: `${words} ‹${shortened(hint.replace(/[‹›]/g, ''), room)}›`, value };
}

/** What was typed, less its hints. One whose end was deleted runs to the end of the text. */
export const withoutHints = (typed: string): string => typed.replace(/(?<=\S)\s+‹[^‹›]*(?:›|$)/g, '');
