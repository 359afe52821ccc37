// Records a ruleset's games anew, after a rule was changed on purpose: npx tsx tests/rulesets/recorded/record.ts <id>
import { writeFileSync } from 'node:fs';
import { pick, seededDice } from '../../../src/engine/dice/dice.js';
import { rulesetById } from '../../../src/rulesets/index.js';
import { PLAYERS } from '../../../src/simulation/players.js';
import { fileOf, type Game, play } from './games.js';

const ruleset = rulesetById(process.argv[2]);
const dice = seededDice(ruleset.id, 'recording');
const variant = (index: number) => ruleset.variants.slice(index % ruleset.variants.length).slice(0, 1);

const games = ruleset.scenarios.flatMap(({ id: scenario }, index): Game[] => [
  { scenario, players: 1, difficulty: 'easy', variants: [], everySide: true },
  { scenario, players: 2, difficulty: 'book', variants: variant(index).map(({ id }) => id), everySide: false },
  { scenario, players: 4, difficulty: index % 2 ? 'hard' : 'normal', variants: [], everySide: true },
]);

function textsFor(view, actor) {
  const [chosen, offered] = [ruleset.choose(view, actor), ruleset.offers(view, actor).map(({ order }) => order)];
  const orders = [pick(dice, [chosen, chosen, ...offered], 'suggestion'), PLAYERS.random(ruleset, view, actor, dice)];
  const texts = orders.map((order) => ruleset.write(view, actor, order));
  return [...new Set(dice.roll(4, 'whim') === 1 ? texts.reverse() : texts)];
}

const lines = games.map((game) => `${JSON.stringify({ ...game, steps: [...play(ruleset, game, textsFor)] })}\n`);
writeFileSync(fileOf(ruleset), lines.join(''));
