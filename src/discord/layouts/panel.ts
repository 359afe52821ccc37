import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Choice } from '../../engine/contract/orders.js';
import type { Call } from '../../engine/contract/rules.js';
import { groupBy } from '../../engine/lists.js';
import { shortened } from '../../engine/text/typed-text.js';
import type { PictureJob, Portraits } from '../../render/jobs.js';
import type { Seat } from '../../store/game-record.js';
import type { LegalOrder } from '../../table/legal-orders.js';
import { waitingText } from '../../table/legal-orders.js';
import { LIMITS } from '../../table/limits.js';
import type { Position } from '../../table/position.js';
import { callBack } from '../../table/stand-ins.js';
import { workOut } from '../../table/work-out.js';
import { button, idOf, MENU_SIZE, type Option, row, section, select } from '../components.js';
import { literal, paragraphs, strong } from '../markdown.js';
import type { Message, Modal } from '../message.js';
import { OrderKeys } from '../order-keys.js';

const LETTERS = ['A', 'B', 'C', 'D'];
/** Four summaries must share one message. */
const SUMMARY_LENGTH = 300;
const GIST_LENGTH = 11;

/** One actor's order, at one step of one game. */
export interface Ordering {
  readonly position: Position;
  readonly seat: Seat;
  readonly call: Call;
}

const orderId = (action: string, { position: { game }, call }: Ordering, ...rest: string[]): string =>
  idOf(action, game.id, game.step, call.actor, ...rest);

export const summaryOf = ({ preview }: LegalOrder): string => shortened(literal(preview.summary), SUMMARY_LENGTH);

/** A label's first words. A wider button would squeeze the odds beside it on a phone. */
function gistOf(label: string): string {
  if (label.length <= GIST_LENGTH) return label;
  const words = /^.*(?= )/.exec(label.slice(0, GIST_LENGTH + 1))?.[0] ?? shortened(label, GIST_LENGTH);
  return words.replace(/(?: (?:a|an|and|at|by|for|from|in|of|the|then|to|with))*[,:]?$/, '');
}

function closeUp({ position, seat, call }: Ordering, orders: readonly LegalOrder[], portraits: Portraits): PictureJob {
  const { ruleset } = position;
  const view = position.seatView(seat);
  const centre = ruleset.focus(view, call.actor);
  const plans = orders.flatMap(({ preview: { at, traces } }, index) =>
    at === undefined ? [] : { letter: LETTERS[index] ?? '', at, traces },
  );
  const cards = ruleset.hand?.(view, call.actor);
  return {
    kind: 'map',
    scene: ruleset.scene(view),
    title: `${call.name} · turn ${position.turn}`,
    centre,
    plans,
    portraits,
    ...(cards?.length && { cards }),
  };
}

const optionOf = ({ label, hint, draft, complete }: Choice): Option => ({
  label,
  hint,
  value: `${complete ? 'done' : 'draft'}:${draft}`,
});

/** The ruleset's next choice as a menu. A long one is offered by group, and then by page. */
async function draftMenu(ordering: Ordering, keys: OrderKeys, draft: string, group?: number, page = 0) {
  const { position, seat, call } = ordering;
  const { prompt, choices } = await workOut(position, 'menu', seat, call, draft);
  const groups = [...groupBy(choices, (choice) => (choices.length > MENU_SIZE ? choice.group : undefined))];
  const entries = groups.flatMap(([name, members], index): Option[] => {
    if (group === undefined && name !== undefined) return [{ label: `${name}…`, value: `list:${index}:0` }];
    return group === undefined || group === index ? members.map(optionOf) : [];
  });
  const options = [...new Map(entries.map((option) => [option.value, option])).values()].slice(page * (MENU_SIZE - 1));
  const more = { label: 'More…', value: `list:${group ?? ''}:${page + 1}` };
  const shown = options.length > MENU_SIZE ? [...options.slice(0, MENU_SIZE - 1), more] : options;
  const keyed = shown.map(({ value, ...option }) => ({
    ...option,
    value: value.replace(/(?<=^(?:done|draft):).*/s, (text) => keys.of(text)),
  }));
  return {
    prompt,
    menu: select(
      draft || group !== undefined ? prompt : `Something else: ${prompt}`,
      orderId('menu', ordering, keys.of(draft)),
      keyed,
    ),
  };
}

