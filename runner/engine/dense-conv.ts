import { fanInUniform, project } from './layers.ts';
import type { Scope } from './model.ts';
import { reshape, transpose } from './ops.ts';
import { gatherRows, NO_ROW } from './rows.ts';
import { constant, elementCount, fixedDim, type Tensor } from './tensor.ts';
import { winograd } from './winograd.ts';

/** Equal grids of two or three axes, one per sample, whose cells are the rows of a tensor. The last axis varies fastest. */
export class DenseGrid {
  readonly rows: number;
  /** The cells of a window three wide along every axis. */
  readonly taps: number;

  constructor(
    readonly samples: number,
    readonly extent: readonly number[],
  ) {
    this.rows = samples * elementCount(extent);
    this.taps = 3 ** extent.length;
  }
}

/** A zero-padded convolution of stride 1 with no bias. */
export function denseConv(scope: Scope, x: Tensor, grid: DenseGrid, kernel: 1 | 3, channels: number): Tensor {
  if (kernel === 1) return project(scope, x, channels);
  const width = fixedDim(x, 1);
  return convolve(x, scope.parameter('weight', [grid.taps, width, channels], fanInUniform(grid.taps * width)), grid);
}

/** `weight` is [taps, channels in, channels out]. */
export function convolve(x: Tensor, weight: Tensor, grid: DenseGrid): Tensor {
  const [X, Y, Z] = grid.extent;
  if (grid.extent.length < 3 || Z > 3) return winograd(x, weight, grid);
  // A window is as tall as such a grid, which is therefore a plane whose channels are all its levels'.
  const [width, channels] = [fixedDim(weight, 1), fixedDim(weight, 2)];
  const taps = Int32Array.from({ length: 9 * Z * Z }, (_, entry) => {
    const rise = (Math.floor(entry / Z) % Z) - (entry % Z);
    return Math.abs(rise) > 1 ? NO_ROW : 3 * Math.floor(entry / (Z * Z)) + 1 + rise;
  });
  const byLevels = gatherRows(weight, constant(taps, [9 * Z, Z]));
  const banded = reshape(transpose(byLevels, [0, 2, 1, 3]), [9, Z * width, Z * channels]);
  const plane = new DenseGrid(grid.samples, [X, Y]);
  return reshape(winograd(reshape(x, [plane.rows, Z * width]), banded, plane), [grid.rows, channels]);
}
