// Discord's markdown as elements. Text only ever becomes text nodes.
import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { type ComponentChildren, h } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { linkTo, useSession } from './session.js';
import { Timestamp } from './timestamp.js';

type Rule = NonNullable<(typeof rulesExtended)[string]>;
type Node = ReturnType<typeof parse>[number];

const atLineStart =
  (pattern: RegExp): Rule['match'] =>
  (source, state) =>
    !state.prevCapture || state.prevCapture[0].endsWith('\n') ? pattern.exec(source) : null;

const lineRule = (pattern: RegExp): Rule => ({
  order: 0,
  match: atLineStart(pattern),
  parse: ([, marker, rest = ''], inner, state) => ({ marker, content: inner(rest, { ...state, prevCapture: ['x'] }) }),
});

// The library has no lists, and misses a heading or subtext that follows a quote or a blank line.
const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +(.+)\n?/),
  subtext: lineRule(/^(-#) +(.+)\n?/),
  bullet: lineRule(/^( *)[-*] +(.+)\n?/),
});

const TAGS: Record<string, string> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
};

export function Link({ url, children }: { url: string; children: ComponentChildren }) {
  if (!/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function ChannelMention({ id }: { id: string }) {
  const { channels, userId } = useSession().screen;
  const channel = channels.find((one) => one.id === id);
  if (!channel) return <span class="mention">#unknown</span>;
  return (
    <a class="mention" href={linkTo(userId, id)}>
      #<bdi>{channel.name}</bdi>
    </a>
  );
}

function UserMention({ id }: { id: string }) {
  const user = useSession().screen.users.find((one) => one.id === id);
  return <bdi class="mention">@{user?.name ?? 'unknown-user'}</bdi>;
}

function RoleMention({ id }: { id: string }) {
  const role = useSession().screen.roles.find((one) => one.id === id);
  return <bdi class="mention">@{role?.name ?? 'deleted-role'}</bdi>;
}

function Spoiler({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState(false);
  if (shown) return <span>{children}</span>;
  return (
    <button type="button" class="spoiler" aria-label="Spoiler" onClick={() => setShown(true)}>
      {children}
    </button>
  );
}

function element(node: Node): ComponentChildren {
  const inner = Array.isArray(node.content) ? node.content.map(element) : node.content;
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'heading':
      return h(`h${node.marker.length + 2}`, null, inner);
    case 'bullet':
      return <div class={node.marker ? 'bullet nested' : 'bullet'}>{inner}</div>;
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink':
      return <Link url={node.target}>{inner}</Link>;
    case 'user':
      return <UserMention id={node.id} />;
    case 'channel':
      return <ChannelMention id={node.id} />;
    case 'role':
      return <RoleMention id={node.id} />;
    case 'everyone':
    case 'here':
      return <span class="mention">@{node.type}</span>;
    case 'slashCommand':
      return <span class="mention">/{node.fullName}</span>;
    case 'timestamp':
      return <Timestamp seconds={Number(node.timestamp)} style={node.format} />;
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    default: {
      const tag = TAGS[node.type];
      return tag ? h(tag, null, inner) : inner;
    }
  }
}

export function Markdown({ text }: { text: string }) {
  const nodes = useMemo(() => parse(text, { inline: true }), [text]);
  return <div class="markdown">{nodes.map(element)}</div>;
}
