import type { Command } from 'commander';
import { orThrow, Refusal } from '../engine/refusal.js';

const MOST_TIMES = 1_000_000;

export function addRoll(program: Command): void {
  program
    .command('roll')
    .description('roll dice, as /roll does')
    .argument('<dice...>', 'such as 4d6kh3, "1d20+5 adv" or "10d6>=4"')
    .option('--seed <text>', 'the same seed gives the same dice')
    .option('--times <count>', 'roll this many times', '1')
    .option('--json', 'print {"totals": […]}')
    // A penalty such as -1d4 looks like an option.
    .allowUnknownOption()
    .action(async (words: string[], options: { seed?: string; times: string; json?: boolean }) => {
      const unknown = words.find((word) => /^--[a-z]/i.test(word));
      if (unknown) throw new Refusal(`There is no option ${unknown}. See: deadletter roll --help`);
      const times = Number(options.times.replace(/[,_](?=\d{3})/g, ''));
      if (!Number.isInteger(times) || times < 1 || times > MOST_TIMES) {
        throw new Refusal(`--times takes a whole number from 1 to 1,000,000, not "${options.times}".`);
      }
      const { newSeed, seededDice } = await import('../engine/dice/dice.js');
      const { rollExpression, rollTotals } = await import('../notation/index.js');
      const { plain } = await import('../engine/text/report.js');
      const dice = seededDice(options.seed ?? newSeed(), 'roll');
      const text = words.join(' ');
      if (options.json) return console.log(JSON.stringify({ totals: rollTotals(text, dice, times) }));
      for (let time = 0; time < times; time++)
        console.log(orThrow(rollExpression(text, dice)).lines.map(plain).join('\n'));
    });
}
