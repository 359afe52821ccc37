import { buffer } from 'node:stream/consumers';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { Refusal } from '../engine/refusal.js';
import { rulesetById } from '../rulesets/index.js';
import { addGuide } from './guide.js';
import { addMap } from './map.js';
import { addCards, addCounters } from './pieces.js';
import { openPdf, type Paper } from './sheets.js';

/** C23: a scenario's cards, counters and map as a PDF at true size. Without a scenario, the ruleset's first. */
export async function printKit(ruleset: Ruleset, paper: Paper, scenarioId = ruleset.scenarios[0].id): Promise<Buffer> {
  const kit = ruleset.printable?.(scenarioId);
  if (!kit) throw new Refusal(`${ruleset.name} has nothing to print.`);
  const title = `${ruleset.name}: ${ruleset.scenarios.find(({ id }) => id === scenarioId)?.name}`;
  const pdf = openPdf(paper, title);
  await addGuide(pdf, title, kit);
  await addCards(pdf, kit);
  await addCounters(pdf, kit);
  await addMap(pdf, kit.scene);
  pdf.end();
  return buffer(pdf);
}

/** For the background, which can be sent only a ruleset's id. */
export const printKitOf = (rulesetId: string, paper: Paper, scenarioId: string): Promise<Buffer> =>
  printKit(rulesetById(rulesetId), paper, scenarioId);
