import { Refusal } from '../../engine/refusal.js';
import type { Seat } from '../../store/game-record.js';
import { callFor, ownSeat, seatFor, unorderedCalls } from '../../table/legal-orders.js';
import { readStance, setStance } from '../../table/orders.js';
import type { Position } from '../../table/position.js';
import { isStillOpen } from '../../table/staleness.js';
import { workOut } from '../../table/work-out.js';
import { type Buttons, picked } from '../command.js';
import { confirmMessage, draftMessage } from '../layouts/panel.js';
import { stanceMessage } from '../layouts/stance.js';
import { readStep } from '../order-ids.js';
import { textOfKey } from '../order-keys.js';
import { MOVED_ON, submit, submitTyped } from '../ordering.js';
import { panelFor } from '../own-panel.js';
import { portraitsOf } from '../portraits.js';
import { sayThen } from '../speaking.js';

export const orderButtons: Buttons = {
  async orders(context, gameId = '', turn) {
    const position = await context.position(gameId);
    return panelFor(
      context,
      position,
      Number(turn) === position.turn ? undefined : 'That turn has moved on. Here is the current one.',
    );
  },

  async actor(context, gameId = '', actor = picked(context)) {
    const position = await context.position(gameId);
    const call = position.callsOf(seatFor(position, context.userId)).find((candidate) => candidate.actor === actor);
    return panelFor(context, position, undefined, call);
  },

  async panel(context, gameId = '', part, actor = '') {
    const [position, { step, picks }] = [await context.position(gameId), readStep(part)];
    if (!isStillOpen(position.game, step, actor)) return panelFor(context, position, MOVED_ON);
    return panelFor(context, position, undefined, callFor(position, seatFor(position, context.userId), actor), picks);
  },

  async give(context, gameId = '', step, actor = '', ...key) {
    const text = await textOfKey(context.db, gameId, key);
    if (text === undefined) return panelFor(context, await context.position(gameId), MOVED_ON);
    const orders = async (position: Position, seat: Seat) => [
      await workOut(position, 'checkOrder', seat, callFor(position, seat, actor), text),
    ];
    return submit(context, { gameId, step: Number(step), actor, confirmed: true, orders });
  },

  best(context, gameId = '', step, shown) {
    const orders = async (position: Position, seat: Seat) => {
      const open = unorderedCalls(position, seat).filter(({ interrupts }) => !interrupts);
      return Promise.all(open.map((call) => workOut(position, 'botOrder', seat, call)));
    };
    return submit(context, { gameId, step: Number(step), actor: shown, orders });
  },

  async menu(context, gameId = '', part, actor = '', ...key) {
    const [position, { step, picks }] = [await context.position(gameId), readStep(part)];
    const [kind, ...rest] = picked(context).split(':');
    const text = await textOfKey(context.db, gameId, kind === 'done' || kind === 'draft' ? rest : key);
    if (text === undefined || !isStillOpen(position.game, step, actor)) return panelFor(context, position, MOVED_ON);
    const seat = seatFor(position, context.userId);
    const call = callFor(position, seat, actor);
    const ordering = { position, seat, call, picks };
    const portraits = await portraitsOf(context.db, position.game);
    if (kind === 'done') {
      const order = await workOut(position, 'checkOrder', seat, call, text);
      return confirmMessage(ordering, portraits, await workOut(position, 'withPicks', seat, order, picks));
    }
    if (kind === 'draft') return draftMessage(ordering, portraits, text);
    return draftMessage(ordering, portraits, text, rest[0] ? Number(rest[0]) : undefined, Number(rest[1]) || 0);
  },

  async typed(context, gameId = '', part, actor = '') {
    const { interaction } = context;
    const field = (id: string) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(id).trim() : '');
    const figure = (await context.position(gameId)).calls.find((call) => call.actor === actor)?.name;
    const [text, saying] = [field('text'), field('say')];
    const give = text ? () => submitTyped(context, { gameId, ...readStep(part), actor, figure, text }) : undefined;
    if (saying) return sayThen(context, { saying, gameId, figure }, give);
    if (!give) throw new Refusal('Type an order, or something to say.');
    return give();
  },

  stance(context, gameId = '', mode) {
    return context.change(gameId, async (update) => {
      const seat = ownSeat(update, context.userId);
      const stance = picked(context) ? readStance(update, seat, picked(context)) : undefined;
      await setStance(update, seat, { stance, auto: mode === undefined ? undefined : mode === 'auto' });
      return stanceMessage(update, seat);
    });
  },
};
