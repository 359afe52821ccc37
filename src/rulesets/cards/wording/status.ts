import { cellName } from '../../../engine/board/cell-names.js';
import { listed } from '../../../engine/text/report.js';
import { knacksOf } from '../../../kit/brought.js';
import { isOnTable, roundsToNight } from '../figures.js';
import { CARDS, type Held, isGun, nameOf } from '../player-cards.js';
import type { Human, View } from '../state.js';
import { ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';
import { LABELS } from './labels.js';
import { lessonFor } from './lessons.js';

export const titlesOf = (cards: readonly ZombieCardId[]): string => listed(cards.map((id) => ZOMBIE_CARDS[id].title));

const stockOf = ({ id, loaded, carried }: Held) =>
  nameOf(id) + (isGun(id) ? ` ${loaded}/${carried}` : CARDS[id].loaded ? ` ×${loaded}` : '');

const FATES = { safe: 'safe', turned: 'one of the horde', retired: 'lost to the horde', removed: 'off the table' };

function figureLine(view: View, human: Human): string {
  const { name, hp, cell, cards, fate } = human;
  if (!isOnTable(human)) return `${name}: ${FATES[fate as keyof typeof FATES]}`;
  const facts = [`${hp} HP at ${cellName(view.board, cell)}`, ...cards.map(stockOf), ...knacksOf(human)];
  return `${name}: ${facts.join(' · ')}`;
}

export const nightOf = (view: View): string[] =>
  roundsToNight(view) < Infinity ? [LABELS.night(roundsToNight(view))] : [];

export function statusOf(view: View) {
  const lasting = view.inPlay.length > 0 ? [`In play: ${titlesOf(view.inPlay)}`] : [];
  const hand = view.hand?.length ? [`The horde player's hand: ${titlesOf(view.hand)}`] : [];
  return {
    figures: [...view.humans.map((human) => figureLine(view, human)), ...lasting, ...nightOf(view), ...hand],
    ...(view.mission.teaches && { hint: lessonFor(view) }),
  };
}
