import { type APIMessage, channelMention, Routes } from 'discord.js';
import { saveNotice } from '../store/notices.js';
import { digestOfPhrase } from '../store/phrases.js';
import { queuePosts } from '../store/posts.js';
import { listingIn, refreshOf } from '../table/listing.js';
import type { Context } from './context.js';
import { noticeOf } from './layouts/listing.js';
import { bodyOf, type Message } from './message.js';
import { unlessRefused } from './threads.js';

export const digestOfNotice = (message: Message): string => digestOfPhrase(JSON.stringify(bodyOf(message)));

/** The public answer to opening a game or campaign. Outside its thread, the outbox keeps that answer current from then on. */
export async function announceNew(context: Context, threadId: string): Promise<Message> {
  const { db, guildId, interaction, services } = context;
  const listing = await listingIn(db, guildId, threadId);
  if (interaction.channelId === threadId)
    return {
      content: `${listing?.about === 'game' ? 'The game is open' : 'The campaign lives'} in ${channelMention(threadId)}.`,
    };
  const notice = noticeOf(listing);
  context.afterwards.push(async (delivered) => {
    if (!delivered) return;
    const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
    const sent = await services.answers.get(route, { auth: false }).catch(unlessRefused);
    if (!sent) return;
    const { id: messageId, channel_id: channelId } = sent as APIMessage;
    await services.table.write(async (within) => {
      await saveNotice(within, { guildId, threadId, channelId, messageId, shown: digestOfNotice(notice) });
      // Someone may have joined while the answer was on its way.
      await queuePosts(within, guildId, [refreshOf(threadId)]);
    });
  });
  return notice;
}
