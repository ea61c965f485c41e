import { LRUCache } from 'lru-cache';
import { compose, mapPoint, originOf, type Transform, type Vector } from './geometry.ts';
import { voxelGrid } from './grid.ts';
import { MAX_INTENSITY, POINT_WIDTH, readPoints } from './points.ts';
import { type Frame, type Sweep, sensorToWorld } from './scene.ts';
import type { SharedSettings } from './settings.ts';

/** One sweep in a model's frame, cropped to the grid. */
export interface Cloud {
  /** As in a point file, but with intensity from 0 to 1. */
  points: Float32Array;
  /** Where the sensor was. */
  origin: Vector;
  /** Seconds before the keyframe. */
  lag: number;
}

/** Returns within this many metres of the sensor, along both axes, are the vehicle's own roof. */
const OWN_ROOF = 1;

/** What the encoder reads: all of a frame's sweeps. */
export function inputClouds(root: string, frame: Frame, view: Transform, settings: SharedSettings): Cloud[] {
  const floor = settings.keepGroundInput ? Number.NEGATIVE_INFINITY : settings.groundHeight;
  const now = frame.sweeps[0].microseconds;
  return frame.sweeps.map((sweep) => ({
    ...loadSweep(root, sweep, view, settings, floor),
    lag: (now - sweep.microseconds) / 1e6,
  }));
}

/** What rays aim at: the keyframe's own sweep, without the ground. */
export function targetCloud(root: string, frame: Frame, view: Transform, settings: SharedSettings): Cloud {
  return loadSweep(root, frame.sweeps[0], view, settings, settings.groundHeight);
}

export function pointsWhere(cloud: Cloud, isKept: (x: number, y: number, z: number) => boolean): Cloud {
  const { points } = cloud;
  const starts: number[] = [];
  for (let i = 0; i < points.length; i += POINT_WIDTH)
    if (isKept(points[i], points[i + 1], points[i + 2])) starts.push(i);
  const kept = new Float32Array(starts.length * POINT_WIDTH);
  for (let i = 0; i < kept.length; i++) kept[i] = points[starts[Math.floor(i / POINT_WIDTH)] + (i % POINT_WIDTH)];
  return { ...cloud, points: kept };
}

/** A cloud under a further map, cropped again. */
export function movedCloud({ points, origin, lag }: Cloud, change: Transform, settings: SharedSettings): Cloud {
  const moved = points.slice();
  for (let i = 0; i < moved.length; i += POINT_WIDTH)
    moved.set(mapPoint(change, [moved[i], moved[i + 1], moved[i + 2]]), i);
  const { min, max } = voxelGrid(settings);
  const cloud = { points: moved, origin: mapPoint(change, origin), lag };
  return pointsWhere(cloud, (...point) => point.every((value, axis) => value > min[axis] && value < max[axis]));
}

function loadSweep(root: string, sweep: Sweep, view: Transform, settings: SharedSettings, floor: number): Cloud {
  const { min, max } = voxelGrid(settings);
  const [[x0, y0, z0], [x1, y1, z1]] = [min, max];
  const m = compose(view, sensorToWorld(sweep));
  const [xa, ya, za, , xb, yb, zb, , xc, yc, zc, , xt, yt, zt] = m;
  const returns = returnsAbove(root, sweep, floor);
  const points = new Float32Array(returns.length);
  let length = 0;
  for (let i = 0; i < returns.length; i += POINT_WIDTH) {
    const a = returns[i];
    const b = returns[i + 1];
    const c = returns[i + 2];
    const x = xa * a + xb * b + xc * c + xt;
    const y = ya * a + yb * b + yc * c + yt;
    const z = za * a + zb * b + zc * c + zt;
    // Written so that a NaN, which some sensors give for no return, is dropped too.
    if (!(x > x0 && x < x1 && y > y0 && y < y1 && z > z0 && z < z1)) continue;
    points[length++] = x;
    points[length++] = y;
    points[length++] = z;
    points[length++] = returns[i + 3];
    points[length++] = returns[i + 4];
  }
  return { points: points.subarray(0, length), origin: originOf(m), lag: 0 };
}

/** Training comes back to a sweep every epoch, and a few labelled frames fit whole. */
const recent = new LRUCache<Sweep, { root: string; floor: number; points: Float32Array }>({
  maxSize: 2 ** 27,
  sizeCalculation: ({ points }) => points.byteLength + 1,
});

/** A sweep in its sensor's frame, less what no view would keep. */
function returnsAbove(root: string, sweep: Sweep, floor: number): Float32Array {
  const known = recent.get(sweep);
  if (known?.root === root && known.floor === floor) return known.points;
  const [, , za, , , , zb, , , , zc, , , , zt] = sweep.mount;
  const all = readPoints(root, sweep);
  let length = 0;
  for (let i = 0; i < all.length; i += POINT_WIDTH) {
    const a = all[i];
    const b = all[i + 1];
    const c = all[i + 2];
    // Height is judged under the vehicle that took the sweep, before any motion or augmentation.
    if (za * a + zb * b + zc * c + zt < floor || (Math.abs(a) < OWN_ROOF && Math.abs(b) < OWN_ROOF)) continue;
    all[length++] = a;
    all[length++] = b;
    all[length++] = c;
    all[length++] = (all[i + 3] || 0) / MAX_INTENSITY;
    all[length++] = all[i + 4];
  }
  const points = all.slice(0, length);
  recent.set(sweep, { root, floor, points });
  return points;
}
