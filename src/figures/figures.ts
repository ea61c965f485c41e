/** The figures of a study, each with the caption that says what it rests on. */
import { extent, group, groups, max } from 'd3-array';
import { counted, formatNumber, listed } from '../../common/words.ts';
import { type Arm, type Design, SCRATCH, type Track } from '../../db/design.ts';
import { trajectoryOf, unevenCheckpoints } from '../analysis/checkpoints.ts';
import { chainOf, stepsAlong } from '../analysis/compute.ts';
import { meanOf } from '../analysis/inference.ts';
import type { Summary } from '../analysis/levels.ts';
import type { Results, View } from '../analysis/results.ts';
import { type Table, trajectoryTable } from '../analysis/tables.ts';
import { capitalised, caveats, checkpointLabel, spreadUnit, viewLabel } from '../analysis/wording.ts';
import { type CitedTable, citedAsTable, citedText, citedTitle } from '../site/cited.ts';
import { barChart } from './bar-chart.ts';
import { lineChart } from './line-chart.ts';
import type { Drawing, Look } from './svg.ts';

export interface Figure extends Drawing {
  /** Part of its file's name. */
  name: string;
  caption: string[];
  /** The same numbers, for reading. */
  table: Table;
}

const CURVE_POINTS = 100;

export function lookOf({ arms }: Design, arm: Arm): Look {
  return arm.role === 'reference' ? null : arms.indexOf(arm);
}

export function trajectoryFigure(results: Results, view: View, arms = results.armsIn(view)): Figure {
  const { design } = results;
  const { track, protocol, metric } = view;
  const singlesOf = ({ runs }: Summary): number[] =>
    runs.flatMap(({ seeds }) => seeds.flatMap(({ repeats }) => repeats.map(({ value }) => value)));
  const uneven = unevenCheckpoints(results, view, arms);
  const series = arms
    .filter(({ role }) => role !== 'reference')
    .map((arm) => ({
      label: arm.label,
      look: lookOf(design, arm),
      points: trajectoryOf(results, view, arm).map(({ checkpoint, summary }) => ({
        x: checkpoint,
        y: summary.mean,
        singles: singlesOf(summary),
        isApart: uneven.has(checkpoint),
      })),
    }));
  const reference = results.arm(SCRATCH);
  const scratch = results.summary(results.cell(view, reference, null), metric);
  const band = scratch && {
    label: reference.label,
    mean: scratch.mean,
    reach: scratch.sd ?? 0,
    singles: singlesOf(scratch),
  };

  const table = trajectoryTable(results, view, arms);
  const units = new Set(
    arms.flatMap((arm) => trajectoryOf(results, view, arm).map(({ summary }) => spreadUnit(summary) ?? 'one seed')),
  );
  const lasts = series.flatMap(({ label, points }) =>
    points.slice(-1).map(({ y }) => `${label} ${formatNumber(y, metric.decimals)}`),
  );
  return {
    name: `trajectory-${track.name}-${protocol.name}-${metric.name}`,
    description: `${metric.label} by pre-training ${design.checkpointUnit}. At each arm's last checkpoint: ${listed(lasts)}.`,
    draw: lineChart({
      xLabel: `Pre-training ${design.checkpointUnit}`,
      yLabel: metric.label,
      series,
      stops: track.checkpoints,
      band,
    }),
    caption: [
      `${viewLabel(view)}: ${metric.label} after fine-tuning from each checkpoint.`,
      ...(units.size > 0
        ? [`Markers are means over ${[...units].join(' or ')}; small dots are single executions.`]
        : []),
      ...(scratch
        ? [
            `The dashed line is scratch${scratch.unit ? `, and the band one standard deviation over its ${spreadUnit(scratch)}` : ', from one seed'}.`,
          ]
        : []),
      ...[...uneven].map(
        ([checkpoint, why]) =>
          `${capitalised(checkpointLabel(design, checkpoint))} is not joined to the curves: ${why}.`,
      ),
      ...caveats(view),
    ],
    table,
  };
}

/** The names of the values that a track's pre-trainings reported with their steps. */
export function curveNames(results: Results, track: Track): string[] {
  const firsts = results.design.arms.flatMap(
    (arm) => results.pretraining(track, arm).executions.find(({ status }) => status === 'succeeded') ?? [],
  );
  return [...new Set(firsts.flatMap((execution) => Object.keys(execution.steps()[0]?.values ?? {})))];
}

export function curvesFigure(
  results: Results,
  track: Track,
  value: string,
  arms: readonly Arm[] = results.design.arms,
): Figure {
  const curves = arms.flatMap((arm) => {
    const cell = results.pretraining(track, arm);
    const chains = [...group(cell.executions, ({ identity }) => identity).values()]
      .map(chainOf)
      .filter((chain) => chain.at(-1)?.status === 'succeeded');
    const steps = chains
      .flatMap((chain) => stepsAlong(chain).flat())
      .filter(({ values }) => Object.hasOwn(values, value));
    const last = max(steps, ({ step }) => step) ?? 1;
    const bins = groups(steps, ({ step }) => Math.ceil((CURVE_POINTS * step) / last)).sort(([a], [b]) => a - b);
    const points = bins.map(([, bin]) => ({
      x: meanOf(bin.map(({ step }) => step)),
      y: meanOf(bin.map(({ values }) => values[value])),
    }));
    return points.length > 0
      ? { cell, label: arm.label, look: lookOf(results.design, arm), points, runs: chains.length }
      : [];
  });
  const endsOf = ({ points }: (typeof curves)[number]): string[] =>
    [points[0], points[points.length - 1]].map(({ y }) => y.toPrecision(3).replace('-', '−'));
  const [fewest = 0, most = 0] = extent(curves, ({ runs }) => runs);
  return {
    name: `curves-${track.name}-${value}`,
    description: `Pre-training ${value} by step. ${curves.map((curve) => `${curve.label} goes from ${endsOf(curve).join(' to ')}.`).join(' ')}`,
    draw: lineChart({ xLabel: 'Pre-training step', yLabel: value, series: curves }),
    caption: [
      `${results.design.tracks.length > 1 ? `${track.label}: the` : 'The'} value “${value}” on the training batches, averaged over nearby steps and over ${fewest < most ? `${fewest} to ` : ''}${counted(most, 'pre-training run')} per arm.`,
      ...caveats({ track }),
    ],
    table: {
      head: ['Arm', 'First', 'Last'],
      rows: curves.map((curve) => ({
        arm: curve.cell.arm,
        entries: [{ text: curve.label }, ...endsOf(curve).map((text) => ({ text, cell: curve.cell }))],
      })),
      notes: [],
    },
  };
}

export function citedFigure(name: string, table: CitedTable): Figure {
  const rows = table.rows.map(({ label, values }) => ({
    label,
    bars: values.map((value) => ({ value, text: citedText(table, value) })),
  }));
  return {
    name: `cited-${name}`,
    description: `Cited figures: ${table.quantity}. ${rows.map(({ label, bars }) => `${label}: ${bars.map(({ text }, i) => `${table.series[i]} ${text}`).join(', ')}.`).join(' ')}`,
    draw: barChart(rows, table.series, capitalised(table.quantity)),
    caption: [`${citedTitle(table)}.`],
    table: citedAsTable(table),
  };
}
