import { UserError } from '../../../common/errors.ts';
import { requireSame } from '../../training/built-in.ts';
import { volumeGrid } from '../grid.ts';
import { framesOf, type PreparedData } from '../prepared.ts';
import type { DetectorSettings } from '../settings.ts';
import { BENCHMARKS } from './benchmark.ts';
import { classesIn, labelledSubset } from './labels.ts';

export function checkDetection({
  settings,
  data,
  metrics,
}: {
  settings: DetectorSettings;
  data: PreparedData;
  metrics: string[];
}): void {
  const { benchmark, classes, detector, transFusion, grid } = settings;
  if (benchmark !== data.layout)
    throw new UserError(
      `The setting "benchmark" is "${benchmark}", but ${data.root} is in the ${data.layout} layout.`,
      'Correct it.',
    );
  const reported = BENCHMARKS[benchmark].metricsOf(settings);
  const unknown = metrics.find((name) => !reported.includes(name));
  if (unknown !== undefined)
    throw new UserError(
      `The track has the metric "${unknown}", which the detector will not report.`,
      `It reports ${reported.join(', ')}.`,
    );
  const [X, Y] = volumeGrid(settings).extent;
  if (detector === 'transfusion' && transFusion.queries > X * Y * classes.length)
    throw new UserError(
      `The heatmap has only ${X * Y * classes.length} places for ${transFusion.queries} queries.`,
      'Lower the setting "transFusion.queries".',
    );

  const frames = framesOf(data, 'val');
  const range = settings.range ?? grid.halfWidth;
  const scored = { ...settings, grid: { ...grid, halfWidth: range } };
  if (!frames.some((frame) => classesIn(frame, scored).length > 0)) {
    const list =
      benchmark === 'once' ? 'in ImageSets/val.txt and unpack them' : 'under "val" in a splits.json beside the tables';
    throw new UserError(
      `${data.root} has no validation ${frames.length === 0 ? 'scene' : `box of ${classes.join(', ')} within ${range} m`} to score a detector on.`,
      `List labelled scenes ${list}, or pre-train only, with --stage pretrain.`,
    );
  }
  labelledSubset(data, settings);
}

export function checkTransfer(settings: DetectorSettings, arm: { name: string; settings: unknown }): void {
  requireSame(['encoder', 'grid'], settings, arm);
}
