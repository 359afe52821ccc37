import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsBeside, doorsOf } from '../../src/engine/board/board.js';
import { allCells, neighbours } from '../../src/engine/board/cells.js';
import { draw } from '../../src/render/draw.js';
import { describeScene } from '../../src/render/words.js';
import { withDoor } from '../../src/rulesets/survivors/doors.js';
import { survivors } from '../../src/rulesets/survivors/index.js';
import { CLASS_NAMES } from '../../src/rulesets/survivors/tables.js';
import { panelOf, turnsOf } from './games.js';

const turns = ['cross-town', 'siege', 'tower'].flatMap((scenario) =>
  turnsOf(survivors, 'secrets', 3, { scenario }).slice(1, 4),
);

/** All that a survivor's seat can be shown of a state: the panel, each overlay, the whole map, and the words. */
async function shown(state, audience = 'public') {
  const view: any = survivors.view(state, audience);
  const scene = survivors.scene(view);
  const { name } = scene.tokens[0];
  const zones = (['move', 'sight', 'threat'] as const).flatMap((kind) => survivors.overlay(view, name, kind));
  const job = { kind: 'map', title: 'Turn', scene } as const;
  const pictures = [
    await draw(panelOf(survivors, { state, call: survivors.calls(state)[0] }, audience)),
    await draw({ ...job, scene: { ...scene, zones }, zoom: 'whole' }),
  ];
  return [
    ...pictures.flatMap(({ data, alt }) => [data.toString('base64'), alt]),
    ...describeScene({ ...scene, zones }),
  ];
}

/** Replaces the unseen dead, plants lurkers in plain sight, and works doors that nobody is near or can see. */
function meddled({ state, view }: any, { dead, doors, owed }) {
  const { board } = state;
  const taken = new Set([...state.survivors, ...state.companions, ...view.zombies].map(({ cell }) => cell));
  const free = allCells(board).filter((cell) => !taken.has(cell));
  const added = dead.map(({ place, ...rest }) => {
    const cell = free[place % free.length];
    return { ...rest, cell, lurking: view.sight[cell] === 1 || rest.lurking };
  });
  const isUnseen = (cell) => [cell, ...neighbours(board, cell)].every((near) => !view.sight[near]);
  const unseen = doorsOf(board).filter((edge) => cellsBeside(board, edge).every(isUnseen));
  let changed = { ...state, owed, zombies: [...added, ...view.zombies.toReversed()] };
  for (const { place, is } of unseen.length > 0 ? doors : [])
    changed = { ...changed, doors: withDoor(changed, unseen[place % unseen.length], is) };
  return changed;
}

const meddling = fc.record({
  dead: fc.array(
    fc.record({
      place: fc.nat(),
      number: fc.nat(400),
      class: fc.constantFrom(...CLASS_NAMES),
      lurking: fc.boolean(),
      feedsUntil: fc.nat(9),
      effort: fc.nat(3),
    }),
    { minLength: 20, maxLength: 150 },
  ),
  doors: fc.array(fc.record({ place: fc.nat(), is: fc.constantFrom('open', 'broken', 'barred') }), {
    minLength: 3,
    maxLength: 20,
  }),
  owed: fc.double({ min: 0, max: 0.99, noNaN: true }),
});

test('G7: changing what a seat cannot see changes no byte of its pictures or text', async () => {
  const before = await Promise.all(turns.map(({ state }) => shown(state)));
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(turns.length - 1)), meddling, async (index, changes) => {
      const after = await shown(meddled(turns[index], changes));
      return after.join() === before[index].join();
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

test('the same changes do show to a side that sees everything', async () => {
  const [changes] = fc.sample(meddling, { seed: 1, numRuns: 1 });
  const [before, after] = [await shown(turns[0].state, 'horde'), await shown(meddled(turns[0], changes), 'horde')];
  expect(after[2] === before[2]).toBe(false);
});
