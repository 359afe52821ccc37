import type { Audience } from '../../engine/contract/rules.js';
import type { Counter, State, View } from './state.js';

const UNKNOWN: Counter = { kind: 'unknown', covered: true };

export const knowsSecrets = (audience: Audience): boolean => audience === 'master' || audience === 'revealed';

export function viewOf({ secrets, ...table }: State, audience: Audience): View {
  if (knowsSecrets(audience)) return { ...table, hand: secrets.hand };
  return {
    ...table,
    counters: table.counters.map(({ note: _, ...counter }) => (counter.covered ? { ...counter, ...UNKNOWN } : counter)),
    zombies: table.zombies.map((zombie) => (zombie.carries?.covered ? { ...zombie, carries: UNKNOWN } : zombie)),
  };
}
