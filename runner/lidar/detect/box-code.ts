/** How a detector writes a box, relative to a cell of the plane. Cells count x · Y + y. */
import { zeros } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import type { Grid } from '../grid.ts';
import type { Box } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { BENCHMARKS } from './benchmark.ts';

/** The offset is from the cell's corner, in cells; sizes are logarithms; the yaw is its cosine and sine. */
const PARTS = { offset: 2, height: 1, size: 3, yaw: 2, velocity: 2 };
export const BOX_WIDTH = 10;
const VELOCITY_WEIGHT = 0.2;
/** An untrained head may say anything, and a size must stay finite and above zero. */
const MOST_LOG_SIZE = 5;

export interface EncodedBox {
  code: number[];
  /** Of each value in the loss. An unknown velocity has none, rather than being taught as standing still. */
  weights: number[];
}

/** The cell that holds a box's centre. */
export function cellOf({ centre }: Box, { min, cell, extent }: Grid): number {
  const [x, y] = [0, 1].map((axis) => Math.min(Math.floor((centre[axis] - min[axis]) / cell[axis]), extent[axis] - 1));
  return x * extent[1] + y;
}

export function encodeBox(at: number, { centre, size, yaw, velocity }: Box, { min, cell, extent }: Grid): EncodedBox {
  const [u, v] = [0, 1].map((axis) => (centre[axis] - min[axis]) / cell[axis]);
  const [vx, vy] = velocity ?? [0, 0];
  const offset = [u - Math.floor(at / extent[1]), v - (at % extent[1])];
  const code = [...offset, centre[2], ...size.map(Math.log), Math.cos(yaw), Math.sin(yaw), vx, vy];
  return { code, weights: code.map((_, i) => (i < BOX_WIDTH - PARTS.velocity ? 1 : velocity ? VELOCITY_WEIGHT : 0)) };
}

export function decodeBox(at: number, code: Iterable<number>, { min, cell, extent }: Grid): Box {
  const [u, v, z, length, width, height, cos, sin, vx, vy] = code;
  const side = (log: number): number => Math.exp(Math.max(-MOST_LOG_SIZE, Math.min(log, MOST_LOG_SIZE)));
  return {
    centre: [min[0] + (Math.floor(at / extent[1]) + u) * cell[0], min[1] + ((at % extent[1]) + v) * cell[1], z],
    size: [side(length), side(width), side(height)],
    yaw: Math.atan2(sin, cos),
    velocity: [vx, vy, 0],
  };
}

/** The code's columns, each part from a `branch` of its own whose bias begins at `start`. */
export function boxBranches(
  { benchmark }: DetectorSettings,
  rows: number,
  branch: (name: string, width: number, start: number) => Tensor,
): Tensor[] {
  return Object.entries(PARTS).map(([name, width]) =>
    name === 'velocity' && !BENCHMARKS[benchmark].hasVelocity
      ? zeros([rows, width])
      : branch(name, width, name === 'offset' ? 0.5 : 0),
  );
}
