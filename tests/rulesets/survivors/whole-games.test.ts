import { expect, test } from 'vitest';
import { autoplay } from '../../../src/engine/autoplay.js';
import { groundAt } from '../../../src/engine/board/board.js';
import { pick } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { setupFor } from '../../support/contract.js';
import { rules } from './table.js';

const GAMES = 2;

function whimOrSense(view, { actor }, dice) {
  if (dice.roll(3, 'whim') > 1)
    return pick(
      dice,
      rules.offers(view, actor).map(({ order }) => order),
      'suggestion',
    );
  for (let draft = ''; ; ) {
    const choice = pick(dice, rules.menu(view, actor, draft).choices, 'menu');
    if (choice.complete) return orThrow(rules.read(view, actor, choice.draft));
    draft = choice.draft;
  }
}

function standsProperly({ state }) {
  const living = [...state.survivors, ...state.companions].filter(({ fate }) => fate === 'playing');
  const standing = [...living.filter(({ kind, leader }) => kind !== 'horse' || !leader), ...state.zombies];
  const cells = standing.concat(state.vehicle ?? []).map(({ cell }) => cell);
  expect(cells.filter((cell, index) => cells.indexOf(cell) !== index)).toEqual([]);
  expect(cells.filter((cell) => ['air', 'rock', 'tree', 'car'].includes(groundAt(state.board, cell)))).toEqual([]);
}

test.each(rules.scenarios.map(({ id }) => id))(
  'G3 in %s, with whimsical players on both sides, one figure stands in a cell and the game ends',
  (scenario) => {
    const setup = setupFor(rules as any, scenario, 4);
    const entrants: any = [...setup.entrants, { seat: 4, side: 'horde', names: ['Horde'] }];
    for (let game = 0; game < GAMES; game++) {
      const played = autoplay(rules as any, { ...setup, entrants }, `whim ${game}`, {
        choose: whimOrSense,
        watch: standsProperly,
      });
      expect(played.outcome).toBeDefined();
    }
  },
);
