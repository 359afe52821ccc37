// H7. All move at once, so help is judged by where the friend stood when the turn began.

import { type Cell, cellsOf, range, rangeToNearest } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { test } from '../combat.js';
import { cellsTouching } from '../contact.js';
import { terrainIn } from '../doors.js';
import { edgeOf, isExit, partyOf, skillFor, takenCells } from '../figures.js';
import { isFooting } from '../mobility.js';
import { fireAt } from '../phases/shoot.js';
import { put } from '../phases/travel.js';
import { type Play, tell } from '../play.js';
import type { Position, Survivor, Zombie } from '../state.js';
import { canSee, zombiesInSight } from '../targets.js';
import { noteDeed } from './bonds.js';
import { earnGrit } from './grit.js';
import { zombiesOn } from './holds.js';
import { itemWith, nameOf, receive, stow } from './items.js';
import { has, KNACK, SURE, shotsOf, shows } from './knacks.js';
import { AMMUNITION } from './order.js';
import { HELP } from './tables.js';

export const rallyingNumber = (helper: Survivor): number => helper.morale + edgeOf(helper, 'morale') + HELP.rallyBonus;

export function rally(play: Play, helper: Survivor, friend: Survivor): boolean {
  if (friend.nerve !== 'routing') return false;
  const result = test(play.dice, rallyingNumber(helper), 'rally');
  tell(play, { kind: 'called-out', who: helper.name, friend: friend.name, test: result });
  if (!result.passed) return true;
  friend.nerve = 'steady';
  noteDeed(helper, 'covered', friend);
  earnGrit(play, helper);
  return true;
}

export const openWounds = ({ wounds }: Survivor) => wounds.filter(({ isPatched }) => !isPatched);

export const patchingNumber = (helper: Survivor, friend: Survivor): number =>
  has(helper, 'medic') ? SURE : skillFor(helper, 'task') + (helper.id === friend.id ? HELP.ownWound : 0);

export const patchedAtOnce = (helper: Survivor): number => (has(helper, 'thorough') ? Infinity : 1);

/** The latest wounds first. Gives their places. */
export function dress(friend: Survivor, most: number): string[] {
  const dressed = openWounds(friend).slice(-most);
  friend.wounds = friend.wounds.map((wound) => (dressed.includes(wound) ? { ...wound, isPatched: true } : wound));
  return dressed.map(({ place }) => place);
}

export function patch(play: Play, helper: Survivor, friend: Survivor): boolean {
  if (openWounds(friend).length === 0) return false;
  const result = test(play.dice, patchingNumber(helper, friend), 'patch');
  const places = result.passed ? dress(friend, patchedAtOnce(helper)) : [];
  tell(play, { kind: 'patched', who: helper.name, friend: friend.name, places, test: result });
  if (result.roll > skillFor(helper, 'task')) shows(play, helper, 'medic');
  if (places.length > 1) shows(play, helper, 'thorough');
  if (result.passed) noteDeed(helper, 'covered', friend);
  return true;
}

/** K12: one wound a turn, with no order and no test, for whoever near by has most. */
export function triage(play: Play, nurse: Survivor): void {
  if (!has(nurse, 'triage') || nurse.nerve === 'routing') return;
  const isNear = ({ cell }: Survivor) =>
    range(play.board, nurse.cell, cell) <= KNACK.triageWithin && canSee(play, nurse.cell, cell);
  const hurt = partyOf(play).filter((one) => openWounds(one).length > 0 && isNear(one));
  const patient = lowest(hurt, (one) => -openWounds(one).length);
  if (!patient) return;
  shows(play, nurse, 'triage');
  tell(play, { kind: 'patched', who: nurse.name, friend: patient.name, places: dress(patient, patchedAtOnce(nurse)) });
  noteDeed(nurse, 'covered', patient);
}

export const ammunitionFor = (id: string) => Object.entries(AMMUNITION).find(([one]) => one === id)?.[1];

export function give(play: Play, giver: Survivor, friend: Survivor, id: string): boolean {
  const [field, item] = [ammunitionFor(id), itemWith(play, id)];
  if (field) {
    giver[field]--;
    friend[field]++;
  } else if (item) {
    stow(play, giver, item, -1);
    receive(play, friend, item);
  }
  tell(play, { kind: 'gave', who: giver.name, friend: friend.name, item: item && !field ? nameOf(item) : id });
  return true;
}

/** Before anyone moves: the friend is loose, and whatever was on them loses its move. */
export function prise(play: Play, friend: Survivor): void {
  for (const zombie of zombiesOn(play, friend)) play.spent.add(zombie);
  delete friend.heldBy;
}

/** After the moves: a friend who is still in contact is pulled to the helper's side, as far from the dead as can be. */
export function drag(play: Play, helper: Survivor, friend: Survivor): boolean {
  const taken = takenCells(play);
  const beside = zombiesOn(play, friend).length > 0 && range(play.board, helper.cell, friend.cell) < 2;
  const free = (beside ? cellsTouching(terrainIn(play), helper.cell) : []).filter(
    (cell) => !taken.has(cell) && isFooting(play.board, cell) && !isExit(play, cell),
  );
  const seen = cellsOf(play.zombies.filter(({ cell, lurking }) => play.sight[cell] && !lurking));
  const to = lowest([friend.cell, ...free], (cell) => -rangeToNearest(play.board, seen, cell)) as Cell;
  tell(play, { kind: 'dragged', who: helper.name, friend: friend.name, path: [...new Set([friend.cell, to])] });
  put(play, friend, to);
  noteDeed(helper, 'saved', friend);
  earnGrit(play, helper);
  return true;
}

/** The zombies that a shooter at `from` sees within so far of a friend, the nearest to them first. */
export function comingFor(position: Position, from: Cell, friend: Survivor, within: number): Zombie[] {
  const gap = ({ cell }: Zombie) => range(position.board, friend.cell, cell);
  return zombiesInSight(position, from)
    .filter((zombie) => gap(zombie) <= within)
    .sort((a, b) => gap(a) - gap(b));
}

/** Once the dead have moved. */
export function cover(play: Play, helper: Survivor, friend: Survivor): void {
  const next = () => comingFor(play, helper.cell, friend, HELP.coverWithin)[0];
  tell(play, { kind: 'covered', who: helper.name, friend: friend.name, hasTarget: next() !== undefined });
  for (let shot = 0; helper.weapon && shot < shotsOf(helper, helper.gait) && helper.loaded > 0; shot++) {
    const target = next();
    if (!target) return;
    noteDeed(helper, 'covered', friend);
    fireAt(play, helper, helper.weapon, target, shows(play, helper, 'guardian') ? KNACK.guardianAim : 0);
  }
}
