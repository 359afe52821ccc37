// Changes to the table, by a game master or a mission. A ruleset says how each touches its figures; the checks are here.

import type { Edge, Ground } from '../../engine/board/board.js';
import { cellName } from '../../engine/board/cell-names.js';
import type { Cell } from '../../engine/board/cells.js';
import {
  type DoorState,
  type Intervention,
  isLandscaping,
  type Landscaping,
  type Made,
} from '../../engine/contract/intervention.js';
import type { Audience, Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { type Checked, checked, Refusal, refuseIf } from '../../engine/refusal.js';
import { type Mission, type OnMission, type Progress, unitNamed } from '../missions/mission.js';
import { foundIn } from '../scenes/schema.js';
import { SAYS } from '../wording.js';
import { withAmbush } from './ambushes.js';
import { withGround } from './landscape.js';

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
  /** The field of a pack's unit that makes it harder to destroy. */
  readonly toughness?: string;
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
  /** Puts one of a mission's people on the table as a figure. Without this, they stand there as a marker. */
  bringOn?(play: Play, name: string, cell: Cell): void;
  /** Without this, doors cannot be worked. */
  setDoors?(play: Play, doors: readonly Edge[], is: DoorState): void;
  /** Where not every ground can be laid everywhere. */
  mayAlter?(play: Play, cell: Cell, is: Ground): boolean;
  /** Shows the players whatever is hidden in these cells. */
  reveal?(play: Play, cells: readonly Cell[]): void;
  /** Where the players may not witness a change. */
  isWitnessed?(before: State, play: Play, change: Made): boolean;
}

/** The event for a change, as it came out. */
export type Ruling = {
  readonly kind: 'ruled';
  readonly change: Made;
  readonly unseen?: boolean;
  readonly isSecret?: boolean | undefined;
};

const note = (play: Table, changes: Partial<Progress>) =>
  Object.assign(play, { progress: { ...play.progress, ...changes } });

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
  const person = !unitNamed(play.mission, change.what) && foundIn(change.what, play.mission.people);
  if (person) {
    bringOn(powers, play, person.name, change.cell);
    return { ...change, count: 1, what: person.name };
  }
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

function bringOn<State, Play extends Table, Figure>(
  powers: Powers<State, Play, Figure>,
  play: Play,
  name: string,
  cell: Cell,
) {
  const { props = [] } = play.progress;
  const isThere = powers.figureNamed(play, name, 'public') ?? props.find((prop) => prop.name === name);
  refuseIf(isThere !== undefined && SAYS.onTable(name));
  if (powers.bringOn) powers.bringOn(play, name, cell);
  else note(play, { props: [...props, { name, art: 'civilian', cell }] });
}

function landscape<State, Play extends Table, Figure>(
  powers: Powers<State, Play, Figure>,
  play: Play,
  change: Landscaping,
): void {
  if (change.kind === 'reveal') powers.reveal?.(play, change.cells);
  else if (change.kind === 'door') {
    refuseIf(!powers.setDoors && SAYS.noDoors);
    powers.setDoors?.(play, change.edges, change.is);
  } else {
    const cells = change.cells.filter((cell) => powers.mayAlter?.(play, cell, change.is) ?? true);
    refuseIf(cells.length === 0 && SAYS.noGround(change.is));
    Object.assign(play, { board: withGround(play.board, cells, change.is) });
    if (!play.board.backdrop) return;
    // An imported picture hides the ground, so the change is marked on top of it.
    const others = (play.progress.props ?? []).filter(({ art, cell }) => art !== 'marker' || !cells.includes(cell));
    note(play, { props: [...others, ...cells.map((cell) => ({ name: change.is, art: 'marker', cell }))] });
  }
}

/** Moves or removes what is no figure: a marker or an ambush. */
function shift(play: Table, change: Extract<Intervention, { token: string }>, audience: Audience): Made {
  const list = (['props', 'ambushes'] as const)
    .filter((key) => key === 'props' || audience === 'revealed')
    .find((key) => play.progress[key]?.some(({ name }) => name === change.token));
  if (!list) throw new Refusal(SAYS.nobody(change.token));
  if (change.kind !== 'move' && change.kind !== 'remove') throw new Refusal(SAYS.editable(change.token, []));
  const shifted = play.progress[list]?.flatMap((one) => {
    if (one.name !== change.token) return one;
    return change.kind === 'move' ? { ...one, cell: change.cell } : [];
  });
  note(play, { [list]: shifted });
  return list === 'ambushes' ? { ...change, isSecret: true } : change;
}

/** Makes a change, and gives it as it came out. `play` may be half changed when a Refusal is thrown. */
function make<State, Play extends Table, Figure extends { cell: Cell }>(
  powers: Powers<State, Play, Figure>,
  play: Play,
  change: Intervention,
  audience: Audience,
): Made {
  if (isLandscaping(change)) {
    landscape(powers, play, change);
    return change;
  }
  refuseIf(
    'cell' in change && !powers.canStand(play, change.cell) && SAYS.noFooting(cellName(play.board, change.cell)),
  );
  if (change.kind === 'spawn') return spawn(powers, play, change);
  const figure = powers.figureNamed(play, change.token, audience);
  if (!figure) return shift(play, change, audience);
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
  <State extends OnMission, Play extends Table, Figure extends { cell: Cell }>(powers: Powers<State, Play, Figure>) =>
  (state: State, asked: Intervention, audience: Audience, dice: Dice): Checked<Change<State, unknown>> =>
    checked(() => {
      const play = powers.begin(state, dice);
      const change = make(powers, play, asked, audience);
      const unseen = powers.isWitnessed?.(state, play, change) === false;
      const { isSecret } = change;
      play.events.unshift({ kind: 'ruled', change, ...(unseen && { unseen }), ...(isSecret && { isSecret }) });
      const made = powers.finish(play);
      const isNoticed = !unseen || made.events.length > 1;
      if (asked.kind !== 'spawn' || change.kind !== 'spawn' || !isSecret || !isNoticed) return made;
      const { what, cell, count } = asked;
      const { name, progress } = withAmbush(state.progress, { what, called: change.what, cell, count });
      return {
        state: { ...state, progress },
        events: [{ kind: 'ruled', change: { ...change, ambush: name }, isSecret }],
      };
    });
