import { Refusal } from '../../engine/refusal.js';
import { KEY, keyPage } from '../../render/key.js';
import { ruleById, rulesOf } from '../../rulebook.js';
import { rulesets } from '../../rulesets/index.js';
import { type Buttons, picked } from '../command.js';
import type { Context } from '../context.js';
import { contentsMessage, keyMessage, ruleMessage } from '../layouts/rules.js';

const GONE = 'That is no longer in the book. Search for it with /rules.';

export const bookHere = async (context: Context): Promise<string> =>
  (await context.gameHere())?.rulesetId ?? rulesets[0].id;

export const ruleButtons: Buttons = {
  async rule(context, id = picked(context), page) {
    const rule = ruleById(id);
    if (!rule) throw new Refusal(GONE);
    return ruleMessage(rule, { page: Number(page) });
  },

  async rulebook(context, named = picked(context)) {
    const book = named || (await bookHere(context));
    if (rulesOf(book).length === 0) throw new Refusal(GONE);
    return contentsMessage(book);
  },

  async key(context, id = picked(context), form) {
    if (!KEY.some((page) => page.id === id)) throw new Refusal(GONE);
    return keyMessage(keyPage(id), form === 'words');
  },
};
