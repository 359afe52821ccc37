import type { History } from '../archive/exports.js';
import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { Refusal } from '../engine/refusal.js';
import type { Campaign } from '../store/campaign-record.js';
import type { Game } from '../store/game-record.js';
import { Position } from '../table/position.js';
import type { Ask } from './ask.js';
import { literal, paragraphs } from './markdown.js';
import type { File, Message } from './message.js';
import { portraitsOf } from './portraits.js';
import { limitRate } from './rate.js';
import { MEGABYTE } from './uploads.js';

const exporting = jobsIn<typeof import('../archive/exports.js')>('archive/exports');

/** A little under what Discord takes in this server, and under what it takes in any. */
const uploadLimit = ({ interaction }: Ask) => Math.min(interaction.attachmentSizeLimit, 10 * MEGABYTE) * 0.95;

const unpackingNote = (files: readonly File[]) =>
  files.some(({ name }) => name.endsWith('.gz')) &&
  '-# A file ending in .gz was compressed to fit. Unpack it before you use it.';

async function historyFor(ask: Ask, game: Game, isPublic: boolean): Promise<History> {
  limitRate('heavy', ask.userId);
  if (game.step === 0) throw new Refusal('This game has not started yet.');
  const own = new Position(game, undefined).audienceFor(ask.userId);
  return {
    database: ask.services.store.path,
    game,
    audience: isPublic && own !== 'revealed' ? 'public' : own,
    portraits: await portraitsOf(ask.db, game),
    maxBytes: uploadLimit(ask),
  };
}

export async function replayMessage(ask: Ask, game: Game, whole: boolean, isPublic: boolean): Promise<Message> {
  const job = exporting('replayOf', await historyFor(ask, game, isPublic), whole);
  const { title, picture } = await inBackground(ask.userId, job);
  const files = [{ name: `replay.${picture.extension}`, data: picture.data, description: picture.alt }];
  return { content: `${literal(game.name)}: ${title}`, files };
}

export async function exportMessage(ask: Ask, game: Game): Promise<Message> {
  const files = await inBackground(ask.userId, exporting('gameFiles', await historyFor(ask, game, false)));
  const note =
    game.phase === 'over'
      ? 'Check its dice with `deadletter verify log.json`.'
      : 'Its dice and seed are added once the game is over.';
  return {
    content: paragraphs(`The story of ${literal(game.name)}, and its log. ${note}`, unpackingNote(files)),
    files,
  };
}

export async function campaignExportMessage(ask: Ask, { id, gameId }: Campaign): Promise<Message> {
  limitRate('heavy', ask.userId);
  const job = exporting('campaignFiles', ask.services.store.path, id, uploadLimit(ask));
  const files = await inBackground(ask.userId, job);
  const note = gameId ? ' It stands as it did before the game in progress.' : '';
  const content = `Use \`/campaign import\` with the JSON file to carry on elsewhere.${note}`;
  return { content: paragraphs(content, unpackingNote(files)), files };
}
