/** The shapes that the simulated world is built from, and where a ray meets each. */
import type { Vector } from '../geometry.ts';

/** An upright shape. */
export interface Solid {
  shape: 'box' | 'cylinder' | 'ellipsoid';
  centre: Vector;
  /** Its full extent along its own axes. */
  size: Vector;
  yaw: number;
  reflectivity: number;
  /** The share of rays that pass through: foliage, fences, spokes. */
  porosity: number;
}

/** The distance along a ray to a shape that spans -1 to 1 on every axis, or Infinity. The ray starts outside it. */
type Intersect = (ox: number, oy: number, oz: number, dx: number, dy: number, dz: number) => number;

export const INTERSECT: Record<Solid['shape'], Intersect> = {
  box: (ox, oy, oz, dx, dy, dz) =>
    entry(
      Math.max(slabEntry(ox, dx), slabEntry(oy, dy), slabEntry(oz, dz)),
      Math.min(slabExit(ox, dx), slabExit(oy, dy), slabExit(oz, dz)),
    ),
  cylinder: (ox, oy, oz, dx, dy, dz) => {
    const a = dx * dx + dy * dy;
    const b = ox * dx + oy * dy;
    const root = Math.sqrt(b * b - a * (ox * ox + oy * oy - 1));
    return entry(Math.max((-b - root) / a, slabEntry(oz, dz)), Math.min((-b + root) / a, slabExit(oz, dz)));
  },
  ellipsoid: (ox, oy, oz, dx, dy, dz) => {
    const a = dx * dx + dy * dy + dz * dz;
    const b = ox * dx + oy * dy + oz * dz;
    const root = Math.sqrt(b * b - a * (ox * ox + oy * oy + oz * oz - 1));
    return entry((-b - root) / a, (-b + root) / a);
  },
};

/** A miss makes the root NaN, which fails both comparisons. */
function entry(near: number, far: number): number {
  return near > 0 && near <= far ? near : Number.POSITIVE_INFINITY;
}

function slabEntry(origin: number, direction: number): number {
  return Math.min((-1 - origin) / direction, (1 - origin) / direction);
}

function slabExit(origin: number, direction: number): number {
  return Math.max((-1 - origin) / direction, (1 - origin) / direction);
}
