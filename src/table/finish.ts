import { concludeGame } from '../campaign/aftermath.js';
import type { Outcome } from '../engine/contract/rules.js';
import { plain, text } from '../engine/text/report.js';
import { ifReferring, withReferences } from '../store/cast.js';
import { stopClock } from './clock.js';
import type { Sitting } from './sitting.js';

/** What a campaign needs to know of a game that has ended. */
export function gameReport(sitting: Sitting) {
  const { game, ruleset } = sitting;
  const characters = game.step > 0 ? ruleset.characters(sitting.view('revealed')) : [];
  const outcome = game.step > 0 ? ruleset.outcome(sitting.state) : undefined;
  return { scenario: game.scenario, cast: game.cast, seats: game.seats, characters, outcome };
}

/** Ends a game, and in the same transaction tells its campaign, which therefore hears of it exactly once. The caller announces it. */
export async function finish(
  sitting: Sitting,
  result: Pick<Outcome, 'summary'> & { winner: string | null },
): Promise<void> {
  const { game } = sitting;
  game.phase = 'over';
  const summary = text`${result.summary}`;
  game.result = {
    winner: result.winner,
    summary: plain(summary),
    spans: ifReferring(withReferences(game.cast, summary)),
  };
  game.orders = {};
  game.pastInsiders = {};
  game.playsOn = false;
  stopClock(sitting);
  if (game.campaignId) await sitting.inCamp(game.campaignId, (camp) => concludeGame(camp, gameReport(sitting)));
}
