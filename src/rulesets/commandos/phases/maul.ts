// The dead attack, and the living test their nerve.
import { range } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { biteBonus, nerveOf, rollDamage, rollToHit } from '../combat.js';
import { isSuper, livingOf, membersOf, zombieTitle } from '../figures.js';
import { reachOf, stopsIn, touches } from '../ground.js';
import { type Play, passes } from '../play.js';
import type { Soldier, Zombie } from '../state.js';
import { FEEDS_ON, MOVES } from '../tables.js';
import { assume, walk } from './soldier.js';

/** B12, B14: a group strikes once at each figure that it touches, and no zombie strikes twice. */
export function maul(play: Play, crowd: readonly Zombie[]): void {
  const struck = new Set<Soldier>();
  for (const zombie of crowd.toSorted((a, b) => Number(isSuper(b)) - Number(isSuper(a)))) {
    const victim = livingOf(play).find((one) => !struck.has(one) && touches(play.board, zombie.cell, one.cell));
    if (!victim) continue;
    struck.add(victim);
    strike(play, zombie, victim, crowd.length);
  }
}

function strike(play: Play, zombie: Zombie, victim: Soldier, crowd: number): void {
  if (victim.posture === 'hidden') delete victim.posture;
  if (!passes(play, { name: victim.name }, 'attacked', nerveOf(victim, crowd))) {
    play.shaken.add(victim);
    assume(play, victim, 'down');
  }
  const bonus = biteBonus(zombie, crowd, victim.posture === 'down');
  const { roll, needs, hit } = rollToHit(play.dice, bonus.toHit);
  const damage = hit ? rollDamage(play.dice, victim, bonus.damage) : undefined;
  const [target, cell] = [{ name: victim.name }, victim.cell];
  const shot = { roll, needs, harms: damage ? [{ ...damage, who: target, cell }] : [] };
  play.events.push({ kind: 'bite', who: zombieTitle(play, zombie), target, from: zombie.cell, to: cell, crowd, shot });
  if (hit) victim.pins++;
  if (damage?.effect === 'wounded') {
    victim.wounds++;
    victim.bites++;
  }
  if (damage?.effect === 'killed') takeDown(play, zombie, victim, crowd);
}

/** B15, B18, B19 */
function takeDown(play: Play, zombie: Zombie, victim: Soldier, crowd: number): void {
  victim.fate = 'dead';
  victim.stirrings = 0;
  const roll = play.dice.roll(6, 'feeding');
  zombie.feeding = roll >= FEEDS_ON;
  play.events.push({ kind: 'feeding', who: zombieTitle(play, zombie), roll, feeds: zombie.feeding });
  for (const comrade of membersOf(play, victim.squad)) {
    if (!passes(play, { name: comrade.name }, 'casualty', nerveOf(comrade, crowd))) fallBack(play, comrade, zombie);
  }
}

function fallBack(play: Play, soldier: Soldier, from: Zombie): void {
  const field = reachOf(play, soldier, MOVES.fallBack);
  const free = stopsIn(play, soldier, field);
  const furthest = lowest(free, (cell) => -range(play.board, from.cell, cell)) ?? soldier.cell;
  delete soldier.posture;
  play.shaken.add(soldier);
  walk(play, soldier, field.wayTo(furthest), 'retreat');
}
