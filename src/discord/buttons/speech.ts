import { Refusal } from '../../engine/refusal.js';
import { findCampaignHead } from '../../store/campaigns.js';
import { findSpeech, removeSpeeches, type Said } from '../../store/speeches.js';
import { leaderOf } from '../../store/telling-record.js';
import { isRemovedFrom } from '../../table/access.js';
import { mustNotBeBarred } from '../../table/house-rules.js';
import { moderates } from '../../table/moderators.js';
import { checkedWords, GONE, saveEdit } from '../../table/speech.js';
import type { Buttons, Forms, Press } from '../command.js';
import { idOf } from '../components.js';
import { speechModal, speechPanel } from '../layouts/speech.js';
import { literal, mention, strong } from '../markdown.js';
import type { Message } from '../message.js';
import { limitRate } from '../rate.js';
import { companyHere, inWords, mustFit, speak, voiceFor } from '../speaking.js';

/** Only its author may change it. Whoever runs the table or moderates the server may also delete it. */
async function speechFor(context: Press, id: string) {
  const { userId, person, interaction } = context;
  const speech = await findSpeech(context.db, id);
  if (!speech) throw new Refusal(GONE);
  const place = speech.gameId ? await context.game(speech.gameId) : await context.campaign(speech.campaignId ?? '');

  const isAuthor = speech.userId === userId;
  const manages = person.manages || interaction.memberPermissions?.has('ManageMessages');
  const mayDelete = isAuthor || leaderOf(place) === userId || moderates(person, place.home, manages);
  return { speech, place, isAuthor, mayDelete };
}

/** An edit could say anything, so whoever may no longer speak there can only delete. */
async function ownSpeech(context: Press, id: string) {
  const found = await speechFor(context, id);
  if (!found.isAuthor) throw new Refusal('Only its author can edit that.');
  const { place } = found;
  mustNotBeBarred(place.home.guildId, context.person);
  const campaign = 'seats' in place && place.campaignId && (await findCampaignHead(context.db, place.campaignId));
  if ([place, campaign].some((record) => record && isRemovedFrom(record, context.userId)))
    throw new Refusal('You were removed, so you can delete that but not edit it.');
  return found;
}

const creditOf = ({ userId, speaker }: Said) =>
  `${mention(userId)} ${speaker === null ? 'narrated that' : `said that as ${strong(speaker)}`}.`;

/** A form closes as it is sent, so words that are refused are handed back. */
export async function withWords(context: Press, act: (typed: string) => Promise<Message>): Promise<Message> {
  const typed = context.interaction.isModalSubmit() ? context.interaction.fields.getTextInputValue('words') : '';
  return act(typed).catch((error) => {
    if (!(error instanceof Refusal) || !typed.trim()) throw error;
    return { content: `${literal(error.message)} Here is what you wrote.`, files: [fileOf(typed)] };
  });
}

const fileOf = (typed: string) => ({ name: 'words.txt', data: Buffer.from(typed) });

export const speechButtons: Buttons = {
  say: (context, ...name) =>
    withWords(context, async (typed) => {
      const company = await companyHere(context);
      return speak(context, company.venue, await voiceFor(context, company, name.join(':')), typed);
    }),

  async speech(context, id = '') {
    const { speech, isAuthor, mayDelete } = await speechFor(context, id);
    const credit = creditOf(speech);
    return mayDelete ? speechPanel(speech, credit, isAuthor) : { content: `${credit} To answer, use \`/say\`.` };
  },

  reworded: (context, id = '') =>
    withWords(context, async (typed) => {
      const { speech, place } = await ownSpeech(context, id);
      const edited = { ...speech, words: checkedWords(inWords(context, typed)) };
      mustFit(edited);
      limitRate('speech', context.userId);
      await context.services.table.write((db) => saveEdit(db, edited, place.home));
      context.saved = true;
      return speechPanel(edited, 'Edited.');
    }),

  async unsay(context, id = '') {
    if (!(await speechFor(context, id)).mayDelete)
      throw new Refusal('Only its author, the master or a moderator can delete that.');
    await context.services.table.write((db) => removeSpeeches(db, { id }));
    context.saved = true;
    return { content: 'Deleted, from the story too.' };
  },
};

export const speechForms: Forms = {
  reword: async (context, id = '') =>
    speechModal(idOf('reworded', id), 'Edit', (await ownSpeech(context, id)).speech.words),
};
