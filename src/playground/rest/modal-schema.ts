// Discord's limits on modals.
import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, customId, DUPLICATE_ID, select, text, textDisplay, visible } from './component-schema.js';

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  label: z.null('A text input inside a Label has no label of its own').optional(),
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().optional(),
});

const option = z.object({
  label: visible(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  default: z.boolean().nullish(),
});

const optionsFrom = (fewest: number) =>
  z
    .array(option)
    .min(fewest)
    .max(10)
    .refine((all) => allDifferent(all.map(({ value }) => value)), 'The specified option value is already used');

const field = { custom_id: customId, required: z.boolean().optional() };
const fewest = z.int().min(0).max(10).default(1);
const most = z.int().min(1).max(10);

const radioGroup = z.object({
  ...field,
  type: z.literal(ComponentType.RadioGroup),
  options: optionsFrom(2).refine((all) => all.filter((one) => one.default).length <= 1, 'Only one may be the default'),
});

const checkboxGroup = z.object({
  ...field,
  type: z.literal(ComponentType.CheckboxGroup),
  options: optionsFrom(1),
  min_values: fewest,
  max_values: most.optional(),
});

const checkbox = z.object({
  type: z.literal(ComponentType.Checkbox),
  custom_id: customId,
  default: z.boolean().optional(),
});

const fileUpload = z.object({
  ...field,
  type: z.literal(ComponentType.FileUpload),
  min_values: fewest,
  max_values: most.default(1),
});

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).nullish(),
  component: z
    .discriminatedUnion('type', [textInput, select, radioGroup, checkboxGroup, checkbox, fileUpload])
    .refine((field) => !('disabled' in field && field.disabled), 'Nothing in a modal may be disabled')
    .refine(
      (one) => !('min_values' in one && 'options' in one && one.min_values === 0 && one.required !== false),
      'min_values may be 0 only where required is false',
    ),
});
export type Field = z.output<typeof label>;

export const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay], 'The playground takes only labels and text in a modal'))
    .min(1)
    .max(5)
    .refine(
      (all) => allDifferent(all.flatMap((one) => ('component' in one ? one.component.custom_id : []))),
      DUPLICATE_ID,
    ),
});
export type Modal = z.output<typeof modal>;
