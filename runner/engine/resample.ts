/** Convolutions between a plane and the plane of half its resolution. */
import { DenseGrid } from './dense-conv.ts';
import { fanInUniform } from './layers.ts';
import type { Scope } from './model.ts';
import { matmul, reshape } from './ops.ts';
import { gatherRows, NO_ROW } from './rows.ts';
import { constant, fixedDim, type Tensor } from './tensor.ts';

export function halvedPlane({ samples, extent }: DenseGrid): DenseGrid {
  return new DenseGrid(
    samples,
    extent.map((length) => Math.ceil(length / 2)),
  );
}

/** 3x3, stride 2, zero-padded, with no bias: from `plane` to its `halvedPlane`. */
export function stridedConv(scope: Scope, x: Tensor, plane: DenseGrid, channels: number): Tensor {
  const [X, Y] = plane.extent;
  const { rows, extent } = halvedPlane(plane);
  const table = Int32Array.from({ length: 9 * rows }, (_, entry) => {
    const [sample, u, v] = placeOf(Math.floor(entry / 9), extent);
    const [i, j] = [2 * u - 1 + Math.floor((entry % 9) / 3), 2 * v - 1 + (entry % 3)];
    return i >= 0 && i < X && j >= 0 && j < Y ? (sample * X + i) * Y + j : NO_ROW;
  });
  const fanIn = 9 * fixedDim(x, 1);
  const weight = scope.parameter('weight', [9, fixedDim(x, 1), channels], fanInUniform(fanIn));
  return matmul(reshape(gatherRows(x, constant(table)), [rows, fanIn]), reshape(weight, [fanIn, channels]));
}

/** 2x2 transposed, stride 2, with no bias: from the `halvedPlane` of `plane` back to it. */
export function upConv(scope: Scope, x: Tensor, plane: DenseGrid, channels: number): Tensor {
  const [U, V] = halvedPlane(plane).extent;
  const table = Int32Array.from({ length: plane.rows }, (_, row) => {
    const [sample, i, j] = placeOf(row, plane.extent);
    return 4 * ((sample * U + (i >> 1)) * V + (j >> 1)) + 2 * (i & 1) + (j & 1);
  });
  const weight = scope.parameter('weight', [fixedDim(x, 1), 4 * channels], fanInUniform(fixedDim(x, 1)));
  return gatherRows(reshape(matmul(x, weight), [4 * fixedDim(x, 0), channels]), constant(table));
}

function placeOf(row: number, [X, Y]: readonly number[]): [sample: number, x: number, y: number] {
  return [Math.floor(row / (X * Y)), Math.floor(row / Y) % X, row % Y];
}
