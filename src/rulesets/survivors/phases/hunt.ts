import type { Cell } from '../../../engine/board/cells.js';
import { memoised } from '../../../engine/memo.js';
import { type Field, fieldToward } from '../../../engine/routes/routes.js';
import type { Ways } from '../../../engine/routes/ways.js';
import { cellsTouching } from '../contact.js';
import { terrainIn } from '../doors.js';
import { companyOf, isFeeding, isSealedOff, partyOf, takenCells } from '../figures.js';
import { type Traveller, waysFor, zombieLegs } from '../mobility.js';
import type { Play } from '../play.js';
import type { Survivor } from '../state.js';
import { QUARRY_LEEWAY, type ZombieClass } from '../tables.js';
import type { Declared } from './declare.js';
import { shamble } from './shamble.js';

/** Shared by all the classes that go the same ways. */
interface Scent {
  readonly ways: Ways;
  readonly nearest: Field;
  readonly quarry: Field | undefined;
}

/** S9 (6), S14. The nearest move first, so that those behind can close up. */
export function moveZombies(play: Play, { horde }: Declared): void {
  const terrain = terrainIn(play);
  // H8: the dead have lost the scent of whoever hides.
  const party = partyOf(play).filter(({ isHiding }) => !isHiding);
  const around = ({ cell }: { cell: Cell }) => cellsTouching(terrain, cell);
  const quarry = party.find(({ id }) => id === horde.quarry);
  const scentBy = memoised((legs: Traveller): Scent => {
    const ways = waysFor(play, legs);
    const toward = (prey: Survivor[]) =>
      fieldToward(
        ways,
        prey.flatMap((one) => [one.cell, ...around(one)]),
      );
    return { ways, nearest: toward(party), quarry: quarry && toward([quarry]) };
  });
  const scentOf = (zombieClass: ZombieClass) => scentBy(zombieLegs(play, zombieClass));

  const hunters = play.zombies
    .filter((zombie) => !zombie.lurking && !isFeeding(play, zombie) && !play.spent.has(zombie))
    .map((zombie) => ({ zombie, distance: scentOf(zombie.class).nearest.at(zombie.cell) }));
  const crowd = { taken: takenCells(play), contact: new Set(companyOf(play).flatMap(around)) };
  for (const { zombie, distance } of hunters
    .filter((one) => one.distance < Infinity)
    .sort((a, b) => a.distance - b.distance)) {
    const { ways, nearest, quarry } = scentOf(zombie.class);
    shamble(play, zombie, ways, quarry && quarry.at(zombie.cell) <= distance + QUARRY_LEEWAY ? quarry : nearest, crowd);
  }
  // S35: one that can never reach anybody is no longer inside.
  if (!isSealedOff(play) || party.length < partyOf(play).length) return;
  const shutAway = hunters.filter(({ zombie, distance }) => distance === Infinity && !play.sight[zombie.cell]);
  play.zombies = play.zombies.filter((zombie) => !shutAway.some((one) => one.zombie === zombie));
}
