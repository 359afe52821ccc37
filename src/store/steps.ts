import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Audience, GameState } from '../engine/contract/rules.js';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { type Report, reportSchema } from '../engine/text/report.js';
import { inBatches } from './batches.js';
import { loadBoard, saveBoard } from './boards.js';
import { pack, unpack } from './packed.js';
import type { Db } from './store.js';

const kindSchema = z.enum(['start', 'orders', 'join', 'master', 'rewind', 'end']);
export type StepKind = z.infer<typeof kindSchema>;

export const logSchema = z.object({
  /** The turn in which the step was taken. */
  turn: z.int(),
  orders: z.array(z.object({ name: z.string(), text: z.string(), by: z.enum(['player', 'stance', 'bot']) })),
  dice: z.array(z.object({ sides: z.int(), value: z.int(), reason: z.string() })),
  /** By audience. One that was told the same as the public is left out. */
  reports: z.object({ public: reportSchema }).catchall(reportSchema),
});
export type Log = z.infer<typeof logSchema>;

export interface Step extends Log {
  readonly number: number;
  readonly kind: StepKind;
}

export const reportFor = (step: Log, audience: Audience): Report => step.reports[audience] ?? step.reports.public;

/** A step as it is stored. Packing is apart from saving, so that no transaction waits for it. */
export function packStep(ruleset: Ruleset, { number, kind, ...log }: Step, { board, ...stored }: GameState) {
  return { number, kind, turn: stored.turn, board, version: ruleset.stateVersion, log: pack(log), state: pack(stored) };
}
export type PackedStep = ReturnType<typeof packStep>;

export async function saveSteps(db: Db, gameId: string, steps: readonly PackedStep[]): Promise<void> {
  const boardIds = new Map<object, string>();
  for (const { board } of steps) boardIds.set(board, boardIds.get(board) ?? (await saveBoard(db, board)));
  const data = steps.map(({ board, ...row }) => ({ ...row, gameId, boardId: boardIds.get(board) as string }));
  await db.step.createMany({ data });
}

const STEPS_AT_ONCE = 5;

/** Steps `from` to `to`, both included. */
export async function loadSteps(db: Db, gameId: string, from: number, to: number): Promise<Step[]> {
  const where = { gameId, number: { gte: from, lte: to } };
  const rows = await db.step.findMany({
    where,
    orderBy: { number: 'asc' },
    select: { number: true, kind: true, log: true },
  });
  const steps: Step[] = [];
  const read = async (batch: typeof rows) => {
    for (const { number, kind, log } of batch)
      steps.push({ number, kind: kindSchema.parse(kind), ...unpack(logSchema, log) });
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

/** The state as step `number` left it. */
export async function loadState(db: Db, gameId: string, number: number, ruleset: Ruleset): Promise<GameState> {
  const known = recent.get(`${gameId}:${number}`);
  if (known) return known;
  const where = { gameId_number: { gameId, number } };
  const row = await db.step.findUniqueOrThrow({ where, select: { boardId: true, version: true, state: true } });
  if (row.version !== ruleset.stateVersion) throw new Error(`Game ${gameId} has state version ${row.version}`);
  const state = { ...unpack(ruleset.stateSchema, row.state), board: await loadBoard(db, row.boardId) };
  rememberState(gameId, number, state);
  return state;
}
