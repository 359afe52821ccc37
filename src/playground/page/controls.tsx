// A message's buttons and menus.
import { useState } from 'preact/hooks';
import type { MessagePayload } from '../payloads.js';
import type { Button, Select } from '../rest/component-schema.js';
import { linkTo, useSession } from './session.js';

const SELECT = 3;

interface Props<Component> {
  component: Component;
  busy: boolean;
  onUse(values?: string[]): void;
}

const wording = ({ emoji, label, description }: Select['options'][number]): string =>
  [emoji?.name, label, description && `· ${description}`].filter(Boolean).join(' ');

export const Options = ({ select }: { select: Select }) => (
  <>
    {select.options.map((option) => (
      <option key={option.value} value={option.value} selected={Boolean(option.default)}>
        {wording(option)}
      </option>
    ))}
  </>
);

function ButtonView({ component: { label, emoji, style, url, disabled }, busy, onUse }: Props<Button>) {
  const { userId } = useSession().screen;
  const follow = (link: string) => {
    // A link to a channel or a message stays in the playground, as it would stay in Discord.
    const [, channelId, messageId] = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/.exec(link) ?? [];
    if (channelId) location.hash = linkTo(userId, channelId, messageId);
    else window.open(link, '_blank', 'noreferrer');
  };
  return (
    <button
      type="button"
      class="button"
      data-style={style}
      disabled={disabled}
      aria-busy={busy}
      onClick={() => (url ? follow(url) : onUse())}
    >
      {emoji && <span aria-hidden={Boolean(label)}>{emoji.name}</span>}
      <span class="label">{label}</span>
      {url && <span aria-hidden="true">↗</span>}
    </button>
  );
}

function PickOne({ component, busy, onUse }: Props<Select>) {
  const placeholder = component.placeholder ?? 'Make a selection';
  return (
    <select
      aria-label={placeholder}
      disabled={component.disabled}
      aria-busy={busy}
      onChange={(event) => onUse([event.currentTarget.value])}
    >
      <option value="" hidden selected={!component.options.some((option) => option.default)}>
        {placeholder}
      </option>
      <Options select={component} />
    </select>
  );
}

function PickMany({ component, busy, onUse }: Props<Select>) {
  const { options, placeholder, min_values, max_values, disabled } = component;
  const [picked, setPicked] = useState(options.filter((option) => option.default).map(({ value }) => value));
  const toggle = (value: string) =>
    setPicked(picked.includes(value) ? picked.filter((one) => one !== value) : [...picked, value]);
  return (
    <details class="pick-many">
      <summary>{placeholder ?? 'Make a selection'}</summary>
      {options.map((option) => (
        <label key={option.value}>
          <input type="checkbox" checked={picked.includes(option.value)} onChange={() => toggle(option.value)} />
          {wording(option)}
        </label>
      ))}
      <button
        type="button"
        class="button"
        aria-busy={busy}
        disabled={disabled || picked.length < min_values || picked.length > max_values}
        onClick={() => onUse(picked)}
      >
        Choose {min_values} to {max_values}
      </button>
    </details>
  );
}

export function Control({ message, component }: { message: MessagePayload; component: Button | Select }) {
  const { screen, act } = useSession();
  const [busy, setBusy] = useState(false);
  async function onUse(values?: string[]) {
    setBusy(true);
    await act({ kind: 'press', messageId: message.id, customId: component.custom_id ?? '', values });
    setBusy(false);
  }
  // A link has no custom id, and still works in a locked thread.
  const disabled = component.disabled || (screen.channel.thread?.locked && component.custom_id !== undefined);
  if (component.type !== SELECT) return <ButtonView component={{ ...component, disabled }} busy={busy} onUse={onUse} />;
  const Menu = component.max_values > 1 ? PickMany : PickOne;
  return <Menu key={message.edited_timestamp} component={{ ...component, disabled }} busy={busy} onUse={onUse} />;
}
