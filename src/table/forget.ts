import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { figureName } from '../campaign/names.js';
import { eraseForGood, eraseServer, erasuresOwed, knownServers, markErased } from '../store/erasure.js';
import { digestOf } from '../store/ledger.js';
import {
  eraseProfile,
  knownUsers,
  rewriteChronicle,
  rewritePlayer,
  rewriteSteps,
  type StoredStep,
  tracesOf,
} from '../store/traces.js';
import { anonymousStep, type Erasure, mapStrings, renamer } from './anonymise.js';
import { NOBODY } from './pauses.js';
import { leave } from './seats.js';
import type { Sitting } from './sitting.js';
import type { Table } from './table.js';

const ALIAS = 'Stranger';
/** A packed step of an ordinary game is smaller. */
const LARGE_STEP = 8000;

const anonymising = jobsIn<typeof import('./anonymise.js')>('table/anonymise');

function scrubRecord(sitting: Sitting, userId: string, text: (text: string) => string): void {
  const { game } = sitting;
  for (const seat of game.seats) {
    if (seat.userId === userId) Object.assign(seat, { userId: null, player: ALIAS, saying: undefined });
    seat.names = seat.names.map(text);
    seat.lastTap = undefined;
    if (seat.stance?.kind === 'follow') seat.stance.token = text(seat.stance.token);
  }
  game.name = text(game.name);
  game.orders = mapStrings(game.orders, text);
  if (game.result) game.result.summary = text(game.result.summary);
  if (game.masterId === userId) game.masterId = NOBODY;
  game.receipts = game.receipts.filter((receipt) => receipt.userId !== userId);
  const side = game.insiders[userId];
  delete game.insiders[userId];
  // They still know what they knew, until the game ends and everyone does.
  if (side && game.phase !== 'over') game.pastInsiders[digestOf(userId, game.id)] = side;
  for (const [id, thread] of Object.entries(game.threads)) {
    if (!thread.members.includes(userId)) continue;
    thread.members = thread.members.filter((member) => member !== userId);
    sitting.post({ kind: 'side', gameId: game.id, leaver: userId }, `side:${game.id}:${id}`);
  }
  sitting.writes.push((db) => rewritePlayer(db, game.id, userId, text));
}

async function scrubGame(table: Table, id: string, userId: string, names: readonly string[]): Promise<void> {
  const figures = await table.change(id, async (sitting) => {
    const seat = sitting.seatOf(userId);
    if (seat && sitting.game.phase !== 'over') await leave(sitting, userId);
    return seat?.names ?? [];
  });
  // The steps are rewritten while the record is held, so that none is added with the old names meanwhile.
  await table.changeRecord(id, async (sitting) => {
    const { rulesetId, seats } = sitting.game;
    const alias = figureName(
      ALIAS,
      seats.flatMap((seat) => seat.names),
    );
    const erasure: Erasure = { rulesetId, names, alias, speakers: [...names, ...figures] };
    const rewrite = async (step: StoredStep) =>
      step.log.length + step.state.length > LARGE_STEP
        ? inBackground(userId, anonymising('anonymousStep', erasure, step))
        : anonymousStep(erasure, step);
    await rewriteSteps(table.store, id, rewrite);
    scrubRecord(sitting, userId, renamer(names, alias));
  });
}

async function scrubCampaign(table: Table, id: string, userId: string, names: readonly string[]): Promise<void> {
  await table.changeCamp(id, async ({ campaign }) => {
    const { members, invited, survivors } = campaign;
    const known = [...names, (members[userId] ?? invited[userId])?.player ?? ALIAS];
    const rename = renamer(
      known,
      figureName(
        ALIAS,
        survivors.map(({ name }) => name),
      ),
    );
    await rewriteChronicle(table.store, id, rename);
    for (const survivor of survivors.filter((one) => one.userId === userId)) {
      Object.assign(survivor, { userId: null, name: rename(survivor.name) });
    }
    campaign.name = rename(campaign.name);
    if (campaign.founderId === userId) campaign.founderId = NOBODY;
    delete members[userId];
    delete invited[userId];
    delete campaign.vote?.ballots[userId];
  });
}

async function eraseUser(table: Table, userId: string): Promise<void> {
  const { games, campaignIds } = await tracesOf(table.store.db, userId);
  const names = games.flatMap((game) => game.names);
  for (const id of campaignIds) await scrubCampaign(table, id, userId, names);
  for (const game of games) await scrubGame(table, game.id, userId, game.names);
  await table.write((db) => eraseProfile(db, userId));
}

/** Takes a user out of every game and campaign, and erases their id, name, speech and settings. The stories stay. */
export const forget = (table: Table, userId: string): Promise<void> =>
  table.alone(userId, () => eraseForGood(table.store, userId, () => eraseUser(table, userId)));

/** Carries out the erasures that a crash cut short, or that a restored backup is too old to know of. */
export async function finishErasures(table: Table): Promise<void> {
  const { store } = table;
  const owed = await erasuresOwed(store);
  if (owed.length === 0) return;
  const byDigest = (ids: string[]) => new Map(ids.map((id) => [digestOf(id), id]));
  const [users, servers] = [byDigest(await knownUsers(store.db)), byDigest(await knownServers(store.db))];
  for (const { id, digest } of owed) {
    const [userId, guildId] = [users.get(digest), servers.get(digest)];
    if (userId) await eraseUser(table, userId);
    if (guildId) await eraseServer(store, guildId);
    await markErased(store, id);
  }
}
