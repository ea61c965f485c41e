import { max } from 'd3-array';
import type { Entry, Table } from '../analysis/tables.ts';

/** Prints `value` as JSON if asked to, and otherwise the lines. JSON has no NaN, which becomes null. */
export function print({ json }: { json?: boolean }, value: unknown, lines: () => string[]): void {
  console.log(json ? JSON.stringify(value, null, 2) : lines().join('\n'));
}

/** Notices and progress go to standard error, so that standard output holds only the result. */
export function say(line: string): void {
  console.error(line);
}

export function tableLines({ head, rows, notes }: Table): string[] {
  const textOf = ({ text, note }: Entry): string => (note ? `${text} (${note})` : text);
  const grid = [head, ...rows.map(({ entries }) => entries.map(textOf))];
  const widths = head.map((_, column) => max(grid, (row) => row[column]?.length) ?? 0);
  return [
    ...grid.map((row) =>
      row.map((text, i) => (i === 0 ? text.padEnd(widths[i]) : text.padStart(widths[i]))).join('   '),
    ),
    ...notes,
  ];
}
