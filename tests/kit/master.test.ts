import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/engine/dice/dice.js';
import { fieldsFor } from './fields.js';

describe.each(Object.values(fieldsFor('José')))('in $id', ({ rules, state, view }) => {
  const change = (intervention) => rules.intervene(state, intervention, 'public', seededDice('master', 'change'));
  const hero = rules.scene(view).tokens.find(({ role }) => role === 'friend').name;

  test('a zombie is moved by the name that the map gives it', () => {
    const moved = change({ kind: 'move', token: 'ZZ1', cell: 0 }).value.state;
    expect(rules.scene(rules.view(moved, 'revealed')).tokens.find(({ name }) => name === 'ZZ1').cell).toBe(0);
  });

  test('a refusal names the fields, the values or the kinds that would do', () => {
    const [field] = rules.editable;
    expect(change({ kind: 'edit', token: hero, field: 'charm', value: 1 }).reason).toContain(field);
    expect(change({ kind: 'edit', token: hero, field, value: -1 }).reason).toMatch(/whole number from 0 to \d+/);
    expect(change({ kind: 'spawn', what: 'dragon', cell: 0, count: 1 }).reason).toContain(rules.spawnable[0]);
  });
});

test.each(['survivors', 'cards', 'commandos'])(
  'in %s a latecomer cannot take a name by leaving out its accent',
  (id) => {
    const { rules, state } = fieldsFor('José')[id];
    const entrant = { seat: 5, side: rules.playersSide.id, names: ['Jose'] };
    expect(rules.admit(state, entrant, seededDice('master', 'join')).reason).toMatch(/already a Jose/);
  },
);
