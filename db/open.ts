import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { messageOf, UserError } from '../common/errors.ts';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** "LADR", in the file's header. */
const APPLICATION_ID = 0x4c414452;
const LOCK_PATIENCE_MS = 120_000;
const MIGRATIONS = fileURLToPath(new URL('migrations', import.meta.url));

/**
 * Opens a database, creating it or migrating it as needed: to the present format, or only as far as `format`. It keeps
 * SQLite's rollback journal, because WAL needs shared memory that network file systems lack.
 */
export function openDatabase(file: string, { format, name = file }: { format?: number; name?: string } = {}): Database {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(file, { timeout: LOCK_PATIENCE_MS });
    migrate(client, name, format);
    return drizzle(client);
  } catch (error) {
    client?.close();
    if (/bindings file|NODE_MODULE_VERSION/.test(messageOf(error))) {
      throw new UserError(
        'The SQLite library is not built for this Node.',
        'With pnpm, run `pnpm approve-builds` and `pnpm rebuild`; with npm, `npm rebuild better-sqlite3`.',
      );
    }
    if (!(error instanceof Sqlite.SqliteError) || error.code === 'SQLITE_FULL') throw error;
    throw new UserError(
      `Cannot open ${name}: ${messageOf(error)}.`,
      'It was left as it is. Restore it from a copy, or choose another --home.',
    );
  }
}

/** For a database that this Ladder has just written. */
export function openToRead(file: string): Database {
  return drizzle(new Sqlite(file, { readonly: true }));
}

/** The number of migrations that it has been through. */
export function formatOf({ $client }: Pick<Database, '$client'>): number {
  return $client.pragma('user_version', { simple: true }) as number;
}

/** Runs `work` holding the write lock from the start, so that what it reads cannot change before it writes. */
export function exclusively<Result>(database: Database, work: () => Result): Result {
  return database.$client.transaction(work).immediate();
}

/** Runs `work` on one unchanging view of the database. */
export function consistently<Result>(database: Database, work: () => Result): Result {
  return database.$client.transaction(work).deferred();
}

/** Drizzle's own migrator reads the format before it takes the lock, so runners that start together collide. */
export function migrate(client: Sqlite.Database, name: string, format?: number): void {
  const migrations = readMigrationFiles({ migrationsFolder: MIGRATIONS }).map(({ sql }) => sql.join('\n'));
  const target = format ?? migrations.length;
  const pending = (): string[] => {
    const present = formatOf({ $client: client });
    const isOurs = client.pragma('application_id', { simple: true }) === APPLICATION_ID;
    if (!isOurs && (present !== 0 || client.prepare('select 1 from sqlite_master').get())) {
      throw new UserError(`${name} is another program's database.`, 'It was left as it is. Choose another --home.');
    }
    if (Math.max(present, target) <= migrations.length) return migrations.slice(present, target);
    throw new UserError(
      `${name} was written by a newer Ladder: its format is ${Math.max(present, target)}, and this one reads up to ${migrations.length}.`,
      'It was left as it is. Upgrade Ladder to read it.',
    );
  };
  if (client.transaction(pending).deferred().length === 0) return;
  const apply = (): void => {
    for (const migration of pending()) client.exec(migration);
    client.pragma(`application_id = ${APPLICATION_ID}`);
    client.pragma(`user_version = ${target}`);
  };
  client.transaction(apply).immediate();
}
