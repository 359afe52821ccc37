import { buffer } from 'node:stream/consumers';
import type { Ruleset } from '../engine/contract/ruleset.js';
import type { Scene } from '../engine/contract/scene.js';
import { Refusal } from '../engine/refusal.js';
import { rulesetById } from '../rulesets/index.js';
import { addGuide } from './guide.js';
import { addMap, tilesOf } from './map.js';
import type { Part } from './parts.js';
import { addCards, addCounters } from './pieces.js';
import { addRecords, type Filled } from './records.js';
import { openPdf, type Paper } from './sheets.js';
import { addSummary } from './summary.js';

/** A table seven feet square. */
const MOST_MAP_PAGES = 108;

export interface Wanted {
  readonly part?: Part;
  readonly filled?: readonly Filled[];
  /** A game as it stands, in place of the scenario as it begins. */
  readonly game?: { readonly name: string; readonly scene: Scene; readonly position: string };
}

/** C23: a scenario's rules, sheets, cards, counters and map as a PDF at true size. Without a scenario, the ruleset's first. */
export async function printKit(
  ruleset: Ruleset,
  paper: Paper,
  scenarioId = ruleset.scenarios[0].id,
  { part = 'everything', filled = [], game }: Wanted = {},
): Promise<Buffer> {
  const stock = ruleset.printable?.(scenarioId);
  if (!stock) throw new Refusal(`${ruleset.name} has nothing to print.`);
  // Paper is played on by lamplight, and darkness is a waste of ink.
  const scene = { ...(game ?? stock).scene, night: false };
  const kit = { ...stock, scene, instructions: game ? stock.instructions.with(0, game.position) : stock.instructions };
  const isWhole = part === 'everything';
  if (part.endsWith('sheets') && !kit.record) throw new Refusal(`${ruleset.name} is played without record sheets.`);
  const pages = tilesOf(kit.scene.board).length;
  if (isWhole && pages > MOST_MAP_PAGES)
    throw new Refusal(`This map would take ${pages} pages, and at most ${MOST_MAP_PAGES} can be printed.`);

  const title = `${ruleset.name}: ${game?.name ?? ruleset.scenarios.find(({ id }) => id === scenarioId)?.name}`;
  const pdf = openPdf(paper, isWhole ? title : ruleset.name);
  if (isWhole) await addGuide(pdf, title, kit);
  if (part === 'rules' || (isWhole && kit.summary)) addSummary(pdf, `${ruleset.name}: the rules on one page`, kit);
  if (kit.record && part !== 'rules') await addRecords(pdf, kit.record, part === 'blank-sheets' ? [] : filled);
  if (isWhole) {
    await addCards(pdf, kit);
    await addCounters(pdf, kit);
    await addMap(pdf, kit.scene);
  }
  pdf.end();
  return buffer(pdf);
}

/** For the background, which can be sent only a ruleset's id. */
export const printKitOf = (rulesetId: string, paper: Paper, scenarioId: string, wanted: Wanted): Promise<Buffer> =>
  printKit(rulesetById(rulesetId), paper, scenarioId, wanted);
