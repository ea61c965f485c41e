import { UserError } from '../../../common/errors.ts';
import type { Transform } from '../geometry.ts';
import { classOf } from '../nuscenes/classes.ts';
import { evenlySpaced, type PreparedData, readSplit } from '../prepared.ts';
import { type Box, boxIn, type Frame, worldToEgo } from '../scene.ts';
import type { CenterPointSettings } from '../settings.ts';

export interface Label extends Box {
  /** Its place in the setting `classes`. */
  classIndex: number;
}

/** The boxes that a detector can learn from: of its classes, hit by the sensor, and centred inside the grid. */
export function labelsOf(frame: Frame, view: Transform, { classes, grid }: CenterPointSettings): Label[] {
  return frame.annotations.flatMap((annotation) => {
    const name = classOf(annotation.category);
    if (!name || !classes.includes(name) || annotation.lidarPoints === 0) return [];
    const box = boxIn(view, annotation);
    const isInside = Math.max(Math.abs(box.centre[0]), Math.abs(box.centre[1])) < grid.halfWidth;
    return isInside && box.size.every((side) => side > 0) ? { ...box, classIndex: classes.indexOf(name) } : [];
  });
}

/**
 * The few frames whose labels fine-tuning may use: spread evenly over the training split, and the same for every arm
 * and seed. A frame with no box is passed over, since it may be unlabelled rather than empty.
 */
export function labelledSubset(data: PreparedData, settings: CenterPointSettings): Frame[] {
  const { labelledFrames, classes, grid } = settings;
  const eligible: string[] = [];
  for (const { frames } of readSplit(data, 'train')) {
    eligible.push(
      ...frames.filter((frame) => labelsOf(frame, worldToEgo(frame), settings).length > 0).map(({ token }) => token),
    );
  }
  if (eligible.length < labelledFrames) {
    throw new UserError(
      `Fine-tuning needs ${labelledFrames} labelled frames, but the training split of ${data.root} has ${eligible.length} with a box of ${classes.join(', ')} within ${grid.halfWidth} m.`,
      'Lower the setting "labelledFrames", or pre-train only, with --stage pretrain.',
    );
  }
  const chosen = new Set(evenlySpaced(eligible, labelledFrames));
  const subset: Frame[] = [];
  for (const { frames } of readSplit(data, 'train')) subset.push(...frames.filter(({ token }) => chosen.has(token)));
  return subset;
}
