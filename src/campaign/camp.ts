import type { Ruleset } from '../engine/contract/ruleset.js';
import { type Dice, seededDice } from '../engine/dice/dice.js';
import { Refusal } from '../engine/refusal.js';
import { headline, type Line, plain, type Span } from '../engine/text/report.js';
import { shortened } from '../engine/text/typed-text.js';
import { rulesetById } from '../rulesets/index.js';
import type { Campaign, Entry, Survivor } from '../store/campaign-record.js';
import { enter, ifReferring, withOwners, withReferences } from '../store/cast.js';
import { NOBODY } from '../store/ids.js';

export interface Member {
  readonly userId: string;
  readonly player: string;
}

/** Bitten survivors whose fate still waits on a roll, or on a choice about medicine. */
export const undecided = ({ survivors }: Pick<Campaign, 'survivors'>): Survivor[] =>
  survivors.filter(({ infection }) => infection?.course === 'unrolled' || infection?.course === 'failing');

/** Whose survivor it is, by name. */
export const playerOf = ({ members, invited }: Campaign, { userId }: Survivor): string | undefined =>
  (members[userId ?? ''] ?? invited[userId ?? ''])?.player;

export const entryText = (spans: readonly Span[]): string => shortened(plain(spans), 1000);

/** One change to a campaign, and what there is to say of it. */
export class Camp {
  readonly ruleset: Ruleset;
  readonly news: Line[] = [];
  readonly entries: Entry[] = [];
  /** Users to ping with the news. */
  readonly called: string[] = [];
  isOverdue = false;
  /** Whether the calendar has moved. */
  isNewDay = false;

  constructor(readonly campaign: Campaign) {
    this.ruleset = rulesetById(campaign.rulesetId);
  }

  get isWaiting(): boolean {
    return this.campaign.vote !== undefined || undecided(this.campaign).length > 0;
  }

  freshDice(): Dice {
    return seededDice(this.campaign.seed, `camp ${++this.campaign.streams}`);
  }

  tell(spans: Span[], rule?: string): void {
    this.news.push(headline(withOwners(this.campaign.cast, spans), rule));
  }

  /** Tells it, and keeps it in the story for good. */
  chronicle(spans: Span[], rule?: string): void {
    this.tell(spans, rule);
    const { day, cast } = this.campaign;
    this.entries.push({ day, text: entryText(spans), spans: ifReferring(withReferences(cast, spans)) });
  }

  /** Only ever for someone who has asked to take part. One whom a file named gets their old score. */
  welcome({ userId, player }: Member): Campaign['members'][string] {
    const { members, invited } = this.campaign;
    const member = { wins: 0, games: 0, ...(members[userId] ?? invited[userId]), player };
    members[userId] = member;
    delete invited[userId];
    enter(this.campaign.cast, { name: player, userId });
    if (this.campaign.founderId === NOBODY) this.campaign.founderId = userId;
    return member;
  }

  mustBeMember(member: Member): void {
    const { members, invited } = this.campaign;
    if (invited[member.userId]) this.welcome(member);
    if (!members[member.userId]) throw new Refusal('You are not in this campaign yet. Join it with /campaign recruit.');
  }

  /** For what the party can do only when it is all at home, with nothing left to settle. */
  mustBeAtEase(): void {
    const { campaign } = this;
    if (campaign.gameId) throw new Refusal('The party is out on a game. Finish it first.');
    if (undecided(campaign).length > 0) throw new Refusal('The bitten have yet to make their infection rolls.');
    if (campaign.vote) throw new Refusal('The party is voting on its next mission. Cast your vote on the latest post.');
  }
}
