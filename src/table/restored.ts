// What a backup needs before it is played from: threads will show turns, dice and seeds that it never saw.
import { commitmentOf, newSeed } from '../engine/dice/dice.js';
import { groupBy } from '../engine/lists.js';
import { memoised } from '../engine/memo.js';
import { text } from '../engine/text/report.js';
import { allCampaigns } from '../store/campaigns.js';
import { openGames } from '../store/games.js';
import { type CampUpdate, campDeadline } from './camp-update.js';
import { finishErasures } from './forget.js';
import type { GameUpdate } from './game-update.js';
import { usersOf } from './position.js';
import type { Table } from './table.js';
import { deadlineAfter } from './time.js';

const RESTORED = 'The host has restored a backup';

function renewGame(update: GameUpdate, insiders: readonly { digest: string; side: string }[]): void {
  const { game, now } = update;
  if (game.step > (game.pastSeeds.at(-1)?.lastStep ?? 0)) game.pastSeeds.push({ seed: game.seed, lastStep: game.step });
  game.seed = newSeed();
  // It may since have been edited to tell of steps that are now lost.
  game.roundPost = undefined;
  // A lobby's game is set up afresh, so what anyone learnt of it is worth nothing.
  if (game.phase !== 'lobby') for (const { digest, side } of insiders) game.pastInsiders[digest] = side;
  for (const [side, thread] of Object.entries(game.threads)) {
    // Anyone may have been taken out of the thread since, so all who belong there are added again.
    const seated = usersOf(game.seats.filter((seat) => seat.side === side));
    thread.members = thread.members.filter((userId) => !seated.includes(userId));
    update.post({ kind: 'side', gameId: game.id }, `side:${game.id}:${side}`);
  }
  if (game.clock?.deadline) Object.assign(game.clock, { from: now, deadline: deadlineAfter(now, game.pace) });
  const [stands, offer] =
    game.phase === 'lobby'
      ? ['has not started. Please check who has joined', undefined]
      : game.phase === 'paused'
        ? [`stands paused at turn ${game.turn}. Please check your orders`, 'resume' as const]
        : [`stands at turn ${game.turn}. Please check your orders`, 'orders' as const];
  const dice = `The dice from here on come from a new seed, whose SHA-256 is ${commitmentOf(game.seed)}`;
  update.notice(text`${RESTORED}, and this game ${stands}. ${dice}`, { offer });
}

function renewCampaign(update: CampUpdate, renewed: (seed: string) => string): void {
  const { campaign } = update;
  campaign.seed = renewed(campaign.seed);
  if (campaign.imported) campaign.imported.infectionSeed = renewed(campaign.imported.infectionSeed);
  campaign.deadline &&= campDeadline(campaign, Date.now());
  // It may since have been edited to tell of what is now lost.
  campaign.standing = undefined;
  update.run((camp) =>
    camp.chronicle(text`${RESTORED}, and the campaign stands at day ${campaign.day}. Its dice from here on are fresh.`),
  );
}

export async function renewAfterRestore(table: Table, damaged: (id: string) => void): Promise<void> {
  const { db, ledger } = table.store;
  const insiders = groupBy(
    ledger.read().filter((entry) => entry.kind === 'insider'),
    ({ gameId }) => gameId,
  );
  for (const id of await openGames(db))
    await table.changeRecord(id, (update) => renewGame(update, insiders.get(id) ?? [])).catch(() => damaged(id));
  // Copies of a campaign share a seed, and go on sharing its successor.
  const renewed = memoised((_: string) => newSeed());
  for (const id of await allCampaigns(db))
    await table.changeCamp(id, (update) => renewCampaign(update, renewed)).catch(() => damaged(id));
  // Last, since a seat that is given up may set a turn playing, which must have the new dice.
  await finishErasures(table);
}
