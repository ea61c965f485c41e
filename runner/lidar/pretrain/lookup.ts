/** Trilinear lookup of a volume at points along rays. The corners are found here; the device does the blending. */
import type { Feed } from '../../engine/feed.ts';
import { matmul, reshape } from '../../engine/ops.ts';
import { gatherRows, NO_ROW } from '../../engine/rows.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { volumeGrid, voxelGrid } from '../grid.ts';
import type { SharedSettings } from '../settings.ts';
import type { Rays } from './rays.ts';

export interface Lookup {
  /** [points, 3], in units of the grid's half width. */
  positions: Float32Array;
  /** [points, 8] rows of the volume, which is zero outside the grid, and their weights. */
  corners: Int32Array;
  weights: Float32Array;
}

/** `depths` holds the same number of depths for each ray, and `rays` the same number of rays for each of `samples`. */
export function lookupAlong(
  { origins, directions }: Rays,
  depths: Float32Array,
  samples: number,
  settings: SharedSettings,
): Lookup {
  const { cell, extent, max } = volumeGrid(settings);
  const [X, Y, Z] = extent;
  // A strided convolution centres its output on its first input, so cell 0 of the volume is centred on voxel 0.
  const voxels = voxelGrid(settings);
  const [x0, y0, z0] = voxels.min.map((low, axis) => low + voxels.cell[axis] / 2);
  const perRay = (3 * depths.length) / origins.length;
  const perSample = depths.length / samples;
  const positions = new Float32Array(3 * depths.length);
  const corners = new Int32Array(8 * depths.length);
  const weights = new Float32Array(8 * depths.length);

  for (let point = 0; point < depths.length; point++) {
    const ray = 3 * Math.floor(point / perRay);
    const x = origins[ray] + depths[point] * directions[ray];
    const y = origins[ray + 1] + depths[point] * directions[ray + 1];
    const z = origins[ray + 2] + depths[point] * directions[ray + 2];
    positions[3 * point] = x / max[0];
    positions[3 * point + 1] = y / max[0];
    positions[3 * point + 2] = z / max[0];
    const u = (x - x0) / cell[0];
    const v = (y - y0) / cell[1];
    const w = (z - z0) / cell[2];
    const first = Math.floor(point / perSample) * X;
    for (let corner = 0; corner < 8; corner++) {
      const i = Math.floor(u) + (corner >> 2);
      const j = Math.floor(v) + ((corner >> 1) & 1);
      const k = Math.floor(w) + (corner & 1);
      const isInside = i >= 0 && i < X && j >= 0 && j < Y && k >= 0 && k < Z;
      corners[8 * point + corner] = isInside ? ((first + i) * Y + j) * Z + k : NO_ROW;
      weights[8 * point + corner] = (1 - Math.abs(u - i)) * (1 - Math.abs(v - j)) * (1 - Math.abs(w - k));
    }
  }
  return { positions, corners, weights };
}

export type LookupTensors = Record<keyof Lookup, Tensor>;

export function feedLookup(feed: Feed<Lookup>, points: number): LookupTensors {
  return {
    positions: feed.floats([points, 3], ({ positions }) => positions),
    corners: feed.indices([points, 8], ({ corners }) => corners),
    weights: feed.floats([points, 1, 8], ({ weights }) => weights),
  };
}

/** [points, channels] from a volume of [cells, channels]. */
export function interpolate(volume: Tensor, { corners, weights }: LookupTensors): Tensor {
  return reshape(matmul(weights, gatherRows(volume, corners)), [corners.shape[0], fixedDim(volume, 1)]);
}
