import { once } from 'node:events';
import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startWithBot } from './sample-bot.js';

/** The close code that an identify is met with. */
async function refusedWith(playground): Promise<number> {
  const socket = new WebSocket(`${playground.url}/gateway`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: playground.token, intents: 1 } }));
  return (await once(socket, 'close'))[0];
}

test.each([4004, 4010, 4011, 4012, 4013, 4014])('after a close with %i discord.js gives up', async (code) => {
  const { playground, faults, client } = await startWithBot();
  client.on('error', () => {});
  const gaveUp = new Promise((resolve) => client.once('shardDisconnect', resolve));
  faults.closeGateway(code);
  expect(await gaveUp).toMatchObject({ code });
  expect([playground.gateway.connections, playground.gateway.identifies]).toEqual([0, 1]);
});

test("a refused identify still spends one of the day's, and a resume spends none", async () => {
  const { playground, faults, client } = await startWithBot();
  const remaining = async () => (await client.rest.get(Routes.gatewayBot())).session_start_limit.remaining;
  expect(await remaining()).toBe(999);
  faults.refuseIdentify(4013);
  expect(await refusedWith(playground)).toBe(4013);
  faults.dropGateway();
  await once(client, 'shardResume');
  expect([playground.gateway.identifies, await remaining()]).toEqual([2, 998]);

  faults.refuseIdentify(undefined);
  faults.dropGateway({ resumable: false });
  await once(client, 'shardReady');
  expect(await remaining()).toBe(997);
});

test('an identify beyond the last ends every session', async () => {
  const { playground, faults, client } = await startWithBot();
  client.on('error', () => {});
  faults.identifiesLeft = 0;
  expect((await client.rest.get(Routes.gatewayBot())).session_start_limit.remaining).toBe(0);
  expect([await refusedWith(playground), playground.gateway.connections]).toEqual([4004, 0]);
});
