import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gap, MINDFIRE, position, read, rules } from './table.js';

const state = position(`H ${gap(7)}X X z z z z\n${gap(13)}E`, { mission: MINDFIRE, tallies: { party: 10 } });
const view = rules.view(state);
const written = (text: string) => rules.write(view, 'u1', read(state, text).value);

test.each([
  ['Hold', 'stand'],
  ['shoot', 'stand'],
  ['  MOVE to c 1, then fire at Z-2!', 'move C1 shoot Z2'],
  ['shoot 2 walk c1', 'move C1 shoot Z2'],
  ['z2 shoot', 'stand shoot Z2'],
  ['shoot L1', 'stand shoot Z2'],
  ['run h1', 'advance H1'],
  ['charge', 'charge Z1'],
  ['stand and charge z1', 'stand charge Z1'],
  ['blow up i1', 'detonate I1 x2 stand'],
  ['detonate I1 chain 1; cast', 'detonate I1 x1 stand cast Z1'],
])('"%s" is read as "%s"', (typed, meant) => expect(written(typed)).toBe(meant));

test.each([
  ['', /not an order. Try/],
  ['dance', /"dance" is not part of an order/],
  ['move', /Where to\? Try "move A1"/],
  ['move ZZ9', /off the map/],
  ['move b1 advance c1', /one of stand, move and advance/],
  ['shoot z9', /no Z9 for "shoot". Try "shoot Z1"/],
  ['shoot z1 z2', /no use for Z2/],
  ['throw z1', /no grenades/],
  ['detonate b1', /Try I1 or J1/],
  ['detonate i1 chain 3', /Try "detonate I1 x1" or "detonate I1 x2"/],
])('"%s" is refused with a reason', (typed, reason) => expect(read(state, typed).reason).toMatch(reason));

test('any words give a reason, or an order that can be written, read back and previewed', () => {
  const words = 'move advance stand charge shoot throw cast detonate chain x2 0 1 z1 z3 c1 i1 h2 n2 rush from ,'.split(
    ' ',
  );
  const typed = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: 'binary' })), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(typed, fc.constantFrom('u1', 'horde'), (parts, actor) => {
      const result = rules.read(view, actor, parts.join(' '));
      if (!result.ok) return void expect(result.reason).toMatch(/\.$/);
      expect(rules.read(view, actor, rules.write(view, actor, result.value))).toEqual(result);
      expect(rules.preview(view, actor, result.value).summary).not.toMatch(/undefined|NaN/);
    }),
    { seed: 7, numRuns: 1500 },
  );
});

test('the best suggestion sets off a worthwhile chain, but a standing order never does, and calls its player back', () => {
  const yard = rules.view(position(`H ${gap(14)}\n${gap(9)}X z z z\n${gap(8)}z z z z .`, { tallies: { party: 5 } }));
  expect(rules.choose(yard, 'u1').blow.links).toBe(1);
  expect(rules.offers(yard, 'u1').flatMap(({ label, order }) => (order.blow ? label : []))).toEqual(['Detonate']);
  expect(rules.choose(yard, 'u1', { kind: 'objective' }).blow).toBeUndefined();
  expect(rules.alarm(yard, 'u1', { kind: 'objective' })).toMatch(/explosive/);
});

test('offers differ in purpose, and each is best at something', () => {
  const street = position(`${gap(8)}H ${gap(8)}z ${gap(9)}Q\n${gap(28)}`, { mission: { aims: [{ reach: 'exit' }] } });
  const offers = rules.offers(rules.view({ ...street, mission: { ...street.mission, lastTurn: 60 } }), 'u1');
  const bestAt = (key) => offers.toSorted((a, b) => b.prospects[key] - a.prospects[key])[0].intent;
  expect(offers.map(({ label }) => label)).toEqual(['Press on', 'Charge ZZ1', 'Stand and fire', 'Fall back']);
  expect(['progress', 'kills', 'safety'].map(bestAt)).toEqual(['press-on', 'fight', 'fall-back']);
});

test('stances hold, go and fall back', () => {
  const street = rules.view(position(`${gap(14)}H ${gap(14)}z`));
  const best = (stance) => rules.choose(street, 'u1', stance);
  expect(best({ kind: 'hold' })).toMatchObject({ gait: 'stand', target: 'ZZ1' });
  expect(best({ kind: 'go', cell: 19 }).to).toBe(18);
  expect(best({ kind: 'fall-back' }).to).toBeLessThan(14);
  expect(rules.alarm(street, 'u1', { kind: 'hold' })).toBeUndefined();
  expect(rules.alarm(street, 'u1', { kind: 'go', cell: 15 })).toMatch(/arrived/);
});
