/** Moving whole rows by index. Gathering and scattering are each other's gradient. */
import { withGradient, zeros } from './ops.ts';
import { type Dim, derivedDim, integers, node, type Tensor } from './tensor.ts';

/**
 * The index of no row: gathering it gives zeros, and what is scattered to it is dropped. ONNX reads -1 as the last row,
 * so both operations work on one spare row at the end.
 */
export const NO_ROW = -1;

const ONNX_INT64 = 7;

/** The rows of `x` that `indices` name, arranged in the shape of `indices`. */
export function gatherRows(x: Tensor, indices: Tensor): Tensor {
  return withGradient(gatherer(x)(indices), [x], (g) => [scatterRows(g, indices, x.shape[0])]);
}

/** `rows` rows, each the sum of the `updates` whose index names it. */
export function scatterRows(updates: Tensor, indices: Tensor, rows: Dim): Tensor {
  const row = updates.shape.slice(indices.shape.length);
  const column = node('Unsqueeze', [indices, integers([-1])], [...indices.shape, 1]);
  const targets = node('Cast', [column], column.shape, undefined, { to: { int: ONNX_INT64 } });
  const empty = zeros([plusOne(rows), ...row]);
  const padded = node('ScatterND', [empty, targets, updates], empty.shape, undefined, { reduction: { text: 'add' } });
  const sums = node('Slice', [padded, integers([0]), integers([-1]), integers([0])], [rows, ...row]);
  return withGradient(sums, [updates], (g) => [gatherRows(g, indices)]);
}

/** For gathering from one tensor many times. No gradient passes through it. */
export function gatherer(x: Tensor): (indices: Tensor) => Tensor {
  const [rows, ...row] = x.shape;
  const padded = node('Concat', [x, zeros([1, ...row])], [plusOne(rows), ...row], undefined, { axis: { int: 0 } });
  return (indices) => node('Gather', [padded, indices], [...indices.shape, ...row]);
}

function plusOne(dim: Dim): Dim {
  return derivedDim(dim, (length) => length + 1);
}
