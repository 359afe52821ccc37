import { pick, seededDice, shuffled } from '../engine/dice/dice.js';
import { Refusal } from '../engine/refusal.js';
import { bold, text } from '../engine/text/report.js';
import { playerName } from '../store/cast.js';
import type { Camp, Member } from './camp.js';

const OFFERS = 3;

export interface Mission {
  readonly scenario: string;
  readonly party: readonly (Member & { side: string })[];
}

export function openVote(camp: Camp, member: Member): void {
  const { campaign, ruleset } = camp;
  camp.mustBeMember(member);
  camp.mustBeAtEase();
  // The offers depend on the day alone, so calling a game off does not deal new ones.
  const dice = seededDice(campaign.seed, `offers ${campaign.day}`);
  const offers = shuffled(
    dice,
    ruleset.scenarios.filter(({ teaches }) => !teaches),
    'offer',
  ).slice(0, OFFERS);
  campaign.vote = { offers: offers.map(({ id }) => id), ballots: {} };
  camp.tell(text`${bold(playerName(member))} calls a vote on the next mission.`);
  camp.called.push(...Object.keys(campaign.members).filter((userId) => userId !== member.userId));
}

export function castVote(camp: Camp, member: Member, scenario: string): void {
  const { vote } = camp.campaign;
  if (!vote?.offers.includes(scenario)) throw new Refusal('That vote is closed.');
  camp.welcome(member);
  vote.ballots[member.userId] = scenario;
}

/** The way past a vote that is overdue and could not be settled. */
export function dropVote(camp: Camp, member: Member, now: number): void {
  const { campaign } = camp;
  camp.mustBeMember(member);
  if (!campaign.vote || (campaign.deadline ?? 0) > now) throw new Refusal('No vote is stuck.');
  campaign.vote = undefined;
  camp.tell(text`${bold(playerName(member))} calls off the vote.`);
}

/** Settles the vote once everyone has voted, or it is overdue. Those who voted make up the party. */
export function closeVote(camp: Camp): Mission | undefined {
  const { campaign, ruleset } = camp;
  const { vote, members } = campaign;
  if (!vote || !(camp.isOverdue || Object.keys(members).every((userId) => userId in vote.ballots))) return undefined;
  campaign.vote = undefined;
  const ballots = Object.values(vote.ballots);
  if (ballots.length === 0) {
    camp.tell(text`Nobody voted, so there is no game for now.`);
    return undefined;
  }
  const votesFor = (offer: string) => ballots.filter((ballot) => ballot === offer).length;
  const most = Math.max(...vote.offers.map(votesFor));
  const tied = vote.offers.filter((offer) => votesFor(offer) === most);
  const scenario = pick(camp.freshDice(), tied, 'tied vote');
  const name = ruleset.scenarios.find(({ id }) => id === scenario)?.name ?? scenario;
  camp.tell(
    text`The vote goes to ${bold(name)}, with ${most} of ${ballots.length} votes${tied.length > 1 ? ' and the roll of a die' : ''}.`,
  );
  return { scenario, party: partyOf(camp, Object.keys(vote.ballots)) };
}

function partyOf({ campaign, ruleset }: Camp, userIds: readonly string[]): Mission['party'] {
  const sides = ruleset.campaign.swapsSides ? ruleset.rivals : [ruleset.playersSide];
  const party: (Member & { side: string })[] = [];
  for (const [index, userId] of userIds.entries()) {
    const { player = '', side: last } = campaign.members[userId] ?? {};
    const side =
      sides[(last ? sides.findIndex(({ id }) => id === last) + 1 : index) % sides.length] ?? ruleset.playersSide;
    if (party.filter((other) => other.side === side.id).length < side.mostSeats)
      party.push({ userId, player, side: side.id });
  }
  return party;
}
