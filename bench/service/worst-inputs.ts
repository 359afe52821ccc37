// Files at the very limits of what the bot accepts.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { exportCampaign, newSaga } from '../../src/campaign/file.js';
import { writeTextMap } from '../../src/maps/text.js';
import { generateTown } from '../../src/maps/town/index.js';
import { packagePath } from '../../src/paths.js';
import { lifeSchema } from '../../src/store/story-record.js';

const fileOf = (name: string, contents: object) => ({ name, data: Buffer.from(JSON.stringify(contents)) });
const shipped = (ruleset: string, id: string): object =>
  JSON.parse(readFileSync(packagePath('tests/fixtures/scenarios', ruleset, `${id}.json`), 'utf8'));
const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const atEveryLevel = <T>(level: T) => ({ easy: level, normal: level, hard: level });

/** Nobody can hurt anybody, so nothing thins out. With six seats, it has 180 models and 500 zombies. */
export function toughMayhem() {
  const tough = { ws: 1, strength: 1, toughness: 12, wounds: 30, initiative: 5, attacks: 10, leadership: 12, save: 2 };
  const [melee, ranged] = [
    { name: 'Fist', strength: 1 },
    { name: 'Gun', strength: 1, range: 48 },
  ];
  const living = { side: 'living', models: 10, bs: 5, gun: { ...ranged, shots: 6, rapidFire: true }, grenade: ranged };
  return fileOf('mayhem.json', {
    name: 'Tough',
    goal: 'Hold on.',
    win: 'hold',
    lastTurn: 60,
    map: { style: 'industrial', width: 96, height: 96 },
    force: ['wall', 'wall', 'wall'],
    units: [
      { id: 'wall', name: 'Wall', ...living, ...tough, melee },
      { id: 'lump', name: 'Lump', side: 'dead', ...tough, melee },
    ],
    horde: [{ unit: 'lump', count: 500 }],
    threats: many(6, () => ({ name: 'Nothing' })),
    difficulty: atEveryLevel([1, 1, 1]),
  });
}

/** Nearly 7,000 zombies. */
export const crowdedSurvivors = () =>
  fileOf('survivors.json', {
    ...shipped('survivors', 'sweep'),
    lastTurn: 300,
    map: { style: 'suburb', width: 96, height: 96 },
    difficulty: atEveryLevel({ zombies: [10, 10, 10], reinforcements: [10, 10, 10], skill: 1, health: 19 }),
  });

export function townMap(side: number) {
  const town = generateTown({ seed: 'worst', style: 'industrial', width: side, height: side });
  return { name: 'town.txt', data: Buffer.from(writeTextMap(town)) };
}

/** 99,000 points of wall. */
export const tangledMap = () =>
  fileOf('tangle.dd2vtt', {
    resolution: { map_size: { x: 128, y: 128 } },
    line_of_sight: many(990, (line) =>
      many(100, (point) => ({ x: 4 + point * 1.2, y: 4 + (line % 30) * 4 + ((point * 7 + line) % 10) / 25 })),
    ),
  });

export async function hugePicture(side: number) {
  const create = { width: side, height: side, channels: 3, background: '#567' } as const;
  return { name: 'huge.png', data: await sharp({ create }).png({ progressive: true }).toBuffer() };
}

/** 1,000 survivors with 20 details each, 1,000 players and 50,000 entries: nearly 10 MB. */
export function fullCampaign(userId: string) {
  const pace = { period: null, skipWeekends: false, zone: 'UTC' };
  const saga = newSaga({ name: 'Full', rulesetId: 'survivors', difficulty: 'normal', variants: [], pace });
  const member = { player: 'Someone', wins: 0, games: 0 };
  saga.members = Object.fromEntries(many(1000, (index) => [index === 0 ? userId : String(index), member]));
  saga.survivors = many(1000, (index) => ({
    ...{ number: index + 1, userId: index === 0 ? userId : String(index), name: `Veteran ${index}` },
    ...{
      status: 'alive' as const,
      games: 1,
      diedOn: null,
      infection: null,
      stats: { skill: 10, health: 10, morale: 10 },
    },
    life: lifeSchema.parse({}),
    wounds: many(4, () => ({ place: 'arm', bite: false, healsOn: 2 })),
    kills: Object.fromEntries(many(8, (kind) => [`kind ${kind}`, 5])),
    gear: many(8, (kind) => ({ name: `thing ${kind}`, count: 1 })),
  }));
  saga.stash = [{ name: 'supplies', count: 100_000 }];
  const chronicle = many(50_000, (index) => ({
    day: 1,
    text: `Entry ${index}: ${'the night *was* long. '.repeat(4)}`,
  }));
  return { name: 'full.json', data: Buffer.from(exportCampaign({ ...saga, id: 'full', invited: {} }, chronicle)) };
}
