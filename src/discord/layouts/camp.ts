import { WEEK } from '../../campaign/calendar.js';
import type { Camp } from '../../campaign/camp.js';
import { awaitedAt, questionsFor } from '../../campaign/council.js';
import { dilemmaAt } from '../../campaign/dilemmas.js';
import { priceOfRest } from '../../campaign/motions.js';
import { threatTrack } from '../../campaign/region.js';
import { describeItems } from '../../campaign/stash.js';
import { nameIn } from '../../campaign/story.js';
import { counted, listed, plain, type Span } from '../../engine/text/report.js';
import { shortened } from '../../engine/text/typed-text.js';
import { regionPicture } from '../../keepsakes/region.js';
import type { CampPost } from '../../table/camp-posts.js';
import { button, idOf, row } from '../components.js';
import { literal, markdown, mention, paragraphs, strong, timestamp } from '../markdown.js';
import { LAID_OUT_LENGTH, type Message, type Row } from '../message.js';
import { keepsakeRow } from './keepsakes.js';

const MOST_PINGED = 12;

/** A passage this long is set apart from the lines around it. */
const isPassage = (line = '') => line.length > 160;

const isHeading = ([first, ...rest]: readonly Span[]) =>
  rest.length === 0 && typeof first === 'object' && 'bold' in first;

const some = (names: readonly string[]) =>
  literal(listed(names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} others`] : names));

const missionVote = (camp: Camp) => questionsFor(camp, '').find(({ kind }) => kind === 'mission');
const offersAt = (camp: Camp) => missionVote(camp)?.options ?? [];

function tallyOf({ campaign }: Camp, ballot: string, value: string): string {
  const count = Object.values(campaign.council?.ballots[ballot] ?? {}).filter((vote) => vote === value).length;
  return count > 0 ? ` (${counted(count, 'vote')})` : '';
}

function rowsFor(camp: Camp): Row[] {
  const { id, day, council, survivors, story, invited } = camp.campaign;
  const hasRoster = camp.ruleset.campaign.recruit !== undefined;
  const needsRest = camp.living.some(
    ({ wounds, infection, life }) => wounds.length > 0 || infection || life.shaken > 0,
  );
  if (story.ending)
    return row(button('Chronicle', idOf('chronicle', id, 0), 'Primary'), button('Another story', idOf('arcs', id)));
  return [
    ...row(
      !council && button('Next mission', idOf('next', id), 'Primary'),
      button('Camp', idOf('camp', id), camp.isWaiting ? 'Primary' : 'Secondary'),
      button(hasRoster ? 'Recruit' : 'Join', idOf('recruit', id, survivors.length)),
      hasRoster && button('Roster', idOf('roster', id, 0)),
      needsRest && button(`Rest a week (${priceOfRest(camp, WEEK)})`, idOf('rest', id, day)),
    ),
    ...row(...offersAt(camp).map(({ label, value }) => button(label, idOf('vote', id, value)))),
    ...row(Object.keys(invited).length > 0 && button('Take my place', idOf('accept', id), 'Success')),
  ];
}

function atCamp(camp: Camp): string[] {
  const dilemma = dilemmaAt(camp);
  if (!dilemma) return [];
  const decider = camp.campaign.members[dilemma.decider ?? '']?.player;
  const answers = dilemma.options.map(({ label, value }) => `${literal(label)}${tallyOf(camp, 'dilemma', value)}`);
  const whose = decider === undefined ? 'All vote' : `${literal(decider)} decides`;
  return ['### At camp', markdown(dilemma.text), `-# ${whose}: ${answers.join(' · ')}`];
}

function whereNext(camp: Camp): string[] {
  const note = missionVote(camp)?.text;
  const lines = offersAt(camp).flatMap(({ label, value, hint = '' }) => {
    const [about = '', facts] = hint.split('\n');
    const tally = tallyOf(camp, 'mission', value);
    return [`${strong(label)}${tally}: ${literal(about)}`, ...(facts ? [`-# ${literal(facts)}`] : [])];
  });
  return lines.length > 0 ? ['### Where next?', ...(note ? [markdown(note)] : []), ...lines] : [];
}

