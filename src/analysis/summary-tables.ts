/** The tables that read across cells: best checkpoints, repeats, comparisons and compute. */
import { extent } from 'd3-array';
import { counted, formatNumber, listed } from '../../common/words.ts';
import type { Arm, Track } from '../../db/design.ts';
import { bestCheckpoint } from './checkpoints.ts';
import { type Comparison, sensitivityOf } from './comparison.ts';
import { unpairedNote } from './comparison-notes.ts';
import { costOf, estimatorErrors, WINDOW_SHARE } from './compute.ts';
import type { Cell, Results, View } from './results.ts';
import type { Entry, Table } from './tables.ts';
import {
  basis,
  capitalised,
  cellLabel,
  estimateText,
  formatP,
  intervalText,
  meanAndSd,
  pairLabel,
  placeLabel,
  precisionOf,
  replication,
  signed,
  spreadUnit,
  uncertainty,
} from './wording.ts';

const NONE: Entry = { text: '–' };

export function bestTable(results: Results, view: View, arms: readonly Arm[]): Table {
  const { metric } = view;
  const bests = arms.flatMap((arm) => bestCheckpoint(results, view, arm) ?? []);
  const hasHeldOut = bests.some(({ heldOut }) => heldOut);
  const rows = bests.map(({ cell, summary, checkpoint, shape, heldOut }) => ({
    arm: cell.arm,
    entries: [
      { text: cell.arm.label },
      { text: String(checkpoint) },
      { text: meanAndSd(summary, metric), cell, note: spreadUnit(summary) ?? replication(summary) },
      { text: shape, isText: true },
      ...(hasHeldOut
        ? [
            heldOut
              ? {
                  text: formatNumber(heldOut.mean, metric.decimals),
                  cell,
                  note: counted(heldOut.runs, 'pre-training run'),
                }
              : NONE,
          ]
        : []),
    ],
  }));
  const notes = [
    'These checkpoints were chosen after looking at the scores, which flatters them. Every ± is a sample standard deviation.',
    ...(bests.some(({ shape }) => shape === 'end point')
      ? ['At an end point the true best may lie outside the checkpoints that were measured.']
      : []),
    ...(hasHeldOut
      ? ['The last column is free of that bias: each pre-training run is read where the other runs are best.']
      : []),
  ];
  const unit = capitalised(results.design.checkpointUnit);
  return { head: ['Arm', unit, metric.label, 'Shape', ...(hasHeldOut ? ['Chosen on other runs'] : [])], rows, notes };
}

/** Cells side by side in several metrics, with their executions and distinct seeds counted apart. */
export function repeatsTable(results: Results, metrics: readonly View['metric'][], cells: readonly Cell[]): Table {
  const rows = cells.flatMap((cell) => {
    const summaries = metrics.map((metric) => results.summary(cell, metric));
    const any = summaries.find(Boolean);
    if (!any) return [];
    const values = metrics.map((metric, i): Entry => {
      const summary = summaries[i];
      if (!summary) return NONE;
      const [low = 0, high = 0] = extent(
        summary.runs.flatMap(({ seeds }) => seeds.flatMap(({ repeats }) => repeats)),
        ({ value }) => value,
      );
      const note =
        summary.executionCount > 1
          ? `${formatNumber(low, metric.decimals)} to ${formatNumber(high, metric.decimals)}`
          : undefined;
      return { text: meanAndSd(summary, metric), cell, note };
    });
    const counts = [any.seedCount, any.executionCount].map((count) => ({ text: String(count) }));
    return {
      arm: cell.arm,
      entries: [
        { text: cellLabel(results.design, cell), note: any.unit ? `± over ${spreadUnit(any)}` : undefined },
        ...counts,
        ...values,
      ],
    };
  });
  const notes = [
    'Repeats of a seed are averaged first and never count as another seed. Under each mean is the range of the single executions.',
  ];
  return { head: ['Cell', 'Seeds', 'Executions', ...metrics.map(({ label }) => label)], rows, notes };
}

