import { describe, expect, it } from 'vitest';
import { botEntrants } from '../../src/engine/autoplay.js';
import { marksOf, roomAt } from '../../src/engine/board/board.js';
import { seededDice } from '../../src/engine/dice/dice.js';
import { rulesetById } from '../../src/rulesets/index.js';
import { playBatch } from '../../src/simulation/batch.js';
import { fitToMap } from '../../src/simulation/own-map.js';
import { imported, path, walkFrom } from './support.js';

const field = (x: number, y: number, fields = {}) =>
  imported({ resolution: { map_size: { x, y } }, ...fields }, 'Field');
/** It fills the map but for a strip along the top. */
const hall = (closed = true) =>
  field(12, 12, {
    line_of_sight: [path([5, 1], [12, 1], [12, 12], [0, 12], [0, 1], [4, 1])],
    portals: [{ bounds: path([4, 1], [5, 1]), closed }],
  });
const request = (board, fields = {}) =>
  ({
    ruleset: 'survivors',
    scenario: 'cross-town',
    players: 3,
    difficulty: 'normal',
    variants: [],
    board,
    ...fields,
  }) as const;

describe('marks that are placed', () => {
  it('lead from the verge to the far end of a hall, with the dead inside it too', async () => {
    const board = await hall();
    const [[start], [objective]] = [marksOf(board, 'start'), marksOf(board, 'objective')];
    expect([start, objective].map(({ cell }) => roomAt(board, cell))).toEqual([-1, 0]);
    expect(walkFrom(board, start.cell).at(objective.cell)).toBeGreaterThan(15);
    expect(marksOf(board, 'entry').filter(({ cell }) => roomAt(board, cell) === 0).length).toBeGreaterThan(1);
  });
});

it.each(['survivors', 'cards'])('a door that the map leaves open starts open in %s', async (id) => {
  const ruleset = rulesetById(id);
  const openOn = (board) => {
    const setup = {
      ...request(board),
      scenario: ruleset.scenarios[0].id,
      entrants: botEntrants(ruleset, 1),
      mapSeed: 'a',
    };
    return ruleset.scene(ruleset.view(ruleset.setUp(setup, seededDice('a', 'b')).state, 'revealed')).open;
  };
  const open = await hall(false);
  expect([openOn(await hall()), openOn(open)]).toEqual([[], open.ajar]);
});

describe('the fit', () => {
  it('makes an open field a game that is won about as often as a town', async () => {
    const asked = request(await field(40, 20));
    const { scenario, pressure } = await fitToMap(asked);
    const results = playBatch({
      trial: { ...asked, scenario, pressure, player: 'bot', seed: 'fresh' },
      from: 0,
      to: 60,
    });
    const wins = results.filter(({ end }) => end === 'win');
    expect(wins.length / 60).toBeGreaterThanOrEqual(0.4);
    expect(wins.length / 60).toBeLessThanOrEqual(0.8);
    expect(Math.min(...wins.map(({ turns }) => turns))).toBeGreaterThanOrEqual(4);
  });

  it('swaps a mission whose place the map lacks, and leaves the horde of the book alone', async () => {
    const fit = await fitToMap(request(await field(30, 12), { scenario: 'vigil', difficulty: 'book' }));
    expect(fit).toMatchObject({ pressure: 1, swap: expect.stringContaining('needs a place called "church"') });
  });

  it('refuses a map with room for no mission', async () => {
    await expect(fitToMap(request(await field(2, 3)))).rejects.toThrow('Try a larger map');
  });
});
