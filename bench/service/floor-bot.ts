// The least that a discord.js bot can do: it answers everything at once, and Orders with the picture that it is given.
import { readFileSync } from 'node:fs';
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const picture = readFileSync(process.argv[2] ?? '');
const button = { type: ComponentType.Button, style: ButtonStyle.Primary, label: 'Go', custom_id: 'give:' } as const;
const flags = MessageFlags.Ephemeral;

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isAutocomplete()) await interaction.respond([{ name: 'wait', value: 'wait' }]);
  else if (interaction.isChatInputCommand()) await interaction.reply({ content: 'Done.', flags });
  else if (!interaction.isButton()) return;
  else if (interaction.customId === button.custom_id)
    await interaction.update({ content: 'Saved.', components: [], attachments: [] });
  else {
    const components = [{ type: ComponentType.ActionRow, components: [button] } as const];
    await interaction.reply({
      content: 'Orders',
      components,
      files: [{ name: 'map.png', attachment: picture }],
      flags,
    });
  }
});
client.on(Events.Error, console.error).once(Events.ClientReady, () => console.log('Ready'));
await client.login(process.env.DISCORD_TOKEN);
