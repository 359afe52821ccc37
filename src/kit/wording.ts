// What every ruleset says alike: of latecomers, the horde and the game master's changes.
import type { Cell } from '../engine/board/cells.js';
import type { Made } from '../engine/contract/intervention.js';
import { eitherOf, type Part, type Span, text } from '../engine/text/report.js';

function happening(change: Made, placeOf: (cell: Cell) => string, mark: (token: string) => Part): Span[] {
  if (change.kind === 'spawn')
    return text`On the table at ${placeOf(change.cell)}: ${change.count > 1 ? `${change.count} × ` : ''}${change.what}.`;
  const token = mark(change.token);
  if (change.kind === 'move') return text`${token} is now at ${placeOf(change.cell)}.`;
  if (change.kind === 'edit') return text`${token} now has ${change.field} ${change.value}.`;
  return text`${token} is ${{ remove: 'gone', hurt: 'hurt', heal: 'patched up' }[change.kind]}.`;
}

function ruling(change: Made, placeOf: (cell: Cell) => string, mark: (token: string) => Part): Span[] {
  if (change.isScripted) return happening(change, placeOf, mark);
  const did = (deed: Part) => text`The game master ${deed}.`;
  if (change.kind === 'spawn') return did(`adds ${change.count} × ${change.what} at ${placeOf(change.cell)}`);
  const token = mark(change.token);
  if (change.kind === 'move') return did(text`moves ${token} to ${placeOf(change.cell)}`);
  return did(
    change.kind === 'edit'
      ? text`sets the ${change.field} of ${token} to ${change.value}`
      : text`${change.kind}s ${token}`,
  );
}

export const SAYS = {
  noLatecomers: 'Nobody can join this game once it has begun.',
  over: 'This game is over.',
  horde: 'The horde',
  hordeTaken: 'The horde has a player already.',
  once: (kind: string, name?: string) => (name ? `${kind}, once ${name}` : kind),
  noHarm: 'Nobody can be hurt or healed by hand in this game.',
  nameTaken: (name: string) => `There is already a ${name} in this game. Pick another name.`,
  noFooting: (place: string) => `Nothing can stand at ${place}.`,
  spawnable: (kinds: readonly string[]) => `You can spawn ${eitherOf(kinds)}.`,
  close: (name: string) => `the dead are close to ${name}`,
  arrived: (name: string) => `${name} has arrived`,
  noRoom: 'There is no room on the table for more.',
  nobody: (name: string) => `You can see no ${name} on the table.`,
  editable: (name: string, fields: readonly string[]) =>
    fields.length > 0 ? `For ${name} you can edit ${eitherOf(fields)}.` : `${name} has nothing to edit.`,
  range: (field: string, least: number, most: number) => `Give ${field} a whole number from ${least} to ${most}.`,
  ruling,
  intents: {
    ...{ 'press-on': 'Press on', fight: 'Fight', help: 'Help', search: 'Search', outwit: 'Outwit them' },
    ...{ hold: 'Hold', 'fall-back': 'Fall back', other: undefined },
  },
};
