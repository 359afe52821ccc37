// What the game master may add to an order. The parser, the menus and the bot all ask here.

import { groundAt } from '../../../engine/board/board.js';
import { type Cell, cellsOf, neighbours } from '../../../engine/board/cells.js';
import { humanAt, isBurning, leaderOf, preyOf, takenCells, whoIsAt, zombieAt } from '../figures.js';
import { isFooting, touches } from '../movement.js';
import type { View } from '../state.js';
import { FIRE } from '../tables.js';
import { WHY } from '../wording/refusals.js';
import { without, ZOMBIE_CARDS, type ZombieCardId } from '../zombie-cards.js';
import type { Step } from './order.js';

/** The cards in hand and in play, once the steps are taken. */
export function cardsAfter(view: View, steps: readonly Step[]): { hand: ZombieCardId[]; lasting: ZombieCardId[] } {
  let hand = view.hand ?? [];
  let lasting = view.inPlay.filter((card) => ZOMBIE_CARDS[card].stays);
  for (const step of steps) {
    if (step.kind === 'discard' && lasting.includes(step.card)) lasting = without(lasting, step.card);
    else if (step.kind === 'discard' || step.kind === 'play') hand = without(hand, step.card);
    if (step.kind === 'play' && ZOMBIE_CARDS[step.card].stays) lasting = [...lasting, step.card];
  }
  return { hand, lasting };
}

/** C13: the empty spaces beside a fire or a burning zombie. */
export function tinder(view: View, steps: readonly Step[]): Cell[] {
  const lit = steps.flatMap((step) => (step.kind === 'spread' ? step.at : []));
  if (view.spread + lit.length >= FIRE.spread) return [];
  const taken = takenCells(view);
  const sources = [...cellsOf([...view.fires, ...view.zombies.filter(({ burning }) => burning)]), ...lit];
  const near = sources.flatMap((fire) => neighbours(view.board, fire).filter((cell) => touches(view, fire, cell)));
  const isUnlit = (cell: Cell) => !taken.has(cell) && !lit.includes(cell) && !isBurning(view, cell);
  return [...new Set(near)].filter(
    (cell) => isUnlit(cell) && (isFooting(view.board, cell) || groundAt(view.board, cell) === 'tree'),
  );
}

function playFault(view: View, earlier: readonly Step[], card: ZombieCardId, at?: Cell): string | undefined {
  const { title, on } = ZOMBIE_CARDS[card];
  const { hand, lasting } = cardsAfter(view, earlier);
  if (!hand.includes(card)) return WHY.notInHand(title);
  if (lasting.includes(card) || (card === 'leader' && leaderOf(view))) return WHY.inPlay(title);
  if (on === 'human' && !preyOf(view).some(({ cell }) => cell === at)) return WHY.onHuman(title);
  if (on !== 'zombie') return undefined;
  const zombie = zombieAt(view, at);
  if (!zombie || zombie.player) return WHY.onZombie(title);
  const isPromoted = (step: Step) => step.kind === 'play' && step.at === at && ['brute', 'leader'].includes(step.card);
  if ((card === 'brute' || card === 'leader') && (zombie.breed !== 'zombie' || earlier.some(isPromoted)))
    return WHY.promoted(title);
  return zombie.spent && (card === 'lunge' || card === 'spit') ? WHY.spent : undefined;
}

function sendFault(view: View, earlier: readonly Step[], from: Cell, to?: Cell): string | undefined {
  const [zombie, name] = [zombieAt(view, from), whoIsAt(view, from)];
  if (!zombie || zombie.player) return WHY.notYours(name);
  if (zombie.spent || earlier.some((step) => step.kind === 'send' && step.from === from)) return WHY.sent(name);
  if (to === undefined || humanAt(view, to)) return undefined;
  if (isBurning(view, to)) return WHY.intoFire;
  return isFooting(view.board, to) ? undefined : WHY.noFooting;
}

export function stepFault(view: View, earlier: readonly Step[], step: Step): string | undefined {
  switch (step.kind) {
    case 'play':
      return playFault(view, earlier, step.card, step.at);
    case 'discard': {
      const { hand, lasting } = cardsAfter(view, earlier);
      if (step.card === 'leader' && view.mission.win === 'kill-the-leader') return WHY.leaderStays;
      return [...hand, ...lasting].includes(step.card) ? undefined : WHY.noSuchCard(ZOMBIE_CARDS[step.card].title);
    }
    case 'spread':
      if (tinder(view, earlier).includes(step.at)) return undefined;
      return WHY.noTinder;
    case 'send':
      return sendFault(view, earlier, step.from, step.to);
    case 'welcome':
      return undefined;
  }
}
