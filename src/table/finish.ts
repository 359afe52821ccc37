import { concludeGame } from '../campaign/aftermath.js';
import type { Outcome } from '../engine/contract/rules.js';
import { plain } from '../engine/text/report.js';
import { ifReferring, withReferences } from '../store/cast.js';
import { stopClock } from './clock.js';
import type { GameUpdate } from './game-update.js';

/** What a campaign needs to know of a game that has ended. */
export function gameReport(update: GameUpdate) {
  const { game, ruleset } = update;
  const characters = game.step > 0 ? ruleset.characters(update.view('revealed')) : [];
  const outcome = game.step > 0 ? ruleset.outcome(update.state) : undefined;
  const title = (game.custom as { name?: string } | undefined)?.name;
  return { gameId: game.id, scenario: game.scenario, title, cast: game.cast, seats: game.seats, characters, outcome };
}

/** Ends a game, and in the same transaction tells its campaign, which therefore hears of it exactly once. The caller announces it. */
export async function finish(
  update: GameUpdate,
  result: Pick<Outcome, 'summary'> & { winner: string | null },
): Promise<void> {
  const { game } = update;
  game.phase = 'over';
  const { summary } = result;
  game.result = {
    winner: result.winner,
    summary: plain(summary),
    spans: ifReferring(withReferences(game.cast, summary)),
  };
  game.orders = {};
  game.pastInsiders = {};
  game.playsOn = false;
  game.telling?.asks.splice(0);
  stopClock(update);
  if (game.campaignId) await update.inCamp(game.campaignId, (camp) => concludeGame(camp, gameReport(update)));
}
