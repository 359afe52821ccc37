import { lastTurnOf } from '../../../kit/missions/standing.js';
import { type Play, tell } from '../play.js';
import { STAGE, settledResult } from '../stage.js';
import { TURNS_ONCE_SETTLED } from '../tables.js';
import { isByTheBook } from '../terms.js';

/** S39: once the result is settled, nobody waits long on the stragglers. By the book they play on. */
export function windDown(play: Play): void {
  if (isByTheBook(play)) return;
  const result = settledResult(play);
  if (!result) delete play.closesAfter;
  else if (play.closesAfter === undefined) {
    play.closesAfter = play.turn + TURNS_ONCE_SETTLED;
    tell(play, { kind: 'settled', result, lastTurn: lastTurnOf(STAGE, play) });
  }
}
