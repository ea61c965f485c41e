import type { Design } from '../../db/design.ts';
import type { Results } from '../analysis/results.ts';
import { checkpointTable, hasValues, type Table, trajectoryTable } from '../analysis/tables.ts';
import { caveats, viewLabel } from '../analysis/wording.ts';
import { tableLines } from './print.ts';

/** What each track's data holds, and how much of it each stage takes. */
export function dataLines({ tracks }: Design): string[] {
  return tracks.flatMap(({ label, data }) =>
    data?.uses.length ? [`${label}: ${data.summary}.`, ...data.uses.map((use) => `  ${use}`)] : [],
  );
}

/** A study's tables, as the terminal shows them. */
export function resultLines(results: Results): string[] {
  const section = (title: string, table: Table): string[] =>
    hasValues(table) ? ['', title, ...tableLines(table)] : [];
  return results.design.tracks.flatMap((track) => [
    ...track.checkpointMetrics.flatMap((metric) =>
      section(`Pre-training: ${metric.label}`, checkpointTable(results, track, metric)),
    ),
    ...track.protocols.flatMap((protocol) => {
      // Other protocols are there to be set beside the first, for which their headline is enough.
      const metrics = protocol === track.protocols[0] ? track.metrics : track.metrics.slice(0, 1);
      const tables = metrics.flatMap((metric) =>
        section(
          `${viewLabel({ track, protocol })}: ${metric.label}`,
          trajectoryTable(results, { track, protocol, metric }),
        ),
      );
      return tables.length > 0 ? [...tables, '', ...caveats({ track, protocol })] : [];
    }),
  ]);
}