export function comparisonTable(results: Results, comparisons: readonly Comparison[]): Table {
  const isMixed = new Set(comparisons.map((comparison) => placeLabel(results.design, comparison))).size > 1;
  const rows = comparisons.map((comparison) => {
    const { view, test, adjustedP, verdict, standing } = comparison;
    const sensitivity = sensitivityOf(results, comparison);
    const needed = sensitivity?.needed
      ? `n = ${sensitivity.needed.toLocaleString('en')} for ${view.metric.effect} ${view.metric.label}`
      : undefined;
    return {
      entries: [
        {
          text: pairLabel(results.design, comparison),
          note: isMixed ? `${placeLabel(results.design, comparison)}; ${standing}` : standing,
        },
        { text: estimateText(comparison), comparison },
        test
          ? { text: intervalText(comparison) ?? '', comparison, note: basis(comparison) }
          : { text: 'none', note: uncertainty(comparison).replace('descriptive: ', '') },
        test ? { text: formatP(adjustedP ?? test.p), comparison, note: adjustedP === null ? undefined : 'Holm' } : NONE,
        { text: verdict, isText: true },
        sensitivity
          ? { text: formatNumber(sensitivity.detectable, precisionOf(comparison).decimals), comparison, note: needed }
          : NONE,
      ],
    };
  });
  const some = (test: (comparison: Comparison) => boolean, note: string): string[] =>
    comparisons.some(test) ? [note] : [];
  const notes = [
    ...some(
      ({ test }) => test !== null,
      'Intervals are unadjusted. “Detectable” is the smallest true difference that these runs would find four times in five.',
    ),
    ...some(
      ({ test, view }) => test !== null && view.metric.effect !== undefined,
      'Under it is the n, in the interval’s unit, that would find the declared effect if the spread seen so far holds.',
    ),
    ...some(({ verdict }) => verdict === 'unresolved', 'Unresolved does not mean that there is no difference.'),
    ...some(
      ({ unit }) => unit === 'fine-tuning seed',
      'A verdict over fine-tuning seeds is about the checkpoints compared, not about the arms.',
    ),
    ...[unpairedNote(...comparisons) ?? []].flat(),
  ];
  return { head: ['Comparison', 'Difference', '95% interval', 'p', 'Verdict', 'Detectable'], rows, notes };
}

export function computeTable(results: Results, track: Track): Table {
  const costs = results.design.arms
    .map((arm) => costOf(results.pretraining(track, arm)))
    .filter(({ measured, estimated, refused }) => measured || estimated || refused);
  const least = Math.min(...costs.flatMap(({ measured, estimated }) => (measured ?? estimated)?.seconds ?? []));
  // Three significant figures for the cheapest arm.
  const decimals = least > 0 ? Math.min(8, Math.max(1, 2 - Math.floor(Math.log10(least / 3600)))) : 2;
  const rows = costs.map(({ cell, measured, estimated, refused }) => {
    const hours = (cost: typeof measured): Entry | undefined =>
      cost && { text: formatNumber(cost.seconds / 3600, decimals), cell, note: counted(cost.runs, 'run') };
    const devices = new Set(
      cell.executions.flatMap(({ deviceCount, provenance }) =>
        provenance.kind === 'run' ? `${deviceCount} × ${provenance.device}` : [],
      ),
    );
    const refusal = refused > 0 ? { text: 'refused', note: 'its cost changes during a curriculum' } : NONE;
    return {
      arm: cell.arm,
      entries: [
        { text: cell.arm.label },
        { text: listed([...devices]), isText: true },
        hours(measured) ?? NONE,
        hours(estimated) ?? refusal,
      ],
    };
  });

  const errors = estimatorErrors(costs);
  const [low = 0, high = 0] = extent(errors);
  const [from, to] = [low, high].map((error) => `${signed(100 * error, { decimals: 1 })}%`);
  const notes = [
    'Device-hours for one pre-training run, from the timestamps of its steps; a CPU device is one core.',
    `An unfinished run is estimated from the pace of its first ${100 * WINDOW_SHARE}% of steps.`,
    errors.length > 0
      ? `Tried on ${counted(errors.length, 'completed run')}, that estimate was off by ${errors.length > 1 ? `${from} to ${to}` : from}.`
      : 'No completed run is there to check that estimate against.',
  ];
  return { head: ['Arm', 'Devices', 'Measured', 'Estimated'], rows, notes };
}
