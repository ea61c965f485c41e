/** Trilinear lookup of a volume at points along rays. The corners are found here; the device does the blending. */
import type { Feed } from '../../engine/feed.ts';
import { concat, mul, reshape, sum, withGradient } from '../../engine/ops.ts';
import { piecesOf } from '../../engine/pieces.ts';
import { gatherer, NO_ROW, scatterAll } from '../../engine/rows.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { firstCellCentre, volumeGrid } from '../grid.ts';
import type { SharedSettings } from '../settings.ts';
import type { Rays } from './rays.ts';

export interface Lookup {
  /** [points, 3], in units of the grid's half width. */
  positions: Float32Array;
  /** [points, 8] rows of the volume, and their weights. The volume is zero outside the grid. */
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
  const [x0, y0, z0] = firstCellCentre(settings);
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
      const at = 8 * point + corner;
      corners[at] = isInside ? ((first + i) * Y + j) * Z + k : NO_ROW;
      // A weight here would send gradients to the one spare row, and a GPU's threads would queue to add them.
      weights[at] = isInside ? (1 - Math.abs(u - i)) * (1 - Math.abs(v - j)) * (1 - Math.abs(w - k)) : 0;
    }
  }
  return { positions, corners, weights };
}

export type LookupTensors = Record<keyof Lookup, Tensor>;

export function feedLookup(feed: Feed<Lookup>, points: number): LookupTensors {
  return {
    positions: feed.floats([points, 3], ({ positions }) => positions),
    corners: feed.indices([points, 8], ({ corners }) => corners),
    weights: feed.floats([points, 8, 1], ({ weights }) => weights),
  };
}

/** [points, channels] from a volume of [cells, channels]. */
export function interpolate(volume: Tensor, { corners, weights }: LookupTensors): Tensor {
  const [points, channels] = [fixedDim(corners, 0), fixedDim(volume, 1)];
  const [pieces, gather] = [piecesOf(points, 8 * channels), gatherer(volume)];
  const [rows, shares] = [pieces(corners), pieces(weights)];
  const blended = concat(
    rows.map((indices, i) => sum(mul(gather(indices), shares[i]), [1])),
    0,
  );
  return withGradient(blended, [volume], (g) => {
    const spread = pieces(reshape(g, [points, 1, channels])).map((part, i) => ({
      updates: mul(shares[i], part),
      indices: rows[i],
    }));
    return [scatterAll(spread, volume.shape[0])];
  });
}
