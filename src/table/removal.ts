// Taking someone out of a game or campaign, and changing its master: by whoever leads it, or else by a vote.
import type { Member } from '../campaign/camp.js';
import { majorityOf } from '../campaign/majority.js';
import { dismiss } from '../campaign/successors.js';
import { Refusal } from '../engine/refusal.js';
import { bold, type Span, text } from '../engine/text/report.js';
import { enter, playerName } from '../store/cast.js';
import type { Vote } from '../store/door-record.js';
import { NOBODY } from '../store/ids.js';
import { dropMatters, markAs, placeIn } from './access.js';
import { type Group, PATIENCE_DAYS } from './group.js';
import { leave, makeMaster, type Person } from './seats.js';

async function seatMaster({ update, campaign }: Group, userId: string): Promise<void> {
  if (campaign && campaign.founderId !== userId) Object.assign(campaign, { founderId: userId, telling: undefined });
  if (update) await makeMaster(update, userId);
}

/** They lose their seat, their place in the campaign, and their rank. */
export async function takeOut(
  group: Group,
  userId: string,
  standing: 'gone' | 'removed',
  how = text`is removed`,
): Promise<void> {
  const { update, camp, campaign, game } = group;
  const place = campaign && placeIn(campaign, userId);
  if (place && place.standing !== standing && place.standing !== 'removed')
    camp?.run((within) => dismiss(within, userId, standing), update?.posts);
  if (update?.seatOf(userId)) await leave(update, userId, standing === 'gone' ? undefined : how);
  if (game?.masterId === userId) await seatMaster(group, campaign?.founderId ?? group.players[0]?.userId ?? NOBODY);
  dropMatters(group.record, userId);
  if (standing === 'removed') for (const record of group.records) markAs(record, userId, standing);
}

/** `by` says who has decided it. */
async function carryOut(group: Group, kind: Vote['kind'], subject: Member, by: Span[]): Promise<void> {
  const { userId } = subject;
  const name = bold(playerName(subject));
  if (kind === 'remove') {
    const how = text`is removed by ${by}, and cannot join again`;
    // A game in play says it as the seat is given up.
    if (!group.update?.seatOf(userId) || group.game?.phase === 'lobby') group.tell(text`${name} ${how}.`);
    return takeOut(group, userId, 'removed', how);
  }
  await seatMaster(group, userId);
  group.update?.remember(subject);
  group.door.votes = [];
  group.tell(text`${name} is made ${group.rank} by ${by}.`, { ping: [userId] });
}

async function mustBeLeaderless(group: Group): Promise<void> {
  if (!(await group.isMasterAbsent()))
    throw new Refusal(
      `That is for the ${group.rank} or a moderator. The players can vote on it only while the ${group.rank} is absent.`,
    );
}

/** One player's word never unseats another who is there, or who has only said that they are away. */
async function votersOn(group: Group, { kind, userId, votes }: Vote): Promise<{ voters: string[]; fewest: number }> {
  const present = await group.present();
  const voters = [...new Set([...present, ...Object.keys(votes).filter((voter) => group.has(voter))])];
  const loser = kind === 'master' ? group.masterId : userId;
  const isRemovedInPerson = kind === 'remove' && present.includes(userId);
  const fewest = isRemovedInPerson || (await group.isAway(loser)) ? 2 : 1;
  return { voters: voters.filter((voter) => kind === 'master' || voter !== userId), fewest };
}

/** Begins the line of a vote's post that is kept current. */
export const SO_FAR = 'So far: ';

export async function tallyOf(group: Group, vote: Vote): Promise<string> {
  const { voters } = await votersOn(group, vote);
  const [ayes, noes] = [true, false].map((side) => voters.filter((voter) => vote.votes[voter] === side).length);
  return `${SO_FAR}${ayes} for, ${noes} against. It needs ${Math.floor(voters.length / 2) + 1} of ${voters.length} players.`;
}

export type Verdict = 'done' | 'open' | 'lost';

