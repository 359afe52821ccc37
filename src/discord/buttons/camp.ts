import { jobsIn } from '../../background/job.js';
import { inBackground } from '../../background/pool.js';
import { faceInfection } from '../../campaign/aftermath.js';
import { rest } from '../../campaign/calendar.js';
import type { Camp } from '../../campaign/camp.js';
import { castVote, dropVote, openVote } from '../../campaign/missions.js';
import { acceptPlace, livingOf, recruitOrAccept } from '../../campaign/roster.js';
import { spareGear, takeGear } from '../../campaign/stash.js';
import { Refusal } from '../../engine/refusal.js';
import { plain } from '../../engine/text/report.js';
import type { Campaign } from '../../store/campaign-record.js';
import { chronicleLength, loadChronicle } from '../../store/campaigns.js';
import { actInCamp, rehomeCampaign, wakeCampaign } from '../../table/campaigns.js';
import { type Buttons, picked } from '../command.js';
import { idOf, row, select } from '../components.js';
import type { Context } from '../context.js';
import { WEEK } from '../layouts/camp.js';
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
  readonly answer?: string;
  /** Refused if the calendar moved before the sender could have seen it. */
  readonly isForToday?: boolean;
}

/** Changes a campaign, and answers with the first thing that came of it. One whose thread is gone gets a new one. */
export async function inCamp(
  context: Context,
  id: string | undefined,
  act: (camp: Camp) => unknown,
  { answer, isForToday }: Manner = {},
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
  return { content: answer ?? literal(news) };
}

const MOVED_ON = 'Things have moved on since that post. Use the latest one.';

export const campButtons: Buttons = {
  next: (context, id = '') => inCamp(context, id, (camp) => openVote(camp, context.person)),

  vote: (context, id = '', scenario = '') =>
    inCamp(context, id, (camp) => castVote(camp, context.person, scenario), {
      answer: 'Your vote is in. You can change it until everyone has voted.',
    }),

  accept: (context, id = '') => inCamp(context, id, (camp) => acceptPlace(camp, context.person)),
  unvote: (context, id = '') => inCamp(context, id, (camp) => dropVote(camp, context.person, Date.now())),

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
      rest(camp, context.person, WEEK);
    }),

  infection: (context, id = '', number, choice, rolls) =>
    inCamp(context, id, (camp) => {
      if (choice !== 'roll' && choice !== 'medicine' && choice !== 'accept') throw new Refusal(MOVED_ON);
      faceInfection(camp, context.person, Number(number), choice, Number(rolls));
    }),

  async gear(context, id = '') {
    const [number, ...item] = picked(context).split(':');
    if (number) return inCamp(context, id, (camp) => takeGear(camp, context.person, Number(number), item.join(':')));
    const campaign = await context.campaign(id);
    const options = livingOf(campaign, context.userId).flatMap((survivor) =>
      spareGear(campaign.stash).map(({ name, count }) => ({
        label: `${name} for ${survivor.name}`,
        hint: `${count} in the stash`,
        value: `${survivor.number}:${name}`,
      })),
    );
    if (options.length === 0) throw new Refusal('There is no gear in the stash for a survivor of yours.');
    return { content: 'What will you take?', rows: row(select('Gear…', idOf('gear', id), options)) };
  },

  roster: async (context, id = '', page) => rosterMessage(await context.campaign(id), Number(page)),
  leaders: async (context, id = '', page) => leaderboardMessage(await context.campaign(id), Number(page)),
  chronicle: async (context, id = '', page) => chroniclePage(context, await context.campaign(id), Number(page)),
};
