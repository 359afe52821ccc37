// What an order comes to for one figure, and why it may not be given.

import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, range } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import type { Field } from '../../../engine/routes/routes.js';
import { tagOf } from '../../../kit/tags.js';
import { type Aim, canShoot, targetFor } from '../combat.js';
import { othersCells, type Taken } from '../figures.js';
import { contactCell, isAt, isCover, isWalkable, livingSee, pathToward, plannedReach, reachOf } from '../ground.js';
import { sitesLeft } from '../stage.js';
import type { Site, Soldier, State, Zombie } from '../state.js';
import { MOVES, WEAPONS } from '../tables.js';
import { WHY } from '../wording/refusals.js';
import { type Act, moveOf } from './order.js';

/** One figure's order, worked out against the table as it stands. */
export interface Action {
  readonly soldier: Soldier;
  readonly act: Act;
  /** From where it stands to where it stops. */
  readonly path: Cell[];
  readonly target?: Zombie;
}

export const endOf = ({ soldier, path }: Action): Cell => path.at(-1) ?? soldier.cell;

export const aimOf = (soldier: Soldier, { verb, weapon }: Act, from: Cell): Aim => ({
  soldier,
  weapon: verb === 'charge' ? 'knife' : (weapon ?? soldier.gun),
  from,
  advancing: verb === 'advance',
});

export function siteBeside(state: State, cell: Cell): Site | undefined {
  const isBeside = (site: Site) => isAt(state.board, cell, site.cell);
  // Seldom is anyone near a site, which is quicker to tell than how the mission stands.
  return state.sites.some(isBeside) ? sitesLeft(state).find(isBeside) : undefined;
}

/** Every zombie that a run can bring into melee, with the cell where the run ends. */
export function chargesOf(state: State, soldier: Soldier, taken: Taken, field: Field) {
  const charges: { target: Zombie; cell: Cell; length: number }[] = [];
  for (const target of state.zombies) {
    if (target.burning || range(state.board, soldier.cell, target.cell) > MOVES.run + WEAPONS.knife.range) continue;
    const cell = contactCell(state.board, field, target.cell, taken);
    if (cell !== undefined) charges.push({ target, cell, length: field.at(cell) });
  }
  return charges;
}

/** B2: the zombie named, or else the nearest. */
export function chargeFor(state: State, soldier: Soldier, named: number | undefined, taken: Taken) {
  const field = reachOf(state, soldier, MOVES.run);
  const charges = chargesOf(state, soldier, taken, field);
  const charge = charges.find(({ target }) => target.number === named) ?? lowest(charges, ({ length }) => length);
  return charge && { target: charge.target, path: field.wayTo(charge.cell) };
}

export function actionOf(state: State, soldier: Soldier, act: Act, taken = othersCells(state, soldier)): Action {
  const { verb, to } = act;
  if (verb === 'charge') return { soldier, act, path: [soldier.cell], ...chargeFor(state, soldier, act.target, taken) };
  const moves = to !== undefined && moveOf(verb) > 0;
  const path = moves ? pathToward(state, soldier, to, moveOf(verb), taken) : [soldier.cell];
  const step = { soldier, act, path };
  if (verb !== 'fire' && verb !== 'advance') return step;
  return { ...step, target: targetFor(state, aimOf(soldier, act, endOf(step)), act.target) };
}

/** The zombies that an order could name, the nearest first. */
export function targetsOf(state: State, soldier: Soldier, act: Act): Zombie[] {
  const aim = act.verb !== 'charge' && aimOf(soldier, act, endOf(actionOf(state, soldier, act)));
  const targets = !aim
    ? chargesOf(state, soldier, othersCells(state, soldier), plannedReach(state, soldier, MOVES.run)).map(
        ({ target }) => target,
      )
    : state.zombies.filter((zombie) => canShoot(state, aim, zombie));
  return targets.sort((a, b) => range(state.board, soldier.cell, a.cell) - range(state.board, soldier.cell, b.cell));
}

export const canThrowTo = (state: State, { cell }: Soldier, to: Cell): boolean =>
  range(state.board, cell, to) <= WEAPONS.smoke.range && livingSee(state, cell, to) && isWalkable(state, to);

function targetFault(state: State, soldier: Soldier, act: Act): string | undefined {
  const targets = targetsOf(state, soldier, act);
  if (targets.some(({ number }) => number === act.target)) return undefined;
  const { weapon } = aimOf(soldier, act, soldier.cell);
  const nameOf = (number = 0) => tagOf(state.board, number);
  return WHY.outOfReach(
    soldier.name,
    nameOf(act.target),
    weapon,
    targets.slice(0, 5).map(({ number }) => nameOf(number)),
  );
}

/** Why a figure cannot take an order, if it cannot. */
export function faultIn(state: State, soldier: Soldier, act: Act): string | undefined {
  const { verb, to, target } = act;
  const { name } = soldier;
  const store = verb === 'smoke' ? verb : act.weapon;
  if (store && !soldier.stores[store]) return WHY.usedUp(soldier, store);
  if (verb === 'smoke' && !canThrowTo(state, soldier, to ?? soldier.cell)) return WHY.smoke(name);
  if (verb === 'plant' && !siteBeside(state, soldier.cell)) {
    const sites = sitesLeft(state).map(({ cell }) => cellName(state.board, cell));
    return WHY.noCharge(name, sites);
  }
  if (verb === 'hide' && !isCover(state.board, endOf(actionOf(state, soldier, act)))) return WHY.noCover(name);
  return target === undefined ? undefined : targetFault(state, soldier, act);
}
