/** Which boxes the nuScenes metric looks at. Everything is in world coordinates. */
import { UserError } from '../../../common/errors.ts';
import { IDENTITY, insideBox, originOf, poseOf } from '../geometry.ts';
import { type Box, boxIn, type Frame } from '../scene.ts';
import { BICYCLE_RACK, CLASS_RANGES, classOf, DETECTION_CLASSES, type DetectionClass, isCycle } from './classes.ts';

export interface ClassifiedBox extends Box {
  name: DetectionClass;
  /** Empty where there is none. */
  attribute: string;
}

export interface Detection extends ClassifiedBox {
  score: number;
}

/** The classes that are scored, and a range in metres that shortens the official ones. */
export interface Coverage {
  classes: readonly DetectionClass[];
  range: number;
}

export const OFFICIAL_COVERAGE: Coverage = { classes: DETECTION_CLASSES, range: Number.POSITIVE_INFINITY };

export function rangeOf(name: DetectionClass, { range }: Coverage): number {
  return Math.min(CLASS_RANGES[name], range);
}

/** The test that true and predicted boxes of a frame must both pass. */
export function isScoredIn(frame: Frame, coverage: Coverage): (box: ClassifiedBox) => boolean {
  const [egoX, egoY] = originOf(frame.sweeps[0].ego);
  const racks = frame.annotations
    .filter(({ category }) => category === BICYCLE_RACK)
    .map(({ centre, rotation, size }) => insideBox(poseOf(centre, rotation), size));
  return ({ name, centre }) =>
    coverage.classes.includes(name) &&
    planarDistance(centre[0] - egoX, centre[1] - egoY) < rangeOf(name, coverage) &&
    !(isCycle(name) && racks.some((isInside) => isInside(...centre)));
}

export function truthOf(frame: Frame, coverage: Coverage): ClassifiedBox[] {
  const boxes = frame.annotations.flatMap((annotation) => {
    const name = classOf(annotation.category);
    if (!name) return [];
    if (annotation.attributes.length > 1) {
      throw new UserError(
        `The annotation "${annotation.token}" has ${annotation.attributes.length} attributes; the metric allows one.`,
        'Keep one of its attribute_tokens in sample_annotation.json.',
      );
    }
    if (annotation.lidarPoints === 0 && annotation.radarPoints === 0) return [];
    return { ...boxIn(IDENTITY, annotation), name, attribute: annotation.attributes[0] ?? '' };
  });
  return boxes.filter(isScoredIn(frame, coverage));
}

/** Not `Math.hypot`, which rounds differently from NumPy for a box exactly on a limit. */
export function planarDistance(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
