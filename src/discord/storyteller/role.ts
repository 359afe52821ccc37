// /story begin, resign and hold.
import { Refusal } from '../../engine/refusal.js';
import type { Telling } from '../../store/telling-record.js';
import { isLedBy } from '../../table/moderators.js';
import { beginAtCamp, beginInGame, resignAtCamp, resignInGame } from '../../table/storyteller/role.js';
import { playersAt } from '../../table/storyteller/sitting.js';
import { confirming, idOf, row } from '../components.js';
import type { Context } from '../context.js';
import { paragraphs } from '../markdown.js';
import type { Message } from '../message.js';
import { companyHere, recordOf } from '../speaking.js';
import { asStoryteller } from './access.js';
import { deskButton } from './desk.js';

const WELCOME = paragraphs(
  'You are the storyteller.',
  '- `/map` shows you everything, and `/gm spawn`, `move` and `edit` are no longer announced.',
  '- `/gm narrate`, `/say as:` and `/story whisper` are your voices.',
  '- `/story` has the rest: tests, choices, notes, gear, doors and aims.',
);

/** Whoever would give up a figure by it is asked first. */
export async function begin(context: Context, isSure: boolean): Promise<Message> {
  const { person, userId } = context;
  const company = await companyHere(context);
  const { game, campaign } = company;
  const record = recordOf(company);
  if (!isLedBy(record, person)) throw new Refusal('Only the master, or a moderator, can become the storyteller.');
  const isSeated = game?.phase !== 'lobby' && game?.seats.some((seat) => seat.userId === userId);
  const hasSurvivors = campaign && playersAt(campaign).some((one) => one.userId === userId && one.names.length > 0);
  if (!isSure && game?.phase !== 'over' && (isSeated || hasSurvivors))
    return confirming(
      paragraphs(
        'A storyteller sees everything, and so cannot play.',
        isSeated && 'The bot will take your seat, and you can never have one in this game again.',
        hasSurvivors && 'Your survivors will stay at the haven as residents.',
      ),
      'Stop playing, and tell the story',
      idOf('storytell', record.id),
    );
  if (game) await context.change(game.id, (update) => beginInGame(update, person));
  else await context.actInCamp(record.id, (camp) => beginAtCamp(camp, person));

  return { content: WELCOME, rows: row(deskButton()) };
}

export async function resign(context: Context): Promise<Message> {
  const company = await companyHere(context);
  const { id } = recordOf(company);
  if (company.game) await context.change(id, (update) => resignInGame(update, context.person));
  else await context.actInCamp(id, (camp) => resignAtCamp(camp, context.person));

  return { content: 'You are still the master, and your tools are announced again.' };
}

export const HOLDS = ['next', 'every', 'none'] as const;

export const setHolds = (context: Context, wanted: string): Promise<Telling['holds']> =>
  asStoryteller(context, ({ venue }, telling) => {
    if (!venue.gameId) throw new Refusal('There are no turns at camp. Ask again once the party has set out.');
    telling.holds = wanted === 'next' || wanted === 'every' ? wanted : undefined;
    return telling.holds;
  });
