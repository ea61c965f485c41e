/** Choosing rays, and the depths along them at which the field is read. */
import type { Random } from '../../random.ts';
import type { Cloud } from '../cloud.ts';
import type { Vector } from '../geometry.ts';
import type { Grid } from '../grid.ts';
import { POINT_WIDTH } from '../points.ts';

/** The same number of rays for each sample of a batch, sample by sample. */
export interface Rays {
  origins: Float32Array;
  directions: Float32Array;
  /** What the sensor measured. */
  ranges: Float32Array;
  intensities: Float32Array;
  beams: Float32Array;
  /** Each ray's share of a mean over the batch: zero for the rays of a sample that has no point. */
  shares: Float32Array;
}

const NEAREST = 1;

/** `count` rays per cloud, each from the sensor to a point drawn uniformly. */
export function drawRays(clouds: readonly Cloud[], count: number, random: Random): Rays {
  const total = clouds.length * count;
  const [origins, directions] = [0, 1].map(() => new Float32Array(3 * total));
  const [ranges, intensities, beams, shares] = [0, 1, 2, 3].map(() => new Float32Array(total));
  const share = 1 / (count * clouds.filter(({ points }) => points.length > 0).length);
  for (const [sample, { points, origin }] of clouds.entries()) {
    for (let ray = sample * count; ray < (sample + 1) * count && points.length > 0; ray++) {
      const at = random.below(points.length / POINT_WIDTH) * POINT_WIDTH;
      ranges[ray] = Math.hypot(points[at] - origin[0], points[at + 1] - origin[1], points[at + 2] - origin[2]);
      for (let axis = 0; axis < 3; axis++) {
        origins[3 * ray + axis] = origin[axis];
        directions[3 * ray + axis] = (points[at + axis] - origin[axis]) / ranges[ray];
      }
      intensities[ray] = points[at + 3];
      beams[ray] = points[at + 4];
      shares[ray] = share;
    }
  }
  return { origins, directions, ranges, intensities, beams, shares };
}

export function pointAlong({ origins, directions }: Rays, ray: number, depth: number): Vector {
  return [0, 1, 2].map((axis) => origins[3 * ray + axis] + depth * directions[3 * ray + axis]) as Vector;
}

/** [rays, samples] depths, evenly spaced over each ray's path through the grid, with one jitter per ray. */
export function evenDepths(
  { origins, directions, shares }: Rays,
  { min, max }: Grid,
  samples: number,
  random: Random,
): Float32Array {
  const depths = new Float32Array(shares.length * samples);
  for (let ray = 0; ray < shares.length; ray++) {
    if (shares[ray] === 0) continue;
    let near = NEAREST;
    let far = Number.POSITIVE_INFINITY;
    for (let axis = 0; axis < 3; axis++) {
      if (directions[3 * ray + axis] === 0) continue;
      const a = (min[axis] - origins[3 * ray + axis]) / directions[3 * ray + axis];
      const b = (max[axis] - origins[3 * ray + axis]) / directions[3 * ray + axis];
      near = Math.max(near, Math.min(a, b));
      far = Math.min(far, Math.max(a, b));
    }
    const spacing = Math.max(0, far - near) / (samples - 1);
    const start = near + (random.next() - 0.5) * spacing;
    for (let i = 0; i < samples; i++) depths[ray * samples + i] = start + i * spacing;
  }
  return depths;
}

/**
 * Importance sampling: adds `extra` depths to each ray's `samples`, placed by the inverse of the distribution that
 * `weights` gives the intervals between them. The result is in order.
 */
export function refineDepths(
  depths: Float32Array,
  weights: Float32Array,
  samples: number,
  extra: number,
  random: Random,
): Float32Array {
  // A ray that meets nothing yet is sampled evenly.
  const floor = 1e-5;
  const rayCount = depths.length / samples;
  const merged = new Float32Array(rayCount * (samples + extra));
  for (let ray = 0, out = 0; ray < rayCount; ray++) {
    const own = weights.subarray(ray * (samples - 1), (ray + 1) * (samples - 1));
    const stride = own.reduce((total, weight) => total + weight + floor, 0) / extra;
    let next = random.next() * stride;
    let left = extra;
    for (let i = 0, at = ray * samples; i < samples - 1; i++, at++) {
      const mass = own[i] + floor;
      merged[out++] = depths[at];
      for (; left > 0 && (next < mass || i === samples - 2); next += stride, left--) {
        merged[out++] = depths[at] + Math.min(1, next / mass) * (depths[at + 1] - depths[at]);
      }
      next -= mass;
    }
    merged[out++] = depths[(ray + 1) * samples - 1];
  }
  return merged;
}
