// The game or campaign that an interaction is about, as a group of people.
import { Refusal } from '../engine/refusal.js';
import { findCampaignHead } from '../store/campaigns.js';
import { findGame } from '../store/games.js';
import { hearFrom } from '../table/access.js';
import { CampUpdate } from '../table/camp-update.js';
import { GameUpdate } from '../table/game-update.js';
import { changeGroup, Group } from '../table/group.js';
import type { Context } from './context.js';

/** A button's id is a game's or a campaign's. Either must be on this server. */
async function idOfGroup(context: Context, id?: string): Promise<string> {
  const game = id === undefined ? await context.gameHere() : await findGame(context.db, id);
  if (game) return (await context.game(game.id)).campaignId ?? game.id;
  if (id === undefined && !(await context.campaignHere()))
    throw new Refusal('Use this in the thread of a game or a campaign.');
  return (await context.campaign(id)).id;
}

/** For reading: nothing that is done to it is saved. */
export async function groupOf(context: Context, wanted?: string): Promise<Group> {
  const { db } = context;
  const id = await idOfGroup(context, wanted);
  const campaign = await findCampaignHead(db, id);
  if (campaign && !campaign.gameId) return Group.ofCamp(db, await CampUpdate.open(db, id));
  return Group.ofGame(new GameUpdate(db, await context.game(campaign?.gameId ?? id), undefined));
}

export async function inGroup<T>(context: Context, id: string | undefined, act: (group: Group) => T | Promise<T>) {
  const result = await changeGroup(context.services.table, await idOfGroup(context, id), (group) => {
    for (const record of group.records) hearFrom(record, context.userId);
    return act(group);
  });
  context.saved = true;
  return result;
}
