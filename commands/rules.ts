import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, named, textOption, typedIn } from '../src/discord/command.js';
import type { Context } from '../src/discord/context.js';
import { ruleMessage } from '../src/discord/layouts/rules.js';
import { Refusal } from '../src/engine/refusal.js';
import { searchRules } from '../src/rulebook.js';
import { rulesets } from '../src/rulesets/index.js';

const search = async (context: Context, query: string) =>
  searchRules(query, (await context.gameHere())?.rulesetId ?? rulesets[0].id);

export const rules: Command = {
  definition: named(
    'rules',
    'Look up a rule',
  )(new SlashCommandBuilder()).addStringOption(
    textOption('search', 'A word or a rule’s id, like shotgun or S21', { suggests: true }),
  ),

  async run(context) {
    const query = typedIn(context, 'search') ?? '';
    const [best, ...others] = await search(context, query);
    if (!best) throw new Refusal(`No rule mentions "${query}". Try another word.`);
    return ruleMessage(best, others);
  },

  complete: async (context, _, typed) =>
    (await search(context, typed)).map(({ id, title, book }) => ({ value: id, hint: `${title}, ${book}` })),
};
