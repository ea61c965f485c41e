/**
 * A snapshot is a public copy as text that git can diff: a header line, then for each table a line that names its
 * columns and a line per row. It loads into the schema of its own format and is then migrated like any database.
 */
import { readFileSync } from 'node:fs';
import { getTableName } from 'drizzle-orm';
import { z } from 'zod';
import { messageOf, UserError } from '../common/errors.ts';
import { writeAtomically } from '../common/files.ts';
import { copyTables, TABLES, withAttached } from './copy.ts';
import { type Database, formatOf, migrate, openDatabase } from './open.ts';

export const SNAPSHOT_FILE = 'snapshot.jsonl';

const identifier = z.string().regex(/^\w+$/);
const header = z.object({ snapshot: z.literal('ladder'), format: z.int().positive(), lines: z.int() });
const section = z.object({ table: identifier, columns: z.array(identifier) });

export function writeSnapshot(file: string, copy: Database): void {
  const lines = TABLES.flatMap((table) => {
    const query = copy.$client.prepare(`select * from ${getTableName(table)} order by rowid`).raw();
    return [{ table: getTableName(table), columns: query.columns().map(({ name }) => name) }, ...query.all()];
  });
  const first = { snapshot: 'ladder', format: formatOf(copy), lines: lines.length + 1 };
  writeAtomically(file, `${[first, ...lines].map((line) => JSON.stringify(line)).join('\n')}\n`);
}

export function loadSnapshot(file: string): Database {
  const lines = new TextDecoder().decode(readFileSync(file)).trimEnd().split('\n');
  let at = 0;
  try {
    const { data } = header.safeParse(JSON.parse(lines[0]));
    if (!data) throw new Error('this is not the header of a snapshot');
    const database = openDatabase(':memory:', { format: data.format, name: file });
    database.$client.transaction(() => {
      let insert: { run(row: unknown[]): unknown } | undefined;
      for (at = 1; at < lines.length; at++) {
        const line = JSON.parse(lines[at]);
        if (Array.isArray(line) && insert) insert.run(line);
        else {
          const { table, columns } = section.parse(line);
          insert = database.$client.prepare(
            `insert into ${table} ("${columns.join('", "')}") values (${columns.map(() => '?').join(', ')})`,
          );
        }
      }
    })();
    if (lines.length !== data.lines)
      throw new Error(`the file has ${lines.length} lines, but its header promises ${data.lines}`);
    migrate(database.$client, file);
    return database;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${file}:${at + 1}: ${messageOf(error)}.`,
      'A snapshot is not for editing or merging. Restore it from git, or run `ladder freeze` again.',
    );
  }
}

/** Adds a snapshot's records to a home, numbered after those already there. Returns how many executions and imports it added. */
export function restoreSnapshot(snapshot: Database, home: Database): number {
  return withAttached(snapshot, home.$client.name, () => {
    const number = (query: string): number => snapshot.$client.prepare(query).pluck().get() as number;
    const total = number('select (select count(*) from main.executions) + (select count(*) from main.imports)');
    const known =
      number(`select (select count(*) from main.executions where folder in (select folder from other.executions))
      + (select count(*) from main.imports where token in (select token from other.imports))`);
    if (known === total) return 0;
    if (known > 0)
      throw new UserError('This home already holds part of the snapshot.', 'Take the snapshot into a new --home.');

    const highest = (table: string): number => number(`select coalesce(max(id), 0) from other.${table}`);
    const samePlan = number(
      'select coalesce((select id from other.plans where digest = (select digest from main.plans)), 0)',
    );
    const plan = String(samePlan || highest('plans') + 1);
    const [invocations, executions, imports] = ['invocations', 'executions', 'imports'].map(highest);
    const moved = { execution_id: `execution_id + ${executions}` };
    copyTables(snapshot, 'main', {
      plans: { where: String(!samePlan), set: { id: plan } },
      recipes: { where: 'hash not in (select hash from other.recipes)' },
      slots: { where: String(!samePlan), set: { id: 'null', plan_id: plan } },
      invocations: { set: { id: `id + ${invocations}`, plan_id: plan } },
      executions: {
        set: {
          id: `id + ${executions}`,
          invocation_id: `invocation_id + ${invocations}`,
          parent_id: `parent_id + ${executions}`,
          resumes_id: `resumes_id + ${executions}`,
        },
      },
      outcomes: { set: { id: 'null', ...moved } },
      metrics: { set: moved },
      checkpoints: { set: { id: 'null', ...moved } },
      figures: { set: moved },
      steps: { set: moved },
      imports: { set: { id: `id + ${imports}` } },
      imported_rows: { set: { id: `id + ${highest('imported_rows')}`, import_id: `import_id + ${imports}` } },
      withdrawals: { set: { import_id: `import_id + ${imports}` } },
    });
    return total;
  });
}
