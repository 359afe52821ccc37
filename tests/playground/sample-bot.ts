// A small bot on unmodified discord.js, which uses each kind of answer once.
import { once } from 'node:events';
import { Client, GatewayIntentBits, MessageFlags } from 'discord.js';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/server.js';
import { playerOf } from '../support/player.js';

export const PICTURE = await sharp({ create: { width: 640, height: 400, channels: 3, background: '#55684f' } })
  .png()
  .toBuffer();

const option = (type: number, name: string, more = {}) => ({ type, name, description: `The ${name}`, ...more });
const COMMANDS = [
  {
    name: 'game',
    description: 'Games',
    options: [
      option(1, 'new', {
        description: 'Open a thread with a new game',
        options: [
          option(3, 'difficulty', { choices: ['easy', 'hard'].map((value) => ({ name: value.toUpperCase(), value })) }),
          option(4, 'seats', { min_value: 1, max_value: 8 }),
          option(6, 'user'),
          option(11, 'map'),
        ],
      }),
    ],
  },
  {
    name: 'order',
    description: 'Give an order',
    options: [option(3, 'text', { required: true, autocomplete: true }), option(3, 'say')],
  },
  { name: 'manual', description: 'Left for the test to answer' },
];

const ORDERS = [
  { name: 'Walk to the van', value: 'walk K12' },
  { name: 'Stand still', value: 'wait' },
  { name: 'Shoot Z7 · 60%', value: 'shoot z7' },
];

export const row = (...components) => ({ type: 1, components });
export const button = (label: string, style = 2) => ({ type: 2, style, label, custom_id: label.toLowerCase() });
const MENU = {
  type: 3,
  custom_id: 'pace',
  placeholder: 'Pace',
  options: ['Walk', 'Run'].map((label) => ({ label, value: label.toLowerCase(), description: `${label} this turn` })),
};
const MODAL = {
  custom_id: 'speech',
  title: 'Say something',
  components: [{ type: 18, label: 'Line', component: { type: 4, custom_id: 'line', style: 1, max_length: 40 } }],
};

async function newGame(interaction) {
  await interaction.deferReply();
  const { options } = interaction;
  const map = options.getAttachment('map');
  const settings = [
    options.getString('difficulty'),
    options.getInteger('seats'),
    options.getMember('user')?.displayName,
    map && (await (await fetch(map.url)).text()),
  ];
  const thread = await interaction.channel.threads.create({ name: 'Cross-town' });
  const post = await thread.send({
    content: `Waiting for <@${interaction.user.id}> until <t:2000000000:R>`,
    embeds: [
      {
        title: 'Turn 1',
        color: 0xb3261e,
        description:
          '## Dusk\nMara shoots Z7: **8** against 11, *hit*.\n- one `d20`\n- ~~two~~\n> Run!\n-# Seed ||secret||',
        fields: ['Mara', 'Ode'].map((name) => ({ name, value: 'unhurt', inline: true })),
        image: { url: 'attachment://turn.png' },
        footer: { text: 'Cross-town' },
      },
    ],
    files: [{ name: 'turn.png', attachment: PICTURE, description: 'A street at dusk' }],
    components: [row(button('Orders', 1), button('Speak'))],
  });
  await post.pin();
  await interaction.editReply(`Opened <#${thread.id}> ${settings.filter(Boolean).join(', ')}`);
}

async function answer(interaction) {
  const privately = { flags: MessageFlags.Ephemeral };
  if (interaction.isAutocomplete()) {
    return interaction.respond(ORDERS.filter(({ value }) => value.startsWith(interaction.options.getFocused())));
  }
  switch (interaction.commandName ?? interaction.customId) {
    case 'game':
      return newGame(interaction);
    case 'order':
      return interaction.reply({
        content: interaction.options.data.map((one) => `${one.name}=${one.value}`).join('; '),
      });
    case 'orders':
      return interaction.reply({ ...privately, content: 'Your move', components: [row(MENU)], withResponse: true });
    case 'pace':
      await interaction.deferUpdate();
      return interaction.editReply({ content: `You ${interaction.values[0]}`, components: [] });
    case 'speak':
      return interaction.showModal(MODAL);
    case 'speech':
      return interaction.reply({ ...privately, content: `Said ${interaction.fields.getTextInputValue('line')}` });
  }
}

export function clientFor(playground, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: playground.apiUrl, cdn: playground.url },
    ...options,
  });
  client.on('interactionCreate', answer);
  return client;
}

/** A playground with the sample bot connected, both closed when the test ends. */
export async function startWithBot(options = {}) {
  const playground = await startPlayground({ rateLimits: { speed: 100 }, ...options });
  const client: any = clientFor(playground, { shards: 'auto' });
  const close = async () => {
    await client.destroy();
    await playground.close();
  };
  onTestFinished(close);
  await Promise.all([once(client, 'clientReady'), client.login(playground.token)]);
  await client.application.commands.set(COMMANDS);
  const [first, second] = [playerOf(playground, 0), playerOf(playground, 1)];
  const general = client.channels.cache.get(first.channelId);

  /** The gateway events that an action brings the bot, by name. */
  async function eventsFrom(action: () => unknown): Promise<string[]> {
    // Events keep their order, so once a command is answered all earlier ones have arrived.
    const drain = () => first.command(first.dmId, 'order', { text: 'wait' });
    const names: string[] = [];
    const note = ({ t }) => t !== 'INTERACTION_CREATE' && names.push(t);
    await drain();
    client.on('raw', note);
    await action();
    await drain();
    client.off('raw', note);
    return names;
  }
  return { playground, faults: playground.faults, client, general, first, second, eventsFrom, close };
}

/** Discord's error code for a request, or 'accepted'. */
export const refusal = (request: Promise<unknown>) => request.then(() => 'accepted').catch((error) => error.code);
