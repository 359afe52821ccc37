import { lastTurnOf } from '../../../kit/missions/standing.js';
import { announceResult } from '../house/ways-out.js';
import { type Play, tell } from '../play.js';
import { STAGE, settledResult } from '../stage.js';
import { TURNS_ONCE_SETTLED } from '../tables.js';
import { hasHouseRules, isFirstTerms } from '../terms.js';

/** S39, H4: once the result is settled, the stragglers play on. Under the first terms they have only a little longer. */
export function windDown(play: Play): void {
  if (hasHouseRules(play)) announceResult(play);
  if (!isFirstTerms(play)) return;
  const result = settledResult(play);
  if (!result) delete play.closesAfter;
  else if (play.closesAfter === undefined) {
    play.closesAfter = play.turn + TURNS_ONCE_SETTLED;
    tell(play, { kind: 'settled', result, lastTurn: lastTurnOf(STAGE, play) });
  }
}
