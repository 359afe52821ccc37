// A game or campaign in a few lines: its notice, and its place in /games.

import { channelLink, channelMention } from 'discord.js';
import { counted } from '../../engine/text/report.js';
import { shortened } from '../../engine/text/typed-text.js';
import { rulesetById } from '../../rulesets/index.js';
import type { Game } from '../../store/game-record.js';
import type { Listing } from '../../table/listing.js';
import { describePace } from '../../table/time.js';
import { button, idOf, linkButton, row, section } from '../components.js';
import { literal, mention, paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';

const PLAYERS_NAMED = 8;

export const linkTo = ({ guildId, threadId }: Pick<Listing['home'], 'guildId' | 'threadId'>, label: string) =>
  linkButton(label, channelLink(threadId, guildId));

export function stageOf({ about, phase, openSeats }: Listing): string {
  if (phase === 'over') return 'Over';
  if (openSeats > 0) return counted(openSeats, 'open seat');
  return { lobby: about === 'game' ? 'Lobby' : 'Not yet begun', playing: 'Playing', paused: 'Paused' }[phase];
}

const termsOf = ({ about, rulesetId, difficulty, pace }: Listing): string =>
  [`${rulesetById(rulesetId).name}${about === 'campaign' ? ' campaign' : ''}`, difficulty, describePace(pace)].join(
    ' · ',
  );

function playersOf({ players, lobby }: Listing): string {
  const count = lobby.seatsWanted
    ? `${players.length} of ${lobby.seatsWanted} players`
    : counted(players.length, 'player');
  const named = players.slice(0, PLAYERS_NAMED).map(mention).join(' ');
  return `${count}${named && `: ${named}`}${players.length > PLAYERS_NAMED ? '…' : ''}`;
}

export const lobbyLine = ({ closesAt, thenStarts, seatsWanted }: Game['lobby']): string | undefined =>
  [
    seatsWanted && `It starts by itself with ${counted(seatsWanted, 'player')}.`,
    closesAt && thenStarts && `It starts by itself <t:${Math.floor(closesAt / 1000)}:R>.`,
    closesAt && !thenStarts && `The lobby closes <t:${Math.floor(closesAt / 1000)}:R> unless the game starts.`,
  ]
    .filter(Boolean)
    .join(' ') || undefined;

function joinButton({ about, id, phase, access, openSeats }: Listing) {
  if (phase === 'over' || (access === 'invite' && openSeats === 0)) return undefined;
  const label = openSeats > 0 ? 'Take a seat' : access === 'ask' ? 'Ask to join' : 'Join';
  return button(label, idOf('enter', about, id), label === 'Ask to join' ? 'Secondary' : 'Primary');
}

function wordsOn(listing: Listing): string {
  const { access, phase, result } = listing;
  const note = phase === 'over' ? result && literal(shortened(result, 200)) : lobbyLine(listing.lobby);
  return paragraphs(
    termsOf(listing),
    `${stageOf(listing)}${access === 'invite' && phase !== 'over' ? ', invite-only' : ''} · ${playersOf(listing)}`,
    note ? `-# ${note}` : undefined,
  );
}

/** It leaves out the turn, since Discord limits edits of old messages. Inside the game's own thread it needs no buttons. */
export function noticeOf(listing: Listing | undefined, channelId?: string): Message {
  if (!listing) return { content: 'This game has been deleted.' };
  const { about, home, phase, name } = listing;
  if (channelId === home.threadId) return { content: wordsOn(listing) };
  const where = about === 'campaign' ? 'The campaign lives' : phase === 'lobby' ? 'The game is open' : 'The game is';
  return {
    content: paragraphs(`### ${literal(name)}`, wordsOn(listing), `-# ${where} in ${channelMention(home.threadId)}.`),
    rows: row(joinButton(listing), linkTo(listing.home, phase === 'playing' ? 'Watch' : 'Look')),
  };
}

export const entryOf = (listing: Listing) =>
  section(
    paragraphs(
      strong(shortened(listing.name, 50)),
      termsOf(listing),
      `-# ${stageOf(listing)} · ${playersOf(listing)}`,
      `-# ${channelMention(listing.home.threadId)}`,
    ),
    joinButton(listing) ?? linkTo(listing.home, 'Watch'),
  );

export const openingMessage = (listing: Listing, server: string): Message => ({
  content: paragraphs(`${strong(listing.name)} wants players, on ${strong(server)}.`, wordsOn(listing)),
  rows: row(linkTo(listing.home, 'Go and join'), button('Stop telling me', idOf('untell', listing.home.guildId))),
});
