import type { ActorId } from '../engine/contract/ids.js';
import type { Intent } from '../engine/contract/intents.js';
import type { Ruleset, View } from '../engine/contract/ruleset.js';
import { type Dice, pick } from '../engine/dice/dice.js';
import { orThrow } from '../engine/refusal.js';

type Player = (ruleset: Ruleset, view: View, actor: ActorId, dice: Dice) => unknown;

/** A legal order, found by taking any choice in each menu. */
const randomOrder: Player = (ruleset, view, actor, dice) => {
  let choice = { draft: '', complete: false };
  while (!choice.complete) choice = pick(dice, ruleset.menu(view, actor, choice.draft).choices, 'menu');
  return orThrow(ruleset.read(view, actor, choice.draft));
};

const bot: Player = (ruleset, view, actor) => ruleset.choose(view, actor);

/** Takes one intent wherever the panel offers it, and otherwise plays as the bot. */
const always =
  (wanted: Intent): Player =>
  (ruleset, view, actor, dice) =>
    ruleset.offers(view, actor).find(({ intent }) => intent === wanted)?.order ?? bot(ruleset, view, actor, dice);

/** Who can play the players' side: the bot, and yardsticks for it. */
export const PLAYERS = {
  bot,
  rush: always('press-on'),
  fight: always('fight'),
  careful: always('fall-back'),
  first: (ruleset, view, actor) => ruleset.offers(view, actor)[0]?.order,
  random: randomOrder,
  still: (ruleset, view, actor) => ruleset.choose(view, actor, { kind: 'hold' }),
} satisfies Record<string, Player>;
