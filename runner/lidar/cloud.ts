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
  const { mount } = sweep;
  const m = compose(view, sensorToWorld(sweep));
  const points = readPoints(root, sweep);
  let length = 0;
  for (let i = 0; i < points.length; i += POINT_WIDTH) {
    const a = points[i];
    const b = points[i + 1];
    const c = points[i + 2];
    // Height is judged under the vehicle that took the sweep, before any motion or augmentation.
    if (mount[2] * a + mount[6] * b + mount[10] * c + mount[14] < floor) continue;
    if (Math.abs(a) < OWN_ROOF && Math.abs(b) < OWN_ROOF) continue;
    const x = m[0] * a + m[4] * b + m[8] * c + m[12];
    const y = m[1] * a + m[5] * b + m[9] * c + m[13];
    const z = m[2] * a + m[6] * b + m[10] * c + m[14];
    // Written so that a NaN, which some sensors give for no return, is dropped too.
    if (!(x > min[0] && x < max[0] && y > min[1] && y < max[1] && z > min[2] && z < max[2])) continue;
    points[length++] = x;
    points[length++] = y;
    points[length++] = z;
    points[length++] = (points[i + 3] || 0) / MAX_INTENSITY;
    points[length++] = points[i + 4];
  }
  return { points: points.subarray(0, length), origin: originOf(m), lag: 0 };
}
