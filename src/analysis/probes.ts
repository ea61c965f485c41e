/** What probes measured, arm beside arm at one checkpoint. */
import type { Arm, Metric } from '../../db/design.ts';
import type { Cell, Results, View } from './results.ts';
import { summaryTable, type Table } from './tables.ts';
import { capitalised } from './wording.ts';

/** Some arms' cells of one protocol or probe, at one checkpoint. */
export interface Slice extends Pick<View, 'track' | 'protocol'> {
  checkpoint: number | null;
  arms: Arm[];
}

export function cellsIn(results: Results, slice: Slice): Cell[] {
  return slice.arms.map((arm) => results.cell(slice, arm, slice.checkpoint));
}

/** The last checkpoint at which anything has succeeded. */
export function lastMeasured(results: Results, place: Pick<View, 'track' | 'protocol'>): number | undefined {
  return place.track.checkpoints.findLast((checkpoint) =>
    results.design.arms.some(
      (arm) =>
        arm.role !== 'reference' &&
        results.cell(place, arm, checkpoint).executions.some(({ status }) => status === 'succeeded'),
    ),
  );
}

/** Metrics by arms. A metric that applies to none of them is left out. */
export function probeTable(results: Results, slice: Slice, metrics: readonly Metric[]): Table {
  const rows = metrics.flatMap((metric) => {
    const cells = cellsIn(results, slice).map((cell) => ({ cell, summary: results.summary(cell, metric) }));
    return cells.some(({ summary }) => summary) ? { heading: { text: capitalised(metric.label) }, metric, cells } : [];
  });
  return summaryTable(['Measure', ...slice.arms.map(({ label }) => label)], rows);
}

/** A probe's metrics called NAME@DEPTH, and its controls NAME@DEPTH/CONTROL. */
export function depthMetrics(
  metrics: readonly Metric[],
  readout: string,
): { depth: number; control?: string; metric: Metric }[] {
  return metrics.flatMap((metric) => {
    const [, name, depth, control] = /^(.+)@(\d+)(?:\/(.+))?$/.exec(metric.name) ?? [];
    return name === readout ? { depth: Number(depth), control, metric } : [];
  });
}
