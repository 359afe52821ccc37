// Discord's limits on a message's components.
import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { flattened } from '../component-tree.js';

export const text = (max: number) => z.string().min(1).max(max);
export const allDifferent = (values: unknown[]): boolean => new Set(values).size === values.length;
export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');
export const customId = text(100);
export const visible = (max: number) => text(max).regex(/\S/, 'This field is required');
export const url = (max: number) => z.url({ protocol: /^(https?|attachment|discord)$/ }).max(max);

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || z.emoji().safeParse(name).success, 'Invalid emoji')
  .nullish();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: visible(80).nullish(),
    emoji,
    custom_id: customId.optional(),
    url: url(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'A link button takes a url, and any other a custom_id',
  );
export type Button = z.output<typeof button>;

const selectOption = z.object({
  label: visible(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});

export const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).nullish(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ options }) => allDifferent(options.map(({ value }) => value)),
    'The specified option value is already used',
  )
  .refine(
    ({ min_values, max_values, options }) => min_values <= max_values && max_values <= options.length,
    'min_values and max_values must fit the options',
  )
  .refine(
    ({ options, max_values }) => options.filter((option) => option.default).length <= max_values,
    'More options are default than may be picked',
  );
export type Select = z.output<typeof select>;

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'A select menu needs a row to itself',
    ),
});

export const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: visible(4000) });

const media = z.object({ url: url(2048), attachment_id: snowflake.optional() });
const picture = z.object({ media, description: text(1024).nullish(), spoiler: z.boolean().nullish() });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail) });

const section = z.object({
  type: z.literal(ComponentType.Section),
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const gallery = z.object({ type: z.literal(ComponentType.MediaGallery), items: z.array(picture).min(1).max(10) });

const file = z.object({
  type: z.literal(ComponentType.File),
  file: media.refine(({ url }) => url.startsWith('attachment://'), 'A file takes only an attachment:// reference'),
});

const separator = z.object({
  type: z.literal(ComponentType.Separator),
  divider: z.boolean().nullish(),
  spacing: z.literal([1, 2]).nullish(),
});

const contents = [row, textDisplay, section, gallery, file, separator] as const;

const container = z.object({
  type: z.literal(ComponentType.Container),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', contents)).min(1),
});

const topLevel = z.discriminatedUnion('type', [...contents, container]);
export type TopLevel = z.output<typeof topLevel>;
export type Component = TopLevel | Button | Select | z.output<typeof thumbnail>;

export const DUPLICATE_ID = 'Component custom id cannot be duplicated';

export const components = z
  .array(topLevel)
  .refine(
    (all) => allDifferent(flattened(all).flatMap((one) => ('custom_id' in one && one.custom_id) || [])),
    DUPLICATE_ID,
  )
  .refine(
    (all) => flattened(all).reduce((sum, one) => sum + ('content' in one ? one.content.length : 0), 0) <= 4000,
    'Components displayable text size exceeds maximum size of 4000',
  );
