import type { Design } from '../../db/design.ts';
import { type Comparison, runByRun } from '../analysis/comparison.ts';
import type { Results } from '../analysis/results.ts';
import { comparisonTable } from '../analysis/summary-tables.ts';
import {
  basis,
  capitalised,
  caveats,
  differenceText,
  estimateText,
  intervalText,
  memberLabel,
  pairLabel,
  placeLabel,
} from '../analysis/wording.ts';
import { type Figure, lookOf } from './figures.ts';
import { type IntervalRow, intervalChart } from './interval-chart.ts';

export function differencesFigure(results: Results, comparisons: readonly Comparison[]): Figure {
  const { design } = results;
  const [{ view }] = comparisons;
  const rows = comparisons.map((comparison) => rowOf(design, pairLabel(design, comparison), comparison));
  const bases = new Set(comparisons.filter(({ test }) => test).map(basis));
  return {
    name: `differences-${view.track.name}-${view.protocol.name}-${view.metric.name}`,
    description: comparisons.map((comparison) => `${differenceText(design, comparison)}.`).join(' '),
    draw: intervalChart(rows, `Difference in ${view.metric.label}`),
    caption: [
      `Differences: ${placeLabel(design, comparisons[0])}. Markers are means and small dots single pairs.`,
      bases.size > 0
        ? `Bars are unadjusted 95% intervals, ${[...bases].join('; or ')}.`
        : 'No difference has the second seed that an interval needs.',
      ...caveats(view),
    ],
    table: comparisonTable(results, comparisons),
  };
}

/** Nothing unless the comparison spans several pre-training runs. */
export function runByRunFigure(results: Results, whole: Comparison): Figure | undefined {
  const [{ design }, { view, a, b }, runs] = [results, whole, runByRun(results, whole)];
  if (runs.length < 2) return undefined;
  const all = [
    ...runs.map(({ pretrainSeed, comparison }) => ({ label: capitalised(memberLabel({ pretrainSeed })), comparison })),
    { label: 'All runs', comparison: whole },
  ];
  const rows = all.map(({ label, comparison }) => ({
    entries: [
      { text: label },
      // Only the whole has a note at the foot of the page; the runs' pairs are in the figure.
      { text: estimateText(comparison), ...(comparison === whole && { comparison }) },
      { text: intervalText(comparison) ?? 'none', note: basis(comparison) },
      { text: comparison.verdict, isText: true },
    ],
  }));
  const bases = new Set(runs.map(({ comparison }) => basis(comparison)));
  return {
    name: `runs-${view.track.name}-${view.protocol.name}-${view.metric.name}-${a.arm.name}-${b.arm.name}`,
    description: all.map(({ label, comparison }) => `${label}: ${differenceText(design, comparison)}.`).join(' '),
    draw: intervalChart(
      all.map(({ label, comparison }) => rowOf(design, label, comparison)),
      `${pairLabel(design, whole)}, ${view.metric.label}`,
    ),
    caption: [
      `${pairLabel(design, whole)}: ${placeLabel(design, whole)}. Markers are means, small dots single pairs, and bars unadjusted 95% intervals.`,
      `Each upper row is one pre-training run (${[...bases].join('; or ')}), and its verdict is about those two checkpoints alone. The last is ${basis(whole)}.`,
      ...caveats(view),
    ],
    table: { head: ['Runs', 'Difference', '95% interval', 'Verdict'], rows, notes: [] },
  };
}

function rowOf(design: Design, label: string, { a, estimate, test, pairs, verdict }: Comparison): IntervalRow {
  const singles = pairs.map(({ value }) => value);
  return { label, look: lookOf(design, a.arm), estimate, interval: test?.interval, singles, verdict };
}
