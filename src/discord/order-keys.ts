// An order travels in a button's id or a menu's value, which hold 100 characters. A longer one is stored, and its digest travels.
import { digestOfPhrase, findPhrase } from '../store/phrases.js';
import type { Db } from '../store/store.js';

const ROOM = 64;
const STORED = '~';

/** Collects the long texts of one message, which must be saved before it is sent. */
export class OrderKeys {
  readonly texts: string[] = [];

  constructor(readonly gameId: string) {}

  of(text: string): string {
    if (text.length <= ROOM && !text.startsWith(STORED)) return text;
    this.texts.push(text);
    return STORED + digestOfPhrase(text);
  }
}

/** Gives nothing for a stored text that has expired. `parts` are the key's, which may have held colons. */
export async function textOfKey(db: Db, gameId: string, parts: readonly string[]): Promise<string | undefined> {
  const key = parts.join(':');
  return key.startsWith(STORED) ? findPhrase(db, gameId, key.slice(1)) : key;
}
