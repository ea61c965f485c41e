import { fanInUniform, project } from './layers.ts';
import type { Scope } from './model.ts';
import { add, concat, matmul, reshape, transpose, withGradient } from './ops.ts';
import { after, piecesOf } from './pieces.ts';
import { gatherer, NO_ROW } from './rows.ts';
import { constant, elementCount, fixedDim, type Tensor } from './tensor.ts';

/** Equal grids, one per sample, whose cells are the rows of a tensor. The last axis varies fastest. */
export class DenseGrid {
  readonly rows: number;
  /** The cells of a window three wide along every axis. */
  readonly taps: number;
  #tables: { ahead: Tensor; behind: Tensor } | undefined;

  constructor(
    readonly samples: number,
    readonly extent: readonly number[],
  ) {
    this.rows = samples * elementCount(extent);
    this.taps = 3 ** extent.length;
  }

  /** [rows, taps] indices: the row at each tap's offset from a cell, and the row at the opposite offset. */
  get tables(): { ahead: Tensor; behind: Tensor } {
    this.#tables ??= { ahead: this.#neighbours(1), behind: this.#neighbours(-1) };
    return this.#tables;
  }

  #neighbours(direction: 1 | -1): Tensor {
    const table = new Int32Array(this.rows * this.taps);
    for (let entry = 0; entry < table.length; entry++) {
      const row = Math.floor(entry / this.taps);
      let neighbour = row;
      for (let axis = this.extent.length - 1, stride = 1, tap = entry % this.taps; axis >= 0; axis--) {
        const step = direction * ((tap % 3) - 1);
        const position = (Math.floor(row / stride) % this.extent[axis]) + step;
        if (position < 0 || position >= this.extent[axis]) {
          neighbour = NO_ROW;
          break;
        }
        neighbour += step * stride;
        stride *= this.extent[axis];
        tap = Math.floor(tap / 3);
      }
      table[entry] = neighbour;
    }
    return constant(table, [this.rows, this.taps]);
  }
}

/** A zero-padded convolution of stride 1 with no bias. */
export function denseConv(scope: Scope, x: Tensor, grid: DenseGrid, kernel: 1 | 3, channels: number): Tensor {
  if (kernel === 1) return project(scope, x, channels);
  const width = fixedDim(x, 1);
  return convolve(x, scope.parameter('weight', [grid.taps, width, channels], fanInUniform(grid.taps * width)), grid);
}

/** `weight` is [taps, channels in, channels out]. */
export function convolve(x: Tensor, weight: Tensor, { rows, taps, tables }: DenseGrid): Tensor {
  const [width, channels] = [fixedDim(weight, 1), fixedDim(weight, 2)];
  const pieces = piecesOf(rows, taps * Math.max(width, channels));
  const windowsOf = (source: Tensor, table: Tensor): Tensor[] => {
    const gather = gatherer(source);
    return pieces(table).map((part) => reshape(gather(part), [part.shape[0], taps * fixedDim(source, 1)]));
  };
  const flat = reshape(weight, [taps * width, channels]);
  const output = concat(
    windowsOf(x, tables.ahead).map((windows) => matmul(windows, flat)),
    0,
  );
  // One gather of the gradient serves both results, so nothing is scattered and the windows need not be kept.
  return withGradient(output, [x, weight], (g) => {
    const [arriving, inputs] = [windowsOf(g, tables.behind), pieces(x)];
    const back = reshape(transpose(weight, [0, 2, 1]), [taps * channels, width]);
    const toInput: Tensor[] = [];
    let toWeight: Tensor | undefined;
    for (const [i, part] of arriving.entries()) {
      const own = matmul(toInput.length > 0 ? after(toInput[i - 1], inputs[i]) : inputs[i], part, { transposeA: true });
      toWeight = toWeight ? add(toWeight, own) : own;
      toInput.push(matmul(part, arriving.length > 1 ? after(toWeight, back) : back));
    }
    return [concat(toInput, 0), transpose(reshape(toWeight as Tensor, [width, taps, channels]), [1, 0, 2])];
  });
}
