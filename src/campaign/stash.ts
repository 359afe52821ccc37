import { countOf, type Item, withItem } from '../engine/contract/character.js';
import { Refusal } from '../engine/refusal.js';
import { bold, text, who } from '../engine/text/report.js';
import type { Camp, Member } from './camp.js';

export const SUPPLIES = 'supplies';
export const MEDICINE = 'medicine';
export const FIRST_STASH: readonly Item[] = [
  { name: SUPPLIES, count: 8 },
  { name: MEDICINE, count: 1 },
];

export const describeItems = (items: readonly Item[]): string =>
  items.map(({ name, count }) => `${name} ×${count}`).join(', ') || 'nothing';

/** What a survivor can take from the stash. Supplies and medicine are used where they lie. */
export const spareGear = (stash: readonly Item[]): Item[] =>
  stash.filter(({ name }) => name !== SUPPLIES && name !== MEDICINE);

export function takeGear(camp: Camp, member: Member, survivorNumber: number, name: string): void {
  const { campaign } = camp;
  const survivor = campaign.survivors.find(
    ({ number, userId, status }) => number === survivorNumber && userId === member.userId && status === 'alive',
  );
  if (!survivor) throw new Refusal('That survivor is not yours to equip.');
  camp.mustBeMember(member);
  if (campaign.gameId) throw new Refusal('The party is out on a game. Finish it first.');
  if (countOf(spareGear(campaign.stash), name) === 0) throw new Refusal(`The stash has no ${name} left.`);
  campaign.stash = withItem(campaign.stash, name, -1);
  survivor.gear = withItem(survivor.gear, name, 1);
  camp.tell(text`${bold(who(survivor.name))} takes from the stash: ${name}.`);
}
