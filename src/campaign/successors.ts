// K8: who a player goes on as, and what becomes of a leaver's people.

import { Refusal } from '../engine/refusal.js';
import { allOf, bold, text } from '../engine/text/report.js';
import type { Survivor } from '../store/campaign-record.js';
import { playerName } from '../store/cast.js';
import { NOBODY } from '../store/ids.js';
import { type Camp, type Member, named, undecided } from './camp.js';
import { lodgersOf } from './facts.js';
import { CAMP_DAYS } from './haven.js';
import { ballot, type Question } from './question.js';
import { isFit, livingOf, recruit } from './roster.js';
import { isSquadmate, promote, squadOf } from './squads.js';

const MOST_OFFERED = 20;

export function successorQuestions(camp: Camp, userId: string): Question[] {
  const { campaign, ruleset } = camp;
  const { council, day } = campaign;
  const leavesOn = day + (council?.hasDays ? CAMP_DAYS : 0);
  const mayGo = (survivor: Survivor) =>
    isFit(survivor) ||
    undecided(campaign).includes(survivor) ||
    (survivor.infection?.course === 'beaten' && survivor.infection.feverEndsOn <= leavesOn);
  if (!ruleset.campaign.recruit || livingOf(campaign, userId).some(mayGo)) return [];
  const others = lodgersOf(camp).filter((one) => !isSquadmate(one));
  const residents = [...squadOf(camp, userId), ...others, ...squadOf(camp, undefined)]
    .filter(isFit)
    .slice(0, MOST_OFFERED);
  const options = [
    ...residents.map(({ number, name, stats }) => ({
      value: String(number),
      label: name,
      hint: Object.entries(stats)
        .map((stat) => stat.join(' '))
        .join(', '),
    })),
    { value: 'new', label: 'A newcomer', hint: 'Someone knocks at the gate: one more mouth to feed' },
    { value: 'none', label: 'Sit this one out' },
  ];
  return ballot(camp, userId, 'successor', { title: 'Who will you play?', options }).map((question) => ({
    ...question,
    take(value, member) {
      const resident = residents.find(({ number }) => String(number) === value);
      if (value === 'new') recruit(camp, member);
      else if (resident) adopt(camp, member, resident);
      else question.take(value, member);
    },
  }));
}

function adopt(camp: Camp, member: Member, resident: Survivor): void {
  const step = isSquadmate(resident) ? 'takes over the squad' : 'asks to go out with the others';
  promote(camp, resident);
  resident.userId = member.userId;
  camp.chronicle(text`${named(resident)} ${step} (played by ${playerName(member)}).`, 'K8');
}

/** Their score stays, and their survivors become residents. One who is removed cannot come back. */
export function dismiss(camp: Camp, userId: string, standing: 'gone' | 'removed'): void {
  const { campaign } = camp;
  const member = campaign.members[userId] ?? campaign.invited[userId];
  if (!member || member.standing === standing) throw new Refusal('They are not in this campaign.');
  delete campaign.invited[userId];
  campaign.members[userId] = { ...member, standing };
  const own = livingOf(campaign, userId);
  for (const survivor of own) survivor.userId = null;
  withdraw(campaign, userId);
  if (campaign.founderId === userId) campaign.founderId = camp.present[0] ?? NOBODY;
  const left = own.length > 0 ? text` ${allOf(own.map(named))} will stay at the haven.` : '';
  camp.chronicle(
    text`${bold(playerName({ userId, ...member }))} ${standing === 'gone' ? 'leaves' : 'is removed from'} the campaign.${left}`,
  );
}

/** Takes back every vote of a user's. */
export function withdraw({ council, motions }: Camp['campaign'], userId: string): void {
  for (const votes of [...Object.values(council?.ballots ?? {}), ...motions.map(({ votes }) => votes)])
    delete votes[userId];
}
