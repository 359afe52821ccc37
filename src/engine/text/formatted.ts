// The one reader of what people write: speech, narration and the text of packs.
import MarkdownIt from 'markdown-it';
import { plain, type Span, type Style, styled, styleOf } from './report.js';
import { shortened } from './typed-text.js';

const parser = new MarkdownIt('zero').enable(['emphasis', 'escape']);

/** Bold, italics and line breaks are kept. Any other markup stays the text that it was typed as. */
export function formatted(written: string): Span[] {
  if (!/[*_\\]/.test(written)) return written ? [written] : [];
  const depth = { strong: 0, em: 0 };
  return (parser.parseInline(written, {})[0]?.children ?? []).flatMap(({ type, tag, nesting, content }) => {
    if (tag === 'strong' || tag === 'em') depth[tag] += nesting;
    const words = type === 'hardbreak' ? '\n' : content;
    return words ? styled(words, { isBold: depth.strong > 0, isItalic: depth.em > 0 }) : [];
  });
}

/** Adds a style to any that a span has. A name stays a name. */
export const restyled = (span: Span, style: Style): Span =>
  typeof span === 'object' && 'name' in span
    ? { ...span, ...style }
    : styled(plain([span]), { ...styleOf(span), ...style });

/** Divides spans at their line breaks, and between words wherever a line would be longer than `most`. */
export function linesIn(spans: readonly Span[], most = Infinity): Span[][] {
  const lines: Span[][] = [[]];
  let length = 0;
  const add = (span: Span) => {
    const size = plain([span]).length;
    if (length > 0 && length + size > most) breakLine();
    lines.at(-1)?.push(span);
    length += size;
  };
  const breakLine = () => {
    lines.push([]);
    length = 0;
  };
  for (const span of spans) {
    if (typeof span === 'object' && 'name' in span) {
      add(span);
      continue;
    }
    const style = styleOf(span);
    for (const [index, line] of plain([span]).split('\n').entries()) {
      if (index > 0) breakLine();
      for (const piece of piecesOf(line, most)) add(styled(piece, style));
    }
  }
  return lines;
}

function piecesOf(line: string, most: number): string[] {
  if (line.length <= most) return line ? [line] : [];
  const end = line.lastIndexOf(' ', most - 1) + 1 || shortened(line, most).length - 1 || most;
  return [line.slice(0, end), ...piecesOf(line.slice(end), most)];
}
