// Positions for rule tests. M is Mara, J is Jonah, P is Priya, B is a bystander, and z is a zombie, numbered in
// reading order. Unscripted dice show their highest face, so attacks hit.

import { botEntrants } from '../../../src/engine/autoplay.js';
import { cellName } from '../../../src/engine/board/cell-names.js';
import { seededDice } from '../../../src/engine/dice/dice.js';
import { orThrow } from '../../../src/engine/refusal.js';
import { plain } from '../../../src/engine/text/report.js';
import { withWrittenAims } from '../../../src/kit/missions/aims.js';
import { UNBEGUN } from '../../../src/kit/missions/mission.js';
import { cards as rules } from '../../../src/rulesets/cards/index.js';
import { fresh } from '../../../src/rulesets/cards/player-cards.js';
import { scripted } from '../../support/dice.js';
import { cellNamed, sketch } from '../../support/sketch.js';

export { rules };

const NAMES = { M: 'Mara', J: 'Jonah', P: 'Priya', B: 'Vale' };

export function start(scenario: string, players = 2, more = {}, seed = 'rules') {
  const setup = { scenario, difficulty: 'book', variants: [], entrants: botEntrants(rules, players), mapSeed: seed };
  return rules.setUp({ ...setup, ...more } as any, seededDice(seed, 'set-up')).state;
}

const blank = start('first-night', 1, { difficulty: 'hard' });

/** A row of open ground, with figures at the given columns (from 0). */
export const row = (length: number, figures: Record<number, string> = {}) =>
  Array.from({ length }, (_, x) => figures[x] ?? '.').join(' ');

export function playing(first) {
  const actorOf = (who: string) => (who === 'master' ? who : table.human(who).actor) as any;
  const table = {
    state: first,
    told: '',
    cell: (name: string) => cellNamed(table.state.board, name),
    place: ({ cell }) => cellName(table.state.board, cell),
    human: (name = 'Mara') => table.state.humans.find((human) => human.name === name),
    zombie: (number = 1) => table.state.zombies.find((zombie) => zombie.number === number),
    card: (id: string, name = 'Mara') => table.human(name).cards.find((card) => card.id === id),
    view: (who = 'Mara') => rules.view(table.state, who === 'master' ? 'master' : 'public'),
    called: () => rules.calls(table.state).map(({ name }) => name),
    winner: () => rules.outcome(table.state)?.winner,
    fires: () => table.state.fires.map(table.place).sort(),
    read: (text: string, who = 'Mara') => rules.read(table.view(who), actorOf(who), text),
    refusal: (text: string, who = 'Mara') => (table.read(text, who) as any).reason,
    preview: (text: string, who = 'Mara') =>
      rules.preview(table.view(who), actorOf(who), orThrow(table.read(text, who))),
    offers: (who = 'Mara') => rules.offers(table.view(who), actorOf(who)),
    offered: (who = 'Mara') => table.offers(who).map(({ order }) => rules.write(table.view(who), actorOf(who), order)),

    order(text: string, dice = {}, who = 'Mara') {
      const orders = new Map([[actorOf(who), orThrow(table.read(text, who))]]);
      const { state, events } = rules.resolve(table.state, orders, scripted(dice));
      table.state = state;
      table.told = rules
        .report(events, table.view(), 'public')
        .lines.map(({ spans }) => plain(spans))
        .join('\n');
      return table;
    },
    /** Players who have not acted lose their turn. */
    horde(text: string, dice = {}) {
      table.state = { ...table.state, humans: table.state.humans.map((human) => ({ ...human, acted: true })) };
      return table.order(text, dice, 'master');
    },
  };
  return table;
}

/** `cards` are Mara's, `hand` is the horde player's, and `with` gives further state from cells' names. */
export function tableOf(drawing: string, { cards = [], hand = [], mission = {}, with: more = (_) => ({}) }: any = {}) {
  const { board, figures } = sketch(drawing);
  const humans = Object.keys(NAMES)
    .filter((sign) => figures[sign])
    .map((sign, seat) => ({
      ...blank.humans[0],
      ...{ actor: sign, key: sign, name: NAMES[sign], cell: figures[sign][0], seat: sign === 'B' ? undefined : seat },
      cards: (sign === 'M' && cards.length > 0 ? cards : sign === 'B' ? [] : ['club', 'rifle', 'health']).map(fresh),
    }));
  const zombies = (figures.z ?? []).map((cell, index) => ({
    number: index + 1,
    cell,
    breed: 'zombie',
    hp: 1,
    full: 1,
  }));
  return playing({
    ...blank,
    pressure: 1,
    progress: UNBEGUN,
    ...{ board, humans, zombies, zombiesMade: zombies.length, counters: [], entries: [0], site: 0, masterSeat: 9 },
    mission: withWrittenAims({
      ...blank.mission,
      aims: [{ survive: 20, count: 'half' }],
      events: [],
      teaches: false,
      ...mission,
    }),
    secrets: { hand, deck: [], discards: [] },
    ...more((name: string) => cellNamed(board, name)),
  });
}
