// Positions under the house rules.

import { cellsWithin } from '../../../../src/engine/board/cells.js';
import { plain, text } from '../../../../src/engine/text/report.js';
import { UNBEGUN } from '../../../../src/kit/missions/mission.js';
import { ALARM } from '../../../../src/rulesets/survivors/house/tables.js';
import { cellNamed, openBoard } from '../../../support/sketch.js';
import { drawn, placed, rules, seen } from '../table.js';

const atHome = ({ mission, alarm, ...options }: any) => ({
  ...options,
  mission: { terms: 'house', ...mission },
  ...(alarm && { progress: { ...UNBEGUN, alarm }, wavesUpTo: Math.floor(alarm / ALARM.perLevel) }),
});

export const home = (places: Record<string, string>, options = {}) => placed(places, atHome(options));
export const drawnHome = (drawing: string, options = {}) => drawn(drawing, atHome(options));

/** Open ground with one building, which has no walls, around a cell. */
export function townWith(kind: string, middle: string) {
  const board = openBoard(48, 24);
  const cells = cellsWithin(board, cellNamed(board, middle), 1.5);
  return { ...board, buildings: [{ name: 'Late Chemist', kind }], rooms: [{ name: 'Shop', building: 0, cells }] };
}

export const offers = (state, actor: any = 'M') => rules.offers(seen(state), actor);
export const labels = (state, actor?: string) => offers(state, actor).map(({ label }) => label);
export const notes = (state) => rules.notes!(seen(state), 'M' as any).join(' ');
export const result = (state) => plain(text`${rules.outcome(state)?.summary ?? ''}`);
export const carrying = (...names: string[]) => ({ kit: names.map((name) => ({ name, count: 1 })) });
export const drawing = (state) => rules.scene(seen(state));

/** The draft that comes of tapping menu choices with these labels, in turn. */
export function tapped(state, ...wanted: RegExp[]): string {
  let draft = '';
  for (const label of wanted) {
    const { choices } = rules.menu(seen(state), 'M' as any, draft);
    const choice = choices.find((one) => label.test(one.label));
    if (!choice) throw new Error(`No ${label} among ${choices.map((one) => one.label)}`);
    draft = choice.draft;
  }
  return draft;
}
