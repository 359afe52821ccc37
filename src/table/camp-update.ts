import { Camp } from '../campaign/camp.js';
import { Refusal } from '../engine/refusal.js';
import type { Campaign, Entry } from '../store/campaign-record.js';
import { findCampaign, saveCampaign } from '../store/campaigns.js';
import { type Lane, type NewPost, queuePosts } from '../store/posts.js';
import type { Db } from '../store/store.js';
import { DAY, deadlineAfter } from './time.js';

export const NO_SUCH_CAMPAIGN = 'That campaign is not on this server, or no longer exists.';

/** Even without turn deadlines, one silent player must not hold up a vote or an aftermath for ever. */
export const campDeadline = ({ pace }: Campaign, now: number): number => deadlineAfter(now, pace) ?? now + 7 * DAY;

/** One change to one campaign, worked out in memory and then saved with its posts. */
export class CampUpdate {
  readonly posts: NewPost[] = [];
  /** Further writes for the same transaction. */
  readonly writes: ((db: Db) => Promise<unknown>)[] = [];
  private readonly entries: Entry[] = [];

  /** `before` is the campaign as it is stored, if it is. */
  constructor(
    readonly campaign: Campaign,
    private readonly before?: Campaign,
  ) {}

  static async open(db: Db, id: string): Promise<CampUpdate> {
    const before = await findCampaign(db, id);
    if (!before) throw new Refusal(NO_SUCH_CAMPAIGN);
    return new CampUpdate(structuredClone(before), before);
  }

  get lane(): Lane {
    return `channel:${this.campaign.home.threadId}`;
  }

  /** The news goes to `posts`, which may be a game's, so that the two are told in order. */
  run<T>(act: (camp: Camp) => T, posts = this.posts): T {
    const { campaign } = this;
    const camp = new Camp(campaign);
    const known = new Set(Object.keys(campaign.members));
    const result = act(camp);
    campaign.deadline = camp.isWaiting ? (campaign.deadline ?? campDeadline(campaign, Date.now())) : undefined;
    this.entries.push(...camp.entries);
    const ping = camp.called.filter((userId) => userId in campaign.members);
    const body = { kind: 'camp', campaignId: campaign.id, lines: camp.news, ping, opens: camp.isNewDay } as const;
    if (camp.news.length > 0) posts.push({ lane: this.lane, body });
    for (const userId of Object.keys(campaign.members).filter((id) => !known.has(id)))
      posts.push({ lane: `chores:${campaign.home.threadId}`, body: { kind: 'member', userId } });
    return result;
  }

  async save(db: Db): Promise<void> {
    for (const write of this.writes) await write(db);
    await saveCampaign(db, this.campaign, this.before, this.entries);
    await queuePosts(db, this.campaign.home.guildId, this.posts);
  }
}
