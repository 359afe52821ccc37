import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { rulesets, scenarioOf } from '../rulesets/index.js';
import type { Slash } from './command.js';
import type { Message } from './message.js';
import { limitRate } from './rate.js';

const printing = jobsIn<typeof import('../print/index.js')>('print/index');

export const PRINTABLE = rulesets.find(({ printable }) => printable) ?? rulesets[0];

/** The PDF of `deadletter print`. */
export async function printMessage({ interaction: { options }, userId }: Slash): Promise<Message> {
  limitRate('heavy', userId);
  const { id, name } = scenarioOf(PRINTABLE, options.getString('scenario'));
  const paper = options.getString('paper') === 'letter' ? 'letter' : 'a4';
  const data = await inBackground(userId, printing('printKitOf', PRINTABLE.id, paper, id));
  const files = [{ name: `${PRINTABLE.id}-${id}-${paper}.pdf`, data }];
  return { content: `${name}, for a real table. Print it at 100%, not "fit to page".`, files };
}
