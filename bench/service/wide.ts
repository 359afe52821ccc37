import { ApplicationCommandOptionType } from 'discord.js';
import { commands } from '../../commands/index.js';
import { buttons } from '../../src/discord/router.js';
import { rulesets } from '../../src/rulesets/index.js';
import { note } from '../race.js';
import { growthsOf, percentile, type Row } from '../row.js';
import { storeGames } from './games.js';
import { openRig } from './rig.js';
import { takeTour } from './tour.js';
import { type Deed, outboxEmptied } from './visitor.js';

const SIZES = {
  usual: { stored: 100, steps: 30, crowds: 0, side: 0 },
  large: { stored: 1000, steps: 300, crowds: 3, side: 96 },
};
const ROUNDS = 3;
/** No refusal has a button, a file or choices. */
const RICH = /custom_id|filename|"choices":\[\{/;

async function timeEverything(size: (typeof SIZES)['usual'], seed: string): Promise<Map<string, number>> {
  const rig = await openRig({ players: 300 });
  await storeGames(rig, seed, size.stored, 20);
  await rig.launch();
  const times = new Map<string, number>();
  for (const ruleset of rulesets) {
    const time = async ({ name, act }: Deed, success: RegExp, rounds: number) => {
      const samples: number[] = [];
      for (;;) {
        const started = performance.now();
        const answer = await act();
        samples.push(performance.now() - started);
        await outboxEmptied(rig);
        if (samples.length < rounds) continue;
        if (success.test(JSON.stringify(answer))) times.set(`${ruleset.id} ${name}`, percentile(samples, 0.5));
        else
          note('wide', `${ruleset.id} ${name} is not counted: ${'content' in answer ? answer.content : 'no choices'}`);
        return answer;
      }
    };
    await takeTour(rig, ruleset, size, seed, {
      once: (deed, success) => time(deed, success, 1),
      repeated: (deed, success = RICH) => time(deed, success, ROUNDS),
    });
  }
  await rig.close();
  return times;
}

function everyDeed(): string[] {
  const slashes = commands.flatMap(({ definition }) => {
    const { name, options = [] } = definition.toJSON();
    const parts = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    return parts.length > 0 ? parts.map((part) => `/${name} ${part.name}`) : `/${name}`;
  });
  return [...slashes, ...[...buttons.keys()].map((action) => `button ${action}`)];
}

/** Each action in a large game, until its whole answer has arrived, and in a usual one. */
export async function run(seed: string): Promise<Row[]> {
  const [usual, large] = [await timeEverything(SIZES.usual, seed), await timeEverything(SIZES.large, seed)];
  const rows = growthsOf(usual, large);
  const missed = everyDeed().filter((deed) => !rows.some(({ name }) => name.endsWith(deed)));
  note('wide', `timed in no ruleset: ${missed.join(', ') || 'nothing'}`);
  return rows;
}
