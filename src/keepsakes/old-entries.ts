// An earlier release gave its chronicle's entries no kind, so theirs is read from their words.
import type { Entry } from '../store/campaign-record.js';

const OPENING = /^(Game \d+, [^.]*\.) (.*)$/s;
const LEDGER = new RegExp(
  [
    '^(The party brings home|Before all this|New perks? |Posted to|The fever breaks)',
    ' (rolls against|rolls again|will pull through|is healed of|comes home wounded|scrounges|has learnt something)\\b',
    ' (falls|rises) to \\d+\\.$',
  ].join('|'),
);

/** The entry as this release would have written it. `ending` is the name of the campaign's. */
export function withKinds(entry: Entry, ending: string | undefined): Entry[] {
  const { day, text, kind } = entry;
  if (kind) return [entry];
  const [, opening, rest = ''] = OPENING.exec(text) ?? [];
  if (opening)
    return [
      { day, text: opening, kind: 'game' },
      { day, text: rest, kind: 'story' },
    ];
  if (text === ending) return [{ ...entry, kind: 'ending' }];
  return [{ ...entry, kind: LEDGER.test(text) ? 'ledger' : /^[^.!?]{1,48}$/.test(text) ? 'heading' : 'story' }];
}

/** The title of a game that was played before campaigns kept chapters. */
export const titleIn = (opening: string): string => opening.replace(/^Game \d+, |\.$/g, '');
