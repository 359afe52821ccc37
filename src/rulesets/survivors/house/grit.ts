// H6: two points of resolve for a mission.

import { touches } from '../contact.js';
import { terrainIn } from '../doors.js';
import { partyOf } from '../figures.js';
import type { SurvivorOrder } from '../orders/order.js';
import { type Play, tell } from '../play.js';
import type { Living, Survivor, Zombie } from '../state.js';
import { noteDeed } from './bonds.js';
import { gritBonus, mostGrit, shows } from './knacks.js';

export const gritOf = (survivor: Survivor): number => mostGrit(survivor) - (survivor.gritSpent ?? 0);

/** The survivor as an order's odds must see them. Grit goes on a panic, if there is one, and otherwise on the tests. */
export const asOrdered = (survivor: Survivor, { grit }: Pick<SurvivorOrder, 'grit'>): Survivor =>
  grit && survivor.nerve !== 'routing' ? { ...survivor, boost: gritBonus(survivor) } : survivor;

export function spendGrit(play: Play, survivor: Survivor): void {
  const endsPanic = survivor.nerve === 'routing';
  survivor.gritSpent = (survivor.gritSpent ?? 0) + 1;
  if (endsPanic) survivor.nerve = 'steady';
  else survivor.boost = gritBonus(survivor);
  tell(play, { kind: 'gritted', who: survivor.name, endsPanic });
}

export function earnGrit(play: Play, survivor: Survivor): void {
  if (!survivor.gritSpent) return;
  survivor.gritSpent--;
  tell(play, { kind: 'heartened', who: survivor.name });
}

/** Destroying a zombie that has hold of a friend counts as saving them. */
export function creditKill(play: Play, zombie: Zombie, by: Living | undefined): void {
  if (by?.kind !== 'survivor') return;
  const isOn = ({ cell }: Survivor) => touches(terrainIn(play), cell, zombie.cell);
  const freed = partyOf(play).filter(
    (friend) => friend !== by && friend.heldBy?.includes(zombie.number) && isOn(friend),
  );
  // K15: only someone who has been wounded this turn or the last feels that they owe their life.
  for (const friend of freed) noteDeed(by, friend.hurtOn >= Math.max(1, play.turn - 1) ? 'saved' : 'covered', friend);
  if (freed.length > 0 || (by.gritSpent && isOn(by) && shows(play, by, 'battle-joy'))) earnGrit(play, by);
}
