/** Whether two rows can be records of one run. */
import { group } from 'd3-array';
import { digestOf } from '../../common/files.ts';
import { mergedRun, OPTIONAL_FIELDS } from '../../db/imported-records.ts';
import type { NewRow } from '../../db/imports.ts';
import { refusal } from './reading.ts';

export type KnownRow = NewRow & { importId?: number };
type Metrics = Pick<NewRow, 'metrics'>;

/** They have a metric in common, or none at all, and differ in none. */
export function haveEqualScores(a: Metrics, b: Metrics): boolean {
  const shared = sharedMetrics(a, b);
  const isScoreless = [a, b].every(({ metrics }) => Object.keys(metrics).length === 0);
  return (shared.length > 0 || isScoreless) && shared.every((metric) => isRoundingOf(metric.a, metric.b));
}

/** The rows that say something new. One that contradicts what is known of its run is an error. */
export function newRows(rows: readonly NewRow[], known: readonly KnownRow[]): NewRow[] {
  const byRun = group(known, ({ runKey }) => runKey);
  return rows.filter((row) => {
    const earlier = byRun.get(row.runKey) ?? [];
    for (const other of earlier) requireAgreement(row, other);
    byRun.set(row.runKey, [...earlier, row]);
    return earlier.length === 0 || digestOf(mergedRun(earlier)) !== digestOf(mergedRun([...earlier, row]));
  });
}

function requireAgreement(row: NewRow, other: KnownRow): void {
  const fields = (['arm', 'status', ...OPTIONAL_FIELDS] as const).map((field) => ({
    name: field,
    a: row[field],
    b: other[field],
  }));
  const clash =
    fields.find(({ a, b }) => a !== null && b !== null && a !== b) ??
    sharedMetrics(row, other).find(({ a, b }) => !isRoundingOf(a, b));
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

function sharedMetrics({ metrics: a }: Metrics, { metrics: b }: Metrics): { name: string; a: number; b: number }[] {
  return Object.keys(a).flatMap((name) => (Object.hasOwn(b, name) ? { name, a: a[name], b: b[name] } : []));
}

/** A log prints 0.4838 for the summary's 0.483814. But 0.5 is no rounding of it: too little of the value is left. */
function isRoundingOf(a: number, b: number): boolean {
  const decimals = Math.min(...[a, b].map((value) => /\.(\d+)$/.exec(String(value))?.[1].length ?? 1));
  return Math.abs(a - b) <= Math.min(0.5001 * 10 ** -decimals, 0.01 * Math.max(Math.abs(a), Math.abs(b)) + 1e-4);
}
