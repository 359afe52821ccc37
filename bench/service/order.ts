import { setTimeout } from 'node:timers/promises';
import { Events } from 'discord.js';
import { pino } from 'pino';
import { commands } from '../../commands/index.js';
import { prepareBot } from '../../src/discord/bot.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import { percentile, type Row, rowOf } from '../row.js';
import { placesIn, storeGames } from './games.js';
import { idsOn, openRig } from './rig.js';

const GAMES = 60;
const WARM_UP = 15;

/** From discord.js handing over a tap to the bot handing back "Order saved", beside the least that a saved order costs. */
export async function orderRows(seed: string): Promise<Row[]> {
  const rig = await openRig();
  const { playground, store } = rig;
  const games = (await storeGames(rig, seed, GAMES)).filter((game) => placesIn(game).length > 1);
  const bot = await prepareBot(playground, commands, store, pino({ level: 'silent' }));
  rig.stops.push(await bot.start());
  const { client, answers } = bot.services;
  let [arrived, answered] = [0, 0];
  client.prependListener(Events.InteractionCreate, () => {
    arrived = performance.now();
  });
  for (const rest of [client.rest, answers]) {
    const request = rest.request.bind(rest);
    rest.request = (options) => {
      const now = performance.now();
      if (JSON.stringify(options.body ?? '').includes('Order saved')) answered = now;
      return request(options);
    };
  }

  const [ours, floor]: [number[], number[]] = [[], []];
  for (const game of games) {
    for (const place of placesIn(game).slice(1)) {
      const panel = (await playground.actions.command(place, 'order', {})) as MessagePayload;
      // A panel that opens with a scene has no order to tap yet.
      const offer = idsOn(panel).find((id) => id.startsWith('give:'));
      if (!offer) continue;
      await playground.actions.press(place, panel.id, offer);
      if (answered < arrived) throw new Error('An order was not saved');
      ours.push(answered - arrived);
      await setTimeout(30);
      const started = performance.now();
      await store.write(async (db) => {
        const { record } = await db.game.findUniqueOrThrow({ where: { id: game.id }, select: { record: true } });
        await db.game.updateMany({ where: { id: game.id }, data: { record: `${record} ` } });
      });
      floor.push(performance.now() - started);
    }
  }
  await rig.close();
  return [rowOf('order', percentile(ours.slice(WARM_UP), 0.5), percentile(floor.slice(WARM_UP), 0.5), 'ms')];
}
