import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../refusal.js';

/** The text of a file: UTF-8, or what its byte-order mark says. Throws a `Refusal` for other bytes. */
export function decoded(data: Uint8Array, name = 'That file'): string {
  const encoding = getBOMEncoding(data) ?? 'utf-8';
  const refusal = (cause: string) => new Refusal(`${name} ${cause}. Save it again as UTF-8.`);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(data);
  } catch {
    throw refusal(
      encoding === 'utf-8'
        ? 'is not UTF-8 text: it may be in an older encoding, such as Windows-1252 ("ANSI")'
        : 'is UTF-16 text that is damaged or cut short',
    );
  }
  if (text.includes('\0')) throw refusal('has zero bytes: it is not text, or is UTF-16 with no byte-order mark');
  return text;
}

const FENCED = /^```[\w-]*[ \t]*$([\s\S]*?)```[ \t]*$/m;

/** Of text pasted from a chat, only the inside of its code fence, on the same line numbers. Every line end becomes \n. */
export function unfenced(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const fenced = FENCED.exec(lines);
  return fenced ? lines.slice(0, fenced.index).replace(/[^\n]/g, '') + fenced[1] : lines.replace(/^```[\w-]*$/m, '');
}
