// A game or a camp in the middle of a change, as far as a storyteller's tools need to tell them apart.
import { Refusal } from '../../engine/refusal.js';
import { eitherOf, type Span } from '../../engine/text/report.js';
import { folded } from '../../engine/text/typed-text.js';
import type { Campaign } from '../../store/campaign-record.js';
import type { Game } from '../../store/game-record.js';
import { storytellerOf, type Telling, type Told } from '../../store/telling-record.js';
import { advance } from '../advance.js';
import type { CampUpdate } from '../camp-update.js';
import type { GameUpdate } from '../game-update.js';
import { atCamp, inGame, type Venue } from '../speech.js';
import { type Trial, tried } from './trials.js';

export interface Player {
  readonly userId: string;
  readonly player: string;
  readonly names: readonly string[];
}

export interface Sitting {
  readonly update: GameUpdate | CampUpdate;
  readonly record: Game | Campaign;
  readonly venue: Venue;
  readonly players: readonly Player[];
  /** Rolls in the open, and tells how it went. */
  roll(trial: Trial): Promise<{ passed: boolean; spans: Span[] }>;
}

export const playersIn = ({ seats }: Game): Player[] =>
  seats.flatMap(({ userId, player, names }) => (userId ? { userId, player, names } : []));

export const playersAt = (campaign: Campaign): Player[] =>
  Object.entries(campaign.members).flatMap(([userId, { player, standing }]) => {
    const own = campaign.survivors.filter((one) => one.userId === userId && one.status === 'alive');
    return standing || userId === storytellerOf(campaign) ? [] : { userId, player, names: own.map(({ name }) => name) };
  });

export function gameSitting(update: GameUpdate): Sitting {
  const { game } = update;
  return {
    ...{ update, record: game, players: playersIn(game) },
    get venue() {
      return inGame(game);
    },
    async roll(trial) {
      await update.record({ kind: 'master', trial });
      const rolls = update.steps.at(-1)?.dice.map(({ value }) => value) ?? [];
      await advance(update);
      return tried(trial, { roll: () => rolls.shift() as number });
    },
  };
}

export function campSitting(update: CampUpdate): Sitting {
  const { campaign } = update;
  return {
    ...{ update, record: campaign, venue: atCamp(campaign), players: playersAt(campaign) },
    roll: async (trial) =>
      update.run((camp) => {
        const result = tried(trial, camp.freshDice());
        camp.chronicle(result.spans);
        return result;
      }),
  };
}

export function mustTell(told: Told, userId: string): Telling {
  if (told.telling && storytellerOf(told) === userId) return told.telling;
  throw new Refusal('Only the storyteller can do that. A master with no seat becomes one with /story begin.');
}

/** By a figure's name, a player's, or a mention. */
export function playerNamed(players: readonly Player[], typed: string): Player & { figure: string } {
  const isMeant = (name: string) => folded(name) === folded(typed);
  const found =
    players.find(({ names }) => names.some(isMeant)) ??
    players.find(({ player, userId }) => [player, `<@${userId}>`].some(isMeant));
  if (found) return { ...found, figure: found.names.find(isMeant) ?? found.names[0] ?? found.player };
  if (players.length === 0) throw new Refusal('Nobody is playing yet.');
  const known = players.map(({ names, player }) => names[0] ?? player);
  throw new Refusal(`No player is called "${typed}". Choose ${eitherOf(known)}.`);
}
