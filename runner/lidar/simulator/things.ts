/** What stands in the street: four labelled classes, and clutter chosen to be mistaken for them. */
import type { Random } from '../../random.ts';
import type { Vector } from '../geometry.ts';
import type { Solid } from './solids.ts';

/** Solids in the thing's own frame: x forward, the origin on the ground under its centre. */
export interface Thing {
  /** The nuScenes category, if it is labelled. */
  category?: string;
  size: Vector;
  parts: Solid[];
}

type Span = [from: number, to: number];
/** A shape and the spans that it fills, as shares of the thing's length, width and height; then its porosity. */
type Part = [Solid['shape'], Span, Span, Span, number?];

const WHOLE: Span = [0, 1];
const SOLID_BOX: Part[] = [['box', WHOLE, WHOLE, WHOLE]];

function wheels(height: number, ...axles: number[]): Part[] {
  return axles.map((at) => ['box', [at - 0.07, at + 0.07], WHOLE, [0, height]]);
}

export function car(random: Random): Thing {
  const [waist, tail] = [random.between(0.55, 0.65), random.between(0.02, 0.25)];
  const parts: Part[] = [
    ['box', WHOLE, WHOLE, [0.15, waist]],
    ['box', [tail, 0.7], [0.07, 0.93], [waist, 1], 0.2],
    ...wheels(0.15, 0.2, 0.8),
  ];
  return build(random, [3.8, 5], [1.7, 2], [1.4, 1.85], parts, 'vehicle.car');
}

export function truck(random: Random): Thing {
  const load = random.chance(0.75) ? 1 : random.between(0.45, 0.6);
  const cab: Part = ['box', [0.76, 1], [0.04, 0.96], [0.15, load === 1 ? random.between(0.7, 0.85) : 1]];
  const parts: Part[] = [cab, ['box', [0, 0.73], WHOLE, [0.28, load]], ...wheels(0.28, 0.2, 0.85)];
  return build(random, [5.8, 8], [2.2, 2.55], [2.5, 3.4], parts, 'vehicle.truck');
}

export function pedestrian(random: Random): Thing {
  const stride = random.between(0, 0.3);
  const parts: Part[] = [
    ['cylinder', [0.35 - stride, 0.65 - stride], [0.15, 0.45], [0, 0.48]],
    ['cylinder', [0.35 + stride, 0.65 + stride], [0.55, 0.85], [0, 0.48]],
    ['cylinder', [0.25, 0.75], [0.05, 0.95], [0.48, 0.85]],
    ['ellipsoid', [0.35, 0.7], [0.33, 0.67], [0.85, 1]],
  ];
  return build(random, [0.55, 0.8], [0.55, 0.7], [1.5, 1.9], parts, 'human.pedestrian.adult');
}

export function cyclist(random: Random): Thing {
  const parts: Part[] = [
    ['box', WHOLE, [0.42, 0.58], [0, 0.5], 0.4],
    ['cylinder', [0.35, 0.55], [0.2, 0.8], [0.2, 0.58]],
    ['ellipsoid', [0.3, 0.72], WHOLE, [0.52, 0.9]],
    ['ellipsoid', [0.55, 0.68], [0.33, 0.67], [0.87, 1]],
  ];
  return build(random, [1.6, 1.9], [0.55, 0.7], [1.55, 1.85], parts, 'vehicle.bicycle');
}

/** The size of a car. */
export function skip(random: Random): Thing {
  return build(random, [2.8, 4.4], [1.6, 1.9], [1, 1.5], SOLID_BOX);
}

/** The size of a small truck. */
export function kiosk(random: Random): Thing {
  return build(random, [3, 6], [1.8, 2.4], [2.3, 3], SOLID_BOX);
}

/** As wide as a pedestrian. */
export function bin(random: Random): Thing {
  return build(
    random,
    [0.45, 0.7],
    [0.45, 0.7],
    [0.8, 1.5],
    [[random.chance(0.5) ? 'box' : 'cylinder', WHOLE, WHOLE, WHOLE]],
  );
}

/** As long as a bicycle. */
export function bench(random: Random): Thing {
  return build(
    random,
    [1.4, 2],
    [0.45, 0.6],
    [0.8, 1],
    [
      ['box', WHOLE, WHOLE, [0.4, 0.5]],
      ['box', WHOLE, [0, 0.15], WHOLE, 0.3],
    ],
  );
}

export function pole(random: Random): Thing {
  return build(random, [0.15, 0.3], [0.15, 0.3], [2.2, 7], [['cylinder', WHOLE, WHOLE, WHOLE]]);
}

export function tree(random: Random): Thing {
  const trunk: Part = ['cylinder', [0.44, 0.56], [0.44, 0.56], [0, 0.6]];
  return build(random, [2, 3.5], [2, 3.5], [4.5, 7], [trunk, ['ellipsoid', WHOLE, WHOLE, [0.42, 1], 0.5]]);
}

export function bush(random: Random): Thing {
  return build(random, [0.8, 3.5], [0.8, 1.8], [0.7, 1.8], [['ellipsoid', WHOLE, WHOLE, [-0.2, 1], 0.35]]);
}

export function fence(random: Random): Thing {
  return build(random, [3, 8], [0.06, 0.12], [0.9, 1.9], [['box', WHOLE, WHOLE, WHOLE, 0.45]]);
}

export function building(random: Random): Thing {
  return build(random, [7, 16], [6, 10], [4, 14], SOLID_BOX);
}

function build(random: Random, length: Span, width: Span, height: Span, parts: Part[], category?: string): Thing {
  const size = [length, width, height].map((span) => random.between(...span)) as Vector;
  // Every kind draws from one spread of reflectivities, so intensity does not give the class away.
  const reflectivity = random.between(0.05, 0.5);
  const solids = parts.map(
    ([shape, x, y, z, porosity = 0]): Solid => ({
      shape,
      centre: [x, y, z].map(([from, to], axis) => ((from + to) / 2 - (axis < 2 ? 0.5 : 0)) * size[axis]) as Vector,
      size: [x, y, z].map(([from, to], axis) => (to - from) * size[axis]) as Vector,
      yaw: 0,
      reflectivity,
      porosity,
    }),
  );
  return { category, size, parts: solids };
}
