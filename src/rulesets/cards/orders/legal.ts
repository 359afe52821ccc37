// Why a human may not do something, if they may not. The parser, the menus and the bot all ask here.

import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, cellsOf } from '../../../engine/board/cells.js';
import { present } from '../../../engine/lists.js';
import { aimFault, weaponOf } from '../aim.js';
import { heldBy, humanAt, isOnTable, isStanding, isTrapped, preyOf, takenCells, whoIsAt } from '../figures.js';
import { fullHpOf } from '../knacks.js';
import { moveOf, movesOf, shamblesOf, touches } from '../movement.js';
import { CARDS, type CardId, fresh, type Held, isEmpty, isGun, STANDARD } from '../player-cards.js';
import { canWork } from '../stage.js';
import type { Human, View, Zombie } from '../state.js';
import { WHY } from '../wording/refusals.js';
import type { Action, Trade } from './order.js';

export function moveFault(view: View, human: Human, to: Cell): string | undefined {
  if (isTrapped(human)) return WHY.trapped(human.name);
  if (movesOf(view, human).cells().includes(to)) return undefined;
  const place = cellName(view.board, to);
  if (takenCells(view).has(to)) return WHY.taken(whoIsAt(view, to), place);
  return WHY.tooFar(human.name, place, moveOf(view, human));
}

/** What stops a card being used at all, whatever the target. */
export function cardFault(human: Human, id: CardId, from: Cell): string | undefined {
  const held = heldBy(human, id);
  if (!held) return WHY.notHeld(human, id);
  if (!CARDS[id].weapon && id !== 'health') return WHY.passive(id);
  if (isEmpty(held)) return WHY.empty(id);
  if (id !== 'health' && weaponOf(id).needsStillness && from !== human.cell) return WHY.moved(id);
  return undefined;
}

function healFault(view: View, human: Human, from: Cell, at?: Cell): string | undefined {
  const patient = at === undefined ? human : humanAt(view, at);
  if (!patient) return WHY.noPatient;
  if (patient.hp === fullHpOf(patient)) return WHY.unhurt(patient.name);
  return patient === human || touches(view, from, patient.cell) ? undefined : WHY.notBeside(patient.name);
}

function reloadFault(human: Human, id: CardId): string | undefined {
  const held = heldBy(human, id);
  if (!held || !isGun(id)) return WHY.noGun(human.name, id);
  if (held.loaded === fresh(id).loaded) return WHY.full(id);
  return held.carried > 0 || heldBy(human, 'ammo') ? undefined : WHY.noAmmunition(id);
}

function refillFault(view: View, human: Human, from: Cell): string | undefined {
  const supplies = (other: Human) =>
    other !== human && isStanding(other) && heldBy(other, 'ammo') && touches(view, from, other.cell);
  if (!view.humans.some(supplies)) return WHY.noSupplier;
  const isShort = ({ id, loaded, carried }: Held) =>
    isGun(id) && loaded + carried < fresh(id).loaded + fresh(id).carried;
  return human.cards.some(isShort) ? undefined : WHY.noneShort;
}

/** C22 */
function workFault(view: View, from: Cell): string | undefined {
  if (!canWork(view)) return WHY.noWork;
  if (view.workedIn === view.turn) return WHY.worked;
  if (from === view.site || touches(view, from, view.site)) return undefined;
  return WHY.farFromWork(cellName(view.board, view.site));
}

export function actionFault(view: View, human: Human, from: Cell, action: Action): string | undefined {
  switch (action.kind) {
    case 'attack':
      return cardFault(human, action.card, from) ?? aimFault(view, heldBy(human, action.card) as Held, from, action.at);
    case 'heal':
      return cardFault(human, 'health', from) ?? healFault(view, human, from, action.at);
    case 'reload':
      return reloadFault(human, action.card);
    case 'refill':
      return refillFault(view, human, from);
    case 'work':
      return workFault(view, from);
  }
}

/** Every action but an attack that might be legal from somewhere. */
export function choresOf(view: View, human: Human): Action[] {
  const hurt = view.humans.filter((other) => isOnTable(other) && other.hp < fullHpOf(other));
  const patients = heldBy(human, 'health') ? hurt : [];
  const guns = human.cards.filter(({ id }) => isGun(id) && !reloadFault(human, id));
  return present<Action>(
    ...patients.map((other): Action => (other === human ? { kind: 'heal' } : { kind: 'heal', at: other.cell })),
    ...guns.map(({ id }): Action => ({ kind: 'reload', card: id })),
    view.humans.some((other) => other !== human && heldBy(other, 'ammo')) && { kind: 'refill' },
    canWork(view) && { kind: 'work' },
  );
}

/** C9, C14: every answer to a draft or a drawn card, the refusal to trade first. */
export function tradesOf(view: View, human: Human): Trade[] {
  const discards = human.cards.map(({ id }) => id).filter((id) => human.choice === 'drawn' || STANDARD.includes(id));
  const trades = discards.flatMap((discard): Trade[] =>
    human.choice === 'draft' && view.draft === 'choose'
      ? view.loot.map((take) => ({ kind: 'trade', discard, take }))
      : [{ kind: 'trade', discard }],
  );
  return [{ kind: 'trade' }, ...trades];
}

/** C5: where a player's zombie can go, and whom it can attack. */
export function shambleOptions(view: View, zombie: Zombie): { victims: Cell[]; cells: Cell[] } {
  const victims = cellsOf(preyOf(view)).filter((cell) => touches(view, zombie.cell, cell));
  return { victims, cells: shamblesOf(view, zombie).cells().slice(1) };
}
