/** Figures of what probes and trainers recorded besides scores. */
import { group, sort } from 'd3-array';
import { formatNumber, listed } from '../../common/words.ts';
import { metricsOf } from '../../db/design.ts';
import { cellsIn, depthMetrics, type Slice } from '../analysis/probes.ts';
import type { Cell, Results } from '../analysis/results.ts';
import { summaryTable } from '../analysis/tables.ts';
import { capitalised, caveats, cellLabel, checkpointLabel, spreadUnit } from '../analysis/wording.ts';
import { type Figure, lookOf } from './figures.ts';
import { lineChart } from './line-chart.ts';
import { picturePanels } from './picture.ts';

/** One readout through each arm's head. Nothing if no arm has it. */
export function depthsFigure(results: Results, slice: Slice, readout: string): Figure | undefined {
  const { design } = results;
  const all = depthMetrics(metricsOf(slice), readout);
  const own = all.filter(({ control }) => control === undefined);
  const byArm = cellsIn(results, slice).map((cell) => ({
    cell,
    points: own.flatMap(({ depth, metric }) => {
      const summary = results.summary(cell, metric);
      return summary ? { depth, metric, summary } : [];
    }),
  }));
  const measured = byArm.filter(({ points }) => points.length > 0);
  if (measured.length === 0) return undefined;

  const [{ metric }] = own;
  const series = measured.map(({ cell, points }) => ({
    label: cell.arm.label,
    look: lookOf(design, cell.arm),
    points: points.map(({ depth, summary }) => ({ x: depth, y: summary.mean, singles: summary.members })),
  }));
  // Arms of one seed start from the same encoder, so any of them gives its untrained score.
  const untrained = all.find(({ depth, control }) => depth === 0 && control === 'random');
  const start = untrained && results.summary(measured[0].cell, untrained.metric);
  const band = start && { label: 'Untrained encoder', mean: start.mean, reach: start.sd ?? 0, singles: start.members };
  const controls = group(all, ({ control }) => control);
  const rows = measured.flatMap(({ cell, points }) =>
    points.map(({ depth }) => ({
      arm: cell.arm,
      heading: { text: cell.arm.label, note: depth > 0 ? `after block ${depth}` : 'encoder' },
      metric,
      cells: [...controls.values()].map((metrics) => {
        const at = metrics.find((each) => each.depth === depth);
        return { cell, summary: at && results.summary(cell, at.metric) };
      }),
    })),
  );
  const units = new Set(measured.map(({ points }) => spreadUnit(points[0].summary) ?? 'one pre-training run'));
  const stops = sort(new Set(series.flatMap(({ points }) => points.map(({ x }) => x))));
  const ends = series.map(
    ({ label, points }) => `${label} ${points.map(({ y }) => formatNumber(y, metric.decimals)).join(', ')}`,
  );
  return {
    name: `depths-${slice.track.name}-${slice.protocol.name}-${readout}`,
    description: `${capitalised(metric.label)} from the encoder through the head: ${ends.join('; ')}.`,
    draw: lineChart({
      xLabel: 'Block of the head (0 is the encoder)',
      yLabel: capitalised(metric.label),
      series,
      stops,
      band,
    }),
    caption: [
      `${capitalised(metric.label)}${slice.checkpoint === null ? '' : ` at ${checkpointLabel(design, slice.checkpoint)}`}. Markers are means over ${[...units].join(' or ')}; small dots are single runs.`,
      ...(start
        ? [
            `The dashed line is the encoder before training${start.unit ? `, and the band one standard deviation over its ${spreadUnit(start)}` : ''}.`,
          ]
        : []),
      ...caveats(slice),
    ],
    table: summaryTable(
      ['Features', ...[...controls.keys()].map((control) => capitalised(control ?? 'trained'))],
      rows,
    ),
  };
}

/** A cell's picture, from its lowest seeds and so never chosen for its looks. Nothing if it has none. */
export function pictureFigure({ design }: Results, cell: Cell, name: string): Omit<Figure, 'table'> | undefined {
  for (const execution of sort(
    cell.executions,
    ({ pretrainSeed }) => pretrainSeed,
    ({ finetuneSeed }) => finetuneSeed,
  )) {
    const picture = execution.figure(name);
    if (picture?.kind !== 'picture') continue;
    const contents = picture.panels.map(
      ({ title, layers }) => `${title}${layers.length > 0 ? ': ' : ''}${listed(layers.map(({ label }) => label))}.`,
    );
    return {
      name: `${name}-${cell.track.name}-${cell.arm.name}`,
      description: [picture.caption, ...contents].join(' '),
      draw: picturePanels(picture, lookOf(design, cell.arm)),
      caption: [
        picture.caption,
        `${cellLabel(design, cell)}, execution ${execution.id}.`,
        ...caveats({ track: cell.track }),
      ],
    };
  }
  return undefined;
}
