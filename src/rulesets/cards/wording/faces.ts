// What is printed on cards and counters.

import type { ActorId } from '../../../engine/contract/ids.js';
import type { Card } from '../../../engine/contract/scene.js';
import { percent } from '../../../engine/dice/odds.js';
import { difficultyOf } from '../aim.js';
import { bodyOf, humanOf } from '../figures.js';
import { chanceToHit } from '../odds.js';
import { clawDifficulty } from '../phases/horde.js';
import { CARDS, type CardId, fresh, type Held, isGun, type Weapon } from '../player-cards.js';
import { subjectOf } from '../stage.js';
import { type Counter, HORDE, type Human, type View } from '../state.js';
import { BREEDS, ZOMBIE } from '../tables.js';
import { ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';

type Fact = Card['facts'][number];

export const COUNTER_FACES: Record<Counter['kind'], { art: string; name: string }> = {
  health: { art: 'medicine', name: 'health' },
  ammunition: { art: 'ammunition', name: 'ammunition' },
  loot: { art: 'loot', name: 'loot' },
  blank: { art: 'counter-blank', name: 'blank' },
  item: { art: 'counter-item', name: 'item' },
  unknown: { art: 'counter-cover', name: 'cover' },
};

export const counterName = (view: View, { kind, goods }: Counter): string =>
  goods
    ? `${goods.name}${goods.count > 1 ? ` ×${goods.count}` : ''}`
    : kind === 'item'
      ? subjectOf(view, 'carry')
      : `the ${kind === 'unknown' ? 'hidden' : kind} counter`;

const dieName = (sides: number): string => (sides === 1 ? '1' : `1d${sides}`);
const rangeOf = ({ nearest, range }: Weapon) => (range === 1 ? '1' : `${nearest}–${range}`);

export function inBrief(id: CardId): string {
  const { weapon, text } = CARDS[id];
  if (!weapon) return text;
  return `range ${rangeOf(weapon)}, ${percent(chanceToHit(weapon.difficulty))} to hit, ${dieName(weapon.damage)} damage. ${text}`;
}

export function playerFace({ id, loaded, carried }: Held, inHand?: { view: View; human: Human }): Card {
  const { title, text, weapon } = CARDS[id];
  const facts: Fact[] = [];
  if (weapon) {
    const difficulty = inHand ? difficultyOf(inHand.view, id, inHand.human) : weapon.difficulty;
    facts.push(['Range', rangeOf(weapon)], ['Hits on', `${difficulty}+`], ['Damage', dieName(weapon.damage)]);
  }
  if (CARDS[id].loaded) facts.push(isGun(id) ? ['Shots', `${loaded} / ${carried}`] : ['Uses', `${loaded}`]);
  return { title, art: `card-${id}`, facts, text };
}

export function zombieFace(id: ZombieCardId, facts: Fact[] = []): Card {
  const { title, text } = ZOMBIE_CARDS[id];
  return { title, art: `card-${id}`, facts, text, hostile: true };
}

export function handOf(view: View, actor: ActorId): Card[] {
  if (actor === HORDE) {
    const lasting = view.inPlay
      .filter((id) => ZOMBIE_CARDS[id].stays)
      .map((id) => zombieFace(id, [['In play', 'now']]));
    return [...(view.hand ?? []).map((id) => zombieFace(id)), ...lasting];
  }
  const body = bodyOf(view, actor);
  if (body) {
    const { art, damage } = BREEDS[body.breed];
    const facts: Fact[] = [
      ['Move', `${ZOMBIE.move}`],
      ['Hits on', `${clawDifficulty(view, body)}+`],
      ['Damage', dieName(damage)],
    ];
    return [{ title: 'Zombie', art, facts, text: 'Move or attack, never both.', hostile: true }];
  }
  const human = humanOf(view, actor);
  const { cards, drawn } = human;
  return [...cards, ...(drawn ? [fresh(drawn)] : [])].map((held) => playerFace(held, { view, human }));
}
