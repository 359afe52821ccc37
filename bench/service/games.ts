import { ChannelType } from 'discord.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { postMessage } from '../../src/playground/messages.js';
import { BOT_ID } from '../../src/playground/seed.js';
import type { Game } from '../../src/store/game-record.js';
import { addPlayers, insertGame } from '../../src/store/games.js';
import { newId } from '../../src/store/ids.js';
import { packStep, saveSteps } from '../../src/store/steps.js';
import { openGame, start } from '../../src/table/lifecycle.js';
import { Master } from '../../src/table/master.js';
import { join } from '../../src/table/seats.js';
import { DAY } from '../../src/table/time.js';
import type { Rig } from './rig.js';

function newThread({ playground: { world } }: Rig) {
  const { id: guildId = '', generalId: parentId = '', postId = '' } = world.guilds[0] ?? {};
  const thread = structuredClone(world.channel(postId).thread);
  const channel = world.saveChannel({
    id: world.nextId(),
    type: ChannelType.PublicThread,
    name: 'Game',
    guildId,
    parentId,
    thread,
  });
  const status = postMessage(world, channel, { body: { content: 'Status' } }, { authorId: BOT_ID });
  return { home: { guildId, parentId, threadId: channel.id }, statusMessageId: status.id };
}

/** Stores `count` three-player games, a few turns in. `distinct` are played, and the rest are copies of those. */
export async function storeGames(rig: Rig, seed: string, count: number, distinct = count): Promise<Game[]> {
  const { players } = rig.playground.world;
  const dice = seededDice(seed, 'stored games');
  const plan = { title: ['Game'], rulesetId: 'survivors', scenario: 'cross-town', variants: [], sideThreads: false };
  const pace = { period: DAY, skipWeekends: false, zone: 'UTC' };
  const games: Game[] = [];
  for (let index = 0; index < distinct; index++) {
    await rig.store.write(async (db) => {
      const people = [0, 1, 2].map((seat) => ({
        userId: players[(index * 3 + seat) % players.length]?.id ?? '',
        player: `Player ${seat + 1}`,
      }));
      const [master = { userId: '', player: '' }] = people;
      const { home, statusMessageId } = newThread(rig);
      const update = openGame(db, home, master, { ...plan, pace, difficulty: 'normal' });
      const { game, ruleset, steps } = update;
      Object.assign(game, { seed: `${seed} ${index}`, statusMessageId });
      for (const person of people) await join(update, person);
      await start(update, master);
      for (let turns = dice.roll(4, 'turns'); turns > 0 && game.phase === 'playing'; turns--)
        await Master.at(update, master).resolve();
      update.posts.length = 0;
      update.statusChanged = false;
      await update.save(db);
      games.push(game);
      const last = steps.slice(-1).map((step) => packStep(ruleset, game.cast, step, update.state));
      for (let copies = index + distinct; copies < count; copies += distinct) {
        const copy = { ...game, id: newId(), ...newThread(rig) };
        await insertGame(db, copy);
        await addPlayers(db, copy.id, game.cast);
        await saveSteps(db, copy.id, last);
        games.push(copy);
      }
    });
  }
  return games.filter(({ phase }) => phase === 'playing');
}

/** Where each awaited player of a game sits. */
export const placesIn = ({ seats, clock, home }: Game) =>
  seats
    .filter(({ id }) => clock?.seats.includes(id))
    .map(({ userId }) => ({ userId: userId ?? '', channelId: home.threadId }));
