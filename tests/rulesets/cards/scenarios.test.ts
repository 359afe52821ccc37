import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { autoplay, botEntrants } from '../../../src/engine/autoplay.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { scripted } from '../../support/dice.js';
import { openBoard, sketch } from '../../support/sketch.js';
import { playing, row, rules, start, tableOf } from './table.js';

const mission = (drawing: string, aims: object | object[], more = {}, state = (_) => ({})) =>
  tableOf(drawing, {
    mission: { aims: [aims].flat(), ...more },
    with: (at) => ({ safeZone: [at('A1')], ...state(at) }),
  });
const fates = (table) => rules.characters(table.view()).map(({ fate }) => fate);

describe('winning', () => {
  test('C15 every zombie must be destroyed, within the rounds', () => {
    const table = mission('z M z', { destroy: 'all' });
    expect([table.order('club Z1').winner(), table.order('club Z2').winner()]).toEqual([undefined, 'humans']);
    const slow = mission('M . z', { destroy: 'all' }, { lastTurn: 2 });
    expect([slow.horde('hold').winner(), slow.horde('hold').winner()]).toEqual([undefined, 'master']);
  });

  test('C16 half must reach the safe zone', () => {
    const table = mission('. M J P', { reach: 'exit' }, { lastTurn: 1 }).order('A1');
    expect(playing(table.state).horde('hold').winner()).toBe('master');
    expect(table.order('A1', {}, 'Jonah').winner()).toBeUndefined();
    expect(table.horde('hold').winner()).toBe('humans');
  });

  test('C16 by the book only Hold out and Disarm have arrivals', () => {
    const arriving = (difficulty) =>
      rules.scenarios.flatMap(({ id }) => (start(id, 1, { difficulty }).mission.arrivals > 0 ? id : []));
    expect(arriving('book')).toEqual(['hold-out', 'disarm']);
    expect(arriving('normal')).toContain('escape');
  });

  test('C17 the trapped one can be a player, who moves only once freed, and must reach safety', () => {
    const { humans, site } = start('rescue', 2, { variants: ['trapped-player'] });
    expect(humans).toMatchObject([{ seat: 0 }, { seat: 1, cell: site, isWard: true }]);
    const table = mission('. M . . J', { escort: 'bystander' });
    table.human('Jonah').isWard = true;
    expect(table.refusal('D1', 'Jonah')).toMatch(/trapped/);
    expect(rules.overlay(table.view(), 'Jonah', 'move')[0].cells).toEqual([table.cell('E1')]);
    expect([table.order('D1').order('A1').winner(), table.place(table.human('Jonah'))]).toEqual([undefined, 'E1']);
    expect(table.order('B1').order('A1', {}, 'Jonah').winner()).toBe('humans');
  });

  test('C17 the bystander follows whoever frees them, and must reach safety', () => {
    const table = mission(row(8, { 2: 'M', 7: 'B' }), { escort: 'bystander' });
    expect(table.order('F1').human('Vale').follows).toBeUndefined();
    expect(table.order('G1').winner()).toBeUndefined();
    expect(table.order('B1').winner()).toBe('humans');
  });

  test('C17 the game is lost if they die, once their shelter has given way', () => {
    const table = mission('M . . . z B', { escort: 'bystander' }, { shelter: 1 });
    expect([1, 2, 3].map(() => table.horde('hold').human('Vale').hp)).toEqual([10, 6, 2]);
    expect([table.winner(), table.horde('hold').winner()]).toEqual([undefined, 'master']);
  });

  test('C18 the object must be brought to the safe zone, and is dropped at 0 HP', () => {
    const table = mission('. M J . z', { carry: 'object' }, {}, (at) => ({
      counters: [{ kind: 'item', covered: false, cell: at('D1') }],
    }));
    expect([table.order('A1').winner(), table.order('D1').winner()]).toEqual([undefined, undefined]);
    expect(playing(table.state).order('A1').winner()).toBe('humans');
    for (let round = 0; round < 3; round++) table.horde('hold');
    expect(table.state.counters).toMatchObject([{ kind: 'item', covered: false }]);
  });

  test('C19 half must stand after the last round, against unlimited zombies', () => {
    const table = mission(row(9, { 8: 'M' }), { survive: 2, count: 'half' }, { lastTurn: 2, arrivals: 1 });
    expect([table.horde('hold').winner(), table.horde('hold').winner()]).toEqual([undefined, 'humans']);
    const winnerWith = (...fallen) => {
      const three = mission('M J P', { survive: 1, count: 'half' }, { lastTurn: 1 });
      for (const name of fallen) Object.assign(three.human(name), { hp: 0, fate: 'down' });
      return three.horde('hold').winner();
    };
    expect([winnerWith('Jonah'), winnerWith('Jonah', 'Priya')]).toEqual(['humans', 'master']);
    expect(start('hold-out').mission.arrivals).toBeGreaterThan(0);
  });

  test('C20 the leader starts in play, out of the deck, and must die', () => {
    const { inPlay, secrets, zombies } = start('kill-the-leader');
    expect([inPlay, secrets.hand.length, zombies.at(-1)?.breed]).toEqual([['leader'], 4, 'leader']);
    expect([...secrets.hand, ...secrets.deck]).not.toContain('leader');
    const table = mission('z M z', { destroy: 'leader' }, {}, () => ({ inPlay: ['leader'] }));
    Object.assign(table.zombie(), { breed: 'leader', hp: 7 });
    expect(table.refusal('discard leader', 'master')).toMatch(/stays/);
    expect([table.order('club Z1').winner(), table.order('club Z1').winner()]).toEqual([undefined, 'humans']);
  });

  test('C21 one of three marked zombies has the item, which must be brought to safety', () => {
    expect(
      start('carrier')
        .zombies.flatMap(({ carries }) => carries?.kind ?? [])
        .sort(),
    ).toEqual(['blank', 'blank', 'item']);
    const table = mission('. M z', { carry: 'hidden-object' });
    table.zombie().carries = { kind: 'item', covered: true };
    expect(table.order('club Z1').view().counters).toMatchObject([{ kind: 'unknown' }]);
    expect([table.order('C1').winner(), table.order('A1').winner()]).toEqual([undefined, 'humans']);
  });

  const bomb = () =>
    mission(
      '. . M J . .',
      [
        { work: 'device', count: 2, by: 2 },
        { reach: 'exit', after: 'work' },
      ],
      {},
      (at) => ({ site: at('E1') }),
    );

  test('C22 one human works each round, and then they escape', () => {
    const table = bomb();
    expect(table.refusal('work')).toMatch(/next to E1/);
    expect(table.order('move F1 work').refusal('work', 'Jonah')).toMatch(/already/);
    expect(table.order('A1', {}, 'Jonah').human('Jonah').fate).toBe('standing');
    expect(table.horde('hold').order('work').horde('hold').winner()).toBeUndefined();
    expect(table.order('wait', {}, 'Jonah').order('A1').winner()).toBe('humans');
  });

  test('C22 if the fuse runs out first, everyone dies', () => {
    const table = bomb().order('work', {}, 'Jonah').horde('hold');
    expect([table.winner(), table.horde('hold').winner(), fates(table)]).toEqual([
      undefined,
      'master',
      ['dead', 'dead'],
    ]);
  });
});

