// Embeds, pictures and files.
import type { MessagePayload } from '../payloads.js';
import type { Embed } from '../rest/message-schema.js';
import { Link, Markdown } from './markdown.js';
import { nameOf, Picture, pathOf } from './picture.js';
import { Timestamp } from './timestamp.js';

type Attached = MessagePayload['attachments'];

export const colourOf = (colour?: number | null): string | undefined =>
  typeof colour === 'number' ? `#${colour.toString(16).padStart(6, '0')}` : undefined;

export const FileLink = ({ url, size }: { url: string; size?: number }) => (
  <a class="file" href={pathOf(url)} download={nameOf(url)}>
    {nameOf(url)} {size !== undefined && <small>{Math.ceil(size / 1024)} KB</small>}
  </a>
);

function EmbedView({ embed, files }: { embed: Embed; files: Attached }) {
  const { author, title, url, description, fields, image, thumbnail, footer, timestamp, color } = embed;
  const pictureAt = (at: string) => <Picture url={at} description={files.find((one) => one.url === at)?.description} />;
  return (
    <div class="embed" style={{ borderLeftColor: colourOf(color) }}>
      {thumbnail && <div class="thumbnail">{pictureAt(thumbnail.url)}</div>}
      {author && <b>{author.name}</b>}
      {title && (
        <div class="title">
          <Link url={url ?? ''}>
            <Markdown text={title} />
          </Link>
        </div>
      )}
      {description && <Markdown text={description} />}
      {fields && (
        <dl>
          {fields.map(({ name, value, inline }, index) => (
            <div key={index} data-inline={Boolean(inline)}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && pictureAt(image.url)}
      {(footer || timestamp) && (
        <small>
          {footer?.text} {timestamp && <Timestamp seconds={Date.parse(timestamp) / 1000} />}
        </small>
      )}
    </div>
  );
}

export function Media({ message: { attachments, embeds } }: { message: MessagePayload }) {
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  return (
    <>
      {attachments
        .filter(({ url }) => !embedded.includes(url))
        .map(({ id, url, description, size, content_type }) =>
          content_type.startsWith('image/') ? (
            <Picture key={id} url={url} description={description} />
          ) : (
            <FileLink key={id} url={url} size={size} />
          ),
        )}
      {embeds.map((embed, index) => (
        <EmbedView key={index} embed={embed} files={attachments} />
      ))}
    </>
  );
}
