// What the kit says of latecomers and of the game master's changes.
import type { Cell } from '../engine/board/cells.js';
import type { Intervention } from '../engine/contract/intervention.js';
import { eitherOf } from '../engine/text/report.js';

function deedOf(change: Intervention, placeOf: (cell: Cell) => string): string {
  if (change.kind === 'spawn') return `adds ${change.count} × ${change.what} at ${placeOf(change.cell)}`;
  if (change.kind === 'move') return `moves ${change.token} to ${placeOf(change.cell)}`;
  return change.kind === 'edit'
    ? `sets the ${change.field} of ${change.token} to ${change.value}`
    : `removes ${change.token}`;
}

export const SAYS = {
  noLatecomers: 'Nobody can join this game once it has begun.',
  noChanges: 'This game takes no changes.',
  nameTaken: (name: string) => `There is already a ${name} in this game. Pick another name.`,
  noFooting: (place: string) => `Nothing can stand at ${place}.`,
  spawnable: (kinds: readonly string[]) => `You can spawn ${eitherOf(kinds)}.`,
  noRoom: 'There is no room on the table for more.',
  nobody: (name: string) => `You can see no ${name} on the table.`,
  editable: (name: string, fields: readonly string[]) =>
    fields.length > 0 ? `For ${name} you can edit ${eitherOf(fields)}.` : `${name} has nothing to edit.`,
  range: (field: string, least: number, most: number) => `Give ${field} a whole number from ${least} to ${most}.`,
  ruling: (change: Intervention, placeOf: (cell: Cell) => string) => `The game master ${deedOf(change, placeOf)}.`,
};
