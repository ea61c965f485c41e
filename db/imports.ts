import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { UserError } from '../common/errors.ts';
import { type Database, exclusively } from './open.ts';
import { type Import, type ImportedRow, importedRows, imports, withdrawals } from './schema.ts';

export type NewRow = Omit<ImportedRow, 'id' | 'importId'>;

export interface ImportRecord extends Import {
  withdrawal: { withdrawnAt: number; reason: string } | null;
}

export function readImports(database: Database, study: string): ImportRecord[] {
  const rows = database
    .select()
    .from(imports)
    .leftJoin(withdrawals, eq(withdrawals.importId, imports.id))
    .where(eq(imports.study, study))
    .orderBy(imports.id)
    .all();
  return rows.map((row) => ({ ...row.imports, withdrawal: row.withdrawals }));
}

/** The rows of a study's imports that have not been withdrawn, oldest first. */
export function standingRows(database: Database, study: string): ImportedRow[] {
  return database
    .select(getTableColumns(importedRows))
    .from(importedRows)
    .innerJoin(imports, eq(imports.id, importedRows.importId))
    .leftJoin(withdrawals, eq(withdrawals.importId, imports.id))
    .where(and(eq(imports.study, study), isNull(withdrawals.importId)))
    .orderBy(importedRows.id)
    .all();
}

/** Returns the import's id. */
export function recordImport(database: Database, entry: Omit<Import, 'id'>, rows: readonly NewRow[]): number {
  return exclusively(database, () => {
    const { id } = database.insert(imports).values(entry).returning().get();
    const { id: _id, ...columns } = getTableColumns(importedRows);
    const placeholders = Object.fromEntries(Object.keys(columns).map((key) => [key, sql.placeholder(key)]));
    const insert = database
      .insert(importedRows)
      .values(placeholders as Record<keyof typeof columns, ReturnType<typeof sql.placeholder>>)
      .prepare();
    for (const row of rows) insert.run({ ...row, importId: id });
    return id;
  });
}

export function withdrawImport(database: Database, id: number, reason: string): Import {
  const entry = database.select().from(imports).where(eq(imports.id, id)).get();
  if (!entry) throw new UserError(`There is no import ${id} in this home.`, '`ladder status STUDY` lists them.');
  database.insert(withdrawals).values({ importId: id, withdrawnAt: Date.now(), reason }).onConflictDoNothing().run();
  return entry;
}
