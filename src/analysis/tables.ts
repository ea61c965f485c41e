/** Tables of results as plain data. The site, the terminal and the LaTeX export all print these, so they agree. */
import { groups } from 'd3-array';
import { listed } from '../../common/words.ts';
import { type Arm, isProbe, type Metric } from '../../db/design.ts';
import { mixesTrainings } from './checkpoints.ts';
import type { Comparison } from './comparison.ts';
import type { Summary } from './levels.ts';
import { type Cell, checkpointSummary, failuresOf, type Results, type View } from './results.ts';
import { capitalised, checkpointLabel, meanAndSd, spreadUnit } from './wording.ts';

export interface Entry {
  text: string;
  /** The executions behind it. */
  cell?: Cell;
  comparison?: Comparison;
  /** A few words under it. */
  note?: string;
  /** How many columns it fills. */
  span?: number;
  /** Prose rather than a number. */
  isText?: boolean;
}

export interface Table {
  head: string[];
  /** A row's first entry is its heading. */
  rows: { arm?: Arm; entries: Entry[] }[];
  notes: string[];
}

export const NOT_RUN = 'not run';
const DOES_NOT_APPLY = '–';

export function hasValues({ rows }: Table): boolean {
  return rows.some(({ entries }) => entries.slice(1).some(({ text }) => text !== NOT_RUN && text !== DOES_NOT_APPLY));
}

/** Arms by checkpoints. A cell that rests on other members than most says so. */
export function trajectoryTable(results: Results, view: View, arms = results.armsIn(view)): Table {
  const { track, metric } = view;
  const hasUnnumbered = arms.some((arm) => arm.role !== 'reference' && results.cell(view, arm, null).planned > 0);
  const isPlanned = (checkpoint: number): boolean =>
    arms.some((arm) => arm.role !== 'reference' && results.cell(view, arm, checkpoint).planned > 0);
  const shown = track.checkpoints.some(isPlanned) ? track.checkpoints.filter(isPlanned) : track.checkpoints;
  const columns = [...shown, ...(hasUnnumbered || track.checkpoints.length === 0 ? [null] : [])];
  const rows = arms.map((arm) => ({
    arm,
    cells: (arm.role === 'reference' ? [null] : columns).map((checkpoint) => {
      const cell = results.cell(view, arm, checkpoint);
      return { cell, summary: results.summary(cell, metric), span: arm.role === 'reference' ? columns.length : 1 };
    }),
  }));
  const headOf = (checkpoint: number | null): string =>
    checkpoint === null ? metric.label : capitalised(checkpointLabel(results.design, checkpoint));
  const table = summaryTable(
    ['Arm', ...columns.map(headOf)],
    rows.map(({ arm, cells }) => ({ ...armHeading(arm), cells, metric })),
  );
  const restarted = rows
    .filter(({ arm, cells }) =>
      mixesTrainings(
        results.pretraining(track, arm),
        cells.map(({ cell }) => cell),
      ),
    )
    .map(({ arm }) => arm.label);
  if (restarted.length > 0)
    table.notes.push(
      `A pre-training of ${listed(restarted)} was started afresh and came out differently, so its scores are not all from one trajectory.`,
    );
  return table;
}

/** What pre-training itself measured at each checkpoint. */
export function checkpointTable(
  results: Results,
  track: View['track'],
  metric: Metric,
  arms: readonly Arm[] = results.armsIn({ track, protocol: null }),
): Table {
  const rows = arms
    .filter(({ role }) => role !== 'reference')
    .map((arm) => {
      const cell = results.pretraining(track, arm);
      return {
        ...armHeading(arm),
        metric,
        cells: track.checkpoints.map((checkpoint) => ({
          cell,
          summary: checkpointSummary(cell, checkpoint, metric),
          span: 1,
        })),
      };
    });
  return summaryTable(
    ['Arm', ...track.checkpoints.map((checkpoint) => capitalised(checkpointLabel(results.design, checkpoint)))],
    rows,
  );
}

export interface SummaryRow {
  arm?: Arm;
  heading: Entry;
  metric: Metric;
  cells: { cell: Cell; summary?: Summary; span?: number }[];
}

export function armHeading(arm: Arm): Pick<SummaryRow, 'arm' | 'heading'> {
  return { arm, heading: { text: arm.label, note: arm.role === 'side check' ? arm.role : undefined } };
}

/** Means and standard deviations, with what they rest on said once and wherever it differs. */
export function summaryTable(head: string[], rows: SummaryRow[]): Table {
  const sizeOf = (summary: Summary): string =>
    spreadUnit(summary) ??
    (summary.executionCount > 1 ? `1 seed, ${summary.executionCount} executions` : '1 execution');
  const tally = new Map<string, { count: number; summary: Summary }>();
  for (const { summary } of rows.flatMap(({ cells }) => cells)) {
    if (summary) tally.set(sizeOf(summary), { count: (tally.get(sizeOf(summary))?.count ?? 0) + 1, summary });
  }
  const [usual, { summary: typical } = { summary: undefined }] =
    [...tally].sort(([, a], [, b]) => b.count - a.count)[0] ?? [];
  // An arm that is unusual in the same way all through the table is named once, not in each of its cells.
  const named = new Map<Arm, string>();
  const cells = rows.flatMap((row) => row.cells);
  for (const [arm, own] of groups(cells, ({ cell }) => cell.arm)) {
    const sizes = own.flatMap(({ summary }) => (summary ? sizeOf(summary) : []));
    if (sizes.length > 2 && sizes[0] !== usual && new Set(sizes).size === 1) named.set(arm, sizes[0]);
  }
  const ownSize = (cell: Cell, summary?: Summary): string =>
    !summary || sizeOf(summary) === (named.get(cell.arm) ?? usual) ? '' : sizeOf(summary);

  const entryOf = ({ cell, summary, span }: SummaryRow['cells'][number], metric: Metric): Entry => {
    const failures = failuresOf(cell);
    const failed = listed(
      [...new Set(failures.map(({ status }) => status))].map(
        (status) => `${failures.filter((each) => each.status === status).length} ${status}`,
      ),
    );
    if (!summary && cell.executions.some(({ status }) => status === 'succeeded'))
      return { text: cell.protocol && !isProbe(cell.protocol) ? 'not reported' : DOES_NOT_APPLY, cell, span };
    if (!summary)
      return {
        text: failed || (cell.executions.some(({ status }) => status === 'running') ? 'running' : NOT_RUN),
        cell,
        span,
      };
    const note = [ownSize(cell, summary), failed].filter(Boolean).join('; ');
    return { text: meanAndSd(summary, metric), cell, span, note: note || undefined };
  };
  const exceptions = groups(named, ([, size]) => size).map(
    ([size, arms]) => `${size} for ${listed(arms.map(([{ label }]) => label))}`,
  );
  const size = `${usual}${exceptions.length > 0 ? ` (${exceptions.join('; ')})` : ''}${cells.some(({ cell, summary }) => ownSize(cell, summary)) ? ', unless a cell says otherwise' : ''}`;
  const unit = typical?.unit
    ? `Mean ± sample standard deviation over ${size}.`
    : `Each value rests on ${size}${tally.size > 1 ? '; every ± is a sample standard deviation' : ''}.`;
  return {
    head,
    rows: rows.map(({ arm, heading, cells, metric }) => ({
      arm,
      entries: [heading, ...cells.map((cell) => entryOf(cell, metric))],
    })),
    notes: [
      ...(typical ? [unit] : []),
      ...(rows.every(({ metric }) => metric.better === 'lower') ? ['Lower is better.'] : []),
    ],
  };
}
