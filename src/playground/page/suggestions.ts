import { useEffect, useState } from 'preact/hooks';
import type { Choice } from '../model.js';
import type { CommandOption } from '../rest/command-schema.js';
import type { Screen } from '../users/screen.js';
import type { TypedCommand } from './command-line.js';
import type { Picked } from './picks.js';
import { send } from './session.js';

const TYPING_PAUSE_MS = 150;
const [BOOLEAN, USER, CHANNEL, ROLE] = [5, 6, 7, 8];

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once it is taken. */
  line: string;
  picked?: Picked;
}

function fixedChoices(screen: Screen, option: CommandOption | undefined): Choice[] {
  const plain = (names: string[]) => names.map((name) => ({ name, value: name }));
  if (option?.type === BOOLEAN) return plain(['true', 'false']);
  if (option?.type === USER) return plain(screen.users.filter(({ bot }) => !bot).map(({ name }) => name));
  if (option?.type === ROLE) return plain(screen.roles.map(({ name }) => name));
  if (option?.type === CHANNEL)
    return plain(
      screen.channels.flatMap(({ name, guildId, thread }) =>
        guildId === screen.channel.guildId && !thread ? name : [],
      ),
    );
  return option?.choices ?? [];
}

/** What could come next on the line: a command, one of an option's choices, or the bot's autocomplete. */
export function useSuggestions(
  screen: Screen,
  line: string,
  typed: TypedCommand | undefined,
  values: Record<string, string>,
): Suggestion[] {
  const [completed, setCompleted] = useState({ line: '', choices: [] as Choice[] });
  const option = typed?.command.options.find(({ name }) => name === typed.last?.name);

  useEffect(() => {
    if (!typed || !option?.autocomplete) return;
    const timer = setTimeout(async () => {
      const asTyped = { ...values, [option.name]: typed.values[option.name] ?? '' };
      const action = { kind: 'command', name: typed.command.name, values: asTyped, focused: option.name } as const;
      // As in Discord, a failed autocomplete just offers nothing.
      const answer = await send(screen, action).catch(() => undefined);
      if (answer && 'choices' in answer) setCompleted({ line, choices: answer.choices });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [line, screen.userId, screen.channel.id]);

  if (!line.startsWith('/')) return [];
  if (!typed) {
    const sought = line.slice(1).trim().toLowerCase();
    return screen.commands
      .filter(({ name }) => name.includes(sought))
      .sort((a, b) => Number(b.name.startsWith(sought)) - Number(a.name.startsWith(sought)))
      .map(({ name, description, options: [first] }) => ({
        label: `/${name}`,
        detail: description,
        line: `/${name} ${first?.required ? `${first.name}:` : ''}`,
      }));
  }
  const before = line.slice(0, typed.last?.start);
  const sought = line.slice(before.length).trimStart().toLowerCase();
  const fixed = fixedChoices(screen, option).filter(({ name, value }) =>
    `${name}\n${value}`.toLowerCase().includes(sought),
  );
  const offered = completed.line === line ? completed.choices : [];
  return [
    ...fixed.map(({ name, value }) => ({ label: name, line: `${before}${value} ` })),
    // As in Discord, it is the label that goes in the box.
    ...offered.map(({ name, value }) => ({
      label: name,
      line: `${before}${name} `,
      picked: option && { option: option.name, label: name, value: String(value) },
    })),
  ];
}
