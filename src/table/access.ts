// Who may come into a game or a campaign, read from its record alone.

import type { Member } from '../campaign/camp.js';
import type { Campaign } from '../store/campaign-record.js';
import { enter } from '../store/cast.js';
import { type Access, type Door, doorSchema } from '../store/door-record.js';
import type { Game, Seat } from '../store/game-record.js';
import { digestOf } from '../store/ledger.js';
import { leaderOf } from '../store/telling-record.js';
import { isKept } from './stand-ins.js';

type Hosted = Pick<Game, 'door' | 'home'>;

/** Whether play has begun, and there is anybody to ask. A campaign begins with its first vote. */
function isUnderWay(record: Game | Campaign): boolean {
  if ('seats' in record)
    return record.campaignId !== undefined || (record.phase !== 'lobby' && record.seats.some(({ userId }) => userId));
  const { games, gameId, council, members, founderId } = record;
  // Whoever has imported a campaign that they never played in is only its guest, and is asked all the same.
  const hasHost = founderId in members || Object.values(members).some(({ standing }) => !standing);
  return Boolean(games || gameId || council) && hasHost;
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

/** Their name goes into the cast, which is how the welcome is found when they are forgotten. */
export function welcome(record: Game | Campaign, { userId, player }: Member): void {
  enter(record.cast, { name: player, userId });
  markAs(record, userId, 'welcome');
}

/** For what follows a game: its rematch, or the campaign that it founds. */
export function inheritDoor(last: Game, next: Game | Campaign): void {
  const removed = Object.entries(last.door.known).filter(([, standing]) => standing === 'removed');
  next.door = doorSchema.parse({ access: last.door.access, known: Object.fromEntries(removed) });
  for (const { userId, name, isFigure } of last.cast)
    if (userId && !isFigure && knownAs(last, userId) === 'welcome') welcome(next, { userId, player: name });
}

/** As a campaign's member, or as one whom its imported file names. */
export const placeIn = ({ members, invited }: Campaign, userId: string): Campaign['members'][string] | undefined =>
  members[userId] ?? invited[userId];

/** Whether they can act at its camp. */
export function hasPlaceIn(campaign: Campaign, userId: string): boolean {
  const place = placeIn(campaign, userId);
  return place !== undefined && place.standing !== 'gone' && place.standing !== 'removed';
}

export const isRemovedFrom = (record: Game | Campaign, userId: string): boolean =>
  knownAs(record, userId) === 'removed' || ('members' in record && placeIn(record, userId)?.standing === 'removed');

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
  if (userId === leaderOf(record)) record.door.masterSeenAt = Date.now();
}
