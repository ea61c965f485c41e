/** The sentences and labels that results are given in, on the site and in the terminal alike. */
import { counted, formatNumber, listed } from '../../common/words.ts';
import { type Design, isProbe, type Metric } from '../../db/design.ts';
import type { Comparison } from './comparison.ts';
import type { Member } from './difference.ts';
import type { Summary } from './levels.ts';
import type { Cell, View } from './results.ts';

export function signed(value: number, { decimals }: Pick<Metric, 'decimals'>): string {
  const text = formatNumber(value, decimals);
  return value > 0 && Number(text) !== 0 ? `+${text}` : text;
}

export function meanAndSd({ mean, sd }: Summary, { decimals }: Metric): string {
  return `${formatNumber(mean, decimals)}${sd === null ? '' : ` ± ${formatNumber(sd, decimals)}`}`;
}

export function formatP(p: number): string {
  return p < 0.001 ? '< 0.001' : p.toFixed(3);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function checkpointLabel({ checkpointUnit }: Design, checkpoint: number): string {
  return `${checkpointUnit} ${checkpoint}`;
}

export function cellLabel(design: Design, { arm, checkpoint }: Cell): string {
  return checkpoint === null ? arm.label : `${arm.label} at ${checkpointLabel(design, checkpoint)}`;
}

export function viewLabel({ track, protocol }: Pick<View, 'track' | 'protocol'>): string {
  return track.protocols.length > 1 || isProbe(protocol) ? `${track.label}, ${protocol.label}` : track.label;
}

export function sliceLabel(design: Design, slice: Pick<View, 'track' | 'protocol'> & Pick<Cell, 'checkpoint'>): string {
  return `${viewLabel(slice)}${slice.checkpoint === null ? '' : `, at ${checkpointLabel(design, slice.checkpoint)}`}`;
}

/** What a summary rests on, with executions and distinct seeds counted apart. */
export function replication({ runs, seedCount, executionCount, hasUnknownSeeds }: Summary): string {
  return [
    ...(runs.length > 1 ? [counted(runs.length, 'pre-training run')] : []),
    `${counted(seedCount, 'seed')}${hasUnknownSeeds ? ' (not stated)' : ''}`,
    counted(executionCount, 'execution'),
  ].join(', ');
}

/** What a summary's ± is over. */
export function spreadUnit(summary: Summary): string | undefined {
  return summary.unit ? `${counted(summary.members.length, summary.unit)}${proviso(summary)}` : undefined;
}

function proviso({
  unit,
  isCrossed,
  hasUnknownSeeds,
}: Pick<Summary, 'unit' | 'isCrossed' | 'hasUnknownSeeds'>): string {
  if (isCrossed) return ', given these fine-tuning seeds';
  return hasUnknownSeeds && unit === 'fine-tuning seed' ? ', not stated and assumed distinct' : '';
}

export function memberLabel({ pretrainSeed, finetuneSeed }: Member): string {
  if (finetuneSeed === undefined)
    return pretrainSeed === null ? 'the pre-training run of unknown seed' : `pre-training seed ${pretrainSeed}`;
  return finetuneSeed === null ? 'a run of unknown seed' : `fine-tuning seed ${finetuneSeed}`;
}

/** How a comparison's interval was reached: never an interval without its unit. */
export function basis(comparison: Comparison): string {
  const { method, unit, n, a, b, pairs, unpaired } = comparison;
  const hasOtherRuns =
    unit !== 'pre-training run' &&
    [...unpaired.a, ...unpaired.b].some(({ finetuneSeed }) => finetuneSeed === undefined);
  const scope = hasOtherRuns ? `, within pre-training seed ${pairs[0].pretrainSeed} alone` : '';
  if (!unit)
    return `${a.executions.length + b.executions.length > 2 ? 'no level has two members on both sides' : 'one run each'}${scope}`;
  const members =
    method === 'paired' ? `paired over ${counted(n, unit)}` : `unpaired, at least ${counted(n, unit)} a side`;
  return `${members}${scope}${proviso(comparison)}`;
}

/** The metric's decimals, and up to three more where those would show the interval as a point. */
export function precisionOf({ test, view: { metric } }: Comparison): Pick<Metric, 'decimals'> {
  const isEnough = (decimals: number): boolean =>
    !test || formatNumber(test.interval[0], decimals) !== formatNumber(test.interval[1], decimals);
  const choices = [0, 1, 2, 3].map((more) => metric.decimals + more);
  return { decimals: choices.find(isEnough) ?? metric.decimals };
}

export function estimateText(comparison: Comparison): string {
  return signed(comparison.estimate, precisionOf(comparison));
}

export function intervalText(comparison: Comparison): string | undefined {
  return comparison.test?.interval.map((end) => signed(end, precisionOf(comparison))).join(' to ');
}

/** The interval with its unit, or what stands in for one. */
export function uncertainty(comparison: Comparison): string {
  const { test, unit, noise, estimate, view, standing } = comparison;
  if (test)
    return `${standing === 'primary' ? 'unadjusted ' : ''}95% interval ${intervalText(comparison)}, ${basis(comparison)}`;
  const why = unit ? `${basis(comparison)}, with no variation between them` : basis(comparison);
  if (noise === null) return `descriptive: ${why}`;
  const side = Math.abs(estimate) > noise ? 'outside' : 'inside';
  return `descriptive: ${why}; ${side} the ±${formatNumber(noise, view.metric.decimals)} that fine-tuning seeds alone give a difference`;
}

/** What `label` calls each side, with its protocol and its metric where the two differ in those. */
export function sideLabels({ a, b, view, bMetric }: Comparison, label: (cell: Cell) => string): string[] {
  return [a, b].map((cell, side) => {
    const apart = [
      ...(a.protocol === b.protocol ? [] : [cell.protocol?.label]),
      ...(view.metric === bMetric ? [] : [(side ? bMetric : view.metric).label]),
    ];
    return apart.length > 0 ? `${label(cell)} (${apart.join(', ')})` : label(cell);
  });
}

/** A cell with no checkpoint, such as scratch's, stands at every one. */
export function isAtOneCheckpoint({ a, b }: Comparison): boolean {
  return a.checkpoint === b.checkpoint || [a, b].some(({ checkpoint }) => checkpoint === null);
}

export function pairLabel(design: Design, comparison: Comparison): string {
  const label = (cell: Cell): string => (isAtOneCheckpoint(comparison) ? cell.arm.label : cellLabel(design, cell));
  return sideLabels(comparison, label).join(' − ');
}

/** What follows a difference's number: its metric, unless it is between two. */
export function metricSuffix({ view, bMetric }: Comparison): string {
  return view.metric === bMetric ? ` ${bMetric.label}` : '';
}

/** A comparison in full, as one clause. */
export function differenceText(design: Design, comparison: Comparison): string {
  const sides = sideLabels(comparison, (cell) => cellLabel(design, cell));
  return `${sides.join(' minus ')} is ${estimateText(comparison)}${metricSuffix(comparison)} (${uncertainty(comparison)})`;
}

/** What a verdict allows one to say, and of what: an arm only if pre-training was replicated. */
export function conclusion(comparison: Comparison): string {
  const { verdict, unit, a, view, standing, adjustedP } = comparison;
  const isOfArms = unit === 'pre-training run';
  const subject = ({ arm }: Cell): string =>
    isOfArms || arm.role === 'reference' ? arm.label : `this ${arm.label} checkpoint`;
  const [x, y] = sideLabels(comparison, subject);
  const sentence = {
    ahead: `${x} is ahead of ${y}`,
    behind: `${x} is behind ${y}`,
    equivalent: `${x} and ${y} are equivalent within the declared margin of ±${formatNumber(view.metric.margin ?? 0, view.metric.decimals)}`,
    unresolved: 'the difference is unresolved, which does not mean that there is none',
    descriptive: 'no verdict can be drawn',
  }[verdict];
  const p = adjustedP === null ? '' : `, Holm-adjusted p ${adjustedP < 0.001 ? '' : '= '}${formatP(adjustedP)}`;
  return `${sentence.startsWith(a.arm.label) ? sentence : capitalised(sentence)} (${standing}${p}).`;
}

/** What must be said beside every score of a view. */
export function caveats({ track, protocol }: Pick<View, 'track'> & Partial<View>): string[] {
  const { data } = track;
  const source = track.isImported
    ? `Imported, not run here${data?.isSimulated ? '; simulated data' : ''}.`
    : data && `${data.isSimulated ? 'Simulated data' : 'Data'}: ${data.name}.`;
  return [...(source ? [source] : []), ...(protocol?.notes ?? [])];
}

/** For several protocols of one track. A note that holds for only some of them says which. */
export function caveatsAcross(views: readonly View[]): string[] {
  const notes = [...new Set(views.flatMap(({ protocol }) => protocol.notes))].map((note) => {
    const owners = views.filter(({ protocol }) => protocol.notes.includes(note)).map(({ protocol }) => protocol.label);
    return owners.length === views.length ? note : `${capitalised(listed(owners))}: ${note}`;
  });
  return [...caveats({ track: views[0].track }), ...notes];
}

/** The words that mark a number from these cells in running text. */
export function originsOf(cells: readonly Cell[]): string[] {
  return [
    ...(cells.some(({ track }) => track.isImported) ? ['imported'] : []),
    ...(cells.some(({ track }) => track.data?.isSimulated) ? ['simulated'] : []),
  ];
}

/** Where a comparison was made: "mAP at step 1000". */
export function placeLabel(design: Design, { view, a, b, standing }: Comparison): string {
  const checkpoint = a.checkpoint ?? b.checkpoint;
  const where =
    standing === 'chosen after looking'
      ? ' at each arm’s best checkpoint'
      : checkpoint === null
        ? ''
        : ` at ${checkpointLabel(design, checkpoint)}`;
  return `${view.metric.label}${where}${design.tracks.length > 1 || view.track.protocols.length > 1 ? ` (${viewLabel(view)})` : ''}`;
}

/** For one pair of cells in several metrics: where their executions do not overlap. */
export function separations(comparisons: readonly Comparison[]): string[] {
  return comparisons
    .filter(({ isSeparated }) => isSeparated)
    .map(
      ({ a, b, estimate, view }) =>
        `In ${view.metric.label} there is no overlap: every execution of ${a.arm.label} is ${estimate > 0 ? 'above' : 'below'} every one of ${b.arm.label}.`,
    );
}
