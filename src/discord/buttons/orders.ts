import type { Seat } from '../../store/game-record.js';
import { callFor, seatFor } from '../../table/legal-orders.js';
import { readStance, setStance } from '../../table/orders.js';
import type { Position } from '../../table/position.js';
import { isStillOpen } from '../../table/staleness.js';
import { workOut } from '../../table/work-out.js';
import { type Buttons, picked } from '../command.js';
import { confirmMessage, draftMessage } from '../layouts/panel.js';
import { stanceMessage } from '../layouts/stance.js';
import { textOfKey } from '../order-keys.js';
import { MOVED_ON, panelFor, submit, submitTyped } from '../ordering.js';
import { portraitsOf } from '../portraits.js';

export const orderButtons: Buttons = {
  async orders(ask, gameId = '', turn) {
    const position = await ask.position(gameId);
    return panelFor(
      ask,
      position,
      Number(turn) === position.turn ? undefined : 'That turn has moved on. Here is the current one.',
    );
  },

  async actor(ask, gameId = '', actor = picked(ask)) {
    const position = await ask.position(gameId);
    const call = position.callsOf(seatFor(position, ask.userId)).find((candidate) => candidate.actor === actor);
    return panelFor(ask, position, undefined, call);
  },

  async give(ask, gameId = '', step, actor = '', ...key) {
    const text = await textOfKey(ask.db, gameId, key);
    if (text === undefined) return panelFor(ask, await ask.position(gameId), MOVED_ON);
    const orders = async (position: Position, seat: Seat) => [
      await workOut(position, 'checkOrder', seat, callFor(position, seat, actor), text),
    ];
    return submit(ask, { gameId, step: Number(step), actor, confirmed: true, orders });
  },

  best(ask, gameId = '', step, shown) {
    const orders = async (position: Position, seat: Seat) => {
      const open = position.callsOf(seat).filter(({ actor, early }) => !early && !(actor in position.game.orders));
      const offers = await Promise.all(open.map((call) => workOut(position, 'suggestions', seat, call)));
      return offers.flatMap((offered) => offered.slice(0, 1));
    };
    return submit(ask, { gameId, step: Number(step), actor: shown, orders });
  },

  async menu(ask, gameId = '', step, actor = '', ...key) {
    const position = await ask.position(gameId);
    const [kind, ...rest] = picked(ask).split(':');
    const text = await textOfKey(ask.db, gameId, kind === 'done' || kind === 'draft' ? rest : key);
    if (text === undefined || !isStillOpen(position.game, Number(step), actor))
      return panelFor(ask, position, MOVED_ON);
    const seat = seatFor(position, ask.userId);
    const call = callFor(position, seat, actor);
    const ordering = { position, seat, call };
    const portraits = await portraitsOf(ask.db, position.game);
    if (kind === 'done')
      return confirmMessage(ordering, portraits, await workOut(position, 'checkOrder', seat, call, text));
    if (kind === 'draft') return draftMessage(ordering, portraits, text);
    return draftMessage(ordering, portraits, text, rest[0] ? Number(rest[0]) : undefined, Number(rest[1]) || 0);
  },

  async typed(ask, gameId = '', step, actor = '') {
    const { interaction } = ask;
    const field = (id: string) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(id) : '');
    const figure = (await ask.position(gameId)).calls.find((call) => call.actor === actor)?.name;
    return submitTyped(ask, { gameId, step: Number(step), actor, figure, text: field('text'), saying: field('say') });
  },

  stance(ask, gameId = '', mode) {
    return ask.change(gameId, async (sitting) => {
      const seat = seatFor(sitting, ask.userId);
      const stance = picked(ask) ? readStance(sitting, seat, picked(ask)) : undefined;
      await setStance(sitting, seat, { stance, auto: mode === undefined ? undefined : mode === 'auto' });
      return stanceMessage(sitting, seat);
    });
  },
};
