import { RETENTION_DAYS } from '../../store/erasure.js';
import type { Game } from '../../store/game-record.js';
import { openGamesOf } from '../../store/games.js';
import { loadProfile } from '../../store/profiles.js';
import { Position, usersOf } from '../../table/position.js';
import { button, paged, row } from '../components.js';
import type { Context } from '../context.js';
import { literal, paragraphs, strong, timestamp } from '../markdown.js';
import type { Message } from '../message.js';

const clockTime = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** On every server, the soonest deadline first. */
export async function gamesAwaiting({ db, userId }: Context): Promise<Game[]> {
  const deadlineOf = ({ clock }: Game) => clock?.deadline ?? Number.MAX_VALUE;
  const awaits = (game: Game) => usersOf(new Position(game, undefined).awaitedSeats).includes(userId);
  return (await openGamesOf(db, userId)).filter(awaits).sort((a, b) => deadlineOf(a) - deadlineOf(b));
}

export async function meMessage(context: Context, page: number): Promise<Message> {
  const { zone, quiet, reminders, away } = await loadProfile(context.db, context.userId);
  const games = (await gamesAwaiting(context)).map(
    ({ name, home, turn, clock }) =>
      `- ${strong(name)} <#${home.threadId}>, turn ${turn}${clock?.deadline ? `, by ${timestamp(clock.deadline)}` : ''}`,
  );
  const title = paragraphs(
    `Time zone: ${literal(zone)}`,
    `Quiet hours: ${quiet ? `${clockTime(quiet.from)} to ${clockTime(quiet.until)}` : 'none'}`,
    `Reminders: ${{ ping: 'by ping', dm: 'by DM', off: 'off' }[reminders]}`,
    `Away: ${away ? `${away.from} to ${away.until}` : 'no'}`,
    games.length > 0 ? '### Waiting for you' : 'No game is waiting for you.',
  );
  return paged(title, games, 'me', page);
}

export const forgetMessage = (): Message => ({
  content: paragraphs(
    'This takes you out of every game and campaign, on every server, and erases your settings, portrait, name and speech from them. It cannot be undone.',
    `-# The host's backups keep them for up to ${RETENTION_DAYS} days. Messages already posted belong to Discord, and stay.`,
  ),
  rows: row(button('Forget me', 'forget', 'Danger')),
});
