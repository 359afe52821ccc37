import type { OpenModal } from '../model.js';
import type { Field } from '../rest/modal-schema.js';
import { Options } from './controls.js';
import { Dialog } from './dialog.js';
import { Markdown } from './markdown.js';
import { uploadOf, useSession } from './session.js';

const PARAGRAPH = 2;
const TYPE = { upload: 19, radios: 21, checkboxes: 22, checkbox: 23 } as const;

function Input({ component }: Pick<Field, 'component'>) {
  const [id, name] = [`field-${component.custom_id}`, component.custom_id];
  if (component.type === TYPE.checkbox)
    return <input id={id} name={name} type="checkbox" defaultChecked={component.default} />;
  if (component.type === TYPE.radios || component.type === TYPE.checkboxes) {
    const type = component.type === TYPE.radios ? 'radio' : 'checkbox';
    return (
      <div>
        {component.options.map((option) => (
          <label key={option.value} class="choice">
            <input type={type} name={name} value={option.value} defaultChecked={Boolean(option.default)} />
            <span>
              {option.label} <small>{option.description}</small>
            </span>
          </label>
        ))}
      </div>
    );
  }
  const common = { id, name, required: component.required ?? true };
  if (component.type === TYPE.upload) return <input {...common} type="file" multiple={component.max_values > 1} />;
  if ('options' in component) {
    return (
      <select {...common} multiple={component.max_values > 1}>
        {component.max_values === 1 && <option value="">{component.placeholder}</option>}
        <Options select={component} />
      </select>
    );
  }
  const { placeholder, value, min_length, max_length, style } = component;
  const text = { ...common, placeholder, defaultValue: value, minLength: min_length, maxLength: max_length };
  return style === PARAGRAPH ? <textarea {...text} rows={4} /> : <input {...text} autocomplete="off" />;
}

export function ModalForm({ modal, failure, onClose }: { modal: OpenModal; failure: string; onClose(): void }) {
  const { act } = useSession();

  async function submit(form: FormData) {
    const ids = modal.components.flatMap((one) => ('component' in one ? one.component.custom_id : []));
    const valuesOf = (id: string) =>
      form
        .getAll(id)
        .filter((value) => (typeof value === 'string' ? value : value.name))
        .map(async (value) => (typeof value === 'string' ? value : uploadOf(value)));
    const entries = await Promise.all(ids.map(async (id) => [id, await Promise.all(valuesOf(id))]));
    act({ kind: 'submit', modal, values: Object.fromEntries(entries) });
  }

  return (
    <Dialog title={modal.title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        {modal.components.map((one, index) =>
          'component' in one ? (
            <div key={index} class="field">
              <label for={`field-${one.component.custom_id}`}>{one.label}</label>
              {one.description && <small>{one.description}</small>}
              <Input component={one.component} />
            </div>
          ) : (
            <Markdown key={index} text={one.content} />
          ),
        )}
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        <button type="submit" class="button" data-style="1">
          Submit
        </button>
      </form>
    </Dialog>
  );
}
