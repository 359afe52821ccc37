import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readCommandLine } from './command-line.js';
import { FORUM, Icon } from './icon.js';
import { OptionChips } from './option-chips.js';
import { usePicks } from './picks.js';
import { type Action, uploadOf, useSession } from './session.js';
import { type Suggestion, useSuggestions } from './suggestions.js';

export function Composer({
  line,
  setLine,
}: {
  line: string;
  setLine(next: string | ((line: string) => string)): void;
}) {
  const { screen, act } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<Record<string, File>>({});
  const [active, setActive] = useState(-1);
  const typed = readCommandLine(line, screen.commands);
  const picks = usePicks(typed);
  const suggestions = useSuggestions(screen, line, typed, picks.values());

  useLayoutEffect(() => {
    setActive(-1);
    picks.keepFor(typed);
    if (line) input.current?.focus();
  }, [line]);
  useLayoutEffect(() => setFiles({}), [typed?.command.name]);
  useEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  async function actionFor(text: string, options: Record<string, string>): Promise<Action> {
    if (!text.startsWith('/')) return { kind: 'say', content: text };
    const uploads = await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await uploadOf(file)]));
    const values = { ...options, ...Object.fromEntries(uploads) };
    return { kind: 'command', name: typed?.command.name ?? text.slice(1), values };
  }

  function take(suggestion: Suggestion) {
    if (suggestion.picked) picks.add(suggestion.picked);
    setLine(suggestion.line);
    setActive(-1);
  }

  async function submit(event: Event) {
    event.preventDefault();
    const taken = suggestions[active] ?? (typed ? undefined : suggestions[0]);
    if (taken) return take(taken);
    if (!line.trim()) return;
    const options = picks.values();
    setLine('');
    // A refused line comes back to be corrected, unless something new has been typed since.
    if (!(await act(await actionFor(line.trim(), options)))) setLine((current) => current || line);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const taken = suggestions[Math.max(active, 0)];
    if (event.key === 'Escape') setLine('');
    else if (taken && step)
      setActive(active + step < 0 ? suggestions.length - 1 : (active + step) % suggestions.length);
    else if (taken && event.key === 'Tab' && !event.shiftKey) take(taken);
    else return;
    event.preventDefault();
  }

  if (screen.channel.type === FORUM) return null;
  return (
    <form class="composer" onSubmit={submit}>
      {suggestions.length > 0 && (
        <div class="suggestions" id="suggestions" role="listbox" aria-label="Suggestions">
          {suggestions.map((suggestion, index) => (
            <button
              key={index}
              id={`suggestion-${index}`}
              type="button"
              role="option"
              aria-selected={index === active}
              onClick={() => take(suggestion)}
            >
              <b>{suggestion.label}</b> <span>{suggestion.detail}</span>
            </button>
          ))}
        </div>
      )}
      {typed && (
        <OptionChips
          typed={typed}
          files={files}
          onOption={(name) => setLine(`${line.trimEnd()} ${name}:`)}
          onFile={(name, file) => setFiles({ ...files, [name]: file })}
        />
      )}
      <div class="entry">
        <button type="button" class="tool" aria-label="Commands" onClick={() => setLine(line === '/' ? '' : '/')}>
          <Icon name="slash" />
        </button>
        <input
          ref={input}
          aria-label="Message"
          aria-autocomplete="list"
          aria-controls="suggestions"
          aria-activedescendant={active < 0 ? undefined : `suggestion-${active}`}
          autocomplete="off"
          autocapitalize="off"
          placeholder="Type / for commands"
          value={line}
          onInput={(event) => setLine(event.currentTarget.value)}
          onPaste={() => picks.keepFor(undefined)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="tool" aria-label="Send">
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
