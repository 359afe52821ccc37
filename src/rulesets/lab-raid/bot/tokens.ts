// The bot's token moves. A decoy copies a squad or a scientist, and keeps up the same act all game.
import type { Cell } from '../../../engine/board/cells.js';
import type { Intent } from '../../../engine/contract/intents.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { lowest } from '../../../engine/lists.js';
import { areaAt } from '../bunker/areas.js';
import type { Purposed, TokenOrder } from '../orders/order.js';
import { fromRaiders } from '../phases/reveal.js';
import { isAlarmRinging, isNextToRaiders, moveTokens, tokenReach } from '../phases/tokens.js';
import { rehearse } from '../play.js';
import type { FaceDown } from '../state.js';
import { GUARDS, SCIENTISTS } from '../tables.js';
import { type View, whimOf } from '../view.js';

type Act = 'stalk' | 'flee' | 'stay';

const has = ({ holds = [] }: FaceDown, squads: readonly string[]) => holds.some((squad) => squads.includes(squad));

function usualAct(view: View, token: FaceDown): Act {
  if (has(token, SCIENTISTS)) return 'flee';
  return has(token, GUARDS) || whimOf(view, token.name).roll(3, 'whim') === 1 ? 'stalk' : 'flee';
}

function ordered(view: View, actOf: (token: FaceDown) => Act, ambushes: boolean): TokenOrder {
  const play = rehearse(view);
  const moves: TokenOrder['moves'][number][] = [];
  for (const token of play.tokens.filter(({ blue }) => !blue)) {
    const act = actOf(token);
    const company = (cell: Cell) =>
      play.tokens.filter((other) => other !== token && areaAt(view.board, other.cell) === areaAt(view.board, cell))
        .length;
    // Those that flee spread out, so that one door does not turn up several.
    const cost = (cell: Cell) =>
      act === 'stalk' ? fromRaiders(view, cell) : company(cell) * 4 - fromRaiders(view, cell);
    const cell = act === 'stay' ? token.cell : lowest(tokenReach(play, token).cells, cost);
    if (cell === undefined || cell === token.cell) continue;
    moves.push({ token: token.name, place: { cell } });
    moveTokens(play, { moves: moves.slice(-1) });
  }
  const ready = play.tokens.filter((token) => has(token, GUARDS) && isNextToRaiders(view, token));
  return { kind: 'tokens', moves, reveals: ambushes && isAlarmRinging(view) ? ready.map(({ name }) => name) : [] };
}

export function* tokenIdeas(view: View, stance?: Stance): Iterable<Purposed<TokenOrder>> {
  const all = (intent: Intent, act: Act) => ({
    intent,
    order: ordered(view, (token) => (act === 'stalk' && has(token, SCIENTISTS) ? 'flee' : act), act === 'stalk'),
  });
  if (stance?.kind === 'hold') yield all('hold', 'stay');
  if (stance?.kind === 'fall-back') yield all('fall-back', 'flee');
  yield { intent: 'outwit', order: ordered(view, (token) => usualAct(view, token), true) };
  yield all('fall-back', 'flee');
  yield all('fight', 'stalk');
  yield all('hold', 'stay');
}
