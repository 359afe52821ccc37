import { wordsOf } from '../engine/text/typed-text.js';
import type { Seat } from '../store/game-record.js';
import { addressed, described, type LegalOrder, suggestions } from './legal-orders.js';
import type { Position } from './position.js';

const MOST = 25;

/** Orders that carry on from what has been typed: itself, or why not; the suggestions that fit; then the menus' choices. */
export function completeOrder(
  position: Position,
  seat: Seat,
  typed: string,
  figure?: string,
): { value: string; hint?: string }[] {
  const { ruleset } = position;
  const view = position.seatView(seat);
  const { call, order } = addressed(position, seat, typed, figure);
  const address = typed.trimEnd().slice(0, typed.trimEnd().length - order.trimEnd().length);
  const offer = ({ text, preview }: LegalOrder) => ({ value: address + text, hint: preview.summary });
  const words = wordsOf(order);
  const fits = (text: string) => words.every((word) => wordsOf(text).some((other) => other.startsWith(word)));
  const reading = words.length > 0 ? ruleset.read(view, call.actor, order) : undefined;
  const found: { value: string; hint?: string }[] = [
    ...(reading?.ok ? [offer(described(position, view, call, reading.value))] : []),
    ...suggestions(position, seat, call)
      .filter(({ text }) => fits(text))
      .map(offer),
  ];
  // Walks down the menus as far as the typed words spell out their drafts.
  for (let draft: string | undefined = ''; draft !== undefined && found.length < MOST; ) {
    const { choices } = ruleset.menu(view, call.actor, draft);
    const depth: number = wordsOf(draft).length;
    for (const choice of choices.filter((one) => fits(one.draft)).slice(0, MOST)) {
      found.push({
        value: address + choice.draft.replace(/\s*;\s*/g, ' ').trim(),
        hint: choice.complete ? choice.hint : `… ${choice.hint ?? 'and more'}`,
      });
    }
    const isTyped = (parts: string[]) => parts.length > depth && parts.every((part) => words.includes(part));
    draft = choices.find((choice) => !choice.complete && isTyped(wordsOf(choice.draft)))?.draft;
  }
  if (found.length === 0 && reading && !reading.ok) return [{ value: typed, hint: reading.reason }];
  return found.filter(({ value }, index) => found.findIndex((other) => other.value === value) === index);
}
