import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exportCampaign, newSaga } from '../../src/campaign/file.js';
import { openStage, type Stage } from '../support/bot.js';
import { answersOn, campIn, choose } from '../support/camp.js';
import { eventually, gameIn, hasButton, saying, settled, startGame, threadIn } from '../support/play.js';
import { buttonsOf, fileOf, playerOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());

const survivor = async (name: string) =>
  (await stage.sql("SELECT *, stats ->> 'skill' AS skill FROM Survivor WHERE name = ? ORDER BY rowid", name))[0];
const rowsOf = (table: string, { id }) => stage.sql(`SELECT * FROM ${table} WHERE survivorId = ?`, id);

describe('a campaign of three games', () => {
  let game: ReturnType<typeof gameIn>;
  let firstSkill: number;
  const camp = () => campIn(stage, game.threadId);
  const tokens = (at: string) => game.players[0].autocomplete(game.threadId, 'map', { at }, 'at');
  const cellOf = async (name: string) => /, (\w+)›/.exec((await tokens(name))[0].name)![1];
  const edit = (figure: string, field: string, value: number) => game.command('gm edit', { figure, field, value });

  /** Votes, and starts the game. It is set in `cross-town`, whose exit the test knows how to find. */
  async function goOut(seed: string) {
    await game.command('campaign next');
    const ballot = await camp().post();
    expect(buttonsOf(ballot).filter(({ custom_id }) => custom_id.startsWith('vote:'))).toHaveLength(3);
    expect(textOf(ballot).match(/Risk: .* Reward: /g)).toHaveLength(3);
    for (const player of game.players) await camp().answerAll(player, { successor: /newcomer/, job: /Forage/ });
    await game.waitFor(saying(/The vote goes to/));
    await stage.tamper(game.threadId, 'scenario', 'cross-town');
    await stage.tamper(game.threadId, 'seed', seed);
    await game.command('game start');
  }

  async function comeHome() {
    const exit = /\(([A-Z]+\d+)\)/.exec(textOf(await game.command('game status')))![1];
    for (const { value } of await tokens('survivor')) await game.command('gm move', { figure: value, to: exit });
    expect(textOf(await game.playOut())).toMatch(/## Victory/);
    await stage.restart();
  }

  /** Sets one zombie after another on a survivor, while everyone stands still, until their sheet says so. */
  async function harry(name: string, kind: string, until: RegExp) {
    while (!until.test(textOf(await game.command('sheet', { name })))) {
      for (const { value } of (await tokens('z')).filter(({ value }) => /^Z\d/.test(value)))
        await game.command('gm remove', { figure: value });
      await game.command('gm spawn', { kind, at: await cellOf(name), count: 5 });
      for (const player of await game.awaited()) await game.command('order', { text: 'still' }, player);
    }
  }

  test('players recruit survivors, who are rows', async () => {
    const players = stage.players.slice(0, 3);
    const reply = await players[0].command(players[0].channelId, 'campaign new', {
      name: 'The Wake',
      difficulty: 'book',
      arc: 'endless',
    });
    game = gameIn(stage, threadIn(reply), players);
    await stage.sql("UPDATE Campaign SET record = json_set(record, '$.seed', 'fixed')");
    for (const [index, name] of ['=1+1 Ace', 'Bea', 'Cy'].entries())
      await game.command('campaign recruit', { name }, players[index]);
    const ace = await survivor('=1+1 Ace');
    firstSkill = ace.skill;
    await stage.sql("INSERT INTO Kill VALUES (?, 'walker', 49)", ace.id);
    expect(textOf(await game.command('campaign roster'))).toMatch(/Ace.*49 kills[\s\S]*Bea.*Player 2 · fit/);
    expect((await rowsOf('Item', ace)).length).toBeGreaterThan(0);
  });

  test('S40 the first game leaves two bitten, and S41 a fiftieth kill earns skill', async () => {
    await goOut('first');
    expect(textOf(await game.command('campaign rest'))).toMatch(/out on a game/);
    for (const name of ['=1+1 Ace', 'Bea', 'Cy']) await edit(name, 'morale', 30);
    await edit('=1+1 Ace', 'health', 30);
    for (const name of ['Bea', 'Cy']) await edit(name, 'skill', 20);
    await harry('=1+1 Ace', 'crawler', /5\d kills/);
    for (const name of ['Bea', 'Cy']) {
      await edit(name, 'health', 6);
      await harry(name, 'runner', /[1-9] bites?/);
      await edit(name, 'health', 30);
    }
    await edit('Cy', 'health', 4);
    await comeHome();
    expect((await survivor('=1+1 Ace')).skill).toBe(firstSkill + 1);
    for (const name of ['Bea', 'Cy']) {
      expect(await survivor(name)).toMatchObject({ games: 1, status: 'alive' });
      expect(await rowsOf('Infection', await survivor(name))).toMatchObject([{ course: 'unrolled' }]);
    }
  });

  test('S42 each player makes their own infection roll, sees the odds, and may spend medicine', async () => {
    const [, bea, cy] = game.players;
    const [hers, his] = [await camp().panel(bea), await camp().panel(cy)];
    expect(textOf(hers)).toMatch(/Bea has \d bites?[\s\S]*100% to live/);
    expect(textOf(his)).toMatch(/Cy has \d bites?[\s\S]*\d+% to live/);
    expect(
      answersOn(his)
        .map(({ words }) => words)
        .join(),
    ).not.toMatch(/Bea/);
    await Promise.all([choose(bea, hers, /Roll for Bea/), choose(bea, hers, /Roll for Bea/)]);
    await choose(cy, await choose(cy, his, /Roll for Cy/), /Ask for the last dose/);
    expect(await rowsOf('Infection', await survivor('Cy'))).toMatchObject([{ course: 'failing', rolls: 1 }]);
    await choose(bea, await camp().panel(bea), /Yes/);
    await choose(cy, await camp().panel(cy), /Let them go/);
    expect(await rowsOf('Infection', await survivor('Bea'))).toMatchObject([{ course: 'beaten', rolls: 1 }]);
    expect(await rowsOf('Infection', await survivor('Cy'))).toMatchObject([{ course: 'lost', rolls: 2 }]);
    expect(await stage.sql("SELECT * FROM Item WHERE name = 'medicine'")).toEqual([]);
  });

  test('S43 resting eats supplies, ends the fever, and heals after a week for each wound', async () => {
    const supplies = async () => (await stage.sql("SELECT count FROM Item WHERE name = 'supplies'"))[0].count;
    const [before, wounds] = [await supplies(), await rowsOf('Wound', await survivor('Bea'))];
    expect(textOf(await game.command('campaign roster'))).toMatch(/Bea.*wounded.* \d+ of \d+/);
    expect(wounds[0].healsOn).toBe(2 + 7 * wounds.length);
    expect(textOf(await game.command('campaign rest', { days: 365 }))).toMatch(/the stash has/);
    async function rest(days: number) {
      const { day } = await camp().record();
      await game.command('campaign rest', { days });
      expect((await camp().record()).day).toBe(day);
      await choose(game.players[1], await camp().panel(game.players[1]), /Yes/);
    }
    await rest(7 * wounds.length - 1);
    expect(await supplies()).toBe(before - 3 * wounds.length);
    expect(await survivor('Cy')).toMatchObject({ status: 'turned' });
    expect(await rowsOf('Wound', await survivor('Bea'))).toHaveLength(wounds.length);
    await rest(1);
    expect(await rowsOf('Wound', await survivor('Bea'))).toEqual([]);
  });

  test('S42 in the second game the turned one is met again by name, and the dead stay dead', async () => {
    await goOut('second');
    expect(textOf(await game.joinLate(stage.players[3], { name: 'Cy' }))).toMatch(/Cy is dead/);
    // Whoever plays the horde sees all of it, and so can tell the test where to send Bea.
    await game.command('game join', { side: 'horde' }, stage.players[3]);
    const [{ name }] = await stage.players[3].autocomplete(game.threadId, 'map', { at: 'Cy' }, 'at');
    await game.command('game leave', {}, stage.players[3]);
    await game.command('gm move', { figure: 'Bea', to: /, (\w+)›/.exec(name)![1] });
    await game.command('gm remove', { figure: (await tokens('Cy'))[0].value });
    await comeHome();
    expect(await survivor('Cy')).toMatchObject({ status: 'at-rest', games: 1 });
  });

  test('after the third, the chronicle and leaderboard tell it all', async () => {
    await goOut('third');
    await comeHome();
    expect((await survivor('Bea')).games).toBe(3);
    const story = (await stage.sql('SELECT text FROM Chronicle ORDER BY id')).map(({ text }) => text).join('\n');
    expect(story).toMatch(/Game 1[\s\S]*skill rises[\s\S]*Cy turns[\s\S]*Game 2[\s\S]*Cy is laid to rest[\s\S]*Game 3/);
    expect(await camp().told()).toMatch(/Bea\*\* is healed/);
    expect(story).not.toMatch(/needing \d+|skill \d+,|Played by/);
    expect(textOf(await game.command('campaign chronicle'))).toMatch(/† \*\*Cy\*\*, turned on day/);
    expect(textOf(await game.command('campaign leaderboard'))).toMatch(/1\. \*\*=1\+1 Ace\*\* · 5\d kills/);
    expect(textOf(await game.command('sheet'))).toMatch(/3 games survived/);
  });

  test('an export imports whole on another server; a damaged or newer file changes nothing', async () => {
    const exported = await game.command('campaign export');
    const json = fileOf(stage.playground, exported, 0).toString();
    expect(fileOf(stage.playground, exported, 1).toString()).toContain("\r\n'=1+1 Ace,Player 1,alive,");
    const abroad = playerOf(stage.playground, 0, 1);
    const load = (text: string) =>
      abroad.command(abroad.channelId, 'campaign import', { file: { name: 'c.json', data: Buffer.from(text) } });
    expect(textOf(await load(json.slice(0, 200)))).toMatch(/not valid JSON/);
    expect(textOf(await load(json.replace('"version": 2', '"version": 3')))).toMatch(/newer release/);
    expect(textOf(await load(json.replace('"status": "alive"', '"status": "well"')))).toMatch(
      /survivors\\\[0\\\]\.status/,
    );
    expect(textOf(await load(json.replace('"Bea"', '"Bee"')))).toMatch(/damaged or changed/);
    expect(abroad.threads()).toEqual([]);
    const threadId = threadIn(await load(`\ufeff${json.replaceAll('\n', '\r\n')}`));
    const [first, again] = [
      json,
      fileOf(stage.playground, await abroad.command(threadId, 'campaign export')).toString(),
    ].map((text) => JSON.parse(text));
    expect(again.campaign).toEqual(first.campaign);
    expect(again.chronicle).toEqual([
      ...first.chronicle,
      expect.objectContaining({ day: first.campaign.day, text: expect.stringMatching(/imported/) }),
    ]);
  });
});

test('a one-off game’s survivors found a campaign, once, and its deadline rolls for the absent and closes a vote', async () => {
  await stage.sql('DELETE FROM Campaign');
  const game = await startGame(stage, 2, { bots: 1 });
  await game.command('game end');
  const last = await game.latest();
  await game.players[1].click(last, 'Found a campaign');
  expect(textOf(await game.players[0].click(last, 'Found a campaign'))).toMatch(/already part/);
  expect(await stage.sql('SELECT name FROM Survivor WHERE userId NOT NULL')).toEqual([
    { name: 'Player 1' },
    { name: 'Player 2' },
  ]);

  const camp = campIn(stage, game.threadId);
  await stage.sql(
    "INSERT INTO Infection (survivorId, bites, rolls, course, feverEndsOn) VALUES (?, 1, 0, 'unrolled', 9)",
    (await survivor('Player 2')).id,
  );
  expect(textOf(await game.command('campaign rest'))).toMatch(/infection rolls/);
  const ballot = await camp.post();
  await game.players[0].click(ballot, buttonsOf(ballot).find(({ custom_id }) => custom_id.startsWith('vote:')).label);
  await camp.lapse();
  await game.waitFor(saying(/Player 2\*\* rolls against infection/));
  expect(await stage.sql("SELECT count FROM Item WHERE name = 'medicine'")).toEqual([{ count: 1 }]);
  await eventually(async () => expect((await game.record()).phase).toBe('lobby'));
  await game.waitFor(hasButton('Start'));
  expect(textOf(await game.command('game join', { name: 'Player 2' }, game.players[1]))).toMatch(/fever until day 9/);
  expect(stage.errors()).toEqual([]);
});

test('a campaign whose thread was deleted moves to a new one, among several on its server', async () => {
  const player = stage.players[5];
  const found = async (name: string) => threadIn(await player.command(player.channelId, 'campaign new', { name }));
  const [, lost] = [await found('Kept'), await found('Lost')];
  await settled(stage);
  stage.faults.deleteThread(lost);
  await player.command(player.channelId, 'campaign recruit', { name: 'Wren' });
  await player.waitFor(player.threads().at(-1).id, saying(/### Lost[\s\S]*Wren/));
});

test.each(['cards', 'commandos', 'mayhem'])('in %s, figures carry their record into the next game', async (ruleset) => {
  await stage.sql('DELETE FROM Campaign');
  const game = await startGame(stage, 1, { ruleset, difficulty: 'easy' });
  const kills = async () =>
    (await stage.sql('SELECT sum(kills) AS total FROM Tally WHERE gameId = ?', (await game.record()).id))[0].total;
  while ((await kills()) === 0) await game.playTurn();
  await game.command('game end');
  await game.command('campaign new', { arc: 'endless', difficulty: 'book' });
  await stage.sql('DELETE FROM Infection');
  await stage.sql("UPDATE Campaign SET record = json_set(record, '$.seed', 'fixed')");
  const [{ name }] = await stage.sql(
    "SELECT name FROM Survivor JOIN Kill ON survivorId = id WHERE status = 'alive' AND count > 0",
  );
  // Only cards are kept; soldiers are issued their weapons for each mission.
  const kept = ruleset === 'cards' ? /\d+ kills?|Carries .*/g : /\d+ kills?/g;
  const record = async () => textOf(await game.command('sheet', { name })).match(kept);
  const before = await record();
  await campIn(stage, game.threadId).answerAll(game.players[0]);
  await stage.tamper(game.threadId, 'seed', 'next');
  await game.command('game join', { name });
  await game.command('game start');
  expect(await record()).toEqual(before);
  expect(await kills()).toBe(0);
  expect(stage.errors()).toEqual([]);
});

test('a campaign at the limits of roster and chronicle imports, opens and exports whole', async () => {
  const pace = { period: null, skipWeekends: false, zone: 'UTC' };
  const saga = newSaga({ name: 'Old', rulesetId: 'survivors', difficulty: 'normal', variants: [], pace });
  saga.survivors = Array.from({ length: 1000 }, (_, index) => ({
    ...{ number: index + 1, userId: null, name: `Veteran ${index}`, status: 'dead', games: 1, diedOn: 1 },
    stats: { skill: 10 },
    wounds: [{ place: 'arm', bite: true, healsOn: index }],
    infection: { bites: 1, rolls: 1, course: 'lost', feverEndsOn: index },
    kills: { runner: index + 1, walker: 2 },
    gear: [{ name: 'grenade', count: index + 1 }],
  }));
  const chronicle = Array.from({ length: 50_000 }, (_, day) => ({
    day,
    text: day % 2 ? `${day}` : `"Zoë's" 🧟 \\ ${day}`,
  }));
  const json = exportCampaign({ ...saga, id: 'old', invited: {} }, chronicle);
  const player = playerOf(stage.playground, 5, 1);
  const file = { name: 'c.json', data: Buffer.from(json) };
  const threadId = threadIn(await player.command(player.channelId, 'campaign import', { file }));
  expect(textOf(await player.command(threadId, 'campaign chronicle'))).toMatch(/† \*\*Veteran 999\*\*/);
  const exported = JSON.parse(fileOf(stage.playground, await player.command(threadId, 'campaign export')).toString());
  expect(exported.campaign.survivors).toEqual(JSON.parse(json).campaign.survivors);
  expect(exported.campaign.survivors).toMatchObject(saga.survivors);
  expect(exported.chronicle.slice(0, chronicle.length)).toEqual(chronicle);
});
