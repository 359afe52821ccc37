import { newSaga } from '../campaign/file.js';
import { usualCampaignName } from '../campaign/names.js';
import { Refusal } from '../engine/refusal.js';
import type { Span } from '../engine/text/report.js';
import { listed, plain } from '../engine/text/report.js';
import { openGamesOf } from '../store/games.js';
import { foundFromGame } from '../table/campaigns.js';
import { checkRoomForGame, openGame, type Plan, rehome, resume, start } from '../table/lifecycle.js';
import { join, leave, type Wishes } from '../table/seats.js';
import type { Sitting } from '../table/sitting.js';
import type { Ask } from './ask.js';
import { idOf, row, select } from './components.js';
import { ordersButton } from './layouts/status.js';
import { strong } from './markdown.js';
import type { Message } from './message.js';
import { homeFor, isDeleted } from './threads.js';
import { adoptAvatar } from './uploads.js';

/** Opens a game with the asker in its first seat, and gives its thread's id. */
export async function createGame(ask: Ask, plan: Plan, prepare?: (sitting: Sitting) => unknown): Promise<string> {
  await checkRoomForGame(ask.db, ask.guildId, ask.userId);
  const home = await homeFor(ask, plain(plan.title));
  await ask.services.table.sit(
    home.threadId,
    async (db) => openGame(db, home, ask.person, plan),
    async (sitting) => {
      await join(sitting, ask.person);
      await prepare?.(sitting);
    },
  );
  ask.saved = true;
  adoptAvatar(ask);
  return home.threadId;
}

export function joinGame(ask: Ask, gameId: string | undefined, wishes: Wishes): Promise<Message> {
  adoptAvatar(ask);
  return ask.change(gameId, async (sitting) => {
    const { game } = sitting;
    const seat = await join(sitting, ask.person, wishes);
    return {
      content: `You are in, as ${strong(listed(seat.names))}.`,
      rows: row(game.phase !== 'lobby' && ordersButton(game)),
    };
  });
}

export async function leaveGame(ask: Ask, gameId?: string): Promise<Message> {
  await ask.change(gameId, (sitting) => leave(sitting, ask.userId));
  return { content: 'You have left the game.' };
}

export async function startGame(ask: Ask, gameId?: string): Promise<Message> {
  await ask.change(gameId, (sitting) => start(sitting, ask.person));
  return { content: 'The game has started. Press **Orders** under the map.' };
}

/** Resumes a game. One whose thread was deleted moves here. Buttons may be dead in its thread, so this works from outside. */
export async function resumeGame(ask: Ask, gameId?: string): Promise<Message> {
  const named = gameId === undefined ? await ask.gameHere() : await ask.game(gameId);
  const isInside = named?.home.threadId === ask.interaction.channelId && named?.phase !== 'over';
  const own = gameId || isInside ? [] : await openGamesOf(ask.db, ask.userId);
  const stopped = own.filter(
    ({ home, phase, trouble }) => home.guildId === ask.guildId && (trouble || phase === 'paused'),
  );
  for (const game of (gameId && named ? [named] : stopped).filter(({ trouble }) => trouble)) {
    if (!(await isDeleted(ask.services.client.rest, game.home.threadId))) continue;
    const home = await homeFor(ask, game.name);
    await ask.change(game.id, (sitting) => rehome(sitting, ask.person, home));
    return { content: `The game goes on in <#${home.threadId}>.` };
  }
  if (!named && stopped.length > 1) {
    const options = stopped.map(({ id, name, turn }) => ({ label: name, value: id, hint: `Turn ${turn}` }));
    return { content: 'Which game?', rows: row(select('Resume…', idOf('resume'), options)) };
  }
  const { trouble, fault } = await ask.change((named ?? stopped[0])?.id, async (sitting) => {
    await resume(sitting, ask.person);
    return sitting.game;
  });
  if (fault)
    throw new Refusal('The turn has failed again. Start it afresh, or end the game, with the buttons in its thread.');
  return { content: trouble ? 'I am trying the thread again.' : 'The game goes on.' };
}

export async function foundCampaignFrom(
  ask: Ask,
  gameId: string,
  name?: Span[],
  variants: string[] = [],
): Promise<Message> {
  await ask.change(gameId, (sitting) => {
    const { rulesetId, difficulty, pace } = sitting.game;
    return foundFromGame(
      sitting,
      ask.person,
      newSaga({ name: name ?? usualCampaignName(ask.person), rulesetId, difficulty, variants, pace }),
    );
  });
  return { content: 'The survivors of this game have founded a campaign.' };
}
