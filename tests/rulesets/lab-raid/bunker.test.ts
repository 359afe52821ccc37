import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { areaAt, exitOf, hidingPlaces, vaultsOf } from '../../../src/rulesets/lab-raid/bunker/areas.js';
import { namesIn, profileOf } from '../../../src/rulesets/lab-raid/tables.js';
import { openBoard, sketch } from '../../support/sketch.js';
import { apart, KLEBERCOM, newGame, position, RAIDERS, rules } from './table.js';

const SET_UP = 'a7 b8 c9 x10 x11 x12 s7 s12 z1 z2 z5';
const contents = (game) => Object.fromEntries(game.state.tokens.map(({ name, holds }) => [name, holds.join()]));

describe('the floor plan', () => {
  test('L6 drawn and generated plans have five vaults at one end and the entry at the other', () => {
    const check = ({ board, models }) => {
      expect(vaultsOf(board).map(({ middle }) => Math.floor(middle / board.width))).toEqual([1, 1, 1, 1, 1]);
      expect(Math.floor(exitOf(board) / board.width)).toBe(board.height - 1);
      expect(hidingPlaces(board)).toHaveLength(11);
      expect(models.map(({ cell }) => areaAt(board, cell).kind)).toEqual(Array(5).fill('entry'));
    };
    check(newGame().state);
    const generated = (seed: string) => newGame({ variants: ['generated'] }, seed).state;
    fc.assert(
      fc.property(fc.string(), (seed) => check(generated(seed))),
      { seed: 8, numRuns: 40 },
    );
    expect(generated('one').board.edges).not.toBe(generated('two').board.edges);
  });

  test("L6 a group's own map serves if it has the rooms, and is otherwise refused with the reason", () => {
    const marks = [{ kind: 'start' as const, cell: 0 as any }];
    const { board } = sketch('. . . . .D.D.D.D.D.D.\n+- - - - - L L L L L -\n# # # # #|.|.|.|.|.|#', { marks });
    expect(newGame({ board }).order('set-up', 'auto').state.tokens).toHaveLength(11);
    expect(() => newGame({ board: { ...openBoard(9, 9), marks } })).toThrow(
      /5 rooms whose only way in is one locked door, and has 0/,
    );
    expect(() => newGame({ board: openBoard(9, 9) })).toThrow(/needs a start mark/);
  });

  test('L7 a door costs a point to open or shut, and shuts at the end of the turn', () => {
    expect(
      position(`RD${apart('.', 14, '.')}`)
        .order(RAIDERS, 'go p1')
        .at('Reyes'),
    ).toBe('K1');
    const game = position('RD. .DA');
    expect(game.order(RAIDERS, 'open b1').state.open).toHaveLength(1);
    expect(game.order('A', 'hold').state.open).toEqual([]);
    const peeks = (spent: number) =>
      position('RD. .DA', { models: { Reyes: { spent } } }).order(RAIDERS, 'open b1, shut it').state.open.length;
    expect([peeks(4), peeks(5)]).toEqual([0, 1]);
  });

  test('L8 a security door needs a key', () => {
    expect(position('R .LY').read(RAIDERS, 'open 1').reason).toMatch(/needs a key/);
    expect(position('R .LY').order(RAIDERS, 'go c1').of('door')).toEqual([]);
    expect(
      position('R .LY', { models: { Reyes: { keys: 1 } } })
        .order(RAIDERS, 'open 1')
        .of('revealed'),
    ).toHaveLength(1);
  });

  test('L8 friends make way for the one with the key', () => {
    expect(
      position('R RLY', { models: { Reyes: { keys: 1 } } })
        .order(RAIDERS, 'open 1')
        .at('Reyes'),
    ).toBe('B1');
  });

  test('L8 a key drops where its holder dies, and costs a point to pick up or hand over', () => {
    expect(position('R . S').order(RAIDERS, 'shoot').state.keys).toEqual([2]);
    const keys = (spent: number, order: string) =>
      position('k R R', { models: { Reyes: { spent }, Rook: { spent: 6 } } })
        .order(RAIDERS, order)
        .state.models.map((model) => model.keys);
    expect([keys(6, 'key'), keys(5, 'key')]).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect([keys(5, 'key, give rook'), keys(4, 'pick up the key and give the key to Rook')]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('L8 a holder who turns keeps the key until destroyed', () => {
    const game = position('RD. Z S').order(RAIDERS, 'hold').order('Sato', 'hold').order(RAIDERS, 'hold');
    expect([game.state.keys, game.model('Z2').keys]).toEqual([[], 1]);
    expect(game.order(RAIDERS, 'attack z2', { hit: [6, 1, 1] }).state.keys).toHaveLength(1);
  });

  const routing = { models: { Amos: { routing: true } } };
  test('L9 a router runs 8 toward the exit, opening doors, and leaves at its end', () => {
    const run = (gap: number) => position(`E .D${apart('.', gap, 'a')}DR`, routing).order(RAIDERS, 'hold');
    expect([run(6).at('Amos'), run(6).of('door').length]).toEqual(['B1', 1]);
    expect(run(5).state.gone).toMatchObject([{ name: 'Amos', fate: 'fled' }]);
  });

  test('L9 a router that must pass an enemy is lost, and one that can go round is not', () => {
    expect(position('E R . a', routing).order(RAIDERS, 'hold').state.gone).toMatchObject([{ fate: 'dead' }]);
    expect(position('E R . a\n. . . .', routing).order(RAIDERS, 'hold').state.gone).toMatchObject([{ fate: 'fled' }]);
  });

  test('L9 a router gets out of a vault only with a key', () => {
    const run = (keys: number) =>
      position('E RLR', { models: { Rook: { routing: true, keys } } }).order(RAIDERS, 'hold');
    expect([run(0).at('Rook'), run(1).model('Rook')]).toEqual(['C1', undefined]);
  });
});

describe('forces', () => {
  test('L10 five elite raiders in sealed suits: two officers, four rifles, a charge gun, and pistols all round', () => {
    const raiders = newGame().state.models.map(profileOf);
    expect(raiders.map(({ rank }) => rank).filter(Boolean)).toEqual(['leader', 'sub-leader']);
    expect(raiders.map(({ weapons }) => weapons[0])).toEqual([...Array(4).fill('assault rifle'), 'charge gun']);
    expect(
      raiders.every(({ quality, sealed, weapons }) => quality === 'elite' && sealed && weapons.includes('pistol')),
    ).toBe(true);
  });

  test.each([
    ['A', 3, { quality: 'average', saves: 5, rank: 'sub-leader', weapons: ['pistol', 'blow'] }, 0],
    ['B', 3, { quality: 'average', saves: 5, rank: 'sub-leader', weapons: ['pistol', 'blow'] }, 0],
    ['C', 4, { quality: 'average', saves: 5, rank: 'leader', weapons: ['assault rifle', 'blow'] }, 0],
    ['Stein', 1, { quality: 'green', weapons: ['pistol', 'blow'] }, 1],
  ])('L11 %s is %i strong', (squad, size, first, keys) => {
    const [, ...models] = position('RD. . X . .', { under: { X1: [squad] } }).order(RAIDERS, 'open 2').state.models;
    expect(models.map(({ name }) => name)).toEqual(namesIn(squad as any));
    expect([models.length, models[0].keys]).toEqual([size, keys]);
    expect(profileOf(models[0])).toMatchObject(first);
  });

  test('L12 three vaults hold a zombie each, and two are empty', () => {
    expect(contents(newGame().order('set-up', SET_UP))).toMatchObject({
      Y1: 'zombies',
      Y2: 'zombies',
      Y3: '',
      Y4: '',
      Y5: 'zombies',
    });
    for (const text of ['z 1 1', 'z 1 2 3 4', 'z 7', 'robot 3'])
      expect(newGame().read('set-up', text).ok, text).toBe(false);
    expect(
      Object.values(contents(newGame({ scenario: 'bunker-robot' }).order('set-up', 'auto')))
        .slice(6)
        .sort(),
    ).toEqual(['', 'robot', 'zombies', 'zombies', 'zombies']);
  });
});

describe('tokens', () => {
  test('L13 six brown tokens, one to an area, carry the squads and the scientists', () => {
    expect(contents(newGame().order('set-up', SET_UP))).toMatchObject({
      X1: 'A,Sato',
      X2: 'B',
      X3: 'C',
      X4: '',
      X5: '',
      X6: 'Stein',
    });
    expect(contents(newGame().order('set-up', 'Decoy in Gallery; scientists: gallery and Gallery')).X1).toMatch(
      /Sato,Stein/,
    );
    expect(newGame().read('set-up', 'squad A in the Lab, squad B: west hall').value.squads.slice(0, 2)).toEqual([6, 9]);
    for (const text of ['a7 b7', 'a entry', 'a vault 1', 'x 7 8 9 10', 'a7 b8 c9 x10 x11 x12 s13']) {
      expect(newGame().read('set-up', text).ok, text).toBe(false);
    }
  });

  test('L13 the seal is salted, and matches the text that the end reveals', () => {
    const game = newGame().order('set-up', SET_UP);
    const [seal] = /\b[0-9a-f]{64}\b/.exec(game.told())!;
    expect(newGame({}, 'other dice').order('set-up', SET_UP).told()).not.toContain(seal);
    game.state = { ...game.state, turn: game.state.mission.lastTurn };
    const [sealed] = /[0-9a-f]{32} .*/.exec(game.order('tokens', 'hold').order(RAIDERS, 'hold').told())!;
    expect(sealed.slice(33)).toBe(SET_UP);
    expect(createHash('sha256').update(sealed).digest('hex')).toBe(seal);
  });

  const moving = { phase: 'tokens' };
  test('L14 a brown token moves 6, through doors that stay shut', () => {
    const game = position('RDX .D. . . . . . .', moving).order('tokens', 'x1 j1');
    expect([game.at('X1'), game.state.open]).toEqual(['H1', []]);
  });

  test('L14 no token enters a vault or passes the raiders, and blue ones stay', () => {
    const game = position('E .DR .DXLY', moving);
    expect(game.read('tokens', 'x1 f1').reason).toMatch(/vault/);
    expect(game.read('tokens', 'x1 d1').reason).toMatch(/raiders in/);
    expect(game.read('tokens', 'y1 e1').reason).toMatch(/never move/);
    expect(game.order('tokens', 'x1 a1').at('X1')).toBe('E1');
  });

  test('L15 a door reveals every token behind it and no other, and those models have yet to act', () => {
    const game = position('RD. X . X . .DX', { under: { X1: ['A'], X2: ['Sato'], X3: ['B'] } }).order(
      RAIDERS,
      'open 2',
    );
    expect(Object.keys(contents(game))).toEqual(['X3']);
    expect(game.order(RAIDERS, 'hold').awaited()).toEqual(['A', 'Sato']);
    expect(position('RDX .DA', KLEBERCOM).order('A', 'open 2').of('revealed')).toEqual([]);
  });

  test('L15 Klebercom may place them anywhere in the area', () => {
    const secrets = { sealed: '', placesByHand: true };
    const game = position('RD. X . . .D.', { under: { X1: ['A'] }, secrets }).order(RAIDERS, 'breach 2');
    expect([game.awaited(), game.of('struck')]).toEqual([['placing'], []]);
    expect(game.read('placing', 'abel g1').reason).toMatch(/free cell in Room 2/);
    game.order('placing', 'Abel at B1, Arno F1');
    expect([game.at('Abel'), game.at('Arno'), game.awaited()]).toEqual(['B1', 'F1', [RAIDERS]]);
    expect(new Set(game.state.models.map(({ cell }) => cell)).size).toBe(4);
  });

  test('L15 a zombie appears in the middle of its vault', () => {
    const game = position('RLY . . . .', { under: { Y1: ['zombies'] }, models: { Reyes: { keys: 1 } } });
    expect(game.order(RAIDERS, 'open 1').at('Z1')).toBe('D1');
  });

  test('L16 a trooper sounds the alarm, and a scientist does not', () => {
    const alarm = (squad: string) =>
      position('RD. X .', { under: { X1: [squad] } }).order(RAIDERS, 'open 2').state.alarmTurn;
    expect([alarm('A'), alarm('Sato')]).toEqual([1, undefined]);
  });

  test('L16 in later turns a token next to the raiders may be revealed, after moving', () => {
    const game = (alarmTurn?: number) => position('RD. . .DX', { ...moving, turn: 2, alarmTurn, under: { X1: ['A'] } });
    for (const turn of [undefined, 2])
      expect(game(turn).read('tokens', 'x1 c1 show x1').reason).toMatch(/after the alarm/);
    expect(game(1).read('tokens', 'show x1').reason).toMatch(/next to the raiders/);
    expect(game(1).order('tokens', 'x1 to c1 and reveal').model('Abel')).toBeDefined();
  });
});

describe("the master's hand", () => {
  const change = (game, intervention) => rules.intervene(game.state, intervention, 'public', seededDice('gm', 'gm'));

  test('removing the last zombie ends the game, and removing a token turns it up', () => {
    expect(
      rules.outcome(change(position('R . Z', { zombiesUnseen: 0 }), { kind: 'remove', token: 'Z1' }).value.state)
        .winner,
    ).toBe('raiders');
    const { state, lapsed } = change(position('RD. X .', { under: { X1: ['A'] } }), {
      kind: 'remove',
      token: 'X1',
    }).value;
    expect([state.models.length, state.tokens, lapsed]).toEqual([4, [], []]);
  });

  test('spawns, moves and edits are checked', () => {
    const game = position('R . . . . . . . . .');
    expect(change(game, { kind: 'spawn', what: 'zombie', cell: 5, count: 2 }).value.state.models).toHaveLength(3);
    expect(change(game, { kind: 'spawn', what: 'zombie', cell: 5, count: 100 }).reason).toMatch(/room for only/);
    expect(change(game, { kind: 'move', token: 'Reyes', cell: 4 }).value.state.models[0].cell).toBe(4);
    expect(change(game, { kind: 'edit', token: 'Reyes', field: 'keys', value: 1 }).value.state.models[0].keys).toBe(1);
    expect(change(game, { kind: 'edit', token: 'Reyes', field: 'points', value: 7 }).reason).toMatch(/0 to 6/);
  });
});
