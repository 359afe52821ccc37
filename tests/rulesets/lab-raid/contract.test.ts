import { labRaid } from '../../../src/rulesets/lab-raid/index.js';
import { keepsTheContract } from '../../support/contract.js';

/** Each token takes the contents of the next of its colour. */
const passedOn = (tokens) =>
  tokens.map((token) => {
    const alike = tokens.filter(({ blue }) => blue === token.blue);
    return { ...token, holds: alike[(alike.indexOf(token) + 1) % alike.length].holds };
  });

keepsTheContract(labRaid, {
  raiders: ({ state }) => ({ state: { ...state, whims: { ...state.whims, raiders: 'other' } } }),
  klebercom: ({ state }) => ({
    state: {
      ...state,
      whims: { ...state.whims, klebercom: 'other' },
      secrets: { ...state.secrets, sealed: 'other' },
      tokens: passedOn(state.tokens),
    },
  }),
});
