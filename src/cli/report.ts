import type { Results } from '../analysis/results.ts';
import { checkpointTable, hasValues, type Table, trajectoryTable } from '../analysis/tables.ts';
import { caveats, viewLabel } from '../analysis/wording.ts';
import { tableLines } from './print.ts';

/** A study's tables, as the terminal shows them. */
export function resultLines(results: Results): string[] {
  const section = (title: string, table: Table): string[] =>
    hasValues(table) ? ['', title, ...tableLines(table)] : [];
  return results.design.tracks.flatMap((track) => [
    ...track.checkpointMetrics.flatMap((metric) =>
      section(`Pre-training: ${metric.label}`, checkpointTable(results, track, metric)),
    ),
    ...track.protocols.flatMap((protocol) => {
      const tables = track.metrics.flatMap((metric) =>
        section(
          `${viewLabel({ track, protocol })}: ${metric.label}`,
          trajectoryTable(results, { track, protocol, metric }),
        ),
      );
      return tables.length > 0 ? [...tables, '', ...caveats({ track, protocol })] : [];
    }),
  ]);
}
