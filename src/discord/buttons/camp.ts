import { jobsIn } from '../../background/job.js';
import { inBackground } from '../../background/pool.js';
import { WEEK } from '../../campaign/calendar.js';
import type { Camp } from '../../campaign/camp.js';
import { answer, callCouncil, dropCouncil } from '../../campaign/council.js';
import { proposeRest } from '../../campaign/motions.js';
import { acceptPlace, recruitOrAccept } from '../../campaign/roster.js';
import { Refusal } from '../../engine/refusal.js';
import { plain } from '../../engine/text/report.js';
import type { Campaign } from '../../store/campaign-record.js';
import { chronicleLength, loadChronicle } from '../../store/campaigns.js';
import { CampUpdate } from '../../table/camp-update.js';
import { actInCamp, rehomeCampaign, wakeCampaign } from '../../table/campaigns.js';
import { type Buttons, type Press, picked } from '../command.js';
import type { Context } from '../context.js';
import { campPanel } from '../layouts/camp-panel.js';
import { chronicleMessage, leaderboardMessage, rosterMessage } from '../layouts/roster.js';
import { literal } from '../markdown.js';
import type { Message } from '../message.js';
import { homeFor, isDeleted } from '../threads.js';
import { adoptAvatar } from '../uploads.js';

/** A chronicle of more entries is read in the background. */
const LONG_CHRONICLE = 1000;
const reading = jobsIn<typeof import('../long-chronicle.js')>('discord/long-chronicle');

export async function chroniclePage(context: Context, campaign: Campaign, page: number): Promise<Message> {
  if ((await chronicleLength(context.db, campaign.id)) > LONG_CHRONICLE)
    return inBackground(context.userId, reading('longChroniclePage', context.services.store.path, campaign, page));
  return chronicleMessage(campaign, await loadChronicle(context.db, campaign.id), page);
}

interface Manner {
  /** Refused if the calendar moved before the sender could have seen it. */
  readonly isForToday?: boolean;
}

/** Changes a campaign, and answers with the first thing that came of it. One whose thread is gone gets a new one. */
export async function inCamp(
  context: Context,
  id: string | undefined,
  act: (camp: Camp) => unknown,
  { isForToday }: Manner = {},
): Promise<Message> {
  const { table, client } = context.services;
  const campaign = await context.campaign(id);
  const { threadId } = campaign.home;
  if (threadId !== context.interaction.channelId && !campaign.gameId && (await isDeleted(client.rest, threadId))) {
    await rehomeCampaign(table, campaign.id, await homeFor(context, campaign.name));
  }
  let news = '';
  const wasSentUnseen = isForToday ? await context.unseenCheck(campaign.home) : undefined;
  const checkDay = async ({ day }: Campaign) => {
    if (await wasSentUnseen?.())
      throw new Refusal(`The calendar had just moved to day ${day} when you sent that, so I have not done it.`);
  };
  const actAndTell = (camp: Camp) => {
    act(camp);
    news = plain(camp.news[0]?.spans ?? []);
  };
  await actInCamp(table, campaign.id, actAndTell, checkDay);
  context.saved = true;
  adoptAvatar(context);
  return { content: literal(news) };
}

const MOVED_ON = 'Things have moved on since that post. Use the latest one.';

async function ownPanel(context: Context, id: string, note?: string, wanted?: string): Promise<Message> {
  const { camp } = await CampUpdate.open(context.db, (await context.campaign(id)).id);
  camp.mustBeMember(context.person);
  return campPanel(camp, context.userId, note, wanted);
}

const toPanel = (context: Press, id = '') => ownPanel(context, id, undefined, picked(context));

export const campButtons: Buttons = {
  async next(context, id = '') {
    await inCamp(context, id, (camp) => callCouncil(camp, context.person));
    return ownPanel(context, id);
  },

  camp: toPanel,
  // Posts from before there was a panel have these.
  ...{ vote: toPanel, infection: toPanel, gear: toPanel },

  async answer(context, id = '', question = '', ...parts) {
    const value = parts.join(':') || picked(context);
    const { content } = await inCamp(context, id, (camp) => answer(camp, context.person, question, value));
    return ownPanel(context, id, content);
  },

  accept: (context, id = '') => inCamp(context, id, (camp) => acceptPlace(camp, context.person)),
  unvote: (context, id = '') => inCamp(context, id, (camp) => dropCouncil(camp, context.person, Date.now())),

  async rouse(context, id = '') {
    await wakeCampaign(context.services.table, (await context.campaign(id)).id);
    context.saved = true;
    return { content: 'The campaign goes on.' };
  },

  // These two cost supplies, so a double tap or an old post must not do them again.
  recruit: (context, id = '', rosterSize) =>
    inCamp(context, id, (camp) => {
      const since = camp.campaign.survivors.slice(Number(rosterSize));
      if (since.some(({ userId }) => userId === context.userId)) throw new Refusal(MOVED_ON);
      recruitOrAccept(camp, context.person);
    }),
  rest: (context, id = '', day) =>
    inCamp(context, id, (camp) => {
      if (camp.campaign.day !== Number(day)) throw new Refusal(MOVED_ON);
      proposeRest(camp, context.person, WEEK);
    }),

  roster: async (context, id = '', page) => rosterMessage(await context.campaign(id), Number(page)),
  leaders: async (context, id = '', page) => leaderboardMessage(await context.campaign(id), Number(page)),
  chronicle: async (context, id = '', page) => chroniclePage(context, await context.campaign(id), Number(page)),
};
