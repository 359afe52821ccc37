import { cellName } from '../../../engine/board/cell-names.js';
import { counted, listed } from '../../../engine/text/report.js';
import { bystanderOf, isOnTable, leaderOf, partyOf, zombieName } from '../figures.js';
import { isDisarmed, mustLive } from '../outcome.js';
import { CARDS, type Held, isGun, nameOf } from '../player-cards.js';
import type { Human, View } from '../state.js';
import { ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';
import { lessonFor } from './lessons.js';

export function roundsLeft(view: View): string {
  const { win, fuse, rounds } = view.mission;
  const last = win === 'disarm' && !isDisarmed(view) ? fuse : rounds;
  return `${counted(Math.max(0, last - view.turn + 1), 'round')} left`;
}

export const titlesOf = (cards: readonly ZombieCardId[]): string => listed(cards.map((id) => ZOMBIE_CARDS[id].title));

function aimOf(view: View): string {
  const { mission, board, site, safeZone } = view;
  const safety = `the safe zone at ${cellName(board, safeZone[0] ?? site)}`;
  const [ward, leader] = [bystanderOf(view), leaderOf(view)];
  const bearer = partyOf(view).find(({ hasItem }) => hasItem);
  const item = view.counters.find(({ kind, covered }) => kind === 'item' && !covered);
  if (bearer) return `${bearer.name} must bring ${mission.subject} to ${safety}`;
  if (item) return `Pick up ${mission.subject} at ${cellName(board, item.cell)}`;
  if (ward)
    return ward.follows ? `Lead ${ward.name} to ${safety}` : `Reach ${ward.name} at ${cellName(board, ward.cell)}`;
  if (mission.win === 'carrier')
    return `Find which marked zombie has ${mission.subject}: destroy it, and stop on its counter`;
  if (mission.win === 'exterminate') return `Destroy every zombie: ${view.zombies.length} to go`;
  if (mission.win === 'hold-out') return `Have at least ${mustLive(view)} standing at the end`;
  if (mission.win === 'kill-the-leader')
    return `Destroy the leader${leader ? `, ${zombieName(view, leader)} (${leader.hp} HP)` : ''}`;
  if (mission.win === 'disarm' && !isDisarmed(view))
    return `Work on ${mission.subject} at ${cellName(board, site)}: ${view.worked} of ${mission.work} done`;
  return `Get at least ${mustLive(view)} to ${safety}`;
}

const stockOf = ({ id, loaded, carried }: Held) =>
  nameOf(id) + (isGun(id) ? ` ${loaded}/${carried}` : CARDS[id].loaded ? ` ×${loaded}` : '');

const FATES = { safe: 'safe', turned: 'one of the horde', retired: 'lost to the horde', removed: 'off the table' };

function figureLine(view: View, human: Human): string {
  const { name, hp, cell, cards, fate } = human;
  if (!isOnTable(human)) return `${name}: ${FATES[fate as keyof typeof FATES]}`;
  const facts = [`${hp} HP at ${cellName(view.board, cell)}`, ...cards.map(stockOf)];
  return `${name}: ${facts.join(' · ')}`;
}

export function statusOf(view: View): { goal: string; figures: string[]; hint?: string } {
  const lasting = view.inPlay.length > 0 ? [`In play: ${titlesOf(view.inPlay)}`] : [];
  const hand = view.hand?.length ? [`The horde player's hand: ${titlesOf(view.hand)}`] : [];
  return {
    goal: `${aimOf(view)} · ${roundsLeft(view)}`,
    figures: [...view.humans.map((human) => figureLine(view, human)), ...lasting, ...hand],
    ...(view.mission.teaches && { hint: lessonFor(view) }),
  };
}
