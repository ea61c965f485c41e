import { range } from 'd3-array';
import { add, mul, slice } from './ops.ts';
import type { Tensor } from './tensor.ts';

/** 64 MB of float32: well inside the smallest buffer that a GPU may be limited to. */
const MOST_ELEMENTS = 2 ** 24;

/** Cuts tensors of `rows` rows alike, so that work which takes `perRow` elements for each row is done a piece at a time. */
export function piecesOf(rows: number, perRow: number): (x: Tensor) => Tensor[] {
  const length = Math.ceil(rows / Math.ceil((rows * perRow) / MOST_ELEMENTS));
  return (x) =>
    length >= rows
      ? [x]
      : range(0, rows, length).map((start) => ({
          ...slice(x, 0, start, Math.min(rows, start + length)),
          type: x.type,
        }));
}

/**
 * The matrix `x`, but not before the matrix `earlier` exists. ONNX Runtime orders work by its dependencies alone, and
 * would otherwise make every piece for one use and hold them all for the next.
 */
export function after(earlier: Tensor, x: Tensor): Tensor {
  return add(x, mul(slice(slice(earlier, 0, 0, 1), 1, 0, 1), 0));
}
