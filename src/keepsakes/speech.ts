// Speech, as a story tells it.
import { html } from 'hono/html';
import { formatted } from '../engine/text/formatted.js';
import { bold, type Span, text } from '../engine/text/report.js';
import type { Picture } from '../render/jobs.js';
import type { Said } from '../store/speeches.js';
import { inHtml } from './html.js';

/** Whose words they are: the character's, and always the member's. */
export function creditOf({ speaker, player, audience }: Said): Span[] {
  const aside = audience === 'public' ? '' : ', to their side';
  if (speaker === null) return text`${bold(player)} narrates${aside}`;
  return text`${bold(speaker)}${speaker === player ? '' : ` (${player})`}${aside}`;
}

export const speechInHtml = (speech: Said) =>
  html`<p><bdi>${inHtml(creditOf(speech))}</bdi><br><bdi>${inHtml(formatted(speech.words))}</bdi></p>`;

export const pictureWith = ({ picture, player }: Said): Picture | undefined =>
  picture ? { data: Buffer.from(picture), extension: 'webp', alt: `A picture from ${player}` } : undefined;
