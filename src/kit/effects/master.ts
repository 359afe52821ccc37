// Changes to the table, by a game master or a mission. A ruleset says how each touches its figures; the checks are here.

import { cellName } from '../../engine/board/cell-names.js';
import type { Cell } from '../../engine/board/cells.js';
import type { Intervention, Made } from '../../engine/contract/intervention.js';
import type { Audience, Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { type Checked, checked, Refusal, refuseIf } from '../../engine/refusal.js';
import { type Mission, type OnMission, unitNamed } from '../missions/mission.js';
import { SAYS } from '../wording.js';

/** A number on one figure, and the values that it may be given. */
export interface Dial {
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  set(value: number): void;
}

export const dialOn = <Key extends string>(holder: Partial<Record<Key, number>>, key: Key, most: number): Dial => ({
  value: holder[key] ?? 0,
  most,
  set: (value) => Object.assign(holder, { [key]: value }),
});

/** How a ruleset edits a copy of a state. */
export interface Editing<State, Play> {
  begin(state: State, dice: Dice): Play;
  finish(play: Play): Change<State, unknown>;
}

export type Table = OnMission & { readonly events: unknown[]; readonly zombies?: readonly object[] };

/** Each of these may throw a Refusal of its own. */
export interface Powers<State, Play, Figure> extends Editing<State, Play> {
  /** The ruleset's own. A mission's units that are `like` them are the kit's business. */
  spawnable(mission?: Mission): readonly string[];
  /** Those of them that are not kinds of zombie. */
  readonly props?: readonly string[];
  /** A field gives nothing for a figure that lacks it. */
  readonly fields: Readonly<Record<string, (play: Play, figure: Figure) => Dial | false | undefined>>;
  canStand(play: Play, cell: Cell): boolean;
  figureNamed(play: Play, name: string, audience: Audience): Figure | undefined;
  /** Where a table keeps its dead, if not in `zombies`. */
  deadIn?(play: Play): readonly object[];
  /** Says how many there was room for. */
  spawn(play: Play, what: string, cell: Cell, count: number): number;
  /** To the cell, or as near to it as there is room. */
  move(play: Play, figure: Figure, cell: Cell): void;
  remove(play: Play, figure: Figure): void;
  /** Below 0, it heals. */
  hurt?(play: Play, figure: Figure, by: number): void;
  /** Where the players may not witness a change. */
  isWitnessed?(before: State, play: Play, change: Made): boolean;
}

/** The event for a change, as it came out. */
export type Ruling = {
  readonly kind: 'ruled';
  readonly change: Made;
  readonly unseen?: boolean;
};

function edit<Play, Figure>(
  { fields }: Pick<Powers<unknown, Play, Figure>, 'fields'>,
  play: Play,
  figure: Figure,
  { token, field, ...asked }: { token: string; field: string } & ({ value: number } | { by: number }),
): number {
  const dials = new Map(Object.entries(fields).map(([name, dialOf]) => [name, dialOf(play, figure)]));
  const dial = dials.get(field);
  const editable = [...dials.keys()].filter((name) => dials.get(name));
  if (!dial) throw new Refusal(SAYS.editable(token, editable));
  const { least = 0, most } = dial;
  const value = 'value' in asked ? asked.value : Math.max(least, Math.min(most, dial.value + asked.by));
  refuseIf(!(Number.isInteger(value) && value >= least && value <= most) && SAYS.range(field, least, most));
  dial.set(value);
  return value;
}

/** A unit that is `like` another is spawned as that one, and then edited. */
function spawn<State, Play extends Table, Figure>(
  powers: Powers<State, Play, Figure>,
  play: Play,
  change: Extract<Intervention, { kind: 'spawn' }>,
): Made {
  const { id, name, like = change.what, ...changes } = unitNamed(play.mission, change.what) ?? {};
  const kinds = powers.spawnable(play.mission);
  refuseIf(!kinds.includes(like) && SAYS.spawnable(kinds));
  const dead = () => powers.deadIn?.(play) ?? play.zombies ?? [];
  const before = new Set(dead());
  const count = powers.spawn(play, like, change.cell, Math.max(0, change.count));
  refuseIf(count === 0 && SAYS.noRoom);
  for (const zombie of like === change.what ? [] : dead().filter((one) => !before.has(one))) {
    const figure = Object.assign(zombie, { profile: id }) as Figure;
    for (const [field, value] of Object.entries(changes))
      edit(powers, play, figure, { token: change.what, field, value: Number(value) });
  }
  return { ...change, count, what: name ?? change.what };
}

/** Makes a change, and gives it as it came out. `play` may be half changed when a Refusal is thrown. */
function make<State, Play extends Table, Figure extends { cell: Cell }>(
  powers: Powers<State, Play, Figure>,
  play: Play,
  change: Intervention,
  audience: Audience,
): Made {
  refuseIf(
    'cell' in change && !powers.canStand(play, change.cell) && SAYS.noFooting(cellName(play.board, change.cell)),
  );
  if (change.kind === 'spawn') return spawn(powers, play, change);
  const figure = powers.figureNamed(play, change.token, audience);
  if (!figure) throw new Refusal(SAYS.nobody(change.token));
  if (change.kind === 'move') {
    if (figure.cell !== change.cell) powers.move(play, figure, change.cell);
    return { ...change, cell: figure.cell };
  }
  if (change.kind === 'edit' || change.kind === 'change')
    return { ...change, kind: 'edit', value: edit(powers, play, figure, change) };
  if (change.kind === 'remove') powers.remove(play, figure);
  else if (powers.hurt) powers.hurt(play, figure, change.kind === 'hurt' ? change.by : -change.by);
  else throw new Refusal(SAYS.noHarm);
  return change;
}

export const interventionsBy =
  <State, Play extends Table, Figure extends { cell: Cell }>(powers: Powers<State, Play, Figure>) =>
  (state: State, asked: Intervention, audience: Audience, dice: Dice): Checked<Change<State, unknown>> =>
    checked(() => {
      const play = powers.begin(state, dice);
      const change = make(powers, play, asked, audience);
      const unseen = powers.isWitnessed?.(state, play, change) === false;
      play.events.unshift({ kind: 'ruled', change, ...(unseen && { unseen }) });
      return powers.finish(play);
    });
