import type { ActorId } from '../engine/contract/ids.js';
import type { Ruleset, View } from '../engine/contract/ruleset.js';

/** Format 1 stored an order as text, in which a cell such as Z7 stood unmarked. Nobody is there to be asked which was meant. */
export function readStoredOrder(ruleset: Ruleset, view: View, actor: ActorId, text: string) {
  const read = ruleset.read(view, actor, text);
  return read.ok ? read : ruleset.read(view, actor, text.replace(/\bZ\d/g, 'cell $&'));
}
