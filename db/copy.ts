/** Copying records between databases inside SQLite, which is a hundred times faster than passing them through here. */
import { getTableColumns, getTableName } from 'drizzle-orm';
import type { Database } from './open.ts';
import * as schema from './schema.ts';

/** Every table, each after those that it refers to. */
export const TABLES = [
  schema.plans,
  schema.recipes,
  schema.slots,
  schema.invocations,
  schema.executions,
  schema.outcomes,
  schema.metrics,
  schema.checkpoints,
  schema.figures,
  schema.steps,
  schema.imports,
  schema.importedRows,
  schema.withdrawals,
];

export type TableName = (typeof TABLES)[number]['_']['name'];

/** For one table: a condition on its rows, and SQL expressions for the columns that are not copied as they are. */
export interface CopyRule {
  where?: string;
  set?: Record<string, string>;
}

/** Runs `work` in one transaction, with the database in `file` attached under the name "other". */
export function withAttached<Result>(database: Database, file: string, work: () => Result): Result {
  database.$client.prepare('attach database ? as other').run(file);
  try {
    return database.$client.transaction(work)();
  } finally {
    database.$client.exec('detach database other');
  }
}

export function copyTables(database: Database, from: 'main' | 'other', rules: Record<TableName, CopyRule>): void {
  const to = from === 'main' ? 'other' : 'main';
  for (const table of TABLES) {
    const name = getTableName(table);
    const { where = 'true', set = {} } = rules[name];
    const columns = Object.values(getTableColumns(table)).map((column) => column.name);
    const values = columns.map((column) => set[column] ?? `"${column}"`);
    database.$client.exec(
      `insert into ${to}.${name} ("${columns.join('", "')}") select ${values.join(', ')} from ${from}.${name} where ${where} order by rowid`,
    );
  }
}
