/**
 * Trilinear interpolation as matrix products. Points are sorted into blocks of 2x2x2 cells and packed into tiles, so
 * that a tile's points read the same 27 rows: far less to gather and scatter than eight rows for every point.
 */
import { CellSet } from './cell-set.ts';
import type { Feed } from './feed.ts';
import { matmul, reshape } from './ops.ts';
import { gatherRows, NO_ROW } from './rows.ts';
import type { Extent } from './rulebook.ts';
import { type Dim, derivedDim, fixedDim, type Tensor } from './tensor.ts';

/** Points per tile. Longer tiles multiply faster and waste more on padding. */
const TILE = 16;
const CORNERS = 27;

export interface Blend {
  /** [tiles, CORNERS] rows of the volume, and [tiles, TILE, CORNERS] weights. A spare slot has no weights. */
  corners: Int32Array;
  weights: Float32Array;
  /** Each point's slot in the tiles. */
  slots: Int32Array;
}

/**
 * `places` is [points, 3], in cells from the centre of the first, and `samples`, which rises, says which grid each point
 * reads. Beyond its cells a grid is zero.
 */
export function blendOf(places: Float32Array, samples: Int32Array, extent: Extent): Blend {
  const [U, V, W] = blocksOf(extent);
  const blockOf = findBlocks(places, samples, U, V, W);
  const blocks = new CellSet(blockOf, (samples[samples.length - 1] + 1) * U * V * W);
  blocks.replaceByRanks(blockOf);
  const { slots, firstTiles } = packed(blockOf, blocks.cells.length);
  const corners = cornersOf(blocks.cells, firstTiles, extent);
  const weights = new Float32Array(corners.length * TILE);
  weigh(weights, places, slots, U, V, W);
  return { corners, weights, slots };
}

function blocksOf(extent: Extent): number[] {
  return extent.map((length) => Math.max(1, length >> 1));
}

/** A point beyond the grid belongs to the nearest block. */
function blockAlong(place: number, blocks: number): number {
  return Math.max(0, Math.min(blocks - 1, place >> 1));
}

function findBlocks(places: Float32Array, samples: Int32Array, U: number, V: number, W: number): Int32Array {
  const blocks = new Int32Array(samples.length);
  for (let point = 0, at = 0; point < samples.length; point++, at += 3) {
    const column = (samples[point] * U + blockAlong(places[at], U)) * V + blockAlong(places[at + 1], V);
    blocks[point] = column * W + blockAlong(places[at + 2], W);
  }
  return blocks;
}

/** A counting sort in which each block starts a new tile. `firstTiles` ends with the number of tiles. */
function packed(blockOf: Int32Array, blocks: number): Record<'slots' | 'firstTiles', Int32Array> {
  const [counts, firstTiles, slots] = [
    new Int32Array(blocks),
    new Int32Array(blocks + 1),
    new Int32Array(blockOf.length),
  ];
  for (let point = 0; point < slots.length; point++) slots[point] = counts[blockOf[point]]++;
  for (let block = 0; block < blocks; block++)
    firstTiles[block + 1] = firstTiles[block] + Math.ceil(counts[block] / TILE);
  for (let point = 0; point < slots.length; point++) slots[point] += firstTiles[blockOf[point]] * TILE;
  return { slots, firstTiles };
}

function cornersOf(blocks: Int32Array, firstTiles: Int32Array, extent: Extent): Int32Array {
  const [[X, Y, Z], [U, V, W]] = [extent, blocksOf(extent)];
  const corners = new Int32Array(firstTiles[blocks.length] * CORNERS);
  for (let rank = 0, at = 0; rank < blocks.length; rank++) {
    const column = (blocks[rank] / W) | 0;
    const row = (column / V) | 0;
    const first = ((row / U) | 0) * X;
    const x = 2 * (row % U);
    const y = 2 * (column % V);
    const z = 2 * (blocks[rank] % W);
    for (let i = x; i < x + 3; i++)
      for (let j = y; j < y + 3; j++)
        for (let k = z; k < z + 3; k++)
          corners[at++] = i < X && j < Y && k < Z ? ((first + i) * Y + j) * Z + k : NO_ROW;
    for (; at < firstTiles[rank + 1] * CORNERS; at++) corners[at] = corners[at - CORNERS];
  }
  return corners;
}

/** The weight of a cell at this distance from a point, along one axis. */
function hat(distance: number): number {
  const height = 1 - Math.abs(distance);
  return (height + Math.abs(height)) / 2;
}

function weigh(weights: Float32Array, places: Float32Array, slots: Int32Array, U: number, V: number, W: number): void {
  for (let point = 0, at = 0; point < slots.length; point++, at += 3) {
    const u = places[at] - 2 * blockAlong(places[at], U);
    const v = places[at + 1] - 2 * blockAlong(places[at + 1], V);
    const w = places[at + 2] - 2 * blockAlong(places[at + 2], W);
    const i = +(u >= 1);
    const j = +(v >= 1);
    const k = +(w >= 1);
    const first = slots[point] * CORNERS + 9 * i + 3 * j + k;
    const below = hat(w - k);
    const above = hat(w - k - 1);
    for (let a = 0; a < 2; a++) {
      const near = hat(u - i - a) * hat(v - j);
      const far = hat(u - i - a) * hat(v - j - 1);
      weights[first + 9 * a] = near * below;
      weights[first + 9 * a + 1] = near * above;
      weights[first + 9 * a + 3] = far * below;
      weights[first + 9 * a + 4] = far * above;
    }
  }
}

export interface BlendTensors extends Record<keyof Blend, Tensor> {
  slotCount: Dim;
}

export function feedBlend(feed: Feed<Blend>, points: number): BlendTensors {
  const tiles = feed.size(({ corners }) => corners.length / CORNERS);
  return {
    corners: feed.indices([tiles, CORNERS], ({ corners }) => corners),
    weights: feed.floats([tiles, TILE, CORNERS], ({ weights }) => weights),
    slots: feed.indices([points], ({ slots }) => slots),
    slotCount: derivedDim(tiles, (count) => count * TILE),
  };
}

export function slotCountOf({ weights }: Blend): number {
  return weights.length / CORNERS;
}

/** [slots, channels] from a volume of [cells, channels]. Work on single points is best done before gathering their `slots`. */
export function interpolate(volume: Tensor, { corners, weights, slotCount }: BlendTensors): Tensor {
  return reshape(matmul(weights, gatherRows(volume, corners)), [slotCount, fixedDim(volume, 1)]);
}
