import { z } from 'zod';
import { modal } from '../rest/modal-schema.js';
import type { UserActions } from './actions.js';

const place = z.object({ userId: z.string(), channelId: z.string() });
const upload = z.object({ name: z.string(), data: z.string().transform((data) => Buffer.from(data, 'base64')) });

export const pageAction = z.discriminatedUnion('kind', [
  place.extend({
    kind: z.literal('command'),
    name: z.string(),
    values: z.record(z.string(), z.union([z.string(), upload])),
    focused: z.string().optional(),
  }),
  place.extend({
    kind: z.literal('press'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  place.extend({
    kind: z.literal('submit'),
    modal: modal.extend({ channel_id: z.string(), message_id: z.string().optional() }),
    values: z.record(z.string(), z.array(z.union([z.string(), upload]))),
  }),
  place.extend({ kind: z.literal('say'), content: z.string() }),
  place.extend({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export type PageAction = z.input<typeof pageAction>;

export function perform(actions: UserActions, action: z.output<typeof pageAction>) {
  switch (action.kind) {
    case 'command':
      return actions.command(action, action.name, action.values, action.focused);
    case 'press':
      return actions.press(action, action.messageId, action.customId, action.values);
    case 'submit':
      return actions.submit(action.userId, action.modal, action.values);
    case 'say':
      return actions.say(action, action.content);
    case 'dismiss':
      return actions.dismiss(action, action.messageId);
  }
}
