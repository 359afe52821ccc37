import type { Audience } from '../../engine/contract/rules.js';
import type { Counter, State, View } from './state.js';

const UNKNOWN: Counter = { kind: 'unknown', covered: true };

export const knowsSecrets = (audience: Audience): boolean => audience === 'master' || audience === 'revealed';

const hidden = <Figure extends { carries?: Counter | undefined }>(figure: Figure): Figure =>
  figure.carries?.covered ? { ...figure, carries: UNKNOWN } : figure;

export function viewOf({ secrets, ...table }: State, audience: Audience): View {
  if (knowsSecrets(audience)) return { ...table, hand: secrets.hand };
  return {
    ...table,
    counters: table.counters.map(({ note: _, goods: __, ...counter }) =>
      counter.covered ? { ...counter, ...UNKNOWN } : counter,
    ),
    humans: table.humans.map(hidden),
    zombies: table.zombies.map(hidden),
  };
}
