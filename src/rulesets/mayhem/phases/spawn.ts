// M10, M27: the threat chart, and how the dead come onto the table.

import { type Cell, cellsOf, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { fieldToward, freeCellsNear } from '../../../engine/routes/routes.js';
import { forPartySize } from '../../../kit/missions/pressure.js';
import { tagOf } from '../../../kit/tags.js';
import { areaAround } from '../ground.js';
import type { HordeOrder } from '../orders/order.js';
import type { Play } from '../play.js';
import type { Threat, Wave } from '../scenario.js';
import type { State, Zombie } from '../state.js';
import { ENTRY_CLEARANCE, MOST_ZOMBIES } from '../tables.js';
import { playersIn, profileOf, swellOf } from '../view.js';
import { namedModels } from '../wording/names.js';

const HIGHEST_NUMBER = 999;
/** How far up the horde's road from the party new explosives are found. */
const FOUND_AT = 8;
const PLAYERS_PER_QUARRY = 3;

/** Numbers go round, so that a label stays short and one just killed is not met again at once. */
export function spawn(play: Play, kind: string, count: number, near: Cell): Zombie[] {
  const room = Math.min(count, MOST_ZOMBIES - play.zombies.length);
  if (room <= 0) return [];
  const used = new Set([...play.zombies, ...namedModels(play)].map(({ name }) => name));
  const { wounds } = profileOf(play, { kind });
  const zombies = freeCellsNear(play.ways, near, room, (cell) => !play.standing.has(cell)).map((cell) => {
    do play.lastNumber = (play.lastNumber % HIGHEST_NUMBER) + 1;
    while (used.has(tagOf(play.board, play.lastNumber)));
    return { name: tagOf(play.board, play.lastNumber), kind, cell, wounds };
  });
  for (const zombie of zombies) play.standing.set(zombie.cell, zombie);
  play.zombies = [...play.zombies, ...zombies];
  return zombies;
}

/** Brings on `share` of a wave, scaled to the party. What is left of a zombie comes with a later wave. */
export function spawnWave(play: Play, wave: Wave, near: Cell, share = 1): Zombie[] {
  return wave.flatMap(({ unit: kind, count }) => {
    const due =
      count * share * forPartySize(play.numbers, playersIn(play)) +
      (play.owed.find((owed) => owed.kind === kind)?.part ?? 0);
    const whole = Math.floor(due + 1e-9);
    play.owed = [...play.owed.filter((owed) => owed.kind !== kind), { kind, part: Math.max(0, due - whole) }];
    return spawn(play, kind, whole, near);
  });
}

/** The entry points well clear of the living, or else the furthest. In a break-out, those ahead come first. */
export function openEntries(state: State): Cell[] {
  const gap = (cell: Cell) => rangeToNearest(state.board, cellsOf(state.models), cell);
  const clear = state.entries.filter((cell) => gap(cell) >= ENTRY_CLEARANCE);
  const toExit = state.exit === undefined ? undefined : areaAround(state.board, state.exit).field;
  const ahead = clear.filter((cell) => toExit && state.models.some((model) => toExit.at(cell) < toExit.at(model.cell)));
  if (ahead.length > 0) return ahead;
  return clear.length > 0 ? clear : state.entries.toSorted((a, b) => gap(b) - gap(a)).slice(0, 1);
}

function chooseEntry(play: Play, wanted?: Cell): Cell {
  const entries = openEntries(play);
  if (wanted !== undefined && entries.includes(wanted)) return wanted;
  const face = play.dice.roll(entries.length, 'entry');
  const at = entries[face - 1] as Cell;
  play.events.push({ kind: 'entry', face, of: entries.length, at });
  return at;
}

export function layExplosives(play: Play, near: Cell, count: number): void {
  const isVacant = (cell: Cell) => !play.standing.has(cell) && !play.explosives.includes(cell);
  play.explosives = [...play.explosives, ...freeCellsNear(play.ways, near, count, isVacant)];
}

/** They turn up on the way from the party to `toward`. */
export function findExplosives(play: Play, toward: Cell, count: number): void {
  const toParty = fieldToward(play.ways, cellsOf(play.models));
  const found = lowest(toParty.wayBack(toward), (cell) => Math.abs(toParty.at(cell) - FOUND_AT));
  layExplosives(play, found ?? toward, count);
}

export function rollThreat(play: Play, { entry }: HordeOrder): void {
  const face = play.dice.roll(6, 'threat');
  const threat = play.mission.threats[face - 1] as Threat;
  const rolled = play.events.length;
  const at = threat.spawn.length + threat.explosives > 0 ? chooseEntry(play, entry) : undefined;
  const arrived = at === undefined ? 0 : spawnWave(play, threat.spawn, at, swellOf(play)).length;
  if (at !== undefined && threat.explosives > 0) findExplosives(play, at, threat.explosives);
  play.surge = threat.surge;
  play.gloom = threat.gloom;
  play.events.splice(rolled, 0, { kind: 'threat', face, threat, arrived, at });
}

export function bringQuarry(play: Play): void {
  const { quarry } = play.mission;
  if (quarry?.turn !== play.turn || play.models.length === 0) return;
  const count = Math.ceil(playersIn(play) / PLAYERS_PER_QUARRY);
  // A full table must not keep the quarry away, which would win the game.
  for (const straggler of play.zombies.splice(MOST_ZOMBIES - count)) play.standing.delete(straggler.cell);
  const zombies = spawn(play, quarry.unit, count, chooseEntry(play));
  const vigour = Math.min(1, forPartySize(play.numbers, playersIn(play)) / playersIn(play));
  for (const zombie of zombies) Object.assign(zombie, { isQuarry: true, wounds: Math.ceil(zombie.wounds * vigour) });
  play.events.push({ kind: 'quarry', zombies });
}
