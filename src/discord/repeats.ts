import { Refusal } from '../engine/refusal.js';
import type { Context } from './context.js';
import type { Message } from './message.js';
import type { Answerable } from './respond.js';

/** Nobody reads an answer and means to do the same again as quickly as this. */
const TOO_SOON_MS = 500;

interface Action {
  readonly what: string;
  /** Its answer, if it changed anything. */
  effect?: Promise<Message | undefined>;
}

/** Each user's last, until a moment after it has been answered. */
const actions = new Map<string, Action>();

function describe(interaction: Answerable): string {
  if (interaction.isChatInputCommand()) {
    // The same file has a new id each time that it is attached.
    const brief = (_: string, part?: { attachment?: { name: string; size: number } }) =>
      part?.attachment ? [part.attachment.name, part.attachment.size] : part;
    return JSON.stringify([interaction.channelId, interaction.commandName, interaction.options.data], brief);
  }
  if (interaction.isModalSubmit())
    return JSON.stringify([interaction.customId, [...interaction.fields.fields.values()]]);
  return JSON.stringify([interaction.customId, interaction.isAnySelectMenu() && interaction.values]);
}

/** Makes a double tap, or a command that is sent twice, act once. Call it as the interaction arrives. */
export function once(context: Context<Answerable>, work: () => Promise<Message>): () => Promise<Message> {
  const { interaction, userId } = context;
  const [what, last] = [describe(interaction), actions.get(userId)];
  if (last?.what === what) {
    return async () => {
      const answer = await last.effect;
      if (!answer) return work();
      if (!interaction.isChatInputCommand()) return answer;
      throw new Refusal('That command came twice, so I took it once. If you meant to repeat it, send it again.');
    };
  }
  const action: Action = { what };
  actions.set(userId, action);
  const expire = () => actions.get(userId) === action && actions.delete(userId);
  context.afterwards.push(async () => setTimeout(expire, TOO_SOON_MS).unref());
  return () => {
    const answer = work();
    action.effect = answer.then(
      (message) => (context.saved ? message : undefined),
      () => undefined,
    );
    return answer;
  };
}
