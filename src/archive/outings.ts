import { type Outing, outingOf } from '../keepsakes/outing.js';
import type { Campaign } from '../store/campaign-record.js';
import { facesInGame } from '../store/faces.js';
import { findSoundGame } from '../store/games.js';
import { reportFor } from '../store/logs.js';
import { loadSpeeches } from '../store/speeches.js';
import { loadSteps } from '../store/steps.js';
import type { Db } from '../store/store.js';
import { chaptersOf, frameOf, linesOf, saidIn } from './chapters.js';

/** One of a campaign's games, for its book. A file can name any game, so one that is not the campaign's own is left out. */
export async function storedOuting(db: Db, campaign: Campaign, gameId: string): Promise<Outing | undefined> {
  const game = await findSoundGame(db, gameId);
  const isOwn = game?.campaignId === campaign.id || game?.home.threadId === campaign.home.threadId;
  if (game?.phase !== 'over' || !isOwn) return undefined;
  const portraits = { characters: await facesInGame(db, campaign.id, gameId) };
  const chapters = chaptersOf(await loadSteps(db, game, 1, game.step));
  const speeches = await loadSpeeches(db, { gameId }, 'revealed');
  // A turn that was rewound is told as it was last played.
  const turns = new Map(chapters.map((turn) => [turn.title, turn]));
  return outingOf(
    [...turns.values()].map((turn) => ({
      lines: linesOf(turn.steps, 'revealed'),
      traces: turn.steps.flatMap((step) => reportFor(step, 'revealed').traces),
      speeches: chapters.flatMap(({ title }, index) => (title === turn.title ? saidIn(chapters, index, speeches) : [])),
      picture: async () => ({ kind: 'map', ...(await frameOf(db, game, turn, 'revealed')), portraits }),
    })),
    saidIn(chapters, chapters.length, speeches),
  );
}
