import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { insideBox, type Transform, type Vector } from './geometry.ts';
import type { Layout, Sweep } from './scene.ts';

/** In memory a point is as nuScenes stores it: x, y, z in the sensor's frame, intensity from 0 to 255, and its beam. */
export const POINT_WIDTH = 5;
export const MAX_INTENSITY = 255;

/** A point file is bare float32. ONCE has no beam. */
export const FILE_WIDTHS: Record<Layout, number> = { nuscenes: POINT_WIDTH, once: 4 };
const IF_MISSING: Record<Layout, string> = {
  nuscenes: 'Unpack the archive that holds it. If you have only the keyframes, set the data setting "sweeps" to 1.',
  once: "Unpack that split's LiDAR archives again.",
};
/** ONCE's beams are at least a third of a degree apart, so the elevation names them. */
const BEAMS_PER_RADIAN = 3 * (180 / Math.PI);

/** The number of points in a file of this many bytes, which must exist and hold whole points. */
export function countPoints(file: string, bytes: number | undefined, layout: Layout): number {
  if (bytes === undefined) throw new UserError(`Missing point file: ${file}.`, IF_MISSING[layout]);
  const pointBytes = 4 * FILE_WIDTHS[layout];
  if (bytes % pointBytes === 0) return bytes / pointBytes;
  throw new UserError(
    `The point file ${file} is truncated: ${bytes} bytes is not a whole number of ${pointBytes}-byte points.`,
    'Download or copy it again.',
  );
}

export function readPoints(root: string, { file, layout }: Pick<Sweep, 'file' | 'layout'>): Float32Array {
  const path = join(root, file);
  const count = countPoints(path, statSync(path, { throwIfNoEntry: false })?.size, layout);
  const bytes = readFileSync(path);
  const stored = new Float32Array(bytes.buffer, bytes.byteOffset, count * FILE_WIDTHS[layout]);
  return layout === 'once' ? fromOnce(stored) : stored;
}

function fromOnce(stored: Float32Array): Float32Array {
  const points = new Float32Array((stored.length / FILE_WIDTHS.once) * POINT_WIDTH);
  for (let from = 0, to = 0; from < stored.length; from += FILE_WIDTHS.once) {
    const x = stored[from];
    const y = stored[from + 1];
    const z = stored[from + 2];
    points[to++] = x;
    points[to++] = y;
    points[to++] = z;
    // Ordinary surfaces lie between 0 and 1; a retroreflector reads 100 or more.
    points[to++] = MAX_INTENSITY * Math.min(1, stored[from + 3]);
    points[to++] = Math.round(BEAMS_PER_RADIAN * Math.atan(z / Math.sqrt(x * x + y * y)));
  }
  return points;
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
