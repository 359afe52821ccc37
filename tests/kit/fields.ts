// The same position in each ruleset: an open field wide enough to have a column Z, with one zombie east of the hero.
import { orThrow } from '../../src/engine/refusal.js';
import { commandos } from '../../src/rulesets/commandos/index.js';
import * as cards from '../rulesets/cards/table.js';
import * as squads from '../rulesets/commandos/table.js';
import * as raid from '../rulesets/lab-raid/table.js';
import * as mayhem from '../rulesets/mayhem/table.js';
import * as street from '../rulesets/survivors/table.js';

/** The hero is at V5, and the zombie at AA5. */
function drawing(hero: string, zombie: string): string {
  const row = (figures = {}) => cards.row(30, figures);
  return [row(), row(), row(), row(), row({ 21: hero, 26: zombie }), row(), row()].join('\n');
}

function fieldOf(rules: any, state: any, actor: string) {
  const view = rules.view(state, 'public');
  const read = (text: string) => rules.read(view, actor, text);
  const written = (text: string) => rules.write(view, actor, orThrow(read(text)));
  return { id: rules.id, rules, state, view, actor, read, written };
}

export const fieldsFor = (name = 'Mara') => {
  const hand = cards.tableOf(drawing('M', 'z'), { cards: ['rifle', 'grenade', 'health'] });
  Object.assign(hand.human(), { name, hp: 5 });
  return {
    survivors: fieldOf(street.rules, street.drawn(drawing('M', 'w'), { M: { name, grenades: 1 } }), 'M'),
    cards: fieldOf(cards.rules, hand.state, 'M'),
    commandos: fieldOf(commandos, squads.table(drawing('A', 'z'), { A: { name, stores: { smoke: 1 } } }), squads.SQUAD),
    mayhem: fieldOf(mayhem.rules, mayhem.position(drawing('H', 'z')), 'u1'),
    'lab-raid': fieldOf(raid.rules, raid.position(drawing('R', 'Z')).state, raid.RAIDERS),
  };
};
