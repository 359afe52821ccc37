// Every die of a round, for the Dice button. Faces, and nothing else, are bold.
import { cellName } from '../../../engine/board/cell-names.js';
import { chunks, groupBy, sum } from '../../../engine/lists.js';
import { bold, counted, detail, type Line, type Span, text } from '../../../engine/text/report.js';
import type { Attacked, Event } from '../events.js';
import type { Roll } from '../strike.js';
import type { View } from '../view.js';

const STAGES: readonly Roll['reason'][] = ['hit', 'wound', 're-roll', 'save', 'damage', 'shrug'];
/** Keeps a line well inside one message. */
const TO_A_LINE = 120;

const shown = (faces: readonly number[]): Span => bold(faces.join(' '));

function attackLines({ by, weapon, rule, attacks, rolls, harmed }: Attacked): Line[] {
  const inOrder = rolls.toSorted(
    (a, b) => STAGES.indexOf(a.reason) - STAGES.indexOf(b.reason) || (a.need ?? 0) - (b.need ?? 0),
  );
  const stages = chunks(inOrder, TO_A_LINE).map((part) =>
    [...groupBy(part, ({ reason, need }) => (need ? `${reason} on ${need}+` : reason))].flatMap(
      ([stage, dice]) => text` · ${stage}: ${shown(dice.map(({ face }) => face))}`,
    ),
  );
  const fates = [...new Map(harmed.map(({ name, wounds }) => [name, wounds]))].map(([name, wounds]) =>
    wounds > 0 ? `${name} (${wounds} left)` : name,
  );
  const [toll = ['nobody'], ...more] = chunks(fates, TO_A_LINE / 4);
  const who = `${(rule === 'M19' ? by?.leader : by?.name) ?? 'The dead'}, ${weapon}`;
  const [first = [], ...rest] = stages;
  const lines = [text`${who} ×${attacks}${first}`, ...rest.map((spans) => text`${who}, continued${spans}`)];
  const last = text`${lines.pop() ?? []} · struck down: ${toll.join(', ')}`;
  return [...lines, last, ...more.map((names) => text`${who}, and also: ${names.join(', ')}`)].map((spans) =>
    detail(spans, rule),
  );
}

export function diceLines(event: Event, { board }: View): Line | Line[] {
  switch (event.kind) {
    case 'attacked':
      return attackLines(event);
    case 'moved': {
      const end = event.paths[0]?.at(-1);
      const roll = event.faces.length > 0 ? text` 6 + ${shown(event.faces)}` : '';
      const where = end === undefined ? ', with no way forward' : ` to ${cellName(board, end)}`;
      return detail(text`${event.by.name}: ${event.gait}${roll}${where}.`, event.gait === 'regroup' ? 'M8' : 'M2');
    }
    case 'charged':
      return detail(
        text`${event.by.name}: charge at ${event.target}, ${shown(event.faces)}, needing ${event.need} in all.`,
        event.rule,
      );
    case 'cast':
      return detail(text`${event.by.name}: ${event.power}, ${shown(event.faces)}, needing ${event.need} in all.`, 'M3');
    case 'tested': {
      const result = event.passed ? 'steady' : 'shaken, and hits only on 6';
      return detail(text`${event.who}: Leadership ${event.leadership}, ${shown(event.faces)}: ${result}.`, 'M24');
    }
    case 'threat':
      return detail(text`Threat chart: ${shown([event.face])}.`, 'M10');
    case 'entry':
      return detail(text`Entry point: ${shown([event.face])} of ${event.of}, at ${cellName(board, event.at)}.`, 'M10');
    case 'shambled': {
      const doing = event.rule === 'M11' ? 'moves the higher of' : 'advances';
      const who = event.size > 1 ? `${event.pack}'s pack of ${event.size}` : event.pack;
      return detail(text`${who} ${doing} ${shown(event.faces)}.`, event.rule);
    }
    case 'rushed': {
      const roll = event.faces.length > 0 ? text`${shown(event.faces)}, ${sum(event.faces)} in all` : 'without a roll';
      return detail(
        text`${event.pack}'s pack charges ${roll}: ${counted(event.arrived, 'arrives', 'arrive')}.`,
        event.rule,
      );
    }
    default:
      return [];
  }
}
