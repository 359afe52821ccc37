// /server
import { channelMention, roleMention } from 'discord.js';
import { counted } from '../../engine/text/report.js';
import { shortened } from '../../engine/text/typed-text.js';
import { ACTS_KEPT_DAYS, type Act } from '../../store/acts.js';
import { NOBODY } from '../../store/ids.js';
import type { ListRow } from '../../store/lists.js';
import { type Settings, USUAL_SETTINGS } from '../../store/servers.js';
import type { Listing } from '../../table/listing.js';
import { describePace } from '../../table/time.js';
import { button, idOf, row, select } from '../components.js';
import { mention, paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';
import { type Page, pageLine, pageRows } from '../paging.js';
import { noticeOf, stageOf } from './listing.js';

/** Each setting's option in /server settings, its name, and its value in words. */
const SETTINGS: Record<keyof Settings, [option: string, name: string, value: (settings: Settings) => string]> = {
  channels: [
    'channel',
    'Where games may be',
    ({ channels }) => channels.map(channelMention).join(' ') || 'any channel',
  ],
  starters: ['starters', 'Who may start them', ({ starters }) => (starters ? roleMention(starters) : 'anyone')],
  masters: [
    'masters',
    'Who may master any game',
    ({ masters }) => `${masters ? `${roleMention(masters)}, and ` : ''}Manage Server`,
  ],
  period: ['deadline', 'Default pace', ({ period }) => describePace({ period, skipWeekends: false, zone: 'UTC' })],
  difficulty: ['difficulty', 'Default difficulty', ({ difficulty }) => difficulty],
  mostOpen: ['open-games', 'Open games for each member', ({ mostOpen }) => String(mostOpen ?? 'any number')],
  lobbyDays: ['lobby-days', 'A lobby closes after', ({ lobbyDays }) => counted(lobbyDays, 'day')],
};

/** The settings that differ, each as `after` has it. */
const differences = (before: Settings, after: Settings) =>
  Object.entries(SETTINGS).flatMap(([key, [, name, value]]) =>
    value(before) === value(after) ? [] : { key, name, value: value(after) },
  );

/** For the record. A list of channels may be too long for a line, so only what changed in it is told. */
export function deedsBetween(before: Settings, after: Settings): string[] {
  const onlyIn = (one: Settings, other: Settings) =>
    one.channels.filter((id) => !other.channels.includes(id)).map(channelMention);
  const [added, dropped] = [onlyIn(after, before), onlyIn(before, after)];
  return differences(before, after).map(({ key, name, value }) => {
    if (key !== 'channels' || after.channels.length === 0) return `set “${name}” to ${value}`;
    return added.length > 0 ? `allowed games in ${added.join()}` : `disallowed games in ${dropped.join()}`;
  });
}

const settingsButton = () => button('Settings', 'server-settings');

export function settingsMessage(
  settings: Settings,
  barred: number,
  nameOf: (channelId: string) => string,
  lead?: string,
): Message {
  const resets = differences(USUAL_SETTINGS, settings).map(({ key, name }) => ({ label: name, value: key }));
  const channels = settings.channels.map((id) => ({ label: nameOf(id), value: id }));
  return {
    content: paragraphs(
      lead,
      '## This server',
      ...Object.values(SETTINGS).map(([option, name, value]) => `- ${name}: ${value(settings)} · \`${option}\``),
      `- Barred from playing: ${barred > 0 ? counted(barred, 'member') : 'nobody'} · \`/server bar\``,
      '-# To change one, use `/server settings` with the option beside it. Games that are open keep their terms.',
    ),
    blocks: [],
    rows: [
      ...row(
        button('All games', idOf('server-games', 0)),
        button('Record', idOf('server-record', 0)),
        barred > 0 && button('Barred', idOf('server-bars', 0)),
      ),
      ...row(select('Take a channel off the list…', 'server-channel', channels)),
      ...row(select('Put back to its default…', 'server-reset', resets)),
    ],
  };
}

/** `listing` is missing where the record is damaged. */
export type Listed = ListRow & { listing?: Listing };

const nameOf = ({ about, listing }: Listed) => (listing ? shortened(listing.name, 50) : `A damaged ${about}`);
const factsOf = ({ about, listing }: Listed) =>
  [about, ...(listing ? [stageOf(listing).toLowerCase(), counted(listing.players.length, 'player')] : [])].join(' · ');

export function listMessage(entries: readonly Listed[], total: number, page: Page, lead?: string): Message {
  const options = entries.map((one) => ({ label: nameOf(one), value: idOf(one.about, one.id), hint: factsOf(one) }));
  return {
    content: paragraphs(
      lead,
      `## All games and campaigns: ${total}`,
      ...entries.map((one) => `${strong(nameOf(one))}\n-# ${factsOf(one)} · ${channelMention(one.threadId)}`),
      pageLine(page),
    ),
    blocks: [],
    rows: [
      ...row(select('End, export or delete…', idOf('server-pick', page.number), options)),
      ...pageRows('server-games', page, settingsButton()),
    ],
  };
}

/** With `asking`, the question that comes before something that cannot be undone. */
export function managingMessage(entry: Listed, page: number, asking?: 'end' | 'delete'): Message {
  const { about, id, listing } = entry;
  const idFor = (step: string) => idOf('server-do', page, about, id, step);
  const questions = {
    end:
      about === 'game'
        ? 'End it now? It cannot be resumed, and its seed is revealed.'
        : 'End its story here? Its roster and chronicle are kept.',
    delete: `Delete it for good, with its ${about === 'game' ? 'log' : 'roster and chronicle'} and its place in the hall of fame? What was posted stays on Discord.`,
  };
  const choices = asking
    ? [button(`Yes, ${asking} it`, idFor(`${asking}!`), 'Danger'), button('Keep it', idFor('show'))]
    : [
        listing?.phase !== 'over' && button('End', idFor('end')),
        listing && button('Export', idFor('export')),
        button('Delete', idFor('delete'), 'Danger'),
        button('All games', idOf('server-games', page)),
      ];
  return {
    content: paragraphs(listing ? noticeOf(listing).content : nameOf(entry), asking && `**${questions[asking]}**`),
    blocks: [],
    rows: row(...choices),
  };
}

const member = (userId: string | null) =>
  userId === null || userId === NOBODY ? 'someone since forgotten' : mention(userId);

function actLine({ at, userId, deed, subjectId, threadId }: Act & { at: Date }): string {
  const parts = [member(userId), deed, subjectId && member(subjectId), threadId && `in ${channelMention(threadId)}`];
  return `- <t:${Math.floor(at.getTime() / 1000)}:f> ${parts.filter(Boolean).join(' ')}`;
}

export const recordMessage = (acts: readonly (Act & { at: Date })[], page: Page): Message => ({
  content: paragraphs(
    '## What moderators have done',
    ...acts.map(actLine),
    `-# ${acts.length === 0 ? 'Nothing yet. ' : ''}Each act is kept for ${ACTS_KEPT_DAYS} days.`,
    pageLine(page),
  ),
  blocks: [],
  rows: pageRows('server-record', page),
});

export const barsMessage = (barred: readonly (string | null)[], page: Page, lead?: string): Message => ({
  content: paragraphs(
    lead,
    '## Barred from playing',
    barred.map(member).join(', ') || 'Nobody.',
    barred.length > 0 && '-# `/server unbar` lets one play again.',
    pageLine(page),
  ),
  blocks: [],
  rows: pageRows('server-bars', page, settingsButton()),
});
