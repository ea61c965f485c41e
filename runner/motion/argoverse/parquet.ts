import { readFileSync } from 'node:fs';
import { parquetMetadata, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { z } from 'zod';
import { messageOf, UserError } from '../../../common/errors.ts';
import { validated } from '../../../common/validate.ts';

/** The columns that `row` names, of every row of a Parquet file. */
export async function readParquet<Row extends z.ZodObject>(
  path: string,
  row: Row,
  fix: string,
): Promise<z.output<Row>[]> {
  const file = new Uint8Array(readFileSync(path)).buffer;
  let rows: unknown[];
  try {
    const metadata = parquetMetadata(file);
    const present = parquetSchema(metadata).children.map(({ element }) => element.name);
    rows = await parquetReadObjects({
      file,
      metadata,
      compressors,
      columns: Object.keys(row.shape).filter((name) => present.includes(name)),
    });
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}.`, fix);
  }
  return rows.map((each, i) => validated(row, each, `${path}, row ${i + 1}`, fix));
}
