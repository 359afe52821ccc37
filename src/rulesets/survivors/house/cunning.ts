// H8: hiding from the dead, and drawing them off.

import { type Cell, range } from '../../../engine/board/cells.js';
import { memoised } from '../../../engine/memo.js';
import { fieldToward } from '../../../engine/routes/routes.js';
import { test } from '../combat.js';
import { touches } from '../contact.js';
import { terrainIn } from '../doors.js';
import { companyOf, isFeeding, isLured, skillFor, takenCells } from '../figures.js';
import { type Traveller, waysFor, zombieLegs } from '../mobility.js';
import { shamble } from '../phases/shamble.js';
import { isSeen, type Play, tell } from '../play.js';
import type { Position, Survivor, Zombie } from '../state.js';
import { zombiesInSight } from '../targets.js';
import { distractionOf, has, SURE, shows, watchedWithin } from './knacks.js';

export function hide(play: Play, survivor: Survivor): boolean {
  const isSeen = zombiesInSight(play, survivor.cell, watchedWithin(survivor)).length > 0;
  if (!isSeen) survivor.isHiding = true;
  tell(play, { kind: 'hid', who: survivor.name, isSeen });
  if (!isSeen && zombiesInSight(play, survivor.cell).length > 0) shows(play, survivor, 'ghost');
  return true;
}

/** Those within so far of a noise that are free to go to it. Only an item fools one that has been drawn off before. */
export function drawnTo(position: Position, at: Cell, within: number, isItem: boolean): Zombie[] {
  const terrain = terrainIn(position);
  const company = companyOf(position);
  return position.zombies.filter(
    (zombie) =>
      range(position.board, at, zombie.cell) <= within &&
      !zombie.lurking &&
      (isItem || !zombie.lure) &&
      !isFeeding(position, zombie) &&
      !company.some(({ cell }) => touches(terrain, cell, zombie.cell)),
  );
}

/** Gives how many the party saw turn. */
export function lure(play: Play, at: Cell, { within, turns }: { within: number; turns: number }, isItem: boolean) {
  const drawn = drawnTo(play, at, within, isItem);
  for (const zombie of drawn) zombie.lure = { cell: at, until: play.turn + turns - 1 };
  return drawn.filter((zombie) => isSeen(play, zombie)).length;
}

export const distractingNumber = (survivor: Survivor): number =>
  has(survivor, 'drover') ? SURE : skillFor(survivor, 'task');

export function distract(play: Play, survivor: Survivor, at: Cell): boolean {
  const result = test(play.dice, distractingNumber(survivor), 'distract');
  const drawn = result.passed ? lure(play, at, distractionOf(survivor), false) : 0;
  tell(play, { kind: 'distracted', who: survivor.name, at, isShout: at === survivor.cell, test: result, drawn });
  if (drawn > 0) shows(play, survivor, 'drover');
  return true;
}

/** Before the hunt. They pass the living by, and have then had their move. */
export function followLures(play: Play): void {
  const lured = play.zombies.filter((zombie) => isLured(play, zombie) && !play.spent.has(zombie));
  if (lured.length === 0) return;
  const crowd = { taken: takenCells(play), contact: new Set<Cell>() };
  const fields = memoised((legs: Traveller) => memoised((at: Cell) => fieldToward(waysFor(play, legs), [at])));
  for (const zombie of lured) {
    const legs = zombieLegs(play, zombie.class);
    shamble(play, zombie, waysFor(play, legs), fields(legs)(zombie.lure?.cell ?? zombie.cell), crowd);
    play.spent.add(zombie);
  }
}