async function verdictOn(group: Group, vote: Vote): Promise<Verdict> {
  const { voters, fewest } = await votersOn(group, vote);
  const isCarried = voters.length >= fewest && majorityOf(voters, vote.votes, true);
  return isCarried === undefined ? 'open' : isCarried ? 'done' : 'lost';
}

/** A vote that is lost stays until it lapses, so that it cannot be raised again at once. Whoever leads settles it alone. */
export async function castVote(group: Group, by: Person, number: number, isFor: boolean): Promise<Verdict> {
  group.mustInclude(by);
  const vote = group.door.votes.find((one) => one.number === number && !one.isLost);
  if (!vote) throw new Refusal('That vote is over.');
  if (vote.kind === 'master' && !group.has(vote.userId))
    throw new Refusal(`${vote.player} is no longer a player here.`);
  const leads = group.isLedBy(by);
  if (vote.kind === 'remove' && vote.userId === by.userId && !leads)
    throw new Refusal('You have no vote on your own removal.');
  if (!leads) await mustBeLeaderless(group);
  vote.votes[by.userId] = isFor;
  // A voter may be named nowhere else, and must be found to be forgotten.
  enter(group.record.cast, { name: by.player, userId: by.userId });
  const verdict = leads ? (isFor ? 'done' : 'lost') : await verdictOn(group, vote);
  vote.isLost = verdict === 'lost';
  if (vote.isLost) group.tell(text`The vote on ${bold(playerName(vote))} is lost.`);
  if (verdict === 'done')
    await carryOut(group, vote.kind, vote, leads ? [bold(playerName(by))] : text`a vote of the players`);
  return verdict;
}

/** Does it if `by` leads, and otherwise puts it to the players. */
export async function propose(group: Group, by: Person, kind: Vote['kind'], subject: Member): Promise<Verdict> {
  const { door, noun, rank } = group;
  const { userId, player } = subject;
  group.mustInclude(by);
  if (kind === 'remove' && userId === by.userId) throw new Refusal(`To go yourself, use /${noun} leave.`);
  if (kind === 'remove' && group.removedFrom(userId) === noun) throw new Refusal(`${player} has been removed already.`);
  if (kind === 'master' && userId === group.masterId) throw new Refusal(`${player} is the ${rank} already.`);
  const leads = group.isLedBy(by);
  // A leader may shut the door on anyone. A vote pings everybody, so it is only about those who can come to the table.
  if (!group.has(userId) && (kind === 'master' || !(leads || group.knows(userId))))
    throw new Refusal(`${player} is not a player of this ${noun}.`);
  if (leads) return carryOut(group, kind, subject, [bold(playerName(by))]).then(() => 'done');
  await mustBeLeaderless(group);
  const earlier = door.votes.find((vote) => vote.kind === kind && vote.userId === userId);
  if (earlier?.isLost)
    throw new Refusal(`The players have voted against that. It can be raised once in ${PATIENCE_DAYS} days.`);
  if (earlier) return castVote(group, by, earlier.number, true);
  const vote = { number: ++door.raised, at: group.now, kind, userId, player, votes: { [by.userId]: true } };
  const { voters, fewest } = await votersOn(group, vote);
  if (voters.length < fewest)
    throw new Refusal(
      'It takes two players to unseat someone who is here, or has said that they are away. Ask a moderator.',
    );
  door.votes.push(vote);
  const verdict = await castVote(group, by, vote.number, true);
  if (verdict !== 'open') return verdict;
  const deed =
    kind === 'remove' ? text`remove ${bold(playerName(subject))}` : text`make ${bold(playerName(subject))} ${rank}`;

  group.tell(
    text`The ${rank} is absent, and ${bold(playerName(by))} calls a vote to ${deed}. It is open for ${PATIENCE_DAYS} days.\n${await tallyOf(group, vote)}`,
    {
      ping: [...voters, group.masterId].filter((one) => one !== by.userId && one !== NOBODY),
      offer: 'vote',
      number: vote.number,
    },
  );
  return verdict;
}
