/** Which run each row speaks of, so that files of one run merge and nothing is counted twice. */
import { dirname, relative, resolve } from 'node:path';
import { group } from 'd3-array';
import { digestOf } from '../../common/files.ts';
import { mergedRun, OPTIONAL_FIELDS } from '../../db/imported-records.ts';
import type { NewRow } from '../../db/imports.ts';
import type { PlacedFile, PlacedRow } from './place.ts';
import { refusal } from './reading.ts';

export type KnownRow = NewRow & { importId?: number };

const placeOf = (row: PlacedRow): unknown[] => [row.arm, ...OPTIONAL_FIELDS.map((field) => row[field])];
/** The key of a table's row is its file's, then this, then its content's. */
const SEPARATOR = '#';

/**
 * A run is known by its run_id. Failing that, an evaluation is known by its folder, and a table's row by its table and
 * its content, so that a table can be saved again, sorted or added to.
 */
export function identify(
  { file, reading, matchedPath, rows }: PlacedFile,
  home: string,
  known: readonly KnownRow[],
): NewRow[] {
  // Paths are taken from the home, so that they survive moving the project.
  const keyOfPath = (path: string): string => digestOf(relative(home, resolve(path)));
  const fileKey = keyOfPath(file);
  const isByFolder = reading.isOneRun || (matchedPath !== undefined && rows.length === 1);
  const folderKey = keyOfPath(matchedPath ?? dirname(file));
  const seen = new Map<string, number>();
  const contents = rows.map((row) => {
    if (row.runId !== null || isByFolder) return undefined;
    const content = digestOf([placeOf(row), row.status, row.metrics]);
    seen.set(content, (seen.get(content) ?? 0) + 1);
    return `${content}.${seen.get(content)}`;
  });
  const earlier = earlierKeys(file, fileKey, new Set(contents.filter((content) => content !== undefined)), known);
  return rows.map((row, i) => {
    const content = contents[i];
    const ownKey =
      content === undefined
        ? digestOf(row.runId === null ? [folderKey, placeOf(row)] : ['run', row.runId])
        : `${fileKey}${SEPARATOR}${content}`;
    return { ...row, fileKey, runKey: earlier.get(content) ?? ownKey };
  });
}

/**
 * The keys that a table's rows already have, by content. A file is a version of one already imported if it has its path,
 * or if one of the two holds all the other's rows; an equal row of any other file is another run.
 */
function earlierKeys(
  file: string,
  fileKey: string,
  contents: Set<string>,
  known: readonly KnownRow[],
): Map<string | undefined, string> {
  if (contents.size === 0) return new Map();
  const tables = group(
    known.filter(({ runKey }) => runKey.includes(SEPARATOR)),
    (row) => row.fileKey,
  );
  const contentOf = ({ runKey }: KnownRow): string => runKey.split(SEPARATOR)[1];
  const isKept = (row: KnownRow): boolean => contents.has(contentOf(row));
  const gone = tables.get(fileKey)?.find((row) => !isKept(row));
  if (gone) {
    throw refusal(
      file,
      undefined,
      `it has changed, or is read differently, since import ${gone.importId}: what line ${gone.line} said then is not in it now.`,
      `To correct those records, run \`ladder withdraw ${gone.importId}\` and import again; if these are other runs, rename the file.`,
    );
  }
  const versions = [...tables.values()].filter(
    (rows) => rows.filter(isKept).length === Math.min(rows.length, contents.size),
  );
  return new Map([...versions.flat(), ...(tables.get(fileKey) ?? [])].map((row) => [contentOf(row), row.runKey]));
}

/** The rows that say something new. One that contradicts what is known of its run is an error. */
export function newRows(rows: readonly NewRow[], known: readonly KnownRow[]): NewRow[] {
  const byRun = group(known, ({ runKey }) => runKey);
  return rows.filter((row) => {
    const earlier = byRun.get(row.runKey);
    if (!earlier) return byRun.set(row.runKey, [row]);
    for (const other of earlier) requireAgreement(row, other);
    const [before, after] = [mergedRun(earlier), mergedRun([...earlier, row])];
    if (digestOf(before) === digestOf(after)) return false;
    return earlier.push(row);
  });
}

function requireAgreement(row: NewRow, other: KnownRow): void {
  const fields = (['arm', 'status', ...OPTIONAL_FIELDS] as const).map((field) => ({
    name: field,
    a: row[field],
    b: other[field],
  }));
  const metrics = Object.keys(row.metrics)
    .filter((name) => Object.hasOwn(other.metrics, name))
    .map((name) => ({ name, a: row.metrics[name], b: other.metrics[name] }));
  const clash =
    fields.find(({ a, b }) => a !== null && b !== null && a !== b) ?? metrics.find(({ a, b }) => !isRoundingOf(a, b));
  if (!clash) return;
  const how = row.runId === null ? 'lies in the same folder' : `has the same run_id "${row.runId}"`;
  const fix =
    row.runId === null
      ? "If they are different runs, tell them apart, as with --path '{run_id}.log'"
      : 'If they are different runs, give each its own run_id';
  const correction =
    other.importId === undefined
      ? ''
      : `; if import ${other.importId} was wrong, run \`ladder withdraw ${other.importId}\``;
  throw refusal(
    row.file,
    row.line,
    `${clash.name} is ${clash.a}, but ${clash.b} in ${other.file}:${other.line}, which ${how}.`,
    `${fix}${correction}.`,
  );
}

/** A log prints 0.4838 for the summary's 0.483814. */
function isRoundingOf(a: number, b: number): boolean {
  const decimals = Math.min(...[a, b].map((value) => /\.(\d+)$/.exec(String(value))?.[1].length ?? 0));
  const [shorter, longer] = String(a).length <= String(b).length ? [a, b] : [b, a];
  return (
    a === b ||
    (Math.abs(shorter - longer) <= 0.5001 * 10 ** -Math.max(decimals, 1) &&
      Math.abs(shorter - longer) < 0.01 * Math.abs(longer) + 1e-4)
  );
}
