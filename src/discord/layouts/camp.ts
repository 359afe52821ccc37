import { WEEK } from '../../campaign/calendar.js';
import { Camp } from '../../campaign/camp.js';
import { awaitedAt } from '../../campaign/council.js';
import { priceOfRest } from '../../campaign/motions.js';
import { missionAt, threatTrack } from '../../campaign/region.js';
import { describeItems } from '../../campaign/stash.js';
import { type Line, listed } from '../../engine/text/report.js';
import type { Campaign } from '../../store/campaign-record.js';
import { button, idOf, row } from '../components.js';
import { digest, literal, mention, paragraphs, strong, timestamp } from '../markdown.js';
import { LAID_OUT_LENGTH, type Message, type Row } from '../message.js';

function rowsFor(camp: Camp): Row[] {
  const { id, day, gameId, council, survivors, story } = camp.campaign;
  const hasRoster = camp.ruleset.campaign.recruit !== undefined;
  if (gameId) return [];
  if (story.ending) return row(button('Chronicle', idOf('chronicle', id, 0), 'Primary'));
  return row(
    !council && button('Next mission', idOf('next', id), 'Primary'),
    button('Camp', idOf('camp', id), camp.isWaiting ? 'Primary' : 'Secondary'),
    button(hasRoster ? 'Recruit' : 'Join', idOf('recruit', id, survivors.length)),
    hasRoster && button(`Rest a week (${priceOfRest(camp, WEEK)})`, idOf('rest', id, day)),
    hasRoster && button('Roster', idOf('roster', id, 0)),
  );
}

/** The news, and whatever the party has to decide now. */
export function campMessage(campaign: Campaign, news: readonly Line[], ping: readonly string[]): Message {
  const camp = new Camp(campaign);
  const head = `### ${literal(campaign.name)} · day ${campaign.day}`;
  const called = ping.slice(0, 12);
  const invited = Object.values(campaign.invited).map(({ player }) => player);
  const named = invited.length > 6 ? [...invited.slice(0, 5), `${invited.length - 5} others`] : invited;
  const offers = (campaign.council?.offers ?? []).flatMap((id) => missionAt(camp, id) ?? []);
  const awaited = awaitedAt(camp).map((userId) => campaign.members[userId]?.player ?? '');
  const foot = paragraphs(
    ...offers.map(({ name, about }) => `${strong(name)}: ${literal(about)}`),
    invited.length > 0 &&
      `-# A place is kept for ${literal(listed(named))}, who will not be pinged or waited for until they take it.`,
    awaited.length > 0 && `Yet to answer: ${literal(listed(awaited.slice(0, 12)))}.`,
    called.length > 0 && called.map(mention).join(' '),
    campaign.deadline !== undefined && `Deadline: ${timestamp(campaign.deadline)}.`,
    campaign.stash.length > 0 &&
      `-# Threat ${campaign.story.threat} of ${threatTrack(camp).most} · Stash: ${literal(describeItems(campaign.stash.slice(0, 8)))}`,
  );
  const story = digest(news, LAID_OUT_LENGTH - head.length - foot.length - 2, 40);
  const accept = row(invited.length > 0 && button('Take my place', idOf('accept', campaign.id), 'Success'));
  return { content: paragraphs(head, ...story, foot), blocks: [], rows: [...rowsFor(camp), ...accept], ping: called };
}
