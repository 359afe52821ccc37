import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { browse } from '../src/discord/buttons/games.js';
import { type Command, named } from '../src/discord/command.js';

export const games: Command = {
  definition: named(
    'games',
    'Find a game to join or watch, or ask to be told when one opens',
  )(new SlashCommandBuilder()).setContexts(InteractionContextType.Guild),
  run: (context) => browse(context, 0),
};
