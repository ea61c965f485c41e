import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDiskFull, UserError } from '../../common/errors.ts';
import { Ledger } from '../../db/ledger.ts';
import { type Database, openDatabase } from '../../db/open.ts';
import type { Execution } from '../../db/schema.ts';
import { refuseSecondHost } from './presence.ts';

export const DATABASE_FILE = 'runs.sqlite';
/** Space set aside, and given up when the disk fills so that this can still be recorded. */
const RESERVE_BYTES = 4 * 2 ** 20;

/** The folder that holds the database, the executions' folders and the caches. */
export class Home {
  readonly database: Database;
  readonly ledger: Ledger;
  readonly #reserve: string;

  /** Unless `mayCreate`, a home with no database reads as empty and is left so. */
  constructor(
    readonly path: string,
    { mayCreate }: { mayCreate: boolean },
  ) {
    refuseSecondHost(path);
    const file = join(path, DATABASE_FILE);
    if (mayCreate) mkdirSync(path, { recursive: true });
    this.database = openDatabase(mayCreate || existsSync(file) ? file : ':memory:');
    this.ledger = new Ledger(this.database);
    this.#reserve = join(path, 'reserve');
  }

  get cache(): string {
    return join(this.path, 'cache');
  }

  folderOf({ folder }: Pick<Execution, 'folder'>): string {
    return join(this.path, 'executions', folder);
  }

  /** Sets the reserve aside, which fails if the disk is all but full. */
  requireRoom(): void {
    if (statSync(this.#reserve, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
    if (this.#fits(this.#reserve, RESERVE_BYTES) && !this.isFull()) return;
    throw new UserError(
      `The disk that holds ${this.path} is full.`,
      'Free some space and run again; finished work is kept.',
    );
  }

  /** Tries a small write, because a quota does not show in a file system's free space. If it fails, frees the reserve. */
  isFull(): boolean {
    const probe = `${this.#reserve}.${process.pid}.probe`;
    const fits = this.#fits(probe, 2 ** 18);
    rmSync(fits ? probe : this.#reserve, { force: true });
    return !fits;
  }

  /** Runs a write to the database, and again on the reserve if the disk is full. */
  withRoom<Result>(write: () => Result): Result {
    try {
      return write();
    } catch (error) {
      if (!this.isFull()) throw error;
      return write();
    }
  }

  #fits(file: string, bytes: number): boolean {
    try {
      writeFileSync(file, Buffer.alloc(bytes));
      return true;
    } catch (error) {
      rmSync(file, { force: true });
      if (isDiskFull(error)) return false;
      throw error;
    }
  }
}
