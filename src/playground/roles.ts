// The roles that every server starts with.
import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { Guild, Role } from './model.js';
import type { Permission } from './permissions.js';

const MEMBER: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
];
const PLAYER: Permission[] = [...MEMBER, 'UseApplicationCommands', 'UseExternalApps'];

const RANKS = {
  '@everyone': [],
  Bot: [...MEMBER, 'PinMessages', 'ManageWebhooks'],
  Host: [...PLAYER, 'ManageGuild'],
  Player: PLAYER,
} satisfies Record<string, Permission[]>;

export type RoleName = keyof typeof RANKS | Permission;

/** Each permission also has a spare role of its name, so that it can be given without editing a role. */
export function seedRoles(guildId: string): Role[] {
  const ranks = Object.entries(RANKS).map(([name, held]) => [name, PermissionsBitField.resolve(held)] as const);
  // Counting from the server's id gives @everyone that id, as on Discord.
  return [...ranks, ...Object.entries(PermissionFlagsBits)].map(([name, permissions], position) => ({
    id: String(BigInt(guildId) + BigInt(position)),
    name,
    position,
    permissions,
  }));
}

export function roleNamed(roles: Role[], name: RoleName): Role {
  const role = roles.find((one) => one.name === name);
  if (!role) throw new Error(`Discord has no permission called ${name}`);
  return role;
}

/** Without @everyone, which allows nothing here. */
export const rolesOf = (guild: Guild, userId: string): Role[] => guild.heldRoles.get(userId) ?? [];
