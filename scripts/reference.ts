// Writes docs/commands.md from the commands' own definitions. With --print, prints it instead.
import { writeFileSync } from 'node:fs';
import { type APIApplicationCommandOption, ApplicationCommandOptionType } from 'discord.js';
import { commands } from '../commands/index.js';
import { programFor } from '../src/cli/program.js';

interface Definition {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly APIApplicationCommandOption[];
}

function optionLine(option: APIApplicationCommandOption): string {
  const choices =
    'choices' in option && option.choices ? `: ${option.choices.map(({ value }) => `\`${value}\``).join(', ')}` : '';
  return `- \`${option.name}\`${option.required ? ' (required)' : ''}: ${option.description}${choices}`;
}

function slashSections({ name, description, options = [] }: Definition): string[] {
  const subcommands = options.filter((option) => option.type === ApplicationCommandOptionType.Subcommand);
  if (subcommands.length > 0)
    return subcommands.flatMap((sub) => slashSections({ ...sub, name: `${name} ${sub.name}` }));
  return [[`### /${name}`, `${description}.`, options.map(optionLine).join('\n')].filter(Boolean).join('\n\n')];
}

const page = [
  '# Commands',
  'This page is generated from the definitions by `npm run reference`.',
  '## In Discord',
  ...commands.flatMap(({ definition }) => slashSections(definition.toJSON())),
  '## At the command line',
  'In a checkout, write `npm run -s deadletter --` in place of `deadletter`.',
  ...(await programFor()).commands.map(
    (command) =>
      `### ${command.name()}\n\n\`\`\`\n${command.configureHelp({ helpWidth: 110 }).helpInformation()}\`\`\``,
  ),
].join('\n\n');

if (process.argv.includes('--print')) console.log(page);
else writeFileSync('docs/commands.md', `${page}\n`);
