// A message's components, laid out.
import type { MessagePayload } from '../payloads.js';
import type { Component } from '../rest/component-schema.js';
import { Control } from './controls.js';
import { Markdown } from './markdown.js';
import { colourOf, FileLink } from './media.js';
import { Picture } from './picture.js';

const TYPE = { row: 1, section: 9, text: 10, thumbnail: 11, gallery: 12, file: 13, separator: 14, box: 17 } as const;

function ComponentView({ message, component }: { message: MessagePayload; component: Component }) {
  const inner = 'components' in component && <Components message={message} components={component.components} />;
  switch (component.type) {
    case TYPE.row:
      return <div class="row">{inner}</div>;
    case TYPE.text:
      return <Markdown text={component.content} />;
    case TYPE.section:
      return (
        <div class="section">
          <div class="words">{inner}</div>
          <ComponentView message={message} component={component.accessory} />
        </div>
      );
    case TYPE.thumbnail:
      return <Picture url={component.media.url} description={component.description} />;
    case TYPE.gallery:
      return (
        <div class="gallery">
          {component.items.map(({ media, description }) => (
            <Picture key={media.url} url={media.url} description={description} />
          ))}
        </div>
      );
    case TYPE.file:
      return <FileLink url={component.file.url} />;
    case TYPE.separator:
      return <hr data-divider={component.divider ?? true} data-spacing={component.spacing} />;
    case TYPE.box:
      return (
        <div class="container" style={{ borderLeftColor: colourOf(component.accent_color) }}>
          {inner}
        </div>
      );
    default:
      return <Control message={message} component={component} />;
  }
}

export const Components = ({ message, components }: { message: MessagePayload; components: readonly Component[] }) => (
  <>
    {components.map((component, index) => (
      <ComponentView
        key={('custom_id' in component && component.custom_id) || index}
        message={message}
        component={component}
      />
    ))}
  </>
);
