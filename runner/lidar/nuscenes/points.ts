import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../../../common/errors.ts';
import { insideBox, type Transform, type Vector } from '../geometry.ts';

/** A point file is bare float32: x, y, z in the sensor's frame, intensity from 0 to 255, and the beam's index. */
export const POINT_WIDTH = 5;
export const MAX_INTENSITY = 255;
const POINT_BYTES = 4 * POINT_WIDTH;

/** The number of points in a file, which must exist and hold whole points. */
export function countPoints(file: string): number {
  const bytes = statSync(file, { throwIfNoEntry: false })?.size;
  if (bytes === undefined) {
    throw new UserError(
      `Missing point file: ${file}.`,
      'Unpack the archive that holds it. If you have only the keyframes, set the data setting "sweeps" to 1.',
    );
  }
  if (bytes === 0 || bytes % POINT_BYTES !== 0) {
    throw new UserError(
      `The point file ${file} is truncated: ${bytes} bytes is ${bytes ? `not a whole number of ${POINT_BYTES}-byte points` : 'empty'}.`,
      'Download or copy it again.',
    );
  }
  return bytes / POINT_BYTES;
}

export function readPoints(file: string): Float32Array {
  const length = countPoints(file) * POINT_WIDTH;
  const bytes = readFileSync(file);
  return new Float32Array(bytes.buffer, bytes.byteOffset, length);
}

/** `pose` takes the box's own frame to the sensor's. */
export function countPointsInBox(points: Float32Array, pose: Transform, size: Vector): number {
  const isInside = insideBox(pose, size);
  let count = 0;
  for (let i = 0; i < points.length; i += POINT_WIDTH) {
    if (isInside(points[i], points[i + 1], points[i + 2])) count++;
  }
  return count;
}
