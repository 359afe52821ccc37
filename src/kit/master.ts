// The game master's changes. A ruleset says how each touches its figures; the checks and the telling are here.
import { cellName } from '../engine/board/cell-names.js';
import type { Cell, Size } from '../engine/board/cells.js';
import type { Intervention } from '../engine/contract/intervention.js';
import { Refusal, refuseIf } from '../engine/refusal.js';
import { type Line, type Part, story, who } from '../engine/text/report.js';
import { SAYS } from './wording.js';

/** A number on one figure, and the values that it may be given. */
export interface Dial {
  readonly least?: number;
  readonly most: number;
  set(value: number): void;
}

export const dialOn = <Key extends string>(holder: Partial<Record<Key, number>>, key: Key, most: number): Dial => ({
  most,
  set: (value) => Object.assign(holder, { [key]: value }),
});

/** Each of these may throw a Refusal of its own. */
export interface Powers<Play, Figure extends { cell: Cell }> {
  spawnable(play: Play): readonly string[];
  /** A field gives nothing for a figure that lacks it. */
  readonly fields: Readonly<Record<string, (play: Play, figure: Figure) => Dial | false | undefined>>;
  canStand(play: Play, cell: Cell): boolean;
  figureNamed(play: Play, name: string): Figure | undefined;
  /** Says how many there was room for. */
  spawn(play: Play, what: string, cell: Cell, count: number): number;
  /** To the cell, or as near to it as there is room. */
  move(play: Play, figure: Figure, cell: Cell): void;
  remove(play: Play, figure: Figure): void;
}

/** The event for a change, as it came out. */
export type Ruling = { readonly kind: 'ruled'; readonly change: Intervention };

/** Makes a change to `play`, which is a working copy: it may be half changed when a Refusal is thrown. */
export function rule<Play extends { board: Size }, Figure extends { cell: Cell }>(
  powers: Powers<Play, Figure>,
  play: Play,
  change: Intervention,
): Ruling {
  refuseIf(
    'cell' in change && !powers.canStand(play, change.cell) && SAYS.noFooting(cellName(play.board, change.cell)),
  );
  if (change.kind === 'spawn') {
    const kinds = powers.spawnable(play);
    refuseIf(!kinds.includes(change.what) && SAYS.spawnable(kinds));
    const count = powers.spawn(play, change.what, change.cell, Math.max(0, change.count));
    refuseIf(count === 0 && SAYS.noRoom);
    return { kind: 'ruled', change: { ...change, count } };
  }
  const figure = powers.figureNamed(play, change.token);
  if (!figure) throw new Refusal(SAYS.nobody(change.token));
  if (change.kind === 'move') {
    if (figure.cell !== change.cell) powers.move(play, figure, change.cell);
    return { kind: 'ruled', change: { ...change, cell: figure.cell } };
  }
  if (change.kind === 'remove') powers.remove(play, figure);
  else {
    const { token, field, value } = change;
    const dials = new Map(Object.entries(powers.fields).map(([name, dialOf]) => [name, dialOf(play, figure)]));
    const dial = dials.get(field);
    if (!dial)
      throw new Refusal(
        SAYS.editable(
          token,
          [...dials.keys()].filter((name) => dials.get(name)),
        ),
      );
    const { least = 0, most } = dial;
    refuseIf(!(Number.isInteger(value) && value >= least && value <= most) && SAYS.range(field, least, most));
    dial.set(value);
  }
  return { kind: 'ruled', change };
}

/** `mark` is for a ruleset whose tokens' names only contain a figure's. */
export const rulingLine = (
  { change }: Ruling,
  placeOf: (cell: Cell) => string,
  mark: (token: string) => Part = who,
): Line => story(SAYS.ruling(change, placeOf, mark));
