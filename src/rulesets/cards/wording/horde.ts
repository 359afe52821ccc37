import { cellName } from '../../../engine/board/cell-names.js';
import { humanAt, whoIsAt } from '../figures.js';
import type { HordeAction } from '../orders/order.js';
import type { View } from '../state.js';
import { ZOMBIE_CARDS } from '../zombie-cards.js';

export function actionInWords(view: View, action: HordeAction): string {
  switch (action.kind) {
    case 'play':
      return `Play ${ZOMBIE_CARDS[action.card].title}${action.at === undefined ? '' : ` on ${whoIsAt(view, action.at)}`}`;
    case 'discard':
      return `Discard ${ZOMBIE_CARDS[action.card].title}`;
    case 'spread':
      return `Spread fire to ${cellName(view.board, action.at)}`;
    case 'send': {
      const aim =
        action.to === undefined ? undefined : (humanAt(view, action.to)?.name ?? cellName(view.board, action.to));
      return `${whoIsAt(view, action.from)} ${aim ? `goes for ${aim}` : 'stays'}`;
    }
    case 'welcome':
      return action.on ? 'Allow new characters' : 'Forbid new characters';
  }
}
