import { ApplicationCommandOptionType } from 'discord.js';
import { commands } from '../../commands/index.js';
import { buttons } from '../../src/discord/router.js';
import { wordsIn } from '../../src/playground/component-tree.js';
import { rulesets } from '../../src/rulesets/index.js';
import { note } from '../race.js';
import { growthsOf, percentile, type Row } from '../row.js';
import { storeGames } from './games.js';
import { openRig } from './rig.js';
import { type Stopwatch, takeTour } from './tour.js';
import { tourServer } from './tour-of-server.js';
import { type Deed, outboxEmptied } from './visitor.js';

const SIZES = {
  usual: { stored: 39, steps: 30, crowds: 0, side: 0 },
  large: { stored: 390, steps: 300, crowds: 3, side: 96 },
};
const ROUNDS = 3;
/** No refusal has a button, a file or choices. */
const RICH = /custom_id|filename|"choices":\[\{/;

async function timeEverything(size: (typeof SIZES)['usual'], seed: string): Promise<Map<string, number>> {
  const rig = await openRig({ players: 300 });
  await storeGames(rig, seed, size.stored, 20);
  await rig.launch();
  const times = new Map<string, number>();
  const stopwatch = (title: string): Stopwatch => {
    const time = async ({ name, act }: Deed, success: RegExp, rounds: number) => {
      const samples: number[] = [];
      for (;;) {
        const started = performance.now();
        const answer = await act();
        samples.push(performance.now() - started);
        await outboxEmptied(rig);
        if (samples.length < rounds) continue;
        if (success.test(JSON.stringify(answer))) times.set(`${title} ${name}`, percentile(samples, 0.5));
        else note('wide', `${title} ${name} is not counted: ${'content' in answer ? wordsIn(answer) : 'no choices'}`);
        return answer;
      }
    };
    return {
      once: (deed, success) => time(deed, success, 1),
      repeated: (deed, success = RICH) => time(deed, success, ROUNDS),
    };
  };
  for (const ruleset of rulesets) await takeTour(rig, ruleset, size, seed, stopwatch(ruleset.id));
  await tourServer(rig, size, stopwatch('server'));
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
