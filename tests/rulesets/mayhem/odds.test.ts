import { expect, test } from 'vitest';
import { cellsOf } from '../../../src/engine/board/cells.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { percent } from '../../../src/engine/dice/odds.js';
import { chanceOnTwoDice, expectedKills, forecast } from '../../../src/rulesets/mayhem/odds.js';
import { attack } from '../../../src/rulesets/mayhem/phases/attack.js';
import { begin } from '../../../src/rulesets/mayhem/play.js';
import { explosions, grenades, gunfire } from '../../../src/rulesets/mayhem/salvo.js';
import { gap, position, preview, profile } from './table.js';

const TRIALS = 100_000;
const firing = (play, gait) => ({ unit: play.units[0], cells: cellsOf(play.models), gait });
const cannon = { ...profile('hero'), gun: { ...profile('hero').gun, damage: 'd3' } };

const CASES = [
  {
    name: 'rifles at a mixed pack behind a fence',
    order: 'move D1 shoot z2',
    state: position(`V V V . ${gap(4)}zFp`),
    salvo: (play) => gunfire(play, { ...firing(play, 'move'), cells: [1, 2, 3] as any }, play.zombies[1]),
  },
  {
    name: 'overlapping grenades',
    order: 'throw z2',
    state: position('V V V . .Fz z p'),
    salvo: (play) => grenades(play, firing(play, 'stand'), play.zombies[1]),
  },
  {
    name: 'random damage at a wounded apex',
    order: 'shoot z2',
    state: position(`H ${gap(5)}z A`, { mission: { units: [cannon, profile('zombie'), profile('apex')] } }),
    salvo: (play) => gunfire(play, firing(play, 'stand'), play.zombies[1]),
  },
  {
    name: 'a chain of explosives',
    order: 'detonate F1',
    state: position(`H ${gap(4)}X X z p z`, { tallies: { party: 10 } }),
    salvo: (play) => explosions(play, play.explosives),
  },
];
CASES[2].state.zombies[1].wounds = 2;

test.each(CASES)('previewed odds agree with 100,000 simulated attacks: $name', ({ state, order, salvo }) => {
  const play = begin(state, seededDice('odds', order));
  const planned = salvo(play)!;
  const chances = forecast(planned);
  const { zombies } = play;
  const deaths = zombies.map(() => 0);
  for (let trial = 0; trial < TRIALS; trial++) {
    attack(play, undefined, 'M4', [planned]);
    play.events.length = 0;
    for (const [index, zombie] of zombies.entries()) {
      if (zombie.wounds === 0) deaths[index]++;
      zombie.wounds = state.zombies[index].wounds;
    }
  }
  for (const [index, zombie] of zombies.entries()) {
    const chance = chances.get(zombie)!;
    expect(Math.abs(deaths[index] / TRIALS - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / TRIALS));
  }
  const shown = order.startsWith('detonate')
    ? `kills ${expectedKills(chances).toFixed(1)}`
    : `${percent(chances.get(zombies[1])!)} to kill Z2`;
  expect(preview(state, order).summary).toContain(shown);
});

test('a preview of a charge or an advance gives the odds of its dice', () => {
  expect([2, 7, 12, 13].map((need) => Math.round(chanceOnTwoDice(need) * 36))).toEqual([36, 21, 1, 0]);
  expect(preview(position(`H ${gap(7)}z`), 'charge z1').summary).toMatch(/58% to arrive/);
  expect(preview(position(`H ${gap(12)}`), 'advance L1').summary).toMatch(/33% to get all the way/);
});
