import { channelLink } from 'discord.js';
import { RETENTION_DAYS } from '../../store/erasure.js';
import type { Game } from '../../store/game-record.js';
import { openGamesOf } from '../../store/games.js';
import { loadProfile } from '../../store/profiles.js';
import { campsAwaiting } from '../../table/campaigns.js';
import { Position, usersOf } from '../../table/position.js';
import { daysAway, quietHours } from '../../table/time-words.js';
import { button, linkButton, pageButtons, row, section } from '../components.js';
import type { Context } from '../context.js';
import { literal, paragraphs, strong, timestamp } from '../markdown.js';
import type { Message } from '../message.js';
import { turnLink } from '../turn-link.js';

const GAMES_ON_A_PAGE = 8;

/** On every server, the soonest deadline first. */
export async function gamesAwaiting({ db, userId }: Context): Promise<Game[]> {
  const deadlineOf = ({ clock }: Game) => clock?.deadline ?? Number.MAX_VALUE;
  const awaits = (game: Game) => usersOf(new Position(game, undefined).awaitedSeats).includes(userId);
  return (await openGamesOf(db, userId)).filter(awaits).sort((a, b) => deadlineOf(a) - deadlineOf(b));
}

export async function meMessage(context: Context, wanted: number): Promise<Message> {
  const { zone, quiet, reminders, away } = await loadProfile(context.db, context.userId);
  const [camps, games] = [await campsAwaiting(context.db, context.userId), await gamesAwaiting(context)];
  const waiting = [...camps, ...games];
  const pages = Math.ceil(waiting.length / GAMES_ON_A_PAGE);
  const page = Math.max(0, Math.min(wanted || 0, pages - 1));
  const shown = waiting.slice(page * GAMES_ON_A_PAGE, (page + 1) * GAMES_ON_A_PAGE).map(async (one) => {
    const { name, home } = one;
    const [where, deadline, link] =
      'turn' in one
        ? [`turn ${one.turn}`, one.clock?.deadline, await turnLink(context.db, one, 'Play')]
        : ['at camp', one.deadline, linkButton('Answer', channelLink(home.threadId, home.guildId))];
    return section(
      `${strong(name)} <#${home.threadId}>, ${where}${deadline ? `, by ${timestamp(deadline)}` : ''}`,
      link,
    );
  });
  const content = paragraphs(
    `Time zone: ${literal(zone)}`,
    `Quiet hours: ${quiet ? quietHours(quiet) : 'none'}`,
    `Reminders: ${{ ping: 'by ping', dm: 'by DM', off: 'off' }[reminders]}`,
    `Away: ${away ? daysAway(away) : 'no'}`,
    waiting.length > 0 ? '### Waiting for you' : 'No game is waiting for you.',
  );
  return { content, blocks: await Promise.all(shown), rows: pageButtons('me', page, pages) };
}

export const forgetMessage = (): Message => ({
  content: paragraphs(
    'This takes you out of every game and campaign, on every server, and erases your settings, portrait, name and speech from them. It cannot be undone.',
    `-# The host's backups keep them for up to ${RETENTION_DAYS} days. Messages already posted belong to Discord, and stay.`,
  ),
  rows: row(button('Forget me', 'forget', 'Danger')),
});
