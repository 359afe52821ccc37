import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { entryText } from '../campaign/camp.js';
import { withdraw } from '../campaign/successors.js';
import { plain } from '../engine/text/report.js';
import { shortened } from '../engine/text/typed-text.js';
import { loadBoard } from '../store/boards.js';
import { titleOf, withNames } from '../store/cast.js';
import { eraseForGood, eraseServer, erasuresOwed, knownServers, markErased } from '../store/erasure.js';
import { NOBODY } from '../store/ids.js';
import { digestOf } from '../store/ledger.js';
import { renameSpeakers } from '../store/speeches.js';
import { tellingWithout } from '../store/telling-record.js';
import {
  erasePlayer,
  eraseProfile,
  knownUsers,
  rewriteChronicle,
  rewritePosts,
  rewriteSteps,
  tracesOf,
} from '../store/traces.js';
import { forgetAtDoor, markAs } from './access.js';
import { ALIAS, anonymiseCast, anonymousPost, anonymousStep, type Renames } from './anonymise.js';
import { reviewCamp } from './campaigns.js';
import type { GameUpdate } from './game-update.js';
import { usersOf } from './position.js';
import { leave, makeMaster } from './seats.js';
import type { Table } from './table.js';

/** A packed step of an ordinary game is smaller. */
const LARGE_STEP = 8000;

const anonymising = jobsIn<typeof import('./anonymise.js')>('table/anonymise');

function scrubRecord(update: GameUpdate, userId: string, renames: Renames): void {
  const { game } = update;
  const rename = (name: string) => renames.get(name) ?? name;
  for (const seat of game.seats) {
    if (seat.userId === userId) Object.assign(seat, { userId: null, player: ALIAS, saying: undefined });
    seat.names = seat.names.map(rename);
    if (seat.stance?.kind === 'follow') seat.stance.token = rename(seat.stance.token);
  }
  game.name = plain(titleOf(game));
  if (game.result?.spans) game.result.summary = plain(withNames(game.cast, game.result.spans));
  if (game.masterId === userId) game.masterId = usersOf(game.seats)[0] ?? NOBODY;
  game.receipts = game.receipts.filter((receipt) => receipt.userId !== userId);
  forgetAtDoor(game, userId);
  game.telling = tellingWithout(game.telling, userId);
  const side = game.insiders[userId];
  delete game.insiders[userId];
  // They still know what they knew, until the game ends and everyone does.
  if (side && game.phase !== 'over') game.pastInsiders[digestOf(userId, game.id)] = side;
  for (const [id, thread] of Object.entries(game.threads)) {
    if (!thread.members.includes(userId)) continue;
    thread.members = thread.members.filter((member) => member !== userId);
    if (game.phase !== 'over') update.post({ kind: 'side', gameId: game.id, leaver: userId }, `side:${game.id}:${id}`);
  }
  update.writes.push((db) => erasePlayer(db, game.id, userId, renames));
}

async function scrubGame(table: Table, id: string, userId: string, preferred: Renames): Promise<void> {
  const { store } = table;
  await table.change(id, async (update) => {
    const { game } = update;
    if (game.phase === 'over') return;
    if (update.seatOf(userId)) await leave(update, userId);
    if (game.masterId === userId) await makeMaster(update, usersOf(game.seats)[0] ?? NOBODY);
  });
  // The steps are rewritten while the record is held, so that none is added with the old names meanwhile.
  await table.changeRecord(id, async (update) => {
    const { rulesetId, cast, seats } = update.game;
    const { renames, places } = anonymiseCast(
      cast,
      userId,
      seats.flatMap(({ names }) => names),
      preferred,
    );
    await rewriteSteps(store, id, async (step, boardId) => {
      const job = [{ rulesetId, renames, places }, step, await loadBoard(store.db, boardId)] as const;
      const isLarge = step.log.length + step.state.length > LARGE_STEP;
      return isLarge ? inBackground(userId, anonymising('anonymousStep', ...job)) : anonymousStep(...job);
    });
    scrubRecord(update, userId, renames);
  });
}

function scrubCampaign(table: Table, id: string, userId: string): Promise<Renames> {
  return table.changeCamp(id, async ({ campaign, writes }) => {
    const { cast, members, invited, survivors } = campaign;
    const { renames } = anonymiseCast(
      cast,
      userId,
      survivors.map(({ name }) => name),
    );
    await rewriteChronicle(table.store, id, ({ text, spans }) => ({
      text: spans ? entryText(withNames(cast, spans)) : text,
      spans,
    }));
    for (const survivor of survivors) {
      survivor.name = renames.get(survivor.name) ?? survivor.name;
      if (survivor.userId === userId) survivor.userId = null;
    }
    writes.push((db) => renameSpeakers(db, { campaignId: id }, renames));
    campaign.name = shortened(plain(titleOf(campaign)), 100);
    if (members[userId]?.standing === 'removed') markAs(campaign, userId, 'removed');
    delete members[userId];
    delete invited[userId];
    withdraw(campaign, userId);
    forgetAtDoor(campaign, userId);
    campaign.telling = tellingWithout(campaign.telling, userId);
    if (campaign.founderId === userId)
      campaign.founderId = Object.keys(members).find((heir) => !members[heir]?.standing) ?? NOBODY;
    return renames;
  });
}

async function eraseUser(table: Table, userId: string): Promise<void> {
  const { games, campaigns } = await tracesOf(table.store.db, userId);
  // A survivor should have the same new name in a campaign and in its games.
  const renames: Renames = new Map();
  for (const { id } of campaigns)
    for (const [name, alias] of await scrubCampaign(table, id, userId)) renames.set(name, alias);
  for (const { id } of games) await scrubGame(table, id, userId, renames);
  await table.write(async (db) => {
    await eraseProfile(db, userId);
    for (const guildId of new Set([...games, ...campaigns].map((trace) => trace.guildId)))
      await rewritePosts(db, guildId, (body) => anonymousPost(body, userId));
  });
  // A camp that cannot close now says why at its deadline.
  for (const { id } of campaigns) await reviewCamp(table, id).catch(() => {});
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
  await store.emptyJournal();
}
