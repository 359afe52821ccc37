import { playerOf } from '../campaign/camp.js';
import { characterOf, keyOf } from '../campaign/roster.js';
import type { Character, Played } from '../engine/contract/character.js';
import type { Survivor } from '../store/campaign-record.js';
import { Position } from '../table/position.js';
import type { Context } from './context.js';

export interface Sheet {
  readonly character: Character & Partial<Played>;
  readonly userId: string | null;
  readonly player: string;
  /** Their place on a campaign's roster. */
  readonly survivor?: Survivor;
}

/** The characters of the game and the campaign here that the asker may know of: their own living ones first. */
export async function sheetsHere(context: Context): Promise<Sheet[]> {
  if (!context.interaction.guildId) return [];
  const [game, nearest] = [await context.gameHere(), await context.campaignHere()];
  const campaign = !game || game.campaignId === nearest?.id ? nearest : undefined;
  const sheets: Sheet[] = [];
  if (game && game.step > 0 && (game.phase !== 'over' || !campaign)) {
    const position = await Position.load(context.db, game);
    for (const character of position.ruleset.characters(position.view(position.audienceFor(context.userId)))) {
      const { userId, player } = position.seat(character.seat);
      sheets.push({
        character,
        userId,
        player,
        survivor: campaign?.survivors.find((one) => keyOf(one) === character.key),
      });
    }
  }
  const inGame = new Set(sheets.map(({ survivor }) => survivor));
  for (const survivor of campaign?.survivors ?? []) {
    if (!campaign || inGame.has(survivor)) continue;
    const { status } = survivor;
    // A file can name anyone, so a survivor has no player's face until that player has accepted.
    const userId = (survivor.userId ?? '') in campaign.members ? survivor.userId : null;
    const fate = status === 'alive' ? undefined : status === 'dead' ? 'dead' : 'turned';
    sheets.push({
      character: { ...characterOf(survivor), fate },
      userId,
      player: playerOf(campaign, survivor) ?? 'nobody',
      survivor,
    });
  }
  const rank = ({ userId, character: { fate } }: Sheet) =>
    (userId === context.userId ? 0 : 2) + (fate === 'dead' || fate === 'turned' ? 1 : 0);
  return sheets.sort((a, b) => rank(a) - rank(b));
}
