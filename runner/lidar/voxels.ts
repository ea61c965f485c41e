import { shuffler } from 'd3-array';
import { CellSet } from '../engine/cell-set.ts';
import type { Random } from '../random.ts';
import type { Cloud } from './cloud.ts';
import type { Grid } from './grid.ts';
import { POINT_WIDTH } from './points.ts';
import type { PretrainSettings } from './settings.ts';

/**
 * A voxel describes its points by their mean offset from its centre (3), height, distance from the vehicle, intensity
 * and lag, and by their number. Absolute x and y are left out: on a few frames they are something to memorise.
 */
export const VOXEL_FEATURES = 8;

/** The occupied voxels of one sample. */
export interface Voxels {
  /** (x · Y + y) · Z + z, rising. */
  cells: Int32Array;
  features: Float32Array;
}

export function voxelise(clouds: readonly Cloud[], { min, max, cell, extent: [X, Y, Z] }: Grid): Voxels {
  const cellOfPoint = new Int32Array(clouds.reduce((total, { points }) => total + points.length / POINT_WIDTH, 0));
  // Rounding to float32 can put a point a hair outside the grid that it was cropped to.
  const index = (value: number, axis: number, length: number): number =>
    Math.max(0, Math.min(Math.floor((value - min[axis]) / cell[axis]), length - 1));
  let point = 0;
  for (const { points } of clouds) {
    for (let i = 0; i < points.length; i += POINT_WIDTH) {
      cellOfPoint[point++] = (index(points[i], 0, X) * Y + index(points[i + 1], 1, Y)) * Z + index(points[i + 2], 2, Z);
    }
  }

  const occupied = new CellSet(cellOfPoint, X * Y * Z);
  const { cells } = occupied;
  const features = new Float32Array(cells.length * VOXEL_FEATURES);
  const longestLag = Math.max(...clouds.map(({ lag }) => lag)) || 1;
  point = 0;
  for (const { points, lag } of clouds) {
    for (let i = 0; i < points.length; i += POINT_WIDTH) {
      const at = occupied.rank(cellOfPoint[point++]) * VOXEL_FEATURES;
      features[at] += points[i];
      features[at + 1] += points[i + 1];
      features[at + 2] += points[i + 2];
      features[at + 5] += points[i + 3];
      features[at + 6] += lag / longestLag;
      features[at + 7] += 1;
    }
  }

  for (let voxel = 0, at = 0; voxel < cells.length; voxel++, at += VOXEL_FEATURES) {
    const count = features[at + 7];
    const x = features[at] / count;
    const y = features[at + 1] / count;
    const z = features[at + 2] / count;
    features[at] = (x - min[0]) / cell[0] - Math.floor(cells[voxel] / (Y * Z)) - 0.5;
    features[at + 1] = (y - min[1]) / cell[1] - (Math.floor(cells[voxel] / Z) % Y) - 0.5;
    features[at + 2] = (z - min[2]) / cell[2] - (cells[voxel] % Z) - 0.5;
    features[at + 3] = z / 2;
    features[at + 4] = Math.sqrt(x * x + y * y) / max[0];
    features[at + 5] /= count;
    features[at + 6] /= count;
    features[at + 7] = Math.log1p(count) / 2;
  }
  return { cells, features };
}

/** Deletes the voxels of a random share of the occupied blocks, each `block` voxels on a side. */
export function maskBlocks(
  { cells, features }: Voxels,
  { extent }: Grid,
  { ratio, block }: PretrainSettings['mask'],
  random: Random,
): Voxels {
  const [, Y, Z] = extent;
  const [U, V, W] = extent.map((length) => Math.ceil(length / block));
  const blockOf = cells.map(
    (cell) =>
      (Math.floor(cell / (Y * Z * block)) * V + Math.floor((Math.floor(cell / Z) % Y) / block)) * W +
      Math.floor((cell % Z) / block),
  );
  const blocks = new CellSet(blockOf, U * V * W);
  const keptBlocks = Math.round((1 - ratio) * blocks.cells.length);
  const isKept = shuffler(random.next)(new Uint8Array(blocks.cells.length).fill(1, 0, keptBlocks));

  const kept: Voxels = { cells: new Int32Array(cells.length), features: new Float32Array(features.length) };
  let count = 0;
  for (let voxel = 0; voxel < cells.length; voxel++) {
    if (!isKept[blocks.rank(blockOf[voxel])]) continue;
    for (let i = 0; i < VOXEL_FEATURES; i++)
      kept.features[count * VOXEL_FEATURES + i] = features[voxel * VOXEL_FEATURES + i];
    kept.cells[count++] = cells[voxel];
  }
  return { cells: kept.cells.subarray(0, count), features: kept.features.subarray(0, count * VOXEL_FEATURES) };
}
