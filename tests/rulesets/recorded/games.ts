// Seeded games, kept as the texts of their orders and digests of what came of them.
import { createHash } from 'node:crypto';
import { awaitedIn, botEntrants, viewsOf } from '../../../src/engine/autoplay.js';
import type { ActorId, SeatId } from '../../../src/engine/contract/ids.js';
import type { Difficulty } from '../../../src/engine/contract/rules.js';
import { audienceOf, type Ruleset } from '../../../src/engine/contract/ruleset.js';
import { recorded, seededDice, streamOfStep } from '../../../src/engine/dice/dice.js';
import { readStoredOrder } from '../../../src/table/format-1-orders.js';
import { inFirstFormat } from './first-format.js';

export interface Game {
  scenario: string;
  players: number;
  difficulty: Difficulty;
  variants: string[];
  /** Whether the sides that the rules can run have a seat too. */
  everySide: boolean;
}

/** For each actor, the order that was played and then others that were legal; then digests of orders, dice and state. */
export type Step = [texts: string[][], digests: string];

export const fileOf = ({ id }: Ruleset) => `tests/rulesets/recorded/${id}.jsonl`;

/** The order of keys, a fraction's last digits and how many Zs a zombie's name has are no part of a result. */
function digest(value: unknown): string {
  const sorted = (_, part) => {
    if (typeof part === 'number') return Number(part.toFixed(9));
    return part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  };
  const json = JSON.stringify(value, sorted).replaceAll('"ZZ', '"Z');
  return createHash('sha256').update(json).digest('base64url').slice(0, 5);
}

/** Plays a game, with `textsFor` giving each actor's orders. A step is yielded once it has been played. */
export function* play(
  ruleset: Ruleset,
  { scenario, players, difficulty, variants, everySide }: Game,
  textsFor: (view: View, actor: ActorId, step: number, index: number) => string[],
): Generator<Step> {
  const seed = `${scenario} ${players} ${difficulty}`;
  const asRecorded = inFirstFormat(ruleset, scenario);
  const entrants = botEntrants(ruleset, players);
  for (const { id } of ruleset.sides.filter(({ fewestSeats }) => everySide && fewestSeats === 0))
    entrants.push({ seat: entrants.length as SeatId, side: id, names: ['Them'] });
  let { state } = ruleset.setUp(
    { scenario, difficulty, variants, entrants, mapSeed: seed },
    seededDice(seed, 'set-up'),
  );
  for (let step = 0; !ruleset.outcome(state); step++) {
    const [viewOf, awaited] = [viewsOf(ruleset, state), awaitedIn(ruleset, state)];
    const given = (ruleset.actsOnArrival(state) ? awaited.slice(0, 1) : awaited).map(({ actor, seat }, index) => {
      const view = viewOf(audienceOf(ruleset, entrants[seat].side));
      const texts = textsFor(view, actor, step, index);
      const orders = texts.map((text) => {
        const reading = readStoredOrder(ruleset, view, actor, text);
        if (!reading.ok) throw new Error(`Step ${step}: "${text}" is refused. ${reading.reason}`);
        return reading.value;
      });
      return { actor, texts, orders };
    });
    const dice = recorded(seededDice(seed, streamOfStep(step)));
    ({ state } = ruleset.resolve(state, new Map(given.map(({ actor, orders }) => [actor, orders[0]])), dice));
    const result = { ...asRecorded(state), board: undefined, winner: ruleset.outcome(state)?.winner };
    yield [
      given.map(({ texts }) => texts),
      [given.map(({ orders }) => orders), dice.rolled, result].map(digest).join(' '),
    ];
  }
}
