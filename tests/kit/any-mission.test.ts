// Whatever a ruleset accepts must work: missions are made up from the whole vocabulary, and played out.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay } from '../../src/engine/autoplay.js';
import { checked } from '../../src/engine/refusal.js';
import { plain } from '../../src/engine/text/report.js';
import { rulesets } from '../../src/rulesets/index.js';
import { expectStorableAndShown, GARBLED } from '../rulesets/contract/soundness.js';
import { setupFor } from '../support/contract.js';
import { attach } from './stories.js';

const OWN = {
  survivors: 'reach exit,carry loads,escort people,work entries',
  cards: 'reach exit,carry object,carry hidden-object,escort bystander,work device,destroy leader',
  commandos: 'reach exit,work charges,hold post',
  mayhem: 'reach exit,hold zones,destroy quarry',
  'lab-raid': 'destroy all',
};
const SET_UP = {
  survivors: { like: 'salvage', trapped: ['Pip'] },
  commandos: { like: 'demolition' },
  mayhem: { like: 'kill-the-apex', quarry: { unit: 'apex', turn: 2 } },
};

function missionsFor(id: string, unit: string, field: string) {
  const either = (...values: unknown[]) => fc.constantFrom(...values);
  const one = (words: Record<string, fc.Arbitrary<unknown>>) =>
    fc.oneof(...Object.entries(words).map(([word, terms]) => fc.record({ [word]: terms })));
  const place = either('start', 'entry', 'exit');
  const who = either('party', 'anyone', 'any', unit);
  const turn = fc.integer({ min: 1, max: 4 });
  const objects = `${OWN[id]},reach entry,hold start,destroy any,destroy all,destroy ${unit}`.split(',');
  const aim = fc.oneof(
    { weight: 6, arbitrary: either(...objects.map((words) => Object.fromEntries([words.split(' ')]))) },
    { weight: 1, arbitrary: one({ survive: turn }) },
  );
  const terms = either({}, { after: 'first' }, { optional: true }, { optional: true, by: 2 });
  const effect = one({
    spawn: fc.record({ unit: either(unit), count: turn, at: place }),
    move: fc.record({ who, to: place }),
    remove: fc.record({ who }),
    edit: fc.record({ who, field: either(field), value: either(0, 1, 999) }),
    hurt: fc.record({ who, by: turn }),
    heal: fc.record({ who }),
    lose: either('It is over.'),
  });
  const when = one({ turn, reaches: place, sees: either('any'), falls: either('any', 'party'), aim: either('first') });
  const events = fc.array(
    fc.record({ when, do: fc.array(effect, { minLength: 1, maxLength: 3 }), repeat: fc.boolean() }),
    { maxLength: 3 },
  );
  return fc.tuple(aim, aim, terms, events).map(([first, second, more, events]) => ({
    ...SET_UP[id],
    lastTurn: 4,
    aims: [
      { ...(first as object), id: 'first' },
      { ...(second as object), ...(more as object) },
    ],
    events,
  }));
}

test.each(rulesets)(
  'a mission that $id accepts is played to a result, and can be stored and shown throughout',
  (ruleset) => {
    const { id, spawnable, editable } = ruleset;
    const setup = setupFor(ruleset, 'test', 1);
    const playsOut = (mission: object) => {
      const custom = checked(() => attach(id, mission));
      fc.pre(custom.ok);
      const watch = (change) => expectStorableAndShown({ ruleset, entrants: setup.entrants, ...change });
      const { outcome } = autoplay(ruleset, { ...setup, custom: custom.value }, 'any', { watch });
      expect(plain(outcome!.summary)).not.toMatch(GARBLED);
    };
    const numRuns = process.env.SOAK ? 200 : 8;
    fc.assert(fc.property(missionsFor(id, spawnable[0], editable[0]), playsOut), { seed: 15, numRuns });
  },
);
