// Slash commands as a user meets them: which are on offer, and what may be typed into each option.
import { ApplicationIntegrationType, ApplicationCommandOptionType as Kind } from 'discord.js';
import { z } from 'zod';
import { refuseUser } from '../errors.js';
import { contextOf } from '../interactions.js';
import type { Channel, Command, Upload } from '../model.js';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from '../payloads.js';
import { hasBot, may, permissionsIn } from '../permissions.js';
import type { CommandOption } from '../rest/command-schema.js';
import type { World } from '../world.js';

export type OptionValues = Record<string, string | number | boolean | Upload | undefined>;

/** Something that can be run: a plain command, or one subcommand under its full name. */
export interface Runnable {
  id: string;
  name: string;
  description: string;
  options: CommandOption[];
}

function runnables(id: string, node: Command | CommandOption, prefix = ''): Runnable[] {
  const name = `${prefix}${node.name}`;
  const options = node.options ?? [];
  const branches = options.filter(({ type }) => type <= Kind.SubcommandGroup);
  if (branches.length === 0) return [{ id, name, description: node.description, options }];
  return branches.flatMap((branch) => runnables(id, branch, `${name} `));
}

export function commandsFor(world: World, userId: string, channel: Channel): Runnable[] {
  const guild = world.guildOf(channel);
  if (!may(world, channel, userId, 'UseApplicationCommands')) return [];
  const context = contextOf(channel);
  const isInstalled = (type: number) =>
    type === ApplicationIntegrationType.GuildInstall ? hasBot(world, channel) : world.user(userId).hasApp;
  const lacking = guild ? ~permissionsIn(world, channel, userId) : 0n;
  return world.commands
    .filter(({ guild_id, contexts }) => (!guild_id || guild_id === guild?.id) && (contexts?.includes(context) ?? true))
    .filter(({ integration_types }) => integration_types.some(isInstalled))
    .filter((command) => !(BigInt(command.default_member_permissions ?? 0) & lacking))
    .flatMap((command) => runnables(command.id, command));
}

function plainValue(option: CommandOption, given: string): string | number | boolean {
  if (option.choices?.length) {
    const typed = given.toLowerCase();
    const choice = option.choices.find(({ name, value }) =>
      [name, value].some((word) => `${word}`.toLowerCase() === typed),
    );
    return (
      choice?.value ??
      refuseUser(`${option.name} must be one of: ${option.choices.map(({ value }) => value).join(', ')}.`)
    );
  }
  const number = z.coerce
    .number()
    .min(option.min_value ?? Number.MIN_SAFE_INTEGER)
    .max(option.max_value ?? Number.MAX_SAFE_INTEGER);
  const schemas: Record<number, z.ZodType<string | number | boolean>> = {
    [Kind.String]: z
      .string()
      .min(option.min_length ?? 1)
      .max(option.max_length ?? 6000),
    [Kind.Integer]: number.int(),
    [Kind.Number]: number,
    [Kind.Boolean]: z.stringbool(),
  };
  const schema = schemas[option.type] ?? refuseUser(`The playground cannot fill in an option like ${option.name}.`);
  const result = schema.safeParse(given);
  return result.success ? result.data : refuseUser(`${option.name}: ${result.error.issues[0]?.message}`);
}

function oneCalled<T extends { id: string; name: string }>(offered: T[], typed: string, option: CommandOption): T {
  const bare = (name: string) => name.replace(/^[@#]/, '').toLowerCase();
  const found = offered.find(({ id, name }) => id === typed || bare(name) === bare(typed));
  return found ?? refuseUser(`${option.name} does not offer ${typed}.`);
}

/** Checks options as Discord's client does, and collects the users, channels and files that they name. */
class OptionReader {
  readonly resolved: Record<string, Record<string, object>> = {};

  constructor(
    private readonly world: World,
    private readonly channel: Channel,
  ) {}

  read(option: CommandOption, given: NonNullable<OptionValues[string]>): string | number | boolean {
    if (typeof given === 'object' && option.type === Kind.Attachment) return this.file(given);
    if (typeof given === 'object') refuseUser(`${option.name} takes no file.`);
    if (option.type === Kind.Attachment) refuseUser(`${option.name} takes a file.`);
    const typed = String(given).trim();
    if (option.type === Kind.User || option.type === Kind.Mentionable) return this.user(typed);
    if (option.type === Kind.Role)
      return this.resolve(
        'roles',
        rolePayload(oneCalled(this.world.guildOf(this.channel)?.roles ?? [], typed, option)),
      );
    if (option.type === Kind.Channel) {
      const offered = [...this.world.channels.values()].filter(
        ({ guildId, type }) => guildId === this.channel.guildId && (option.channel_types?.includes(type) ?? true),
      );
      return this.resolve('channels', channelPayload(this.world, oneCalled(offered, typed, option)));
    }
    return plainValue(option, typed);
  }

  private file(upload: Upload): string {
    const { uploadLimit } = this.world;
    if (upload.data.length > uploadLimit)
      refuseUser(`${upload.name} is larger than the ${+(uploadLimit / 2 ** 20).toPrecision(3)} MiB allowed here.`);
    return this.resolve('attachments', attachmentPayload(this.world, this.world.saveFile(upload)));
  }

  private user(typed: string): string {
    const name = typed.replace(/^@/, '').toLowerCase();
    const user = this.world.findUser(typed) ?? this.world.players.find((player) => player.name.toLowerCase() === name);
    if (!user) refuseUser(`Nobody here is called ${typed}.`);
    const guild = this.world.guildOf(this.channel);
    if (guild?.memberIds.has(user.id)) {
      const permissions = String(permissionsIn(this.world, this.channel, user.id));
      const member = { ...memberPayload(guild, user), user: undefined, permissions };
      this.resolved.members = { ...this.resolved.members, [user.id]: member };
    }
    return this.resolve('users', userPayload(user));
  }

  private resolve(kind: string, payload: { id: string }): string {
    this.resolved[kind] = { ...this.resolved[kind], [payload.id]: payload };
    return payload.id;
  }
}

/** An interaction's `data`. With a focused option it is for autocomplete, which sends what is typed unchecked. */
export function commandData(world: World, channel: Channel, command: Runnable, values: OptionValues, focused?: string) {
  const stray = Object.keys(values).find((name) => !command.options.some((option) => option.name === name));
  if (stray) refuseUser(`/${command.name} has no option called ${stray}.`);
  if (focused && !command.options.some(({ name, autocomplete }) => name === focused && autocomplete)) {
    refuseUser(`/${command.name} does not autocomplete ${focused}.`);
  }
  const reader = new OptionReader(world, channel);
  const filled = command.options.flatMap((option): object[] => {
    const { name, type } = option;
    const given = values[name] ?? '';
    if (name === focused) return [{ name, type, value: String(given), focused: true }];
    if (given !== '') return [{ name, type, value: focused ? given : reader.read(option, given) }];
    return option.required && !focused ? refuseUser(`/${command.name} needs ${name}: ${option.description}`) : [];
  });
  const [name, ...path] = command.name.split(' ');
  const options = path.reduceRight<object[]>(
    (inner, step, depth) => [
      { name: step, type: depth === path.length - 1 ? Kind.Subcommand : Kind.SubcommandGroup, options: inner },
    ],
    filled,
  );
  return { id: command.id, type: 1, name, options, resolved: reader.resolved };
}
