/** The labels that fine-tuning may use, and which frames it trains on. */
import { range, sum } from 'd3-array';
import { UserError } from '../../../common/errors.ts';
import { counted } from '../../../common/words.ts';
import { keyedRandom } from '../../random.ts';
import { evenlySpaced } from '../../training/order.ts';
import { portionOf } from '../../training/settings.ts';
import type { FrameSummary, IndexedFrame } from '../frame-index.ts';
import type { Transform } from '../geometry.ts';
import { framesOf, type PreparedData, remembered } from '../prepared.ts';
import { type Box, boxIn, type Frame } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { BENCHMARKS } from './benchmark.ts';

export interface Label extends Box {
  /** Its place in the setting `classes`. */
  classIndex: number;
}

/** The boxes that a detector can learn from: of its classes, hit by the sensor, and centred inside the grid. */
export function labelsOf(frame: Frame, view: Transform, settings: DetectorSettings): Label[] {
  return frame.annotations.flatMap((annotation) => {
    const classIndex = classIndexOf(annotation.category, settings);
    if (classIndex < 0 || annotation.lidarPoints === 0) return [];
    const box = boxIn(view, annotation);
    return isOnGrid(box, settings) && box.size.every((side) => side > 0) ? { ...box, classIndex } : [];
  });
}

export function isOnGrid({ centre: [x, y] }: Box, { grid }: DetectorSettings): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) < grid.halfWidth;
}

/** The classes of a frame's labels, without reading it. */
export function classesIn({ boxes }: FrameSummary, settings: DetectorSettings): number[] {
  return Object.entries(boxes).flatMap(([category, [, nearest]]) => {
    const classIndex = classIndexOf(category, settings);
    return classIndex >= 0 && nearest !== null && nearest < settings.grid.halfWidth ? classIndex : [];
  });
}

function classIndexOf(category: string, { benchmark, classes }: DetectorSettings): number {
  return classes.indexOf(BENCHMARKS[benchmark].classOf(category) ?? '');
}

/** A frame with no box is passed over, since it may be unlabelled rather than empty. */
function candidates(data: PreparedData, settings: DetectorSettings) {
  const { benchmark, classes, grid, labelledFrames } = settings;
  const { eligible, ...skipped } = remembered(data, ['labelled', benchmark, classes, grid.halfWidth], () => {
    const [all, empty] = [framesOf(data, 'train'), new Set(data.empty)];
    const withPoints = all.filter(({ token }) => !empty.has(token));
    const labelled = withPoints.filter((frame) => classesIn(frame, settings).length > 0);
    return { eligible: labelled, noPoints: all.length - withPoints.length, noBox: withPoints.length - labelled.length };
  });
  return { eligible, wanted: portionOf(labelledFrames, eligible.length), ...skipped };
}

/** The few frames whose labels fine-tuning may use: spread evenly over the training split, the same for every arm and seed. */
export function labelledSubset(data: PreparedData, settings: DetectorSettings): IndexedFrame[] {
  const { eligible, wanted } = candidates(data, settings);
  if (eligible.length >= wanted) return evenlySpaced(eligible, wanted);
  throw new UserError(
    `Fine-tuning needs ${counted(wanted, 'labelled frame')}, but the training split of ${data.root} has ${eligible.length} with a box of ${settings.classes.join(', ')} within ${settings.grid.halfWidth} m.`,
    'Lower the setting "labelledFrames", or pre-train only, with --stage pretrain.',
  );
}

export function describeSubset({ data, settings }: { data: PreparedData; settings: DetectorSettings }): string {
  const { eligible, wanted, noPoints, noBox } = candidates(data, settings);
  return `Fine-tuning takes ${Math.min(wanted, eligible.length).toLocaleString('en')} of ${counted(eligible.length, 'labelled frame')}, and skips ${noBox.toLocaleString('en')} with no box and ${noPoints} with no points.`;
}

/** Class-balanced resampling: each class draws the same number from the frames that hold it, with replacement. */
export function balanced(frames: readonly IndexedFrame[], settings: DetectorSettings, seed: number): IndexedFrame[] {
  const random = keyedRandom(seed, 'class balance');
  const holders = settings.classes
    .map((_, classIndex) => frames.filter((frame) => classesIn(frame, settings).includes(classIndex)))
    .filter(({ length }) => length > 0);
  const each = Math.round(sum(holders, ({ length }) => length) / holders.length);
  return holders.flatMap((own) => range(each).map(() => own[random.below(own.length)]));
}