describe('C25 side aims and encounters', () => {
  test('every scenario has a briefing, and but for the book a side aim and encounters', () => {
    for (const { id } of rules.scenarios) {
      const extras = ({ mission, progress }) => [
        mission.aims.some(({ optional }) => optional),
        progress.deck?.left > 0,
      ];
      const [book, normal] = ['book', 'normal'].map((difficulty) => start(id, 1, { difficulty }));
      expect([typeof book.mission.briefing, extras(book), extras(normal)], id).toEqual([
        'string',
        [false, false],
        [true, true],
      ]);
    }
  });

  test('picking up counters meets a side aim, whose gift is a card to trade or a use of one in hand', () => {
    const rewarded = (item: string) =>
      mission(
        'M .',
        [{ survive: 9 }, { work: 'counters', optional: true }],
        { events: [{ when: { aim: 'work' }, do: [{ give: { item, count: 1 } }] }] },
        (at) => ({ counters: [{ kind: 'blank', covered: true, cell: at('B1') }] }),
      ).order('B1');
    expect(rewarded('health pack').card('health').loaded).toBe(4);
    expect(rewarded('shotgun').order('discard club').card('shotgun').loaded).toBe(2);
  });
});

describe('setting up', () => {
  test('a sheet counts a health pack by its uses, as the status does, and a campaign refills it', () => {
    const table = tableOf('M');
    table.human().hp = 1;
    const [played] = rules.characters(table.order('heal').view());
    expect(rules.status(table.view()).figures[0]).toContain('health pack ×2');
    expect(played.gear).toContainEqual({ name: 'health pack', count: 2 });
    const { character } = rules.campaign.afterGame(undefined, played, [], scripted());
    expect(character.gear).toContainEqual({ name: 'health pack', count: 3 });
  });

  test('cards and kills carry over, and a better card skips the draft', () => {
    const table = tableOf('M z', { cards: ['chainsaw', 'pistol', 'health'] }).order('pistol Z1');
    const [human, master] = botEntrants(rules, 1);
    const next = start('escape', 1, { entrants: [{ ...human, characters: rules.characters(table.view()) }, master] });
    expect(next.humans[0]).toMatchObject({
      key: 'M',
      kills: { zombie: 1 },
      cards: [{ id: 'chainsaw' }, { id: 'pistol', loaded: 15 }, {}],
    });
    expect([next.humans[0].choice, next.loot.includes('pistol')]).toEqual([undefined, false]);
  });

  test("a group's own map is played, or refused if it is too small", () => {
    const marks = [
      { kind: 'start', cell: 0 },
      { kind: 'objective', cell: 29 },
    ];
    const board: any = { ...openBoard(30, 12), marks };
    const setup = {
      scenario: 'retrieve',
      difficulty: 'easy' as const,
      variants: [],
      entrants: botEntrants(rules, 2),
      board,
    };
    expect(autoplay(rules, setup, 'own').outcome).toBeDefined();
    expect(rules.scene(playing(start('escape', 1, { board })).view()).tokens[1].name).toBe('ZZ1');
    expect(() => start('escape', 1, { board: { ...sketch('. . .').board, marks: marks.slice(0, 1) } })).toThrow(
      /too small/,
    );
  });

  test("a group's own scenario is played, and a mistake in it is named", () => {
    const file = JSON.parse(readFileSync('tests/fixtures/scenarios/cards/exterminate.json', 'utf8'));
    const read = (more) => rules.readScenario(Buffer.from(JSON.stringify({ ...file, ...more })));
    expect(start('escape', 1, { custom: read({ zombies: 2 }) }).zombies).toHaveLength(2);
    expect(() => read({ leaveOut: ['joker'] })).toThrow(/leaveOut/);
  });

  test('/gm spawns, moves, edits and removes, and refuses what cannot be', () => {
    const table = tableOf('M J . . t z');
    const attempt = (change) => rules.intervene(table.state, change, 'public', scripted());
    for (const change of [
      { kind: 'spawn', what: 'brute', cell: 2, count: 1 },
      { kind: 'move', token: 'Z2', cell: 3 },
      { kind: 'remove', token: 'Z1' },
      { kind: 'edit', token: 'Mara', field: 'hp', value: 0 },
    ])
      table.state = orThrow(attempt(change)).state;
    expect([table.state.zombies, table.human().choice]).toMatchObject([[{ cell: 3, hp: 5 }], 'fallen']);
    expect([3, 4].map((cell) => attempt({ kind: 'move', token: 'Jonah', cell }).ok)).toEqual([false, false]);
    expect(attempt({ kind: 'edit', token: 'Jonah', field: 'hp', value: 11 }).ok).toBe(false);
  });
});
