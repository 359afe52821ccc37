import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/server.js';

/** A client that ignores every rate-limit header. */
async function heedless(options = {}) {
  const playground = await startPlayground(options);
  onTestFinished(playground.close);
  const headers = { Authorization: `Bot ${playground.token}` };
  const call = (path: string, body?: object) =>
    fetch(`${playground.apiUrl}/v10${path}`, { headers, method: body ? 'POST' : 'GET', body: JSON.stringify(body) });
  const { generalId, postId } = playground.world.guilds[0]!;
  const post = (channelId = generalId) => call(`/channels/${channelId}/messages`, { content: 'a' });
  return { playground, call, post, generalId, postId };
}

const burst = (count: number, request: (index: number) => Promise<Response>) =>
  Promise.all(Array.from({ length: count }, (_, index) => request(index)));
const limited = (answers: Response[]) => answers.filter(({ status }) => status === 429);

test('by default the sixth post in a channel must wait, and another channel need not', async () => {
  const { post, postId } = await heedless();
  const refused = limited(await burst(6, () => post()));
  expect(refused.map(({ headers }) => headers.get('X-RateLimit-Remaining'))).toEqual(['0']);
  expect((await refused[0]!.json()).retry_after).toBeGreaterThan(2);
  expect((await post(postId)).status).toBe(200);
});

test('limits can be quickened or turned off', async () => {
  const quick = await (await heedless({ rateLimits: { speed: 100 } })).post();
  expect(quick.headers.get('X-RateLimit-Reset-After')).toBe('0.05');
  const { post } = await heedless({ rateLimits: false });
  expect(limited(await burst(60, () => post()))).toEqual([]);
});

test('the global limit is 50, and leaves interactions alone', async () => {
  // Slowed, so that the whole burst falls in one window on any machine.
  const { call } = await heedless({ rateLimits: { speed: 0.01 } });
  const refused = limited(await burst(52, (index) => call(`/channels/${index}`)));
  expect(refused.map(({ headers }) => headers.get('X-RateLimit-Global'))).toEqual(['true', 'true']);
  const answers = [await call('/interactions/1/a/callback', {}), await call('/webhooks/1/a', {})];
  expect(limited(answers)).toEqual([]);
});

test('a server that has had 50 new threads waits minutes for the next', async () => {
  const { call, generalId } = await heedless({ rateLimits: { speed: 2 } });
  const open = () => call(`/channels/${generalId}/threads`, { name: 'a' });
  expect(limited(await burst(50, open))).toEqual([]);
  await expect.poll(async () => (await open()).headers.get('X-RateLimit-Scope'), { timeout: 5000 }).toBe('shared');
  expect((await (await open()).json()).retry_after).toBeGreaterThan(100);
});

test('one allowance can replace all the others, even where limits are off', async () => {
  const { playground, call, generalId, postId } = await heedless({ rateLimits: false });
  playground.faults.buckets = { limit: 2, windowMs: 60_000 };
  const seen: string[] = [];
  for (const id of [generalId, generalId, generalId, postId]) {
    const { status, headers } = await call(`/channels/${id}`);
    seen.push(`${status} ${headers.get('X-RateLimit-Remaining')}`);
  }
  expect(seen).toEqual(['200 1', '200 0', '429 0', '200 1']);
});
