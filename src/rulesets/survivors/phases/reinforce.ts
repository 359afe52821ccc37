import { lookUp } from '../../../engine/dice/dice.js';
import { groupBy, lowest } from '../../../engine/lists.js';
import { freshNames } from '../../../engine/text/names.js';
import { isPlaying, takenCells } from '../figures.js';
import { type Play, roomNear, tell } from '../play.js';
import { raise } from '../setup/horde.js';
import { enlist } from '../setup/party.js';
import { MOST_ZOMBIES, REINFORCEMENT_TABLE } from '../tables.js';
import type { Declared } from './declare.js';

/** S9 (7) and (8), S10. The party learns of arrivals only by seeing them. */
export function reinforce(play: Play, { horde }: Declared): void {
  const { dice, entries } = play;
  if (entries.every(({ sealed }) => sealed) || play.zombies.length >= MOST_ZOMBIES) return;
  const tableRoll = dice.roll(20, 'reinforcements');
  const { locations, sides } = lookUp(REINFORCEMENT_TABLE, tableRoll);
  tell(play, { kind: 'reinforced', roll: tableRoll, locations }, false);
  const taken = takenCells(play);
  for (let location = 0; location < locations; location++) {
    const pick = (location === 0 && horde.muster) || dice.roll(entries.length, 'entry point');
    const roll = dice.roll(sides, 'group size');
    const entry = entries[pick - 1];
    if (!entry) continue;
    if (!entry.sealed) play.owed += roll * play.strength.reinforcements;
    const count = Math.floor(play.owed);
    play.owed -= count;
    const classRolls = count > 0 ? raise(play, roomNear(play, entry.cell, count, taken), false) : [];
    tell(play, { kind: 'placed', rule: 'S10', near: entry.cell, pick, roll, classRolls }, false);
  }
}

/** S11: arrives in time to take an order on the named turn, and goes to the seat with the fewest left. */
export function bringRelief(play: Play): void {
  for (const { at } of play.mission.relief.filter(({ turn }) => turn === play.turn + 1)) {
    const seats = groupBy(play.survivors, ({ seat }) => seat);
    const neediest = lowest(seats, ([, figures]) => figures.filter(isPlaying).length);
    const turned = [...play.zombies.flatMap(({ name }) => name ?? []), ...play.laidToRest];
    const taken = [...play.survivors, ...play.companions].map(({ name }) => name).concat(turned);
    const place = at === 'objective' ? (play.exit ?? play.start) : play.start;
    if (neediest) enlist(play, { seat: neediest[0], side: 'party', names: freshNames(1, taken) }, place);
  }
}
