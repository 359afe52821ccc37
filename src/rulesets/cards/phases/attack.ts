import type { Cell } from '../../../engine/board/cells.js';
import { areaOf, difficultyOf, straightAhead, weaponOf } from '../aim.js';
import { humanAt, humanOf, isStanding, whoIsAt, zombieAt } from '../figures.js';
import { damage, notice, type Play, test } from '../play.js';
import { CARDS, type CardId, FLAME_LENGTH, type Held, isGun } from '../player-cards.js';
import type { Human } from '../state.js';
import { TRUE_THROW } from '../tables.js';
import { hurt, light, strike } from './harm.js';

function hitSpaces(play: Play, by: Human, card: CardId, cells: Cell[], centre?: Cell): void {
  const weapon = weaponOf(card);
  if (weapon.aim === 'blast' || weapon.aim === 'line') play.events.push({ kind: 'burst', card, centre, cells });
  for (const cell of cells) {
    const [zombie, human] = [zombieAt(play, cell), humanAt(play, cell)];
    if (zombie) strike(play, by, zombie, weapon.damage);
    if (human && isStanding(human)) hurt(play, human, [damage(play, weapon.damage, 'damage')], { card }, 'C10');
  }
  if (weapon.burns) light(play, cells);
}

function explode(play: Play, by: Human, card: CardId, centre: Cell): void {
  hitSpaces(play, by, card, areaOf(play, weaponOf(card), by.cell, [centre]), centre);
}

/** What is loaded goes back among what is carried, until the gun is reloaded. */
export function jam(held: Held): void {
  held.carried += held.loaded;
  held.loaded = 0;
}

/** C12 */
function wildFlame(play: Play, from: Cell, first: Cell, critical: boolean): Cell[] {
  if (!critical) return straightAhead(play, from, first, FLAME_LENGTH);
  const half = FLAME_LENGTH / 2;
  return [...straightAhead(play, from, first, 1 - half), from, ...straightAhead(play, from, first, half)];
}

/** C3, C10–C12 */
export function attack(play: Play, human: Human, held: Held, at: Cell[]): void {
  const { id: card } = held;
  const weapon = weaponOf(card);
  const from = human.cell;
  if (CARDS[card].loaded) held.loaded -= weapon.aim === 'spaces' ? at.length : 1;
  const result = test(play, difficultyOf(play, card, human), 'attack');
  const targets = at.map((cell) => whoIsAt(play, cell));
  play.events.push({ kind: 'attacked', who: human.name, card, from, at, targets, test: result });

  const area = areaOf(play, weapon, from, at);
  const critical = result.roll === 1;
  if (result.success) hitSpaces(play, human, card, area, weapon.aim === 'blast' ? at[0] : undefined);
  else if (weapon.aim === 'line') hitSpaces(play, human, card, wildFlame(play, from, area[0] as Cell, critical));
  else if (critical && card === 'grenade') explode(play, human, card, from);
  else if (weapon.thrown) {
    play.stray = { by: human.actor, card, aimed: at[0] as Cell, off: TRUE_THROW - result.roll };
    play.events.push({ kind: 'strayed', card, off: play.stray.off });
  } else if (critical && isGun(card)) {
    jam(held);
    notice(play, human, 'jammed');
  }
}

/** C11 */
export function land(play: Play, cell: Cell): void {
  const { stray } = play;
  delete play.stray;
  if (stray) explode(play, humanOf(play, stray.by), stray.card, cell);
}
