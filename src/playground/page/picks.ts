// Discord's client sends an autocomplete choice's value only while its label stands in the box untouched.
import { useRef } from 'preact/hooks';
import type { TypedCommand } from './command-line.js';

export interface Picked {
  option: string;
  label: string;
  value: string;
}

/** What has been typed after a pick's label, or nothing if the label itself has changed. */
const after = ({ option, label }: Picked, typed: TypedCommand | undefined): string | undefined =>
  typed?.values[option]?.startsWith(label.trim()) ? typed.values[option].slice(label.trim().length) : undefined;

/** Starting to type the next option's name is no edit. */
function isUntouched(pick: Picked, typed: TypedCommand | undefined): boolean {
  const rest = after(pick, typed);
  return rest !== undefined && typed?.command.options.some(({ name }) => ` ${name}`.startsWith(rest)) === true;
}

export function usePicks(typed: TypedCommand | undefined) {
  const picks = useRef<Picked[]>([]);
  return {
    add(pick: Picked): void {
      picks.current = [...picks.current.filter(({ option }) => option !== pick.option), pick];
    },
    /** Forgets the picks that this line has edited. Typing a label back does not restore its value. */
    keepFor(next: TypedCommand | undefined): void {
      picks.current = picks.current.filter((pick) => isUntouched(pick, next));
    },
    /** What the bot is sent for each option. */
    values: (): Record<string, string> => ({
      ...typed?.values,
      ...Object.fromEntries(
        picks.current.filter((pick) => after(pick, typed) === '').map(({ option, value }) => [option, value]),
      ),
    }),
  };
}
