// Lists that are read from the database a page at a time.
import { type Press, picked } from './command.js';
import { button, idOf, MENU_SIZE, row, select } from './components.js';
import type { Row } from './message.js';

export interface Page {
  /** From 0. */
  readonly number: number;
  readonly count: number;
  readonly skip: number;
  readonly take: number;
}

/** The page nearest to the one that is wanted, since a list can shrink between two taps. */
export function pageOf(wanted: number, total: number, take: number): Page {
  const count = Math.max(1, Math.ceil(total / take));
  const number = Math.max(0, Math.min(Math.trunc(wanted) || 0, count - 1));
  return { number, count, skip: number * take, take };
}

/** From the last part of a button's id, or from the menu. */
export const wantedPage = (context: Press, part?: string): number => Number(picked(context) || part);

export const pageLine = ({ number, count }: Page): string | false => count > 1 && `-# Page ${number + 1} of ${count}`;

/** `id` with a page's number added leads to that page. A long list also gets a menu of evenly spaced pages. */
export function pageRows(id: string, { number, count }: Page, ...others: Parameters<typeof row>): Row[] {
  const stops = Math.min(count, MENU_SIZE);
  const options = Array.from({ length: count > 3 ? stops : 0 }, (_, stop) => {
    const page = Math.round((stop * (count - 1)) / (stops - 1));
    return { label: `Page ${page + 1}`, value: String(page) };
  });
  return [
    ...row(
      number > 0 && button('Back', idOf(id, number - 1)),
      number < count - 1 && button('More', idOf(id, number + 1)),
      ...others,
    ),
    ...row(select('Go to a page…', idOf(id, 'menu'), options)),
  ];
}
