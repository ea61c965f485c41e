/** Reading across protocols, which is otherwise never done. */
import { greatest } from 'd3-array';
import { formatNumber } from '../../common/words.ts';
import { type Arm, SCRATCH } from '../../db/design.ts';
import { compare } from './comparison.ts';
import type { Results, View } from './results.ts';
import { armHeading, type Entry, NOT_RUN, summaryTable, type Table } from './tables.ts';
import { noiseBand } from './variance.ts';
import { basis, capitalised, estimateText, intervalText } from './wording.ts';

/** Arms by protocols, at one checkpoint. */
export function protocolTable(
  results: Results,
  views: readonly View[],
  arms: readonly Arm[],
  checkpoint: number | null,
): Table {
  const rows = arms.map((arm) => ({
    ...armHeading(arm),
    metric: views[0].metric,
    cells: views.map((view) => {
      const cell = results.cell(view, arm, checkpoint);
      return { cell, summary: results.summary(cell, view.metric) };
    }),
  }));
  return summaryTable(headOf(views), rows);
}

/** The same, as each arm's difference from `reference` under that protocol. */
export function gainTable(
  results: Results,
  views: readonly View[],
  arms: readonly Arm[],
  checkpoint: number | null,
  reference: Arm,
): Table {
  const bases = new Set<string>();
  const entryOf = ({ track, protocol, metric }: View, arm: Arm): Entry => {
    const names = { track: track.name, protocol: protocol.name, metric: metric.name, checkpoint };
    const comparison = compare(results, { ...names, a: arm.name, b: reference.name });
    if (!comparison) return { text: NOT_RUN };
    if (comparison.test) bases.add(basis(comparison));
    return { text: estimateText(comparison), comparison, note: intervalText(comparison) ?? 'descriptive' };
  };
  const rows = arms
    .filter((arm) => arm !== reference)
    .map((arm) => ({ arm, entries: [armHeading(arm).heading, ...views.map((view) => entryOf(view, arm))] }));
  const notes =
    bases.size > 0 ? [`Under each difference is its unadjusted 95% interval, ${[...bases].join('; or ')}.`] : [];
  return { head: headOf(views), rows, notes };
}

export interface ScheduleChoice {
  /** The shortest rung that no longer one beats by more than `band`. */
  chosen: View;
  /** The standard deviation between fine-tuning seeds, pooled over the rungs; 0 where there is one seed. */
  band: number;
  /** Only the longest rung qualifies, so the plateau may lie beyond the ladder. */
  isRising: boolean;
}

/** From scratch alone, on `rungs` from the shortest up; nothing until every rung has a score. */
export function chooseSchedule(results: Results, rungs: readonly View[]): ScheduleChoice | undefined {
  const summaries = rungs.flatMap(
    (view) => results.summary(results.cell(view, results.arm(SCRATCH), null), view.metric) ?? [],
  );
  if (summaries.length < rungs.length) return undefined;
  const scores = summaries.map(({ mean }) => (rungs[0].metric.better === 'higher' ? mean : -mean));
  const band = noiseBand(summaries)?.sd ?? 0;
  const at = scores.findIndex((score) => score >= (greatest(scores) ?? score) - band);
  return { chosen: rungs[at], band, isRising: at === rungs.length - 1 };
}

export function scheduleNote({ chosen, band, isRising }: ScheduleChoice): string {
  const rule =
    band > 0
      ? `The shortest rung within ${formatNumber(band, chosen.metric.decimals)} of the best, which is one standard deviation between fine-tuning seeds,`
      : 'With one seed a rung there is no noise band, and the best rung';
  return `${rule} is “${chosen.protocol.label}”.${isRising ? ' It is also the longest, so scratch may still be improving.' : ''}`;
}

function headOf(views: readonly View[]): string[] {
  return ['Arm', ...views.map(({ protocol }) => capitalised(protocol.label))];
}
