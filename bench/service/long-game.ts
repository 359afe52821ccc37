import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { marksOf } from '../../src/engine/board/board.js';
import { cellName } from '../../src/engine/board/cell-names.js';
import { writeTextMap } from '../../src/maps/text.js';
import { generateTown } from '../../src/maps/town/index.js';
import { packagePath } from '../../src/paths.js';
import { gameInThread } from '../../src/store/games.js';
import { growthsOf, percentile, type Row } from '../row.js';
import { openRig } from './rig.js';
import { outboxEmptied, Visitor } from './visitor.js';

const LAST_TURN = 300;
const TIMED_TURNS = 9;
const ZOMBIES = 30;

/** A whole turn through Discord in a game that is nearly 300 turns old, beside one in a game that has just begun. */
export async function run(seed: string): Promise<Row[]> {
  const rig = await openRig();
  await rig.launch();
  const { players, guilds } = rig.playground.world;
  const town = generateTown({ seed, style: 'suburb', width: 48, height: 48 });
  const empty = { zombies: [0, 0, 0], reinforcements: [0, 0, 0] };
  const scenario = {
    ...JSON.parse(readFileSync(packagePath('tests/fixtures/scenarios/survivors/cross-town.json'), 'utf8')),
    lastTurn: LAST_TURN,
    difficulty: { easy: empty, normal: empty, hard: empty },
  };
  const options = {
    map: { name: 'town.txt', data: Buffer.from(writeTextMap(town)) },
    file: { name: 'long.json', data: Buffer.from(JSON.stringify(scenario)) },
  };

  async function gameAt(turn: number, userId = ''): Promise<Visitor> {
    const outside = new Visitor(rig, { userId, channelId: guilds[0]?.generalId ?? '' });
    const player = outside.following(await outside.command('game new', options).act());
    await player.command('game start').act();
    await outboxEmptied(rig);
    for (let played = 1; played < turn; played++) await playTurn(player);
    const at = cellName(town, (marksOf(town, 'objective')[0] ?? assert.fail('The town has no exit')).cell);
    await player.command('gm spawn', { kind: 'stumbler', at, count: ZOMBIES }).act();
    await outboxEmptied(rig);
    return player;
  }

  async function playTurn(player: Visitor): Promise<number> {
    const [posts, started] = [player.posts.length, performance.now()];
    await player.command('order').act();
    await player.command('order', { text: 'still' }).act();
    while (player.posts.length === posts) await setTimeout(1);
    return performance.now() - started;
  }

  const old = await gameAt(LAST_TURN - TIMED_TURNS, players[0]?.id);
  const young = await gameAt(1, players[1]?.id);
  const [late, early]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TIMED_TURNS; turn++) {
    for (const [player, samples] of [[old, late] as const, [young, early] as const]) {
      samples.push(await playTurn(player));
      // The pinned status is edited a little after each post.
      await setTimeout(200);
    }
  }
  assert.equal((await gameInThread(rig.store.db, old.place.channelId))?.turn, LAST_TURN);
  await rig.close();
  const medianOf = (samples: number[]) => new Map([['turn-300', percentile(samples, 0.5)]]);
  return growthsOf(medianOf(early), medianOf(late));
}