/** A close-up, lettered orders with a button each, and menus for anything else. */
export async function panelMessage(ordering: Ordering, portraits: Portraits, note?: string): Promise<Message> {
  const { position, seat, call } = ordering;
  const { game } = position;
  const offered = await workOut(position, 'suggestions', seat, call);
  const given = waitingText(position, call);
  const keys = new OrderKeys(game.id);
  const calls = position.callsOf(seat);
  const unordered = calls.filter(({ actor, early }) => !early && !(actor in game.orders));
  const alarm = seat.auto && given === undefined ? callBack(position, seat, call) : undefined;
  const others = calls
    .filter((other) => other.actor !== call.actor)
    .map((other) => {
      return {
        label: other.name,
        value: other.actor,
        hint: waitingText(position, other) ?? (other.early ? 'Can be ordered ahead' : 'No order yet'),
      };
    });
  return {
    content: paragraphs(
      note,
      `${strong(call.name)} · turn ${position.turn}${call.early ? ' · ordering ahead' : ''}${game.phase === 'paused' ? ' · paused' : ''}`,
      alarm && `Your standing order has stopped: ${literal(alarm)}`,
      given && `Current order: ${literal(given)}`,
    ),
    blocks: offered.map((order, index) =>
      section(
        `${strong(order.preview.label)} · ${summaryOf(order)}`,
        button(
          `${LETTERS[index]}: ${gistOf(order.preview.label)}`,
          orderId('give', ordering, keys.of(order.text)),
          'Primary',
        ),
      ),
    ),
    keys,
    picture: closeUp(ordering, offered, portraits),
    rows: [
      ...row((await draftMenu(ordering, keys, '')).menu),
      ...row(select('Order another…', idOf('actor', game.id), others)),
      ...row(
        unordered.length > 1 && !position.actsOnArrival && button('Best for all', orderId('best', ordering), 'Success'),
        button('Type or speak', orderId('type', ordering)),
        button('Standing order', idOf('stance', game.id)),
      ),
    ],
  };
}

const backButton = ({ position, call }: Ordering) => button('Back', idOf('actor', position.game.id, call.actor));

export async function draftMessage(
  ordering: Ordering,
  portraits: Portraits,
  draft: string,
  group?: number,
  page?: number,
): Promise<Message> {
  const keys = new OrderKeys(ordering.position.game.id);
  const { prompt, menu } = await draftMenu(ordering, keys, draft, group, page);
  return {
    content: paragraphs(
      `${strong(ordering.call.name)}${draft && `: ${literal(draft.replace(/\s*;\s*/g, ' ').trim())}…`}`,
      literal(prompt),
    ),
    blocks: [],
    keys,
    picture: closeUp(ordering, [], portraits),
    rows: [...row(menu), ...row(backButton(ordering))],
  };
}

/** An order's odds and dangers, before it counts. */
export function confirmMessage(ordering: Ordering, portraits: Portraits, order: LegalOrder, note?: string): Message {
  const { warning } = order.preview;
  const keys = new OrderKeys(ordering.position.game.id);
  const id = orderId('give', ordering, keys.of(order.text));
  return {
    content: paragraphs(
      note,
      `${strong(ordering.call.name)}: ${summaryOf(order)}`,
      warning && `**Careful:** ${literal(warning)}`,
      'This order is not given until you confirm it.',
    ),
    blocks: [],
    keys,
    picture: closeUp(ordering, [order], portraits),
    rows: row(button('Confirm', id, warning ? 'Danger' : 'Success'), backButton(ordering)),
  };
}

export function typingModal(idParts: readonly string[]): Modal {
  const field = (id: string, label: string, most: number) =>
    new LabelBuilder()
      .setLabel(label)
      .setTextInputComponent(
        new TextInputBuilder().setCustomId(id).setStyle(TextInputStyle.Short).setRequired(false).setMaxLength(most),
      );
  return new ModalBuilder()
    .setCustomId(idOf('typed', ...idParts).slice(0, 100))
    .setTitle('Type or speak')
    .addLabelComponents(
      field('text', 'Your order', LIMITS.order),
      field('say', 'Something to say, in character', LIMITS.saying),
    )
    .toJSON();
}
