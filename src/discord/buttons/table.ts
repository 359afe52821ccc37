import { Routes } from 'discord.js';
import { Refusal } from '../../engine/refusal.js';
import { ACCESS } from '../../store/door-record.js';
import { advertise, answerRequest, setAccess } from '../../table/gate.js';
import { castVote, SO_FAR, tallyOf, type Verdict } from '../../table/removal.js';
import { type Buttons, type Press, picked } from '../command.js';
import type { Context } from '../context.js';
import { groupOf, inGroup } from '../groups.js';
import { tablePanel } from '../layouts/table.js';
import type { Message } from '../message.js';

export const VERDICTS: Record<Verdict, string> = {
  done: 'Done, and announced.',
  open: 'Your vote is counted. It is not settled yet.',
  lost: 'The vote is lost.',
};

export const showTable = async (context: Context, id?: string): Promise<Message> =>
  tablePanel(await groupOf(context, id), context.person);

export function chooseAccess(context: Context, id: string | undefined, wanted: string): Promise<Message> {
  const access = ACCESS.find((way) => way === wanted);
  if (!access) throw new Refusal('Choose open, ask or invite.');
  return inGroup(context, id, (group) => {
    setAccess(group, context.person, access);
    return tablePanel(group, context.person);
  });
}

/** Keeps the pressed post true. Its buttons check everything for themselves, so a failure is let pass. */
function amendPost({ interaction, services, afterwards }: Press, isSettled: boolean, tally?: string): void {
  if (!interaction.isButton() || !interaction.message.resolveComponent(interaction.customId)) return;
  const { channelId, message } = interaction;
  const content = tally && message.content.replace(new RegExp(`^${SO_FAR}.*`, 'm'), tally);
  const body = { content, components: isSettled ? [] : undefined, allowed_mentions: { parse: [] } };
  afterwards.push(() =>
    services.client.rest.patch(Routes.channelMessage(channelId, message.id), { body }).catch(() => {}),
  );
}

export const tableButtons: Buttons = {
  table: (context, id = '') => showTable(context, id),
  access: async (context, id = '') => chooseAccess(context, id, picked(context)),

  advertise: (context, id = '', wanted) =>
    inGroup(context, id, (group) => {
      advertise(group, context.person, wanted === 'on');
      return tablePanel(group, context.person);
    }),

  async letin(context, id = '', number = picked(context)) {
    await inGroup(context, id, (group) => answerRequest(group, context.person, Number(number), true));
    amendPost(context, true);
    return { content: 'They are in.' };
  },

  async notnow(context, id = '', number) {
    await inGroup(context, id, (group) => answerRequest(group, context.person, Number(number), false));
    amendPost(context, true);
    return { content: 'I have told them.' };
  },

  async ballot(context, id = '', number, answer) {
    const { verdict, tally } = await inGroup(context, id, async (group) => {
      const verdict = await castVote(group, context.person, Number(number), answer === 'yes');
      const vote = verdict === 'open' && group.door.votes.find((one) => one.number === Number(number));
      return {
        verdict,
        tally: vote ? await tallyOf(group, vote) : `It was ${verdict === 'done' ? 'carried' : 'lost'}.`,
      };
    });
    amendPost(context, verdict !== 'open', tally);
    return { content: VERDICTS[verdict] };
  },
};
