import { SlashCommandBuilder } from '@discordjs/builders';
import type { Ask } from '../src/discord/ask.js';
import { type Command, named, textOption, typedIn } from '../src/discord/command.js';
import { ruleMessage } from '../src/discord/layouts/rules.js';
import { Refusal } from '../src/engine/refusal.js';
import { searchRules } from '../src/rulebook.js';
import { rulesets } from '../src/rulesets/index.js';

const search = async (ask: Ask, query: string) =>
  searchRules(query, (await ask.gameHere())?.rulesetId ?? rulesets[0].id);

export const rules: Command = {
  definition: named(
    'rules',
    'Look up a rule',
  )(new SlashCommandBuilder()).addStringOption(
    textOption('search', 'A word or a rule’s id, like shotgun or S21', { suggests: true }),
  ),

  async run(ask) {
    const query = typedIn(ask, 'search') ?? '';
    const [best, ...others] = await search(ask, query);
    if (!best) throw new Refusal(`No rule mentions "${query}". Try another word.`);
    return ruleMessage(best, others);
  },

  complete: async (ask, _, typed) =>
    (await search(ask, typed)).map(({ id, title, book }) => ({ value: id, hint: `${title}, ${book}` })),
};
