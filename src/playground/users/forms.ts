// What a user's client sends for a filled-in modal, and what it refuses to send.
import { ComponentType } from 'discord.js';
import { refuseUser } from '../errors.js';
import type { OpenModal, Upload } from '../model.js';
import { attachmentPayload } from '../payloads.js';
import type { Field } from '../rest/modal-schema.js';
import type { World } from '../world.js';

type Given = string | boolean | Upload;
/** An option goes by its label or its value. A field that is left out keeps its default. */
export type FieldValues = Record<string, Given | Given[]>;

function checkCount({ label, component }: Field, count: number): void {
  const limits = { required: true, min_values: 1, max_values: Infinity, ...component };
  const most = component.type === ComponentType.RadioGroup ? 1 : limits.max_values;
  if (limits.required && count === 0) refuseUser(`${label} is required.`);
  if (count > 0 && count < limits.min_values) refuseUser(`${label} takes at least ${limits.min_values}.`);
  if (count > most) refuseUser(`${label} takes at most ${most}.`);
}

function answerTo(field: Field, given: Given[] | undefined, attach: (upload: Upload) => string): object {
  const { label, component } = field;
  if (component.type === ComponentType.Checkbox) return { value: Boolean(given ? given[0] : component.default) };
  if (component.type === ComponentType.TextInput) {
    const { min_length, max_length } = component;
    const value = given?.join('') ?? component.value ?? '';
    checkCount(field, value ? 1 : 0);
    if (value && (value.length < min_length || value.length > max_length))
      refuseUser(`${label} takes ${min_length} to ${max_length} characters.`);
    return { value };
  }
  if (component.type === ComponentType.FileUpload) {
    const uploads = (given ?? []).map((one) => (typeof one === 'object' ? one : refuseUser(`${label} takes files.`)));
    checkCount(field, uploads.length);
    return { values: uploads.map(attach) };
  }
  const values = component.options
    .filter((option) => given?.some((word) => word === option.value || word === option.label) ?? option.default)
    .map(({ value }) => value);
  if (given && values.length < given.length) refuseUser(`${label} does not offer ${given.join(', ')}.`);
  checkCount(field, values.length);
  return component.type === ComponentType.RadioGroup ? { value: values[0] ?? null } : { values };
}

export function submission(world: World, modal: OpenModal, values: FieldValues): object {
  const ids = modal.components.flatMap((one) => ('component' in one ? one.component.custom_id : []));
  const stray = Object.keys(values).find((id) => !ids.includes(id));
  if (stray) refuseUser(`${modal.title} has no field called ${stray}.`);
  const attachments: Record<string, object> = {};
  const attach = (upload: Upload) => {
    if (upload.data.length > world.uploadLimit) refuseUser(`${upload.name} is too large to upload.`);
    const file = attachmentPayload(world, world.saveFile(upload));
    attachments[file.id] = file;
    return file.id;
  };
  const components = modal.components.map((one) => {
    if (!('component' in one)) return { type: one.type };
    const { type, custom_id } = one.component;
    const given = values[custom_id];
    const answer = answerTo(one, given === undefined ? undefined : [given].flat(), attach);
    return { type: one.type, component: { type, custom_id, ...answer } };
  });
  return { custom_id: modal.custom_id, components, resolved: { attachments } };
}
