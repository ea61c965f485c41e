/** How much of the scatter comes from each level of replication. */
import { sum } from 'd3-array';
import type { Arm } from '../../db/design.ts';
import { oneWay, pooledVariance } from './inference.ts';
import type { RunMean, Summary } from './levels.ts';
import type { Results, View } from './results.ts';

/** A standard deviation, with the degrees of freedom behind it. */
export interface Spread {
  sd: number;
  df: number;
}

/** A level that was never replicated is absent. Each includes the levels below it that were not measured. */
export interface VarianceSplit {
  repeat?: Spread;
  seed?: Spread;
  run?: Spread;
}

const valuesOf = (items: readonly { value: number }[]): number[] => items.map(({ value }) => value);

/** The ladder's and scratch's summaries in a view, and those of `others`. Side checks have no say in what is noise. */
export function referenceSummaries(
  results: Results,
  view: View,
  others: readonly Arm[] = [],
): { arm: Arm; summary: Summary }[] {
  return results.cells
    .filter(
      ({ track, protocol, arm }) =>
        track === view.track && protocol === view.protocol && (arm.role !== 'side check' || others.includes(arm)),
    )
    .flatMap((cell) => {
      const summary = results.summary(cell, view.metric);
      return summary ? { arm: cell.arm, summary } : [];
    });
}

/** The scatter of one score between distinct fine-tuning seeds of one checkpoint, pooled. Repeats do not count. */
export function noiseBand(summaries: readonly Summary[]): Spread | undefined {
  return spreadOf(summaries.flatMap(({ runs }) => runs.map(({ seeds }) => valuesOf(seeds))));
}

/** The method of moments, pooled over cells; an estimate below zero is given as zero. */
export function splitVariance(cells: readonly { arm: Arm; summary: Summary }[]): VarianceSplit {
  const runs = cells.flatMap(({ summary }) => summary.runs);
  const repeat = spreadOf(runs.flatMap(({ seeds }) => seeds.map(({ repeats }) => valuesOf(repeats))));
  const band = noiseBand(cells.map(({ summary }) => summary));
  const repeatVariance = (repeat?.sd ?? 0) ** 2;

  const seedGroups = runs
    .filter(({ seeds }) => seeds.length > 1)
    .map(({ seeds }) => seeds.map(({ repeats }) => valuesOf(repeats)));
  const seed = between(seedGroups, repeatVariance);
  const replicated = cells.filter(({ arm, summary }) => arm.role !== 'reference' && summary.runs.length > 1);
  const runGroups = replicated.map(({ summary }) => summary.runs.map(({ seeds }: RunMean) => valuesOf(seeds)));
  return { repeat, seed, run: between(runGroups, (band?.sd ?? 0) ** 2) };
}

function spreadOf(groups: readonly number[][]): Spread | undefined {
  const { variance, df } = pooledVariance(groups);
  return df > 0 ? { sd: Math.sqrt(variance), df } : undefined;
}

/** The spread between groups over several one-way layouts, given the variance within a group. */
function between(layouts: readonly number[][][], within: number): Spread | undefined {
  if (layouts.length === 0) return undefined;
  const tables = layouts.map((groups) => ({ df: groups.length - 1, ...oneWay(groups) }));
  const excess = sum(tables, ({ df, meanSquareBetween }) => df * (meanSquareBetween - within));
  return { sd: Math.sqrt(Math.max(0, excess / sum(tables, ({ df, n0 }) => df * n0))), df: sum(tables, ({ df }) => df) };
}
