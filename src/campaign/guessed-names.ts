// Finding names in text that does not mark them: what a release of format 1 stored, and the titles that people type.
import { groupBy } from '../engine/lists.js';
import type { Span } from '../engine/text/report.js';
import { isNumbered, rulesOf } from '../rulebook.js';
import { rulesets } from '../rulesets/index.js';
import type { Saga } from '../store/campaign-record.js';
import { type Cast, type StoredSpans, withNames } from '../store/cast.js';
import { isNamedAfter } from './names.js';

const WORD = /[\p{L}\p{N}]+|\S/gu;
const ARTICLES = ['A', 'An', 'The', 'It'];

let ordinaryWords: Set<string> | undefined;

/** Whether the bot's own sentences use a name as a word. The rulebooks stand for its vocabulary. */
function isOrdinary(name: string): boolean {
  const books = ['common', ...rulesets.map(({ id }) => id)];
  ordinaryWords ??= new Set(
    books
      .flatMap(rulesOf)
      .filter(isNumbered)
      .flatMap(({ text }) => text.match(WORD) ?? []),
  );
  return (name.match(WORD) ?? []).every((word) => ordinaryWords?.has(word));
}

/** A sentence opens with a capital, so a name in small letters is doubtful only inside one, and a capital only at its start. */
function couldBeAWord(name: string, opensSentence: boolean): boolean {
  if (opensSentence) return ARTICLES.includes(name);
  return name === name.toLowerCase() && isOrdinary(name);
}

/** Gives a function that marks the names of `cast` in a text: the longest first, and a figure's before a player's. */
export function nameFinder(cast: Cast): (text: string, opensSentence?: boolean) => StoredSpans {
  const entries = cast
    .map((entry, ref) => ({ ...entry, ref }))
    .sort((a, b) => b.name.length - a.name.length || Number(b.isFigure ?? false) - Number(a.isFigure ?? false));
  const byFirstWord = groupBy(entries, ({ name }) => name.match(WORD)?.[0]);
  return (text, opensSentence = true) => {
    const spans: StoredSpans = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const isFirst = index === 0 ? opensSentence : /[.!?] $/.test(text.slice(Math.max(0, index - 2), index));
      const fits = ({ name }: Cast[number]) =>
        text.startsWith(name, index) &&
        !/^[\p{L}\p{N}]{2}/u.test(text.slice(index + name.length - 1)) &&
        !couldBeAWord(name, isFirst);
      const found = index >= done ? byFirstWord.get(word)?.find(fits) : undefined;
      if (!found) continue;
      spans.push(text.slice(done, index), { ref: found.ref });
      done = index + found.name.length;
    }
    return [...spans, text.slice(done)].filter((span) => span !== '');
  };
}

/** A cast of players and figures. A figure is taken to be named after its own player, if it can be, or else after any. */
export function guessCast(
  players: readonly { userId: string; name: string }[],
  figures: readonly { name: string; userId: string | null }[],
): Cast {
  const byUser = groupBy(players, ({ userId }) => userId);
  const cast = new Map<string, Cast[number]>(
    players.map(({ userId, name }) => [`${userId} ${name}`, { name, userId }]),
  );
  for (const { name, userId: holder } of figures) {
    const isNamesake = (player: { name: string }) => isNamedAfter(name, player.name);
    const { userId } = byUser.get(holder ?? '')?.find(isNamesake) ?? players.find((one) => one.name === name) ?? {};
    cast.set(`${userId} ${name}`, { name, ...(userId && { userId }), isFigure: true });
  }
  return [...cast.values()];
}

export const castOfSaga = ({ members, survivors }: Saga, otherNames: { userId: string; name: string }[] = []): Cast =>
  guessCast(
    [...Object.entries(members).map(([userId, { player }]) => ({ userId, name: player })), ...otherNames],
    survivors,
  );

/** A title that someone has typed, with their own name marked if it is there. */
export function titleBy({ userId, player }: { userId: string; player: string }, typed: string): Span[] {
  const cast = [{ name: player, userId }];
  return withNames(cast, nameFinder(cast)(typed));
}
