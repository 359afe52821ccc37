import { cards } from '../../../src/rulesets/cards/index.js';
import { keepsTheContract } from '../../support/contract.js';

const swap = (counter) => (counter?.covered ? { ...counter, kind: 'health', note: 'secret' } : counter);
const others = (hand) => hand.map(() => 'fog');

keepsTheContract(cards, {
  master: ({ state, events }) => ({
    state: {
      ...state,
      secrets: { hand: others(state.secrets.hand), deck: [], discards: [] },
      counters: state.counters.map(swap),
      zombies: state.zombies.map((zombie) => ({ ...zombie, carries: swap(zombie.carries) })),
    },
    events: events.map((event) => (event.kind === 'dealt' ? { ...event, cards: others(event.cards) } : event)),
  }),
});
