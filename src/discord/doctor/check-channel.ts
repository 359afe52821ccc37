// Makes each kind of call that the bot relies on, in one channel.
import {
  type APIApplicationCommand,
  type APIChannel,
  type APIThreadChannel,
  ChannelType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { Refusal } from '../../engine/refusal.js';
import { listed } from '../../engine/text/report.js';
import { tidied } from '../../engine/text/typed-text.js';
import { inviteLink } from '../permissions.js';
import { failedWith } from '../threads.js';
import { Findings } from './findings.js';
import { checkChannelPost } from './posting.js';
import { allow, explain } from './remedies.js';
import { checkGivenThread, checkNewForumPost, checkNewThread, checkPrivateThread, restoreThread } from './threading.js';
import { Visit } from './visit.js';

export interface Subject {
  readonly botId: string;
  readonly applicationId: string;
  /** The names of the commands that should be registered. */
  readonly commands: readonly string[];
  readonly channelId: string;
  /** Someone to add to threads and remove, whom Discord will notify. Without one the bot uses itself. */
  readonly memberId?: string;
}

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

const isThread = (channel: APIChannel): channel is APIThreadChannel => THREADS.includes(channel.type);

async function checkCommands({ rest, findings }: Visit, { applicationId, commands: wanted }: Subject): Promise<void> {
  await findings.attempt('registered commands', `Invite the bot again: ${inviteLink(applicationId)}`, async () => {
    const registered = (await rest.get(Routes.applicationCommands(applicationId))) as APIApplicationCommand[];
    const missing = wanted.filter((name) => !registered.some((command) => command.name === name));
    if (missing.length === 0) return `all ${wanted.length} are there`;
    throw new Refusal(
      `Discord lacks ${listed(missing.map((name) => `/${name}`))}. Start the bot, which registers them.`,
    );
  });
}

/** Gives the user to try threads with: the member named if they are on the server, and otherwise the bot. */
async function checkMember({ rest, findings, guildId, botId }: Visit, userId = botId): Promise<string> {
  const isFound = await findings.attempt('look up a member', '', async () => {
    await rest.get(Routes.guildMember(guildId, userId));
    return 'found';
  });
  if (userId === botId)
    findings.skip('adding and removing another member', 'Discord would notify them; name yourself with --member');
  return isFound ? userId : botId;
}

/** What the bot does beside a game's thread, if that lies in a text channel. */
async function checkSurroundings(visit: Visit, parent: APIChannel | undefined, userId: string): Promise<void> {
  if (parent?.type !== ChannelType.GuildText)
    return visit.findings.skip('private threads and posting in the channel', 'only a text channel has them');
  await checkPrivateThread(visit, parent.id, userId);
  await checkChannelPost(visit, parent.id);
}

async function parentOf({ rest, findings }: Visit, { parent_id }: APIThreadChannel): Promise<APIChannel | undefined> {
  let parent: APIChannel | undefined;
  await findings.attempt("read the thread's channel", allow('ViewChannel'), async () => {
    parent = (await rest.get(Routes.channel(parent_id ?? ''))) as APIChannel;
    return `#${tidied(parent.name ?? '', 100)}`;
  });
  return parent;
}

async function checkWithin(visit: Visit, channel: APIChannel, subject: Subject): Promise<void> {
  visit.findings.checks.push({ name: 'read the channel', ok: true, detail: `#${tidied(channel.name ?? '', 100)}` });
  await checkCommands(visit, subject);
  const userId = await checkMember(visit, subject.memberId);
  if (isThread(channel)) await checkGivenThread(visit, channel);
  else if (FORUMS.includes(channel.type)) await checkNewForumPost(visit, channel.id, userId);
  else await checkNewThread(visit, channel.id, userId);
  await checkSurroundings(visit, isThread(channel) ? await parentOf(visit, channel) : channel, userId);
  visit.findings.skip('answering commands and buttons, and direct messages', 'they need a person; try /help there');
  await visit.tidy();
  if (isThread(channel)) await restoreThread(visit, channel);
}

function unreadable(error: Error, { channelId, applicationId }: Subject): Findings {
  if (failedWith(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.InvalidFormBodyOrContentType))
    throw new Refusal(`Discord has no channel ${channelId}. Right-click the channel, choose Copy Link, and give that.`);
  const remedy = `${allow('ViewChannel')} In a private thread, mention the bot to add it. If it is not on that server, invite it: ${inviteLink(applicationId)}`;
  const findings = new Findings();
  findings.checks.push({ name: 'read the channel', ok: false, detail: explain(error, remedy) });
  findings.skip('every other call', 'the channel cannot be read');
  return findings;
}

export async function checkChannel(rest: REST, subject: Subject): Promise<Findings> {
  const channel = (await rest.get(Routes.channel(subject.channelId)).catch((error) => error)) as APIChannel | Error;
  if (channel instanceof Error) return unreadable(channel, subject);
  const guildId = 'guild_id' in channel ? channel.guild_id : undefined;
  if (!guildId || ![ChannelType.GuildText, ...THREADS, ...FORUMS].includes(channel.type))
    throw new Refusal("Games cannot be played there. Give a server's text channel, forum or thread.");
  const visit = new Visit(rest, guildId, subject.botId);
  await checkWithin(visit, channel, subject);
  return visit.findings;
}
