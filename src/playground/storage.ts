import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Channel, Command, Message } from './model.js';

export type Entry = { channel: Channel } | { message: Message } | { commands: Command[] };

export interface Storage {
  saved: Entry[];
  /** Replaces the entry under a key, or with no entry deletes it. */
  write(key: string, entry?: Entry): void;
  writeFile(id: string, data: Uint8Array): void;
  readFile(id: string): Uint8Array | undefined;
}

export function memoryStorage(): Storage {
  const files = new Map<string, Uint8Array>();
  return { saved: [], write() {}, writeFile: (id, data) => files.set(id, data), readFile: (id) => files.get(id) };
}

const lineOf = (key: string, entry?: Entry): string => `${JSON.stringify({ key, entry })}\n`;

function replay(stateFile: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  // What follows the last newline is nothing, or a write that a crash cut short.
  const lines = readFileSync(stateFile, { encoding: 'utf8', flag: 'a+' }).split('\n').slice(0, -1);
  for (const [index, line] of lines.entries()) {
    try {
      const { key, entry } = JSON.parse(line);
      if (typeof key !== 'string') throw new TypeError('An entry needs a key');
      if (entry) entries.set(key, entry);
      else entries.delete(key);
    } catch (cause) {
      throw new Error(`${stateFile} is damaged at line ${index + 1}. Move it away to start a new playground.`, {
        cause,
      });
    }
  }
  return entries;
}

function filesOf(entry: Entry): string[] {
  if ('channel' in entry) return entry.channel.webhooks?.flatMap(({ avatar }) => avatar ?? []) ?? [];
  if (!('message' in entry)) return [];
  const { attachments, webhook } = entry.message;
  return [...attachments.map(({ id }) => id), ...(webhook?.avatar ? [webhook.avatar] : [])];
}

/** A journal that takes one line for each change and is compacted at start. Files lie in a folder beside it. */
export function diskStorage(stateFile: string): Storage {
  const folder = `${stateFile}.files`;
  mkdirSync(folder, { recursive: true });
  const entries = replay(stateFile);
  writeFileSync(`${stateFile}.new`, [...entries].map(([key, entry]) => lineOf(key, entry)).join(''));
  renameSync(`${stateFile}.new`, stateFile);

  const saved = [...entries.values()];
  const fileIds = new Set(saved.flatMap(filesOf));
  for (const name of readdirSync(folder)) if (/^\d+$/.test(name) && !fileIds.has(name)) rmSync(join(folder, name));

  return {
    saved,
    write: (key, entry) => appendFileSync(stateFile, lineOf(key, entry)),
    writeFile(id, data) {
      writeFileSync(join(folder, id), data);
      fileIds.add(id);
    },
    readFile: (id) => (fileIds.has(id) ? readFileSync(join(folder, id)) : undefined),
  };
}
