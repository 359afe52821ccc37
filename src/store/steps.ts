import { LRUCache } from 'lru-cache';
import type { Board } from '../engine/board/board.js';
import type { GameState } from '../engine/contract/rules.js';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { inBatches } from './batches.js';
import { loadBoard, saveBoard } from './boards.js';
import type { Cast } from './cast.js';
import type { Game } from './game-record.js';
import { kindSchema, namedLog, type Step, storedLog, storedLogSchema } from './logs.js';
import { inflated, pack, unpack, validated } from './packed.js';
import type { Db } from './store.js';

/** A step as it is stored. Packing is apart from saving, so that no transaction waits for it. */
export function packStep(ruleset: Ruleset, cast: Cast, step: Step, { board, ...stored }: GameState) {
  const { number, kind } = step;
  const log = storedLog(cast, step);
  return { number, kind, turn: stored.turn, board, version: ruleset.stateVersion, log: pack(log), state: pack(stored) };
}
export type PackedStep = ReturnType<typeof packStep>;

export async function saveSteps(db: Db, gameId: string, steps: readonly PackedStep[]): Promise<void> {
  const boardIds = new Map<object, string>();
  for (const { board } of steps) boardIds.set(board, boardIds.get(board) ?? (await saveBoard(db, board)));
  // Prisma keeps the plan of a `create`, but compiles each `createMany` anew.
  for (const { board, ...row } of steps)
    await db.step.create({
      data: { ...row, gameId, boardId: boardIds.get(board) as string },
      select: { number: true },
    });
}

const STEPS_AT_ONCE = 5;

/** Steps `from` to `to`, both included. */
export async function loadSteps(db: Db, { id: gameId, cast }: Game, from: number, to: number): Promise<Step[]> {
  const where = { gameId, number: { gte: from, lte: to } };
  const rows = await db.step.findMany({
    where,
    orderBy: { number: 'asc' },
    select: { number: true, kind: true, log: true },
  });
  const steps: Step[] = [];
  const read = async (batch: typeof rows) => {
    for (const { number, kind, log } of batch)
      steps.push({ number, kind: kindSchema.parse(kind), ...namedLog(cast, unpack(storedLogSchema, log)) });
  };
  await inBatches(rows, read, STEPS_AT_ONCE);
  return steps;
}

/** For each turn, the latest step that led into it. */
export async function turnOpeners(db: Db, gameId: string): Promise<Map<number, number>> {
  const rows = await db.step.findMany({
    where: { gameId },
    orderBy: { number: 'asc' },
    select: { number: true, turn: true },
  });
  return new Map(rows.filter((row, index) => row.turn !== rows[index - 1]?.turn).map((row) => [row.turn, row.number]));
}

/** A committed step's state changes only when someone is forgotten, which empties this. */
const recent = new LRUCache<string, GameState>({ max: 50 });

export const forgetStates = (): void => recent.clear();

export function rememberState(gameId: string, number: number, state: GameState): void {
  recent.set(`${gameId}:${number}`, state);
}

export function readState(
  ruleset: Ruleset,
  { version, state }: { version: number; state: Uint8Array },
  board: Board,
): GameState {
  const stored = inflated(state);
  const current = version === ruleset.stateVersion ? stored : ruleset.upgrade(stored, version, board);
  return { ...validated(ruleset.stateSchema, current), board };
}

/** The state as step `number` left it. */
export async function loadState(db: Db, gameId: string, number: number, ruleset: Ruleset): Promise<GameState> {
  const known = recent.get(`${gameId}:${number}`);
  if (known) return known;
  const where = { gameId_number: { gameId, number } };
  const row = await db.step.findUniqueOrThrow({ where, select: { boardId: true, version: true, state: true } });
  const state = readState(ruleset, row, await loadBoard(db, row.boardId));
  rememberState(gameId, number, state);
  return state;
}
