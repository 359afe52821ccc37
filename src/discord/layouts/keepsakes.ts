import { Camp } from '../../campaign/camp.js';
import { fallenOf } from '../../campaign/facts.js';
import { regionPicture } from '../../keepsakes/region.js';
import { campaignSentences } from '../../render/keepsakes/alt.js';
import type { Campaign } from '../../store/campaign-record.js';
import { button, idOf, row } from '../components.js';
import { literal, paragraphs } from '../markdown.js';
import type { Message, Row } from '../message.js';

type Keepsake = 'region' | 'haven' | 'sheets' | 'fallen' | 'book';

/** Leads to each that there is to see, but for the one that is `shown`. */
export function keepsakeRow(campaign: Campaign, shown: Keepsake): Row[] {
  const camp = new Camp(campaign);
  const labels = {
    region: 'Region',
    haven: camp.story.facilities.length > 0 && 'Haven',
    sheets: campaign.survivors.length > 0 && 'Sheets',
    fallen: fallenOf(camp).length > 0 && 'The fallen',
    book: campaign.games > 0 && 'The book',
  } satisfies Record<Keepsake, unknown>;
  const styleOf = (action: string) => (action === 'book' && campaign.story.ending ? 'Primary' : 'Secondary');
  return row(
    ...Object.entries(labels).map(
      ([action, label]) =>
        action !== shown && label !== false && button(label, idOf(action, campaign.id), styleOf(action)),
    ),
  );
}

export function regionMessage(campaign: Campaign, inWords = false): Message {
  const camp = new Camp(campaign);
  const [picture, rows] = [regionPicture(camp), keepsakeRow(campaign, 'region')];
  const head = paragraphs(
    `### ${literal(campaign.name)} · day ${campaign.day}`,
    camp.story.arc && literal(camp.story.arc.goal),
  );
  if (!inWords) return { content: head, picture, rows };
  return { content: paragraphs(head, ...campaignSentences(picture).filter(Boolean).map(literal)), rows };
}
