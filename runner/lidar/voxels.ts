import { shuffler } from 'd3-array';
import { CellSet } from '../engine/cell-set.ts';
import { elementCount } from '../engine/tensor.ts';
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

export function voxelise(clouds: readonly Cloud[], grid: Grid): Voxels {
  const places = new Int32Array(clouds.reduce((total, { points }) => total + points.length / POINT_WIDTH, 0));
  let start = 0;
  const placesOf = clouds.map(({ points }) => {
    start += points.length / POINT_WIDTH;
    return places.subarray(start - points.length / POINT_WIDTH, start);
  });
  for (const [i, { points }] of clouds.entries()) findCells(points, grid, placesOf[i]);
  const occupied = new CellSet(places, elementCount(grid.extent));
  occupied.replaceByRanks(places);

  const voxels = { cells: occupied.cells, features: new Float32Array(occupied.cells.length * VOXEL_FEATURES) };
  const longestLag = Math.max(...clouds.map(({ lag }) => lag)) || 1;
  for (const [i, { points, lag }] of clouds.entries())
    addPoints(voxels.features, points, placesOf[i], lag / longestLag);
  sumsToFeatures(voxels, grid);
  return voxels;
}

function findCells(points: Float32Array, { min, cell, extent: [X, Y, Z] }: Grid, cells: Int32Array): void {
  for (let point = 0, i = 0; point < cells.length; point++, i += POINT_WIDTH) {
    // Rounding to float32 can put a point a hair outside the grid that it was cropped to.
    const x = Math.min(((points[i] - min[0]) / cell[0]) | 0, X - 1);
    const y = Math.min(((points[i + 1] - min[1]) / cell[1]) | 0, Y - 1);
    const z = Math.min(((points[i + 2] - min[2]) / cell[2]) | 0, Z - 1);
    cells[point] = (x * Y + y) * Z + z;
  }
}

function addPoints(sums: Float32Array, points: Float32Array, voxels: Int32Array, lag: number): void {
  for (let point = 0, i = 0; point < voxels.length; point++, i += POINT_WIDTH) {
    const at = voxels[point] * VOXEL_FEATURES;
    sums[at] += points[i];
    sums[at + 1] += points[i + 1];
    sums[at + 2] += points[i + 2];
    sums[at + 5] += points[i + 3];
    sums[at + 6] += lag;
    sums[at + 7] += 1;
  }
}

function sumsToFeatures({ cells, features }: Voxels, { min, max, cell, extent: [, Y, Z] }: Grid): void {
  for (let voxel = 0, at = 0; voxel < cells.length; voxel++, at += VOXEL_FEATURES) {
    const count = features[at + 7];
    const x = features[at] / count;
    const y = features[at + 1] / count;
    const z = features[at + 2] / count;
    const column = (cells[voxel] / Z) | 0;
    const row = (column / Y) | 0;
    features[at] = (x - min[0]) / cell[0] - row - 0.5;
    features[at + 1] = (y - min[1]) / cell[1] - (column - row * Y) - 0.5;
    features[at + 2] = (z - min[2]) / cell[2] - (cells[voxel] - column * Z) - 0.5;
    features[at + 3] = z / 2;
    features[at + 4] = Math.sqrt(x * x + y * y) / max[0];
    features[at + 5] /= count;
    features[at + 6] /= count;
    features[at + 7] = Math.log1p(count) / 2;
  }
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
  const blockOf = new Int32Array(cells.length);
  for (let voxel = 0; voxel < cells.length; voxel++) {
    const column = (cells[voxel] / Z) | 0;
    const row = (column / Y) | 0;
    blockOf[voxel] =
      (((row / block) | 0) * V + (((column - row * Y) / block) | 0)) * W + (((cells[voxel] - column * Z) / block) | 0);
  }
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
