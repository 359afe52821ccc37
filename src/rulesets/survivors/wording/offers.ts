// What each of a panel's orders is for. The verb comes first, since a button shows only the first words.
import { capitalised, shortened } from '../../../engine/text/typed-text.js';
import type { Option } from '../bot/option.js';
import { isExit, survivorOf } from '../figures.js';
import { buildingName, deedWords } from '../house/wording/preview.js';
import type { Survivor } from '../state.js';
import type { View } from '../view.js';
import { ACTION_LABELS } from './orders.js';

/** Nothing, where the intent's own name will do. */
function purposeOf(view: View, survivor: Survivor, { order, intent, purpose }: Option): string | undefined {
  const { action, deed, bolt, errand, swap, gait, to } = order;
  if (bolt === 'out' || bolt === 'shelter') return bolt === 'out' ? 'bolt for a way out' : 'bolt inside';
  if (bolt) return `bolt to ${survivorOf(view, bolt).name}`;
  if (survivor.nerve === 'routing' && order.grit) return 'spend grit and go on';
  if (to !== survivor.cell && isExit(view, to)) return 'get out';
  if (purpose) return purpose.kind === 'leave' ? 'withdraw' : `make for ${purpose.name}`;
  if (swap) return 'swap items';
  if (deed?.kind === 'distract') return 'distract them';
  if (deed) return deedWords(view, survivor, deed, to).replace(/ to [A-Z]+\d+(\/\d+)?$/, '');
  if (errand?.to !== undefined) return `search ${buildingName(view, errand.to)}`;
  if (action && action.kind !== 'shoot' && (intent !== 'press-on' || action.kind !== 'reload'))
    return ACTION_LABELS[action.kind];
  return gait === 'reload' && intent === 'hold' ? ACTION_LABELS.reload : undefined;
}

export function offerLabel(view: View, survivor: Survivor, option: Option): string | undefined {
  const purpose = purposeOf(view, survivor, option);
  return purpose && shortened(capitalised(purpose), 40);
}
