import { countOf, withItem } from '../engine/contract/character.js';
import { Refusal } from '../engine/refusal.js';
import { bold, counted, text, who } from '../engine/text/report.js';
import type { Campaign } from '../store/campaign-record.js';
import { playerName } from '../store/cast.js';
import type { Camp, Member } from './camp.js';
import { SUPPLIES } from './stash.js';

export const LAST_DAY = 100_000;

/** Fevers end and wounds heal as the calendar moves. */
export function passDays(camp: Camp, days: number): void {
  const { campaign } = camp;
  for (let passed = 0; passed < days; passed++) {
    campaign.day++;
    camp.isNewDay = true;
    for (const survivor of campaign.survivors.filter(({ status }) => status === 'alive')) {
      const { name, infection, wounds } = survivor;
      if (infection && infection.feverEndsOn <= campaign.day) {
        survivor.infection = null;
        if (infection.course === 'lost') {
          Object.assign(survivor, { status: 'turned', diedOn: campaign.day });
          camp.chronicle(text`The fever ends, and ${bold(who(name))} turns. They are out there now, with the horde.`);
          continue;
        }
        camp.chronicle(text`The fever breaks, and ${bold(who(name))} can go out again.`);
      }
      survivor.wounds = wounds.filter(({ healsOn }) => healsOn > campaign.day);
      const healed = wounds.length - survivor.wounds.length;
      if (healed > 0) camp.chronicle(text`${bold(who(name))} is healed of ${counted(healed, 'wound')}.`);
    }
  }
}

/** One supply feeds one survivor for a week. */
export function restCost({ survivors }: Campaign, days: number): number {
  return Math.ceil((survivors.filter(({ status }) => status === 'alive').length * days) / 7);
}

export function rest(camp: Camp, member: Member, days: number): void {
  const { campaign } = camp;
  camp.mustBeMember(member);
  camp.mustBeAtEase();
  if (campaign.day + days > LAST_DAY) throw new Refusal(`The calendar ends on day ${LAST_DAY}.`);
  const [cost, held] = [restCost(campaign, days), countOf(campaign.stash, SUPPLIES)];
  if (cost > held)
    throw new Refusal(
      `Resting ${counted(days, 'day')} takes ${cost} supplies, and the stash has ${held}. Rest for less, or go out for more.`,
    );
  campaign.stash = withItem(campaign.stash, SUPPLIES, -cost);
  camp.chronicle(
    text`${bold(playerName(member))} calls a rest of ${counted(days, 'day')}, which uses ${counted(cost, 'supply', 'supplies')}.`,
  );
  passDays(camp, days);
}
