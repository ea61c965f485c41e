/** How CenterPoint writes a box at the cell that holds its centre. */
import type { Grid } from '../grid.ts';
import type { Box } from '../scene.ts';

/** Offset from the cell's corner (2), height of the centre, log size (3), cosine and sine of the yaw, velocity (2). */
export const BOX_WIDTH = 10;
const VELOCITY_WEIGHT = 0.2;

export interface EncodedBox {
  /** The cell. */
  x: number;
  y: number;
  code: number[];
  /** Of each value in the loss. An unknown velocity has none, rather than being taught as standing still. */
  weights: number[];
}

export function encodeBox({ centre, size, yaw, velocity }: Box, { min, cell, extent }: Grid): EncodedBox {
  const [u, v] = [0, 1].map((axis) => (centre[axis] - min[axis]) / cell[axis]);
  const [x, y] = [Math.min(Math.floor(u), extent[0] - 1), Math.min(Math.floor(v), extent[1] - 1)];
  const [vx, vy] = velocity ?? [0, 0];
  const code = [u - x, v - y, centre[2], ...size.map(Math.log), Math.cos(yaw), Math.sin(yaw), vx, vy];
  return { x, y, code, weights: code.map((_, i) => (i < BOX_WIDTH - 2 ? 1 : velocity ? VELOCITY_WEIGHT : 0)) };
}

export function decodeBox(x: number, y: number, code: Iterable<number>, { min, cell }: Grid): Box {
  const [u, v, z, length, width, height, cos, sin, vx, vy] = code;
  return {
    centre: [min[0] + (x + u) * cell[0], min[1] + (y + v) * cell[1], z],
    size: [Math.exp(length), Math.exp(width), Math.exp(height)],
    yaw: Math.atan2(sin, cos),
    velocity: [vx, vy, 0],
  };
}
