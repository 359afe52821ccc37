import { EventEmitter } from 'node:events';
import { Refusal } from '../engine/refusal.js';
import { oneAtATime } from '../one-at-a-time.js';
import { Conflict } from '../store/conflict.js';
import { loadGame } from '../store/games.js';
import { newId } from '../store/ids.js';
import { rememberState } from '../store/steps.js';
import type { Db, Store } from '../store/store.js';
import { CampChange } from './camp-change.js';
import { stateOf } from './position.js';
import { Sitting, StepFailure } from './sitting.js';

export const NO_SUCH_GAME = 'That game is not on this server, or no longer exists.';

const MOST_TRIES = 10;

type Act<On, T> = (on: On) => T | Promise<T>;

/**
 * Runs changes, one at a time for each game or campaign. A change is worked out with no transaction open, so a slow one
 * holds up nothing else, and is then saved in one. Its `act` may be run again, and so must touch nothing but the change.
 */
export class Table extends EventEmitter<{ changed: []; fault: [error: unknown, reference: string] }> {
  private readonly inTurn = oneAtATime();

  constructor(readonly store: Store) {
    super();
  }

  /** If `act` throws, nothing has changed. */
  change<T>(gameId: string, act: Act<Sitting, T>): Promise<T> {
    return this.sit(gameId, (db) => this.open(db, gameId, true), act);
  }

  /** Like `change`, for what touches only a game's record, and must work even if its position cannot be read. */
  changeRecord<T>(gameId: string, act: Act<Sitting, T>): Promise<T> {
    return this.sit(gameId, (db) => this.open(db, gameId, false), act);
  }

  /** Like `change`, for a sitting that `open` makes. If a step fails, the rest of the change stands and the game pauses. */
  sit<T>(key: string, open: (db: Db) => Promise<Sitting>, act: Act<Sitting, T>): Promise<T> {
    const attempt = async (fault?: string) => {
      const sitting = await open(this.store.db);
      sitting.fault = fault;
      const result = await act(sitting);
      this.store.ledger.add(sitting.learnt);
      await this.store.write((db) => sitting.save(db));
      if (sitting.steps.length > 0) rememberState(sitting.game.id, sitting.game.step, sitting.state);
      if (sitting.statusChanged || sitting.posts.length > 0) this.emit('changed');
      return result;
    };
    return this.alone(key, () =>
      attempt().catch((error) =>
        error instanceof StepFailure ? attempt(this.report(error.cause)) : Promise.reject(error),
      ),
    );
  }

  changeCamp<T>(id: string, act: Act<CampChange, T>): Promise<T> {
    return this.alone(id, async () => {
      const change = await CampChange.open(this.store.db, id);
      const result = await act(change);
      await this.write((db) => change.save(db));
      return result;
    });
  }

  /** Any other transaction that may queue posts. */
  async write<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const result = await this.store.write(work);
    this.emit('changed');
    return result;
  }

  /** Has a failure logged, and gives the reference by which players can point the host to it. */
  report(error: unknown): string {
    const reference = newId();
    this.emit('fault', error, reference);
    return reference;
  }

  /** Runs `work` between changes to a game, a campaign or a user. A campaign is changed by its game too, so it may take a retry. */
  alone<T>(key: string, work: () => Promise<T>): Promise<T> {
    const attempt = (tries: number): Promise<T> =>
      work().catch((error) =>
        error instanceof Conflict && tries < MOST_TRIES ? attempt(tries + 1) : Promise.reject(error),
      );
    return this.inTurn(key, () => attempt(1));
  }

  private async open(db: Db, id: string, withState: boolean): Promise<Sitting> {
    const stored = await loadGame(db, id);
    if (!stored) throw new Refusal(NO_SUCH_GAME);
    return new Sitting(db, stored.game, withState ? await stateOf(db, stored.game) : undefined, stored.record);
  }
}
