// Goods go by name, and one that the rules do not know is merely carried. So "Medicine" must not be another thing.
import { memoised } from '../engine/memo.js';
import { sameWord } from '../engine/text/spelling.js';
import { type Field, fieldsIn, type Pack } from './read.js';
import { shippedPacks } from './shipped.js';

const STORES = ['supplies', 'medicine', 'salvage'];

/** Where a pack names goods: in effects and conditions, and in lists of `{ name, count }`. */
export const goodsNamedIn = (pack: Pack) =>
  fieldsIn(pack).filter(
    (field): field is Field & { value: string } =>
      typeof field.value === 'string' &&
      (field.key === 'item' || (field.key === 'name' && 'count' in field.holder && field.path.at(-3) !== 'aims')),
  );

const shippedGoods = memoised((ruleset: string) => {
  const named = shippedPacks(ruleset).flatMap((pack) => [
    ...Object.keys(pack.items),
    ...goodsNamedIn(pack).map(({ value }) => value),
  ]);
  return [...new Set([...STORES, ...named])];
});

export const goodsKnownTo = (pack: Pack): string[] => [...Object.keys(pack.items), ...shippedGoods(pack.ruleset)];

/** Spells the pack's goods as the rules do. */
export function respellGoods(pack: Pack): void {
  const known = goodsKnownTo(pack);
  const meant = memoised((written: string) => sameWord(written, known) ?? written);
  for (const { holder, key, value } of goodsNamedIn(pack)) holder[key] = meant(value);
}
