import { html } from 'hono/html';
import { isBold, isItalic, plain, type Span } from '../engine/text/report.js';
import type { Picture } from '../render/jobs.js';

function spanInHtml(span: Span) {
  const lines = plain([span])
    .split('\n')
    .map((line, index) => html`${index > 0 && html`<br>`}${line}`);
  const words = typeof span === 'object' && 'name' in span ? html`<bdi>${lines}</bdi>` : lines;
  const slanted = isItalic(span) ? html`<em>${words}</em>` : words;
  return isBold(span) ? html`<b>${slanted}</b>` : slanted;
}

/** What `markdown` is to a post. */
export const inHtml = (spans: readonly Span[]) => spans.map(spanInHtml);

/** Gives pictures in the order asked for, until they would take more than `room` bytes. */
export function illustrator(room: number) {
  return async (make: () => Picture | Promise<Picture> | undefined) => {
    const picture = room > 0 && (await make());
    if (!picture) return '';
    const { data, extension, alt } = picture;
    const base64 = data.toString('base64');
    room -= base64.length + alt.length * 6;
    return room < 0 ? '' : html`<img alt="${alt}" src="data:image/${extension};base64,${base64}">`;
  };
}
