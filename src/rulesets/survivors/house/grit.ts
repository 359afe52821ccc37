// H6: two points of resolve for a mission.
import { touches } from '../contact.js';
import { terrainIn } from '../doors.js';
import { partyOf } from '../figures.js';
import type { SurvivorOrder } from '../orders/order.js';
import { type Play, tell } from '../play.js';
import type { Living, Survivor, Zombie } from '../state.js';
import { GRIT } from './tables.js';

export const gritOf = ({ gritSpent = 0 }: Survivor): number => GRIT.most - gritSpent;

/** The survivor as an order's odds must see them. Grit goes on a panic, if there is one, and otherwise on the tests. */
export const asOrdered = (survivor: Survivor, { grit }: Pick<SurvivorOrder, 'grit'>): Survivor =>
  grit && survivor.nerve !== 'routing' ? { ...survivor, boost: GRIT.bonus } : survivor;

export function spendGrit(play: Play, survivor: Survivor): void {
  const endsPanic = survivor.nerve === 'routing';
  survivor.gritSpent = (survivor.gritSpent ?? 0) + 1;
  if (endsPanic) survivor.nerve = 'steady';
  else survivor.boost = GRIT.bonus;
  tell(play, { kind: 'gritted', who: survivor.name, endsPanic });
}

export function earnGrit(play: Play, survivor: Survivor): void {
  if (!survivor.gritSpent) return;
  survivor.gritSpent--;
  tell(play, { kind: 'heartened', who: survivor.name });
}

/** Destroying a zombie that has hold of a friend counts as saving them. */
export function creditKill(play: Play, zombie: Zombie, by: Living | undefined): void {
  const isSaved = (friend: Survivor) =>
    friend !== by && friend.heldBy?.includes(zombie.number) && touches(terrainIn(play), friend.cell, zombie.cell);
  if (by?.kind === 'survivor' && by.gritSpent && partyOf(play).some(isSaved)) earnGrit(play, by);
}
