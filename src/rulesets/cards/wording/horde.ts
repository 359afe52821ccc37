import { cellName } from '../../../engine/board/cell-names.js';
import { humanAt, whoIsAt } from '../figures.js';
import type { Step } from '../orders/order.js';
import type { View } from '../state.js';
import { ZOMBIE_CARDS } from '../zombie-cards.js';

export function stepInWords(view: View, step: Step): string {
  switch (step.kind) {
    case 'play':
      return `Play ${ZOMBIE_CARDS[step.card].title}${step.at === undefined ? '' : ` on ${whoIsAt(view, step.at)}`}`;
    case 'discard':
      return `Discard ${ZOMBIE_CARDS[step.card].title}`;
    case 'spread':
      return `Spread fire to ${cellName(view.board, step.at)}`;
    case 'send': {
      const aim = step.to === undefined ? undefined : (humanAt(view, step.to)?.name ?? cellName(view.board, step.to));
      return `${whoIsAt(view, step.from)} ${aim ? `goes for ${aim}` : 'stays'}`;
    }
    case 'welcome':
      return step.on ? 'Allow new characters' : 'Forbid new characters';
  }
}
