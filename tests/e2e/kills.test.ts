import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { type Dice, seededDice } from '../../src/engine/dice/dice.js';
import { plain } from '../../src/engine/text/report.js';
import { findGame } from '../../src/store/games.js';
import { loadSteps } from '../../src/store/steps.js';
import { Store } from '../../src/store/store.js';
import { openStage, type Stage } from '../support/bot.js';
import { answersOn, campIn, kindAsked } from '../support/camp.js';
import { eventually, gameIn, hasButton, oneTurn, settled, startGame, threadIn } from '../support/play.js';
import { buttonsOf, textOf } from '../support/player.js';

// Each kill costs a start of the bot, so the whole run is kept for `npm run soak`.
const KILLS = Number(process.env.KILLS ?? (process.env.SOAK ? 200 : 5));

const CAMPS = process.env.SOAK ? 4 : 1;

/** Half the moments are counted in time, and half in requests, which lands them just as Discord takes a post. */
async function killSoon(stage: Stage, dice: Dice, kill: number, mostRequests = 12) {
  const [seen, requests] = [stage.playground.requests.length, dice.roll(mostRequests, 'requests')];
  const limit = Date.now() + (kill % 2 ? 3000 : dice.roll(mostRequests * 21, 'milliseconds'));
  while (Date.now() < limit && !(kill % 2 && stage.playground.requests.length >= seen + requests)) await setTimeout(1);
  await stage.restart('SIGKILL');
}

test(`SIGKILL at ${KILLS} seeded moments loses no confirmed order or speech, and drops or doubles no post`, {
  timeout: 60_000 + KILLS * 20_000,
}, async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  stage.playground.world.nonceWindowMs = 0;
  const dice = seededDice('kills', 'moments');
  const games: Awaited<ReturnType<typeof startGame>>[] = [];
  const confirmed: { id: string; step: number; name: string; text: string }[] = [];
  const said: string[] = [];

  for (let kill = 0; kill < KILLS; kill++) {
    if (!games.length || (await games.at(-1)!.record()).phase === 'over')
      games.push(await startGame(stage, 2, {}, `game ${kill}`));
    const game = games.at(-1)!;
    const { id, step } = await game.record();
    const players = await game.awaited();
    const panels = await Promise.all(players.map((player) => game.panel(player)));
    for (const [index, player] of players.entries()) {
      const text = buttonsOf(panels[index])
        .find(({ label }) => label.match(oneTurn(panels[index])))
        .custom_id.split(':')
        .slice(4)
        .join(':');
      const note = (reply) => {
        const name = /Order saved for \*\*(.+?)\*\*/.exec(textOf(reply))?.[1];
        if (name) confirmed.push({ id, step: step + 1, name, text });
      };
      player.click(panels[index], oneTurn(panels[index])).then(note, () => {});
    }
    // Speech goes by webhook, which has no nonce, and every third time as the bot's own message.
    stage.faults[kill % 3 === 2 ? 'removePermission' : 'grantPermission']('ManageWebhooks');
    for (const [index, player] of game.players.entries()) {
      const text = `Speech ${kill}.${index}`;
      const note = (reply) => /^Said as/.test(textOf(reply)) && said.push(text);
      player.command(game.threadId, 'say', { text }).then(note, () => {});
    }
    await killSoon(stage, dice, kill);
  }
  await settled(stage);

  expect(confirmed.length).toBeGreaterThan(KILLS / 4);
  for (const { id, step, name, text } of confirmed) {
    const [played] = await Store.peek(stage.database, async (db) =>
      loadSteps(db, (await findGame(db, id))!, step, step),
    );
    const orders = played?.orders.map((order) => [plain(order.name), plain(order.text), order.by]);
    if (orders) expect(orders).toContainEqual([name, text, 'player']);
    else expect(await games.at(-1)!.waiting()).toContain(text);
  }
  for (const game of games) {
    const posted = game.posts().flatMap((post) => {
      const [from, to] = buttonsOf(post)
        .find(({ label }) => label === 'Dice')
        .custom_id.split(':')
        .slice(2, 4)
        .map(Number);
      return Array.from({ length: to - from + 1 }, (_, index) => from + index);
    });
    const { step, turn } = await game.record();
    expect(posted).toEqual(Array.from({ length: step }, (_, index) => index + 1));
    expect(step - turn).toBeLessThanOrEqual(1);
  }
  const stored = (await stage.sql('SELECT words FROM Speech')).map(({ words }) => words);
  const shown = games.flatMap(({ players, threadId }) =>
    players[0].messages(threadId).flatMap((message) => /Speech \d+\.\d/.exec(textOf(message)) ?? []),
  );
  expect(said.length).toBeGreaterThan(KILLS / 4);
  expect(stored).toEqual(expect.arrayContaining(said));
  expect(shown.sort()).toEqual(stored.sort());
  expect(await stage.sql('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(stage.errors()).toEqual([]);
});

test(`SIGKILL on each tap of ${CAMPS} camps, with the tap made again, applies every answer once`, {
  timeout: CAMPS * 240_000,
}, async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  stage.playground.world.nonceWindowMs = 0;
  const dice = seededDice('kills', 'camps');
  const players = stage.players.slice(0, 2);
  const founded = await players[0].command(players[0].channelId, 'campaign new', { difficulty: 'easy' });
  const game = gameIn(stage, threadIn(founded), players);
  const camp = campIn(stage, game.threadId);
  for (const player of players) await game.command('campaign recruit', {}, player);
  await game.command('campaign next');
  let kills = 0;

  for (let number = 1; number <= CAMPS; number++) {
    await eventually(async () => expect((await camp.record()).council).toBeDefined());
    for (const player of players) {
      while ((await camp.record()).council) {
        const panel = await camp.panel(player);
        const [kind, [first]] = [kindAsked(panel), answersOn(panel)];
        if (!first) break;
        const answered = player.press(panel, first.id, first.values).catch(() => undefined);
        let isConfirmed = false;
        answered.then((reply) => (isConfirmed = reply !== undefined));
        await killSoon(stage, dice, kills++, 3);
        const { council } = await camp.record();
        if (isConfirmed && council && ['dilemma', 'build', 'mission'].includes(kind!))
          expect(Object.keys(council.ballots[kind!])).toContain(player.id);
        await player.press(panel, first.id, first.values);
      }
    }
    await eventually(async () => expect((await game.record()).phase).toBe('lobby'));
    await settled(stage);
    expect(await stage.sql('SELECT id FROM Game')).toHaveLength(number);
    // An earlier lobby has become its game's status.
    expect(players[0].messages(game.threadId).filter(hasButton('Start'))).toHaveLength(1);
    if (number === CAMPS) break;
    await game.command('game start');
    await game.playOut();
  }

  expect(kills).toBeGreaterThanOrEqual(CAMPS * players.length);
  const twice = (rows: string) => stage.sql(`SELECT * FROM ${rows} HAVING count(*) > 1`);
  expect(await twice('Trait GROUP BY survivorId, kind, name')).toEqual([]);
  expect(await twice("Trait WHERE kind = 'background' GROUP BY survivorId")).toEqual([]);
  expect(await twice('Chronicle GROUP BY day, text')).toEqual([]);
  expect(stage.errors()).toEqual([]);
});
