// Walks a message's components. The page uses this too, so it imports only types.
import type { Component } from './rest/component-schema.js';

/** Every component, however deeply it lies, in reading order. */
export const flattened = (components: readonly Component[]): Component[] =>
  components.flatMap((one) => [
    one,
    ...flattened('components' in one ? one.components : []),
    ...('accessory' in one ? [one.accessory] : []),
  ]);

export const mediaIn = (components: readonly Component[]) =>
  flattened(components).flatMap((one) => {
    if ('items' in one) return one.items.map(({ media }) => media);
    return 'file' in one ? one.file : 'media' in one ? one.media : [];
  });

/** A message's words, whether it holds them as content or as text displays. */
export const wordsIn = ({ content, components }: { content: string; components: readonly Component[] }): string =>
  [content, ...flattened(components).map((one) => ('content' in one ? one.content : ''))].filter(Boolean).join('\n');
