import { isOver } from '../../../kit/missions/standing.js';
import { heldBy, partyOf } from '../figures.js';
import { touches } from '../movement.js';
import { isEmpty, isGun } from '../player-cards.js';
import { STAGE } from '../stage.js';
import type { View } from '../state.js';

const BY_ROUND = [
  'You are the blue figure, and the yellow ones are zombies. Each turn you walk up to 10 squares and use one of your three cards. Tap Orders to see them, then tap A.',
  'The bot rolled a die with 20 sides for you. Your cards say "Hits on 10+", so a 10 or more is a hit: 11 times in 20, or 55%. A miss is just bad luck. Tap Orders again.',
  'After a hit, a smaller die says how much it hurts: "1d8" means one die with 8 sides. HP is how much hurt a figure can take. You have 10, and a zombie has only 1.',
  'A zombie either walks 5 squares or attacks, never both, so you are safe unless you end your turn next to one. But the horde has secret cards that break that rule.',
  'A question mark hides a counter: healing, ammunition or a new card. End a move on it to find out. To go where you like, use the menu under the lettered buttons.',
  'You can also type a turn, with /order: "move F8 rifle Z2". Squares are named by the letter above the map and the number beside it.',
];

/** The guided game's next lesson: what has just become true, or else the next in order. */
export function lessonFor(view: View): string {
  const [pupil] = partyOf(view);
  if (isOver(STAGE, view) || !pupil)
    return 'That is the whole game: move, use a card, roll. Play it with friends with /game new ruleset:cards, where you also choose a better card.';
  if (pupil.drawn)
    return 'You found a new card. You can hold only three, so tap Orders and choose which to give up, or keep the ones you have.';
  if (pupil.hp <= 5 && heldBy(pupil, 'health')?.loaded)
    return `You have ${pupil.hp} HP left, and at 0 you fall. The health pack puts you back to 10 with no roll, and you can walk away in the same turn.`;
  if (pupil.cards.some((held) => isGun(held.id) && isEmpty(held)))
    return 'Your gun is empty. Reloading takes the place of using a card, and you can still walk first.';
  if (view.turn > BY_ROUND.length && view.zombies.some(({ cell }) => touches(view, cell, pupil.cell)))
    return 'A zombie is next to you, too close for a rifle. Step back and shoot, or use the club.';
  return (
    BY_ROUND[view.turn - 1] ??
    'Finish off the last of them. The Dice button shows every roll, and /rules explains any rule.'
  );
}
