// Who may come into a game or a campaign, read from its record alone.
import type { Campaign } from '../store/campaign-record.js';
import type { Access, Door } from '../store/door-record.js';
import type { Game, Seat } from '../store/game-record.js';
import { digestOf } from '../store/ledger.js';
import { isKept } from './stand-ins.js';

type Hosted = Pick<Game, 'door' | 'home'>;

/** Whether play has begun, and there is anybody to ask. A campaign begins with its first vote. */
function isUnderWay(record: Game | Campaign): boolean {
  if ('seats' in record)
    return record.campaignId !== undefined || (record.phase !== 'lobby' && record.seats.some(({ userId }) => userId));
  const { games, gameId, council, members } = record;
  return Boolean(games || gameId || council) && Object.values(members).some(({ standing }) => !standing);
}

export const accessOf = (record: Game | Campaign): Access =>
  record.door.access ?? (isUnderWay(record) ? 'ask' : 'open');

/** Those whose players have left or been removed, and then those that the bot keeps for a player who may yet return. */
export const desertedSeats = ({ phase, seats }: Game): Seat[] =>
  phase === 'lobby' || phase === 'over' ? [] : [...seats.filter(({ vacated }) => vacated), ...seats.filter(isKept)];

/** The seats that anyone may take without asking. */
export const openSeats = (game: Game): Seat[] => (game.door.advertises ? desertedSeats(game) : []);

export const markOf = ({ home }: Hosted, userId: string): string => digestOf(userId, home.guildId);

export const knownAs = (record: Hosted, userId: string): Door['known'][string] | undefined =>
  record.door.known[markOf(record, userId)];

export function markAs(record: Hosted, userId: string, standing: Door['known'][string]): void {
  record.door.known[markOf(record, userId)] = standing;
}

/** Drops a user's request, their votes, and any vote on them. */
export function dropMatters({ door }: Hosted, userId: string): void {
  door.requests = door.requests.filter((request) => request.userId !== userId);
  door.votes = door.votes.filter((vote) => vote.userId !== userId);
  for (const { votes } of door.votes) delete votes[userId];
}

/** A removal outlasts being forgotten. A welcome does not. */
export function forgetAtDoor(record: Hosted, userId: string): void {
  dropMatters(record, userId);
  delete record.door.seatLeft[markOf(record, userId)];
  if (knownAs(record, userId) === 'welcome') delete record.door.known[markOf(record, userId)];
}

/** Notes who is making a change, since a master who is heard from is not absent. */
export function hearFrom(record: Game | Campaign, userId: string): void {
  if (userId === ('masterId' in record ? record.masterId : record.founderId)) record.door.masterSeenAt = Date.now();
}
