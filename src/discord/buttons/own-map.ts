import { type Job, jobsIn } from '../../background/job.js';
import { inBackground } from '../../background/pool.js';
import { type Board, fingerprint } from '../../engine/board/board.js';
import { Refusal } from '../../engine/refusal.js';
import { loadBoard, saveBoard } from '../../store/boards.js';
import { mustBeReplannable } from '../../table/replan.js';
import { type Buttons, type Forms, type Press, picked } from '../command.js';
import { fitFor, likelyPartySize, mustBeAsBefore } from '../fitting.js';
import { EDIT_FIELDS, editsModal, mapPanel, roleMenu } from '../layouts/own-map.js';
import type { Message } from '../message.js';
import { limitRate } from '../rate.js';

const maps = jobsIn<typeof import('../../maps/import.js')>('maps/import');
const edits = jobsIn<typeof import('../../maps/edits.js')>('maps/edits');

async function lobbyOf(context: Press, gameId: string) {
  const lobby = await context.position(gameId);
  mustBeReplannable(lobby, context.person);
  const { game } = lobby;
  if (!game.boardId) throw new Refusal('This game no longer has a map of its own. Press Settings to attach one.');
  return { lobby, game, board: await loadBoard(context.db, game.boardId) };
}

/** A change that leaves no game to play is refused, and the map stays as it was. */
async function changeMap(context: Press, gameId: string, change: (board: Board) => Job<Board>): Promise<Message> {
  const { lobby, game: before, board: old } = await lobbyOf(context, gameId);
  limitRate('heavy', context.userId);
  const board = await inBackground(context.userId, change(old));
  const fit = await fitFor(context, before, board, likelyPartySize(lobby));
  const game = await context.change(gameId, (update) => {
    mustBeReplannable(update, context.person);
    mustBeAsBefore(before, update.game);
    update.writes.push((db) => saveBoard(db, board));
    return Object.assign(update.game, { boardId: fingerprint(board), scenario: fit.scenario, fit });
  });
  return mapPanel(game, board, 'Saved.');
}

export const ownMapForms: Forms = {
  async 'map-form'(context, gameId = '') {
    const { game, board } = await lobbyOf(context, gameId);
    return editsModal(game, board);
  },
};

export const ownMapButtons: Buttons = {
  async 'own-map'(context, gameId = '') {
    const { game, board } = await lobbyOf(context, gameId);
    return mapPanel(game, board);
  },

  async 'map-edits'(context, gameId = '') {
    const { interaction } = context;
    if (!interaction.isModalSubmit()) throw new Refusal('Press Change the map in the lobby.');
    const typed = Object.keys(EDIT_FIELDS).map((field) => [field, interaction.fields.getTextInputValue(field).trim()]);
    return changeMap(context, gameId, (board) => edits('edited', board, Object.fromEntries(typed)));
  },

  'map-water': (context, gameId = '') =>
    changeMap(context, gameId, (board) => edits('edited', board, { ...board.origin?.edits, water: 'blue' })),

  'map-layer': async (context, gameId = '') => roleMenu((await lobbyOf(context, gameId)).game, picked(context)),

  'map-role': (context, gameId = '', ...layer) =>
    changeMap(context, gameId, (board) => maps('withLayer', board, layer.join(':'), picked(context))),
};
