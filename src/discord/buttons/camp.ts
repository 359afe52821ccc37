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
import type { Ask } from '../ask.js';
import { type Buttons, picked } from '../command.js';
import { idOf, row, select } from '../components.js';
import { WEEK } from '../layouts/camp.js';
import { chronicleMessage, leaderboardMessage, rosterMessage } from '../layouts/roster.js';
import { literal } from '../markdown.js';
import type { Message } from '../message.js';
import { homeFor, isDeleted } from '../threads.js';
import { adoptAvatar } from '../uploads.js';

/** A chronicle of more entries is read in the background. */
const LONG_CHRONICLE = 1000;
const reading = jobsIn<typeof import('../long-chronicle.js')>('discord/long-chronicle');

export async function chroniclePage(ask: Ask, campaign: Campaign, page: number): Promise<Message> {
  if ((await chronicleLength(ask.db, campaign.id)) > LONG_CHRONICLE)
    return inBackground(ask.userId, reading('longChroniclePage', ask.services.store.path, campaign, page));
  return chronicleMessage(campaign, await loadChronicle(ask.db, campaign.id), page);
}

interface Manner {
  readonly answer?: string;
  /** Refused if the calendar moved before the sender could have seen it. */
  readonly isForToday?: boolean;
}

/** Changes a campaign, and answers with the first thing that came of it. One whose thread is gone gets a new one. */
export async function inCamp(
  ask: Ask,
  id: string | undefined,
  act: (camp: Camp) => unknown,
  { answer, isForToday }: Manner = {},
): Promise<Message> {
  const { table, client } = ask.services;
  const campaign = await ask.campaign(id);
  const { threadId } = campaign.home;
  if (threadId !== ask.interaction.channelId && !campaign.gameId && (await isDeleted(client.rest, threadId))) {
    await rehomeCampaign(table, campaign.id, await homeFor(ask, campaign.name));
  }
  let news = '';
  const checkDay = async ({ day, home }: Campaign) => {
    if (isForToday && (await ask.wasSentUnseen(home)))
      throw new Refusal(`The calendar had just moved to day ${day} when you sent that, so I have not done it.`);
  };
  const actAndTell = (camp: Camp) => {
    act(camp);
    news = plain(camp.news[0]?.spans ?? []);
  };
  await actInCamp(table, campaign.id, actAndTell, checkDay);
  ask.saved = true;
  adoptAvatar(ask);
  return { content: answer ?? literal(news) };
}

const MOVED_ON = 'Things have moved on since that post. Use the latest one.';

export const campButtons: Buttons = {
  next: (ask, id = '') => inCamp(ask, id, (camp) => openVote(camp, ask.person)),

  vote: (ask, id = '', scenario = '') =>
    inCamp(ask, id, (camp) => castVote(camp, ask.person, scenario), {
      answer: 'Your vote is in. You can change it until everyone has voted.',
    }),

  accept: (ask, id = '') => inCamp(ask, id, (camp) => acceptPlace(camp, ask.person)),
  unvote: (ask, id = '') => inCamp(ask, id, (camp) => dropVote(camp, ask.person, Date.now())),

  async rouse(ask, id = '') {
    await wakeCampaign(ask.services.table, (await ask.campaign(id)).id);
    ask.saved = true;
    return { content: 'The campaign goes on.' };
  },

  // These two cost supplies, so a double tap or an old post must not do them again.
  recruit: (ask, id = '', rosterSize) =>
    inCamp(ask, id, (camp) => {
      const since = camp.campaign.survivors.slice(Number(rosterSize));
      if (since.some(({ userId }) => userId === ask.userId)) throw new Refusal(MOVED_ON);
      recruitOrAccept(camp, ask.person);
    }),
  rest: (ask, id = '', day) =>
    inCamp(ask, id, (camp) => {
      if (camp.campaign.day !== Number(day)) throw new Refusal(MOVED_ON);
      rest(camp, ask.person, WEEK);
    }),

  infection: (ask, id = '', number, choice, rolls) =>
    inCamp(ask, id, (camp) => {
      if (choice !== 'roll' && choice !== 'medicine' && choice !== 'accept') throw new Refusal(MOVED_ON);
      faceInfection(camp, ask.person, Number(number), choice, Number(rolls));
    }),

  async gear(ask, id = '') {
    const [number, ...item] = picked(ask).split(':');
    if (number) return inCamp(ask, id, (camp) => takeGear(camp, ask.person, Number(number), item.join(':')));
    const campaign = await ask.campaign(id);
    const options = livingOf(campaign, ask.userId).flatMap((survivor) =>
      spareGear(campaign.stash).map(({ name, count }) => ({
        label: `${name} for ${survivor.name}`,
        hint: `${count} in the stash`,
        value: `${survivor.number}:${name}`,
      })),
    );
    if (options.length === 0) throw new Refusal('There is no gear in the stash for a survivor of yours.');
    return { content: 'What will you take?', rows: row(select('Gear…', idOf('gear', id), options)) };
  },

  roster: async (ask, id = '', page) => rosterMessage(await ask.campaign(id), Number(page)),
  leaders: async (ask, id = '', page) => leaderboardMessage(await ask.campaign(id), Number(page)),
  chronicle: async (ask, id = '', page) => chroniclePage(ask, await ask.campaign(id), Number(page)),
};
