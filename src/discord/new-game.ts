import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { orThrow } from '../engine/refusal.js';
import { text } from '../engine/text/report.js';
import { MAP_LIMITS } from '../maps/limits.js';
import { scenarioOf } from '../rulesets/index.js';
import { playerName } from '../store/cast.js';
import { addCompanions } from '../table/lifecycle.js';
import { chosenRuleset, commonChoices } from './choices.js';
import { type Slash, typedIn } from './command.js';
import { createGame } from './game-actions.js';
import type { Message } from './message.js';
import { download, MEGABYTE } from './uploads.js';

const maps = jobsIn<typeof import('../maps/import.js')>('maps/import');
const trial = jobsIn<typeof import('../table/trial.js')>('table/trial');

async function attachedBoard(ask: Slash) {
  const { options } = ask.interaction;
  const file = options.getAttachment('map');
  if (!file) return undefined;
  const data = await download(ask, file, MAP_LIMITS.bytes);
  const cells = options.getString('cells') ?? undefined;
  return orThrow(await inBackground(ask.userId, maps('importMap', { name: file.name, data, cells })));
}

async function attachedScenario(ask: Slash) {
  const file = ask.interaction.options.getAttachment('file');
  if (!file) return undefined;
  return inBackground(ask.userId, trial('readScenario', chosenRuleset(ask).id, await download(ask, file, MEGABYTE)));
}

/** Everything is read and checked before a thread is made, so that a mistake leaves nothing behind. */
export async function newGame(ask: Slash): Promise<Message> {
  const { options } = ask.interaction;
  const ruleset = chosenRuleset(ask);
  const shipped = scenarioOf(ruleset, typedIn(ask, 'scenario'));
  const { name, ...choices } = await commonChoices(ask, ruleset.variants);
  const custom = await attachedScenario(ask);
  const scenario = custom ?? shipped;
  const plan = {
    ...choices,
    title: name ?? text`${scenario.name} with ${playerName(ask.person)}`,
    scenario: scenario.id,
    sideThreads: options.getString('secrets') !== 'panels',
    secretsInThreads: options.getString('secrets') === 'threads',
    board: await attachedBoard(ask),
    custom,
  };
  if (plan.board || custom) await inBackground(ask.userId, trial('checkPlayable', plan));
  const bots = options.getInteger('bots');
  const threadId = await createGame(ask, plan, (sitting) => bots && addCompanions(sitting, ask.person, bots));
  return {
    content: `Your game is open in <#${threadId}>, and you have the first seat. Others can press **Join** there.`,
  };
}
