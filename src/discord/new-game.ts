import type { Attachment } from 'discord.js';
import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { orThrow } from '../engine/refusal.js';
import { text } from '../engine/text/report.js';
import { MAP_LIMITS } from '../maps/limits.js';
import { scenarioOf } from '../rulesets/index.js';
import { playerName } from '../store/cast.js';
import { addCompanions, type Plan } from '../table/lifecycle.js';
import type { Person } from '../table/seats.js';
import { chosenRuleset, commonChoices } from './choices.js';
import { type Slash, typedIn } from './command.js';
import type { Context } from './context.js';
import { createGame } from './game-actions.js';
import type { Message } from './message.js';
import { download, MEGABYTE } from './uploads.js';

const maps = jobsIn<typeof import('../maps/import.js')>('maps/import');
const trial = jobsIn<typeof import('../table/trial.js')>('table/trial');

export async function boardFrom(context: Context, file: Attachment | null | undefined, cells?: string) {
  if (!file) return undefined;
  const data = await download(context, file, MAP_LIMITS.bytes);
  return orThrow(await inBackground(context.userId, maps('importMap', { name: file.name, data, cells })));
}

async function attachedScenario(context: Slash) {
  const file = context.interaction.options.getAttachment('file');
  if (!file) return undefined;
  return inBackground(
    context.userId,
    trial('readScenario', chosenRuleset(context).id, await download(context, file, MEGABYTE)),
  );
}

export async function checkPlan(context: Context, plan: Plan): Promise<void> {
  if (plan.board || plan.custom) await inBackground(context.userId, trial('checkPlayable', plan));
}

export const usualTitle = (mission: string, master: Person) => text`${mission} with ${playerName(master)}`;

/** Everything is read and checked before a thread is made, so that a mistake leaves nothing behind. */
export async function newGame(context: Slash): Promise<Message> {
  const { options } = context.interaction;
  const ruleset = chosenRuleset(context);
  const shipped = scenarioOf(ruleset, typedIn(context, 'scenario'));
  const { name, ...choices } = await commonChoices(context, ruleset.variants);
  const custom = await attachedScenario(context);
  const scenario = custom ?? shipped;
  const plan = {
    ...choices,
    title: name ?? usualTitle(scenario.name, context.person),
    scenario: scenario.id,
    sideThreads: options.getString('secrets') !== 'panels',
    secretsInThreads: options.getString('secrets') === 'threads',
    board: await boardFrom(context, options.getAttachment('map'), options.getString('cells') ?? undefined),
    custom,
  };
  await checkPlan(context, plan);
  const bots = options.getInteger('bots');
  const threadId = await createGame(context, plan, (update) => bots && addCompanions(update, context.person, bots));
  return {
    content: `Your game is open in <#${threadId}>, and you have the first seat. Others can press **Join** there.`,
  };
}
