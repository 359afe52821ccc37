// What cannot be taken back is asked about first.
import { Refusal } from '../../engine/refusal.js';
import type { Campaign } from '../../store/campaign-record.js';
import { campaignsIn, findCampaignHead } from '../../store/campaigns.js';
import { placeIn } from '../../table/access.js';
import { deleteCampaign, endCampaign, mustLead, mustOwn } from '../../table/campaign-endings.js';
import { takeOut } from '../../table/removal.js';
import { type Buttons, picked } from '../command.js';
import { confirming, idOf, row, select } from '../components.js';
import type { Context } from '../context.js';
import { inGroup } from '../groups.js';
import { strong } from '../markdown.js';
import type { Message } from '../message.js';

/** Gives the place of someone whom the asker may take out of the campaign. */
function placeToEmpty({ person }: Context, campaign: Campaign, userId: string) {
  const [member, isOwnWish] = [placeIn(campaign, userId), userId === person.userId];
  if (!isOwnWish) mustLead(campaign, person);
  if (!member || member.standing === 'removed' || (isOwnWish && member.standing === 'gone'))
    throw new Refusal(`${isOwnWish ? 'You are' : 'They are'} not in this campaign.`);
  return { member, isOwnWish };
}

export async function askToTakeOut(context: Context, userId: string, wanted?: string): Promise<Message> {
  const campaign = await context.campaign(wanted);
  const { id, name } = campaign;
  const { member, isOwnWish } = placeToEmpty(context, campaign, userId);
  const question = isOwnWish
    ? `Leave ${strong(name)}? Your survivors stay at the haven as residents, and you can join again later.`
    : `Remove ${strong(member.player)} from ${strong(name)}? Their survivors become residents, and they cannot join again unless invited back.`;
  return confirming(question, isOwnWish ? 'Leave the campaign' : 'Remove them', idOf('dismiss', id, userId));
}

export async function askToEnd(context: Context): Promise<Message> {
  const campaign = await context.campaign();
  mustLead(campaign, context.person);
  return confirming(
    `End ${strong(campaign.name)} here? Its story cannot be resumed. The roster and chronicle are kept, and \`/campaign arc\` can begin another.`,
    'End the campaign',
    idOf('close', campaign.id),
  );
}

/** Outside a campaign's thread, which may be gone, it offers those that the asker may delete. */
export async function askToDelete(context: Context, id?: string): Promise<Message> {
  const all = await campaignsIn(context.db, context.guildId);
  const wanted = id ?? all.find(({ threadId }) => threadId === context.interaction.channelId)?.id;
  if (wanted) {
    const campaign = await context.campaign(wanted);
    mustOwn(campaign, context.person);
    return confirming(
      `Delete ${strong(campaign.name)} for good, with its roster and chronicle?${campaign.gameId ? ' Its game is called off.' : ''} \`/campaign export\` keeps a copy.`,
      'Delete the campaign',
      idOf('erase', wanted),
    );
  }
  const options = [];
  for (const { id: value } of all) {
    const head = await findCampaignHead(context.db, value).catch(() => undefined);
    if (head && (context.person.administers || head.founderId === context.userId))
      options.push({ label: head.name, value, hint: `Day ${head.day}${head.story.ending ? ', ended' : ''}` });
  }
  if (options.length === 0) throw new Refusal('There is no campaign on this server that you can delete.');
  return { content: 'Which campaign? The oldest come first.', rows: row(select('Delete…', 'erasable', options)) };
}

async function done(context: Context, work: Promise<void>, content: string): Promise<Message> {
  await work;
  context.saved = true;
  return { content };
}

export const campaignEndingButtons: Buttons = {
  erasable: (context) => askToDelete(context, picked(context)),
  async dismiss(context, id = '', userId = '') {
    const { isOwnWish } = placeToEmpty(context, await context.campaign(id), userId);
    await inGroup(context, id, (group) => takeOut(group, userId, isOwnWish ? 'gone' : 'removed'));
    return { content: isOwnWish ? 'You have left the campaign.' : 'They have been removed.' };
  },
  async close(context, id = '') {
    const work = endCampaign(context.services.table, (await context.campaign(id)).id, context.person);
    return done(context, work, 'The campaign has ended.');
  },
  async erase(context, id = '') {
    const work = deleteCampaign(context.services.table, await context.campaign(id), context.person);
    return done(context, work, 'The campaign is deleted.');
  },
};
