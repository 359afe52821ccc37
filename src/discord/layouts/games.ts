// /games
import { StringSelectMenuBuilder } from '@discordjs/builders';
import { counted } from '../../engine/text/report.js';
import { type Listing, PACES } from '../../table/listing.js';
import { button, idOf, row, textBlock } from '../components.js';
import { paragraphs } from '../markdown.js';
import type { Message } from '../message.js';
import { type Page, pageLine, pageRows } from '../paging.js';
import { entryOf } from './listing.js';

const paceMenu = (chosen: readonly string[]) =>
  new StringSelectMenuBuilder({
    custom_id: 'tell',
    placeholder: 'Tell me when a game opens at my pace…',
    min_values: 0,
    max_values: PACES.length,
    options: PACES.map(({ id, name, hint }) => ({
      label: `Tell me of ${name.toLowerCase()} games`,
      value: id,
      description: hint,
      default: chosen.includes(id),
    })),
  });

export function gamesMessage(
  listings: readonly Listing[],
  total: number,
  page: Page,
  paces: readonly string[],
  lead?: string,
): Message {
  const group = (heading: string, isRecruiting: boolean) => {
    const entries = listings.filter((listing) => listing.isRecruiting === isRecruiting).map(entryOf);
    return entries.length > 0 ? [textBlock(`### ${heading}`), ...entries] : [];
  };
  const isNoneOpen = page.number === 0 && !listings[0]?.isRecruiting;
  return {
    content: paragraphs(
      lead,
      `## ${total > 0 ? counted(total, 'game') : 'No games'} here`,
      isNoneOpen &&
        'Nobody is looking for players just now. Open a game with `/game new`, or ask below to be told of the next.',
      pageLine(page),
    ),
    blocks: [...group('Looking for players', true), ...group('To watch', false)],
    rows: [...pageRows('games', page, button('Hall of fame', idOf('fame', 'all', 0))), ...row(paceMenu(paces))],
  };
}
