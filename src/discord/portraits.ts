import type { Portraits } from '../render/jobs.js';
import { facesInGame } from '../store/faces.js';
import type { Game } from '../store/game-record.js';
import { loadPortraits } from '../store/profiles.js';
import type { Db } from '../store/store.js';
import { usersOf } from '../table/position.js';

export async function portraitsOf(db: Db, { id: gameId, seats, campaignId }: Game): Promise<Portraits> {
  const byUser = await loadPortraits(db, usersOf(seats));
  const bySeat = Object.fromEntries(
    seats.map(({ id, userId }) => [id, byUser.get(userId ?? '')]).filter(([, portrait]) => portrait),
  );
  return campaignId ? { ...bySeat, characters: await facesInGame(db, campaignId, gameId) } : bySeat;
}
