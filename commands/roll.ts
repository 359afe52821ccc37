import { randomInt } from 'node:crypto';
import { SlashCommandBuilder } from '@discordjs/builders';
import { type Command, named, textOption } from '../src/discord/command.js';
import { markdown } from '../src/discord/markdown.js';
import { sheetsHere } from '../src/discord/sheets.js';
import type { Dice } from '../src/engine/dice/dice.js';
import { orThrow } from '../src/engine/refusal.js';
import { plain } from '../src/engine/text/report.js';
import { rollExpression } from '../src/notation/index.js';

/** Chat rolls never touch a game's sealed dice. */
const looseDice: Dice = { roll: (sides) => randomInt(sides) + 1 };

/** Discord shows these as names and pictures. The reply allows no mentions, so nobody is pinged. */
const ESCAPED_MENTION = /\\<(?:@[!&]?|#|a?:(?:\w|\\_)+:)\d+>/g;
const withMentions = (text: string) => text.replace(ESCAPED_MENTION, (escaped) => escaped.replaceAll('\\', ''));

export const roll: Command = {
  definition: named(
    'roll',
    'Roll dice',
  )(new SlashCommandBuilder())
    .addStringOption(textOption('dice', 'Like 1d20+2, 4d6kh3, 10d6>=4 or 1d20<=skill', { required: true, most: 2000 }))
    .addBooleanOption(named('private', 'Show the result only to you')),

  isPublic: ({ options }) => !options.getBoolean('private'),

  async run(context) {
    const typed = context.interaction.options.getString('dice', true);
    // Only a word can be a stat, so plain dice need no database.
    const own = /\p{L}{2}/u.test(typed.replace(/k[hl]|d[hlf]/gi, ''))
      ? (await sheetsHere(context)).find(({ userId }) => userId === context.userId)
      : undefined;
    const { lines, brief } = orThrow(
      rollExpression(typed, looseDice, { ...own?.character.stats, ...own?.character.current }),
    );
    const whole = lines.map(plain).join('\n');
    const files = whole === brief.map(plain).join('\n') ? undefined : [{ name: 'roll.txt', data: Buffer.from(whole) }];
    return { content: withMentions(brief.map(markdown).join('\n')), files };
  },
};
