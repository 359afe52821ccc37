// Discord's limits on slash commands.
import { ApplicationCommandOptionType as Kind } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text } from './component-schema.js';

const name = z.string().regex(/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u, 'A name is 1 to 32 lowercase letters, digits, - or _');
export const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

const option = z.object({
  type: z.int().min(Kind.Subcommand).max(Kind.Attachment),
  name,
  description: text(100),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  get options() {
    return z.array(option).max(25).nullish();
  },
});
export type CommandOption = z.output<typeof option>;

const isBranch = ({ type }: CommandOption): boolean => type <= Kind.SubcommandGroup;

function problemsIn(options: CommandOption[], parent?: number): string[] {
  const branches = options.filter(isBranch);
  const rules: [broken: boolean, problem: string][] = [
    [!allDifferent(options.map((one) => one.name)), 'Option names must differ'],
    [branches.length > 0 && branches.length < options.length, 'Subcommands cannot stand beside other options'],
    [parent === Kind.Subcommand && branches.length > 0, 'A subcommand cannot hold subcommands'],
    [
      parent === Kind.SubcommandGroup && options.some(({ type }) => type !== Kind.Subcommand),
      'A group holds only subcommands',
    ],
    [
      options.some((one, index) => index > 0 && one.required && !options[index - 1]?.required),
      'Required options must be placed before non-required options',
    ],
    [options.some((one) => one.autocomplete && one.choices?.length), 'An option cannot have choices and autocomplete'],
  ];
  const own = rules.filter(([broken]) => broken).map(([, problem]) => problem);
  return [...own, ...branches.flatMap((branch) => problemsIn(branch.options ?? [], branch.type))];
}

function wordsIn(node: Pick<CommandOption, 'name' | 'description' | 'choices' | 'options'>): string {
  const inChoices = node.choices?.map((choice) => `${choice.name}${choice.value}`) ?? [];
  return [node.name, node.description, ...inChoices, ...(node.options?.map(wordsIn) ?? [])].join('');
}

const someOf = (values: number[]) => z.array(z.literal(values)).min(1).refine(allDifferent, 'Values must be unique');

const command = z
  .object({
    type: z.literal(1, 'The playground supports only slash commands').default(1),
    name,
    description: text(100),
    options: z.array(option).max(25).nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: someOf([0, 1, 2]).nullish(),
    // Left out, it is every way in which the application can be installed: on a server, and for one user.
    integration_types: someOf([0, 1])
      .nullish()
      .transform((types) => types ?? [0, 1]),
  })
  .refine((one) => wordsIn(one).length <= 8000, 'Command exceeds maximum size (8000)')
  .superRefine((one, context) => {
    for (const problem of problemsIn(one.options ?? [])) context.addIssue(problem);
  });
export type CommandBody = z.output<typeof command>;

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((one) => one.name)), 'Application command names must be unique');
