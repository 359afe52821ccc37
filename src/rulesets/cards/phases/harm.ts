import { groundAt } from '../../../engine/board/board.js';
import type { Cell } from '../../../engine/board/cells.js';
import { withKill } from '../../../engine/contract/character.js';
import { sum } from '../../../engine/lists.js';
import { findAim } from '../../../kit/missions/aims.js';
import { noteFall } from '../../../kit/missions/mission.js';
import type { Cause, Damage } from '../events.js';
import { heldBy, isPlayer, isStanding, unitOf, zombieName } from '../figures.js';
import { knows, PADDING } from '../knacks.js';
import { roomNear } from '../movement.js';
import { damage, notice, type Play } from '../play.js';
import { ADVANCED } from '../player-cards.js';
import type { Human, Zombie } from '../state.js';
import { ARMOUR, FIRE } from '../tables.js';
import { without } from '../zombie-cards.js';

/** C14, C18 */
export function dropItem(play: Play, human: Human): void {
  if (!human.hasItem && !human.carries) return;
  const [cell = human.cell] = roomNear(play, human.cell, 1);
  if (human.carries) play.counters = [...play.counters, { ...human.carries, cell }];
  delete human.carries;
  if (!human.hasItem) return;
  delete human.hasItem;
  play.counters = [...play.counters, { kind: 'item', covered: false, cell }];
  notice(play, human, 'dropped');
}

/** Ends whatever question the human was being asked. A card that was drawn and not kept goes back. */
export function settle(play: Play, human: Human): void {
  if (human.drawn && ADVANCED.includes(human.drawn)) play.loot = [...new Set([...play.loot, human.drawn])];
  delete human.drawn;
  delete human.choice;
}

/** C4 */
export function setHp(play: Play, human: Human, hp: number): void {
  human.hp = hp;
  if (hp > 0 && human.fate === 'down') {
    human.fate = 'standing';
    settle(play, human);
  } else if (hp === 0 && isStanding(human)) {
    human.fate = 'down';
    settle(play, human);
    if (isPlayer(human)) human.choice = 'fallen';
    notice(play, human, 'fell');
    dropItem(play, human);
  }
}

export function hurt(play: Play, human: Human, dice: Damage[], cause: Cause, rule: string): void {
  const total = sum(dice.map(({ value }) => value));
  const armour = (heldBy(human, 'armour') ? ARMOUR : 0) + (knows(human, 'padded') ? PADDING : 0);
  const soaked = Math.max(0, Math.min(total, armour - human.soaked));
  const rallies = total - soaked >= human.hp && isStanding(human) && knows(human, 'second wind') && !human.winded;
  const left = Math.max(Number(rallies), human.hp - total + soaked);
  if (rallies) human.winded = true;
  human.soaked += soaked;
  play.events.push({ kind: 'hurt', who: human.name, cause, dice, soaked, left, rule });
  setHp(play, human, left);
}

/** C13 */
export function scorch(play: Play, human: Human): void {
  hurt(play, human, [damage(play, FIRE.damage, 'fire')], 'fire', 'C13');
}

export function light(play: Play, cells: readonly Cell[]): void {
  const lit = cells.filter((cell) => !['water', 'rock', 'air'].includes(groundAt(play.board, cell)));
  const lastRound = play.turn + FIRE.rounds - 1;
  play.fires = [...play.fires.filter(({ cell }) => !lit.includes(cell)), ...lit.map((cell) => ({ cell, lastRound }))];
}

export function destroy(play: Play, zombie: Zombie): void {
  const { cell, carries, was, breed } = zombie;
  play.zombies = without(play.zombies, zombie);
  play.lastFall = cell;
  noteFall(play, unitOf(zombie));
  const dropped = findAim(play.mission, 'carry', 'hidden-object') !== undefined;
  if (carries) play.counters = [...play.counters, { ...carries, cell, dropped }];
  if (was) play.laidToRest = [...play.laidToRest, was];
  if (breed === 'leader') play.inPlay = without(play.inPlay, 'leader');
}

export function strike(play: Play, by: Human, zombie: Zombie, sides: number): void {
  const die = damage(play, sides, 'damage');
  zombie.hp = Math.max(0, zombie.hp - die.value);
  const who = zombieName(play, zombie);
  play.events.push({ kind: 'struck', who, was: zombie.was, cell: zombie.cell, damage: die, left: zombie.hp });
  if (zombie.hp > 0) return;
  by.kills = withKill(by.kills, zombie.breed);
  destroy(play, zombie);
}
