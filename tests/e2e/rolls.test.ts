import { MessageFlags } from 'discord.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GROUP_DM } from '../../src/playground/seed.js';
import { openStage, type Stage } from '../support/bot.js';
import { expectNoMishaps, startGame } from '../support/play.js';
import { playerOf, textOf } from '../support/player.js';

let stage: Stage;
beforeAll(async () => {
  stage = await openStage();
});
afterAll(() => stage.close());
expectNoMishaps(() => stage);

const isPrivate = ({ flags }) => Boolean(flags & MessageFlags.Ephemeral);

test('a roll takes a named figure’s stat', async () => {
  const game = await startGame(stage, 2);
  for (const [index, value] of [7, 15].entries())
    await game.command('gm edit', { figure: `Player ${index + 1}`, field: 'morale', value });
  const roll = async (options) => textOf(await game.command('roll', { dice: 'morale', ...options }));
  expect(await roll({})).toMatch(/morale 7/);
  expect(await roll({ figure: 'player 2' })).toMatch(/morale 15.*For Player 2/s);
  expect(await roll({ figure: 'Wren' })).toMatch(/nobody called "Wren".*Player 1 and Player 2/);
  expect(await roll({ save: 'Morale' })).toMatch(/is a roll already/);
  await roll({ save: 'nerve' });
  expect(await roll({ dice: 'nerve', figure: 'Player 2' })).toMatch(/morale 15/);
  const offered = await game.players[0].autocomplete(game.threadId, 'roll', { figure: '2' }, 'figure');
  expect(offered.map(({ value }) => value)).toEqual(['Player 2']);
});

test('saved rolls are their owner’s, are suggested, take additions, and go when deleted or forgotten', async () => {
  const [, , owner, other] = stage.players;
  const roll = async (options, player = owner) => textOf(await player.command(player.channelId, 'roll', options));
  const offers = (dice: string) => owner.autocomplete(owner.channelId, 'roll', { dice }, 'dice');
  expect(await roll({ dice: '1d1+40', save: 'Sawn-Off' })).toMatch(/41.*saved as sawn-off/s);
  await roll({ dice: '1d1+60', save: 'sawn-off close' });
  await roll({ dice: '1d20; 2d6', save: 'both' });
  const [offer, ...others] = await offers('SAW');
  expect([offer, others.length, await offers('1d1')]).toEqual([
    { name: 'sawn-off ‹1d1+40›', value: 'sawn-off' },
    1,
    [],
  ]);
  expect(await roll({ dice: offer.name })).toMatch(/\*\*41\*\*/);
  expect(await roll({ dice: 'Sawn-off-2' })).toMatch(/\*\*39\*\*/);
  expect(await roll({ dice: 'sawn-off close + 2' })).toMatch(/\*\*63\*\*/);
  expect(await roll({ dice: 'both +2' })).toMatch(/only a comment/);
  expect(await roll({ dice: 'both # the door' })).toMatch(/the door/);
  expect(await roll({ dice: 'both' }, other)).toMatch(/neither dice nor a stat/);
  expect(await roll({ dice: '1d6', save: 'd20' })).toMatch(/is a roll already/);
  expect(await roll({ dice: '1d6', save: '@here' })).toMatch(/starts with a letter/);
  expect(await roll({ dice: '1d', save: 'broken' })).not.toMatch(/saved/);

  for (let count = 3; count < 25; count++) await roll({ dice: '1d6', save: `spare ${count}` });
  expect(await roll({ dice: '1d6', save: 'more' })).toMatch(/25 saved rolls/);
  expect(await roll({ dice: '1d8', save: 'both' })).toMatch(/saved as both/);
  expect(await roll({ dice: 'both', delete: true })).toMatch(/Deleted \*\*both\*\*, which was 1d8/);
  expect(await offers('')).toHaveLength(24);
  await owner.click(await owner.command(owner.channelId, 'me', { forget: true }), 'Forget me');
  expect(await offers('')).toEqual([]);
});

test('/roll, /rules and /me go with a user who has added the app, where there is no bot', async () => {
  stage.faults.removeBot(1);
  const [without, user] = [0, 1].map((index) => playerOf(stage.playground, index, 1));
  await user.command(user.dmId, 'roll', { dice: '1d1+40', save: 'axe' });
  for (const place of [user.channelId, user.postId, GROUP_DM.id]) {
    const rolled = await user.command(place, 'roll', { dice: 'axe' });
    expect([textOf(rolled), isPrivate(rolled)]).toEqual([expect.stringMatching(/41/), false]);
    expect((await user.command(place, 'roll', { dice: '1000d1000' })).attachments).toHaveLength(1);
    expect(textOf(await user.command(place, 'roll', { dice: 'skill', figure: 'Mara' }))).toMatch(/nobody called/);
    expect(textOf(await user.command(place, 'rules', { search: 'S21' }))).toMatch(/^### S21/);
    expect(textOf(await user.select(await user.command(place, 'rules'), 0, /./))).not.toMatch(/went wrong/);
    expect(textOf(await user.command(place, 'me', { timezone: 'Berlin' }))).toMatch(/Berlin/);
    await expect(user.command(place, 'game new')).rejects.toThrow('no command');
    await expect(without.command(place, 'roll', { dice: '1d6' })).rejects.toThrow('no command');
  }
  stage.faults.overwrite(user.channelId, { id: user.id, deny: ['UseExternalApps'] });
  expect(isPrivate(await user.command(user.channelId, 'roll', { dice: '1d6' }))).toBe(true);
});

test('an application without User Install still starts, with every command for servers', async () => {
  const { world } = stage.playground;
  world.allowsUserInstall = false;
  await stage.restart();
  expect(new Set(world.commands.map(({ integration_types }) => String(integration_types)))).toEqual(new Set(['0']));
});
