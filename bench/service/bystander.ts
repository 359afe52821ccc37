import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { wordsIn } from '../../src/playground/component-tree.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import { note } from '../race.js';
import { percentile, type Row, rowOf } from '../row.js';
import { storeGames } from './games.js';
import { openRig } from './rig.js';
import { trafficIn, until } from './traffic.js';
import { type Deed, outboxEmptied, Visitor } from './visitor.js';
import { crowdedSurvivors, fullCampaign, hugePicture, tangledMap, toughMayhem, townMap } from './worst-inputs.js';

const RATE = 25;
/** Each input is kept up for this long, which gives a p99 of 250 answers or more. */
const SECONDS = 10;
const TARGET = 3;
const ACKNOWLEDGE_MS = 3000;

/** Uploads are rationed by the minute, so `newHog` gives another user each time. */
type Attack = (newHog: () => Visitor, goesOn: () => boolean) => Promise<void>;

/** An input that is refused would flatter the result. */
async function succeed({ act, name }: Deed, success: RegExp) {
  const answer = await act();
  assert.match(wordsIn(answer as MessagePayload), success, name);
  return answer;
}

const open = async (hog: Visitor, command: string, options: Parameters<Visitor['command']>[1]) =>
  hog.following(await succeed(hog.command(command, options), /<#\d+>/));

const playing =
  (options: Parameters<Visitor['command']>[1]): Attack =>
  async (newHog, goesOn) => {
    while (goesOn()) {
      const player = await open(newHog(), 'game new', options);
      await succeed(player.command('game start'), /has started/);
      for (let turn = 0; turn < 5 && goesOn(); turn++) {
        await player.command('order').act();
        await player.command('map', { zoom: 'whole', overlay: 'threat' }).act();
        await player.command('gm resolve').act();
      }
      await succeed(player.command('game export'), /The story/);
    }
  };

async function attacks(founder: Visitor, founderId: string): Promise<Record<string, Attack>> {
  const [picture, portrait, campaign] = [await hugePicture(10_000), await hugePicture(7000), fullCampaign(founderId)];
  const [tangle, town] = [tangledMap(), townMap(50)];
  return {
    'the largest mayhem': playing({ ruleset: 'mayhem', bots: 5, file: toughMayhem() }),
    'the largest game that is not sent to the background': playing({
      ruleset: 'mayhem',
      bots: 2,
      difficulty: 'hard',
      map: town,
    }),
    'the largest survivors': playing({ bots: 7, file: crowdedSurvivors() }),
    async 'a map of 99,000 points'(newHog, goesOn) {
      for (let count = 0; goesOn(); count++) {
        await open(newHog(), 'game new', { name: `Tangle ${count}`, map: tangle });
        await setTimeout(1000);
      }
    },
    async 'pictures of 100 and 49 megapixels'(newHog, goesOn) {
      while (goesOn()) {
        const hog = newHog();
        await open(hog, 'game new', { map: picture, cells: '128x128' });
        await succeed(hog.command('me', { portrait }), /Time zone/);
      }
    },
    async 'the largest campaign'(_, goesOn) {
      while (goesOn()) {
        const member = await open(founder, 'campaign import', { file: campaign });
        await succeed(member.command('roll', { dice: '1d20+skill' }), /skill/);
        await succeed(member.command('campaign rest'), /calls a rest|voted to rest/);
        for (const page of ['roster', 'leaderboard', 'chronicle'])
          await succeed(member.command(`campaign ${page}`), /###/);
        await succeed(member.command('campaign export'), /carry on/);
      }
    },
    async '17 replays at once'(newHog, goesOn) {
      const player = await open(newHog(), 'game new', { bots: 5, ruleset: 'mayhem' });
      await player.command('game start').act();
      for (let turn = 0; turn < 8; turn++) await setTimeout(600).then(player.command('gm resolve').act);
      const replays = Array.from({ length: 17 }, () => player.command('game replay', { whole: true }).act());
      // The playground gives up on an answer after a minute.
      await Promise.allSettled(replays);
      while (goesOn()) await setTimeout(100);
    },
  };
}

/** The p99 of whole answers on one server while another does the worst that it may, beside three times that with no such load. */
export async function run(seed: string): Promise<Row[]> {
  const rig = await openRig({ players: 300 });
  const traffic = trafficIn(rig, await storeGames(rig, seed, 5000, 30), seed);
  const delaysWhile = async (goesOn: () => boolean) => (await traffic(RATE, goesOn)).map(({ ms }) => ms);
  const { world } = rig.playground;
  const userId = (index: number) => world.players.at(-1 - index)?.id ?? '';
  const hogAt = (index: number) =>
    new Visitor(rig, { userId: userId(index), channelId: world.guilds[1]?.generalId ?? '' });
  let hogs = 0;
  const all = await attacks(hogAt(0), userId(0));
  await rig.launch();
  await delaysWhile(until(10));
  const idle = percentile(await delaysWhile(until(2 * SECONDS)), 0.99);
  note('bystander', `idle: p99 ${idle.toFixed(0)} ms`);
  let worst = 0;
  for (const [name, attack] of Object.entries(all)) {
    let isOn = true;
    const stop = () => {
      isOn = false;
    };
    const [delays] = await Promise.all([
      delaysWhile(() => isOn),
      attack(() => hogAt(++hogs), until(SECONDS)).finally(stop),
    ]);
    const [p99, slowest] = [percentile(delays, 0.99), percentile(delays, 1)];
    note('bystander', `${name}: p99 ${p99.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms, of ${delays.length}`);
    // One answer that is late or lost fails the row, whatever the p99.
    worst = Math.max(worst, slowest > ACKNOWLEDGE_MS ? slowest : p99);
    await outboxEmptied(rig);
  }
  await rig.close();
  return [rowOf('bystander', worst, TARGET * idle, 'ms')];
}
