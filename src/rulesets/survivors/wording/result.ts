import { allOf, type Span, text, who } from '../../../engine/text/report.js';
import type { Verdict } from '../../../kit/missions/stage.js';
import { SAYS } from '../../../kit/missions/wording.js';
import type { Position } from '../state.js';

function rollCall({ survivors }: Position): Span[] {
  const names = (dead: boolean) =>
    survivors.filter(({ fate }) => (fate === 'dead') === dead).map(({ name }) => who(name));
  if (names(false).length === 0) return ['Nobody got out alive.'];
  return text`${allOf(names(false))} got out alive${names(true).length > 0 ? text`; ${allOf(names(true))} died` : ''}.`;
}

/** S39 */
export function summaryOf(position: Position, { isWon, account, ending }: Verdict): Span[] {
  return text`${SAYS.summary({ isWon, ending, account })} ${rollCall(position)}`;
}
