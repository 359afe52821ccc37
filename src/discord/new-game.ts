import { readScenarioFile } from '../engine/json-file.js';
import { orThrow } from '../engine/refusal.js';
import { MAP_LIMITS } from '../maps/limits.js';
import { scenarioOf } from '../rulesets/index.js';
import { addCompanions } from '../table/lifecycle.js';
import { chosenRuleset, commonChoices } from './choices.js';
import type { Slash } from './command.js';
import { createGame } from './game-actions.js';
import type { Message } from './message.js';
import { download, MEGABYTE } from './uploads.js';

async function attachedBoard(ask: Slash) {
  const { options } = ask.interaction;
  const file = options.getAttachment('map');
  if (!file) return undefined;
  const data = await download(ask, file, MAP_LIMITS.bytes);
  const { importMap } = await import('../maps/import.js');
  return orThrow(await importMap({ name: file.name, data, cells: options.getString('cells') ?? undefined }));
}

async function attachedScenario(ask: Slash) {
  const file = ask.interaction.options.getAttachment('file');
  return file ? readScenarioFile(chosenRuleset(ask), await download(ask, file, MEGABYTE)) : undefined;
}

/** Everything is read and checked before a thread is made, so that a mistake leaves nothing behind. */
export async function newGame(ask: Slash): Promise<Message> {
  const { options } = ask.interaction;
  const ruleset = chosenRuleset(ask);
  const shipped = scenarioOf(ruleset, options.getString('scenario'));
  const choices = await commonChoices(ask, ruleset.variants);
  const custom = await attachedScenario(ask);
  const scenario = custom ?? shipped;
  const plan = {
    ...choices,
    name: choices.name ?? `${scenario.name} with ${ask.person.player}`,
    scenario: scenario.id,
    sideThreads: options.getString('secrets') !== 'panels',
    board: await attachedBoard(ask),
    custom,
  };
  const bots = options.getInteger('bots');
  const threadId = await createGame(ask, plan, (sitting) => bots && addCompanions(sitting, ask.person, bots));
  return {
    content: `Your game is open in <#${threadId}>, and you have the first seat. Others can press **Join** there.`,
  };
}
