// Discord's limits on messages.
import { z } from 'zod';
import { components, snowflake, text, url } from './component-schema.js';

const picture = z.object({ url: url(2048) }).nullish();

const embed = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: url(2048).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(256) }).nullish(),
  footer: z.object({ text: text(2048) }).nullish(),
  fields: z
    .array(z.object({ name: z.string().max(256), value: z.string().max(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
  image: picture,
  thumbnail: picture,
});
export type Embed = z.output<typeof embed>;

function embedLength({ title, description, author, footer, fields }: Embed): number {
  const inFields = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return [title, description, author?.name, footer?.text, ...inFields].join('').length;
}

const embeds = z
  .array(embed.refine((one) => embedLength(one) > 0 || one.image || one.thumbnail, 'An embed cannot be empty'))
  .max(10)
  .refine(
    (all) => all.reduce((sum, one) => sum + embedLength(one), 0) <= 6000,
    'Embed size exceeds maximum size of 6000',
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'A kind of mention cannot be both parsed and listed',
  );

const stringOrNumber = z.union([z.string(), z.int()]).transform(String);

export const messageBody = z.object({
  flags: z.int().nullish(),
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: components.nullish(),
  attachments: z.array(z.object({ id: stringOrNumber, description: z.string().max(1024).nullish() })).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
  nonce: stringOrNumber.pipe(z.string().max(25)).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.output<typeof messageBody>;