function standingOf(camp: Camp): string {
  const { members, invited, deadline, stash, story, games, council } = camp.campaign;
  const awaited = awaitedAt(camp).map((userId) => members[userId]?.player ?? '');
  const kept = Object.values(invited).map(({ player }) => player);
  const goods = stash.slice(0, 8).map((item) => ({ ...item, name: nameIn(camp.story, item.name) ?? item.name }));
  const { marks, most } = threatTrack(camp);
  const attack = marks[story.attacks];
  const threat = `Threat ${story.threat} of ${most}${attack && attack < most ? `, with an attack at ${attack}` : ''}`;
  const joining = camp.ruleset.campaign.recruit ? 'Recruit' : 'Join';
  return paragraphs(
    games === 0 && !council && `Press **${joining}** to take part, and **Next mission** once everyone is in.`,
    awaited.length > 0 && `**Yet to answer:** ${some(awaited)}. Press **Camp**.`,
    deadline !== undefined && `Deadline: ${timestamp(deadline)}.`,
    kept.length > 0 && `-# A place is kept for ${some(kept)}, who will not be pinged or waited for until they take it.`,
    !camp.story.arc?.series && `-# ${threat}${goods.length > 0 ? ` · Stash: ${literal(describeItems(goods))}` : ''}`,
  );
}

/** Only for those who are still awaited as it is sent. */
export function campReminder(camp: Camp, { ping: users, reminds }: CampPost): Message | undefined {
  const { id, name, home, deadline } = camp.campaign;
  const ping = awaitedAt(camp)
    .filter((userId) => users.includes(userId))
    .slice(0, MOST_PINGED);
  if (ping.length === 0 || deadline === undefined) return undefined;
  const closes = `It closes at ${timestamp(deadline)}.`;
  if (reminds === 'direct')
    return { content: `Reminder: the camp of ${strong(name)} awaits your answers in <#${home.threadId}>. ${closes}` };
  const content = `Reminder: the camp awaits your answers, ${ping.map(mention).join(' ')}. ${closes}`;
  return { content, ping, rows: row(button('Answer', idOf('camp', id), 'Primary')) };
}

/** The news and, unless the post is bare, whatever the party has to decide now. The news is never cut. */
export function campMessage(camp: Camp, { lines, day, isBare, ping }: CampPost): Message {
  const { campaign } = camp;
  const called = ping.filter((userId) => !camp.away.has(userId)).slice(0, MOST_PINGED);
  const told = lines.map(({ spans }) => (isHeading(spans) ? `### ${literal(plain(spans))}` : markdown(spans)));
  const news = paragraphs(
    `### ${literal(campaign.name)} · day ${day ?? campaign.day}`,
    ...told.map((line, index) => (index > 0 && (isPassage(line) || isPassage(told[index - 1])) ? `\n${line}` : line)),
  );
  const mentions = called.length > 0 && called.map(mention).join(' ');
  if (isBare || campaign.gameId) return { content: paragraphs(news, mentions), blocks: [], ping: called };
  const foot = paragraphs(!campaign.story.ending && standingOf(camp), mentions);
  const fitted = (lines: string[], taken: number) =>
    shortened(paragraphs(...lines), Math.max(1, LAID_OUT_LENGTH - news.length - foot.length - taken - 4));
  const offers = fitted(whereNext(camp), 0);
  const dilemma = fitted(atCamp(camp), offers.length);
  const rows = [...rowsFor(camp), ...keepsakeRow(campaign, 'region')];
  return {
    content: paragraphs(news, dilemma || false, offers || false, foot),
    picture: regionPicture(camp),
    blocks: [],
    rows,
    ping: called,
  };
}
