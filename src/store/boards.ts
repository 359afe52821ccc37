import { LRUCache } from 'lru-cache';
import { type Board, boardSchema, fingerprint } from '../engine/board/board.js';
import { pack, unpack } from './packed.js';
import type { Db } from './store.js';

/** Handing out the same object again keeps the routes and sight lines derived from it. */
const recent = new LRUCache<string, Board>({
  maxSize: 16_000_000,
  sizeCalculation: (board) => board.ground.length * 100 + (board.backdrop?.length ?? 0),
});

export async function saveBoard(db: Db, board: Board): Promise<string> {
  const id = fingerprint(board);
  if ((await db.board.count({ where: { id } })) === 0) await db.board.createMany({ data: [{ id, data: pack(board) }] });
  recent.set(id, board);
  return id;
}

export async function loadBoard(db: Db, id: string): Promise<Board> {
  const board = recent.get(id) ?? unpack(boardSchema, (await db.board.findUniqueOrThrow({ where: { id } })).data);
  recent.set(id, board);
  return board;
}
