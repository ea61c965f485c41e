/** Values whose fastest form depends on the processor. They carry no gradient: ops.ts gives them theirs. */
import {
  type Dim,
  derivedDim,
  elementCount,
  fixedDim,
  input,
  integers,
  isFixed,
  node,
  resolveShape,
  type Shape,
  scalar,
  type Tensor,
} from './tensor.ts';

/** One value, computed in two ways. Lowering keeps the device's. */
function byDevice(cpu: Tensor, gpu: Tensor): Tensor {
  return node('ByDevice', [cpu, gpu], cpu.shape);
}

export function reshaped(x: Tensor, shape: Shape): Tensor {
  return node('Reshape', [x, integers(shape.map((dim) => (typeof dim === 'number' ? dim : -1)))], shape);
}

export function expanded(x: Tensor, shape: Shape): Tensor {
  // A varying shape is fed from the host; computing it in the graph would need integer operators that WebGPU lacks.
  const target = isFixed(shape) ? integers(shape) : lengthsOf(shape);
  return node('Expand', [x, target], shape);
}

const fedShapes = new WeakMap<object, Map<string, Tensor>>();

/** One input serves all equal shapes that vary in their rows alone, since each input costs time in every run. */
function lengthsOf(shape: Shape): Tensor {
  const fed = input('int64', [shape.length], (batch) => BigInt64Array.from(resolveShape(shape, batch), BigInt));
  const [rows, ...row] = shape;
  if (typeof rows === 'number' || !isFixed(row)) return fed;
  const known = fedShapes.get(rows) ?? new Map<string, Tensor>();
  fedShapes.set(rows, known.set(row.join(), known.get(row.join()) ?? fed));
  return known.get(row.join()) as Tensor;
}

export function reduced(x: Tensor, axes: readonly number[]): Tensor {
  const shape = x.shape.filter((_, axis) => !axes.includes(axis));
  return node('ReduceSum', [x, integers(axes)], shape, undefined, { keepdims: { int: 0 } });
}

/** `a` times `b`, plus a third term that is broadcast. */
export function gemm(terms: readonly Tensor[], shape: Shape, transposeA = false, transposeB = false): Tensor {
  const attributes = { transA: { int: Number(transposeA) }, transB: { int: Number(transposeB) } };
  return node('Gemm', terms, shape, undefined, attributes);
}

/**
 * Sums over many rows are taken in two stages. Added one after another in float32, the thousands of equal rows of an
 * empty region move a mean enough to change gradients by 1e-3; and a GPU would give the whole sum to a few threads.
 */
const BLOCK_ROWS = 128;

function isLong({ shape: [rows] }: Tensor): boolean {
  return typeof rows !== 'number' || rows > 4 * BLOCK_ROWS;
}

const NARROWEST_PRODUCT = 8;

/** Drops the first axis. */
export function sumOfRows(x: Tensor): Tensor {
  const [rows, ...row] = x.shape;
  const gpu = isLong(x) ? reduced(reduced(inBlocks(x), [0]), [0]) : reduced(x, [0]);
  if (!isFixed(row) || elementCount(row) < NARROWEST_PRODUCT) return gpu;
  // The CPU's matrix product works in blocks by itself, but only if it has two rows to give.
  const [width, copies] = [elementCount(row), isLong(x) ? 2 : 1];
  const ones = reshaped(expanded(scalar(1), [rows, copies]), [copies, rows]);
  const sums = gemm([ones, reshaped(x, [rows, width])], [copies, width]);
  const first = copies > 1 ? node('Slice', [sums, integers([0]), integers([1]), integers([0])], [1, width]) : sums;
  return byDevice(reshaped(first, row), gpu);
}

/** The transpose of `a` times `b`: a sum over rows, as the gradient of a weight is. */
export function productOverRows(a: Tensor, b: Tensor): Tensor {
  const shape = [a.shape[1], b.shape[1]];
  const whole = gemm([a, b], shape, true);
  if (!isLong(a)) return whole;
  const left = node('Transpose', [inBlocks(a)], [], undefined, { perm: { ints: [0, 2, 1] } });
  return byDevice(whole, reduced(node('MatMul', [left, inBlocks(b)], [1, ...shape]), [0]));
}

/** [blocks, BLOCK_ROWS, ...], the last block filled up with zeros. */
function inBlocks(x: Tensor): Tensor {
  const [rows, ...row] = x.shape;
  // A varying count always gets some padding, because not every device takes an empty tensor.
  const isWhole = typeof rows === 'number' && rows % BLOCK_ROWS === 0;
  const spare: Dim = derivedDim(rows, (count) => BLOCK_ROWS - (count % BLOCK_ROWS));
  const padding = expanded(scalar(0), [spare, ...row]);
  const padded = isWhole ? x : node('Concat', [x, padding], [], undefined, { axis: { int: 0 } });
  const blocks = derivedDim(rows, (count) => Math.floor(count / BLOCK_ROWS) + Number(!isWhole));
  return reshaped(padded, [blocks, BLOCK_ROWS, ...row]);
}

/** Each row of `x` times `scale`, plus `shift`. On the CPU, broadcasting along short rows takes twice as long as this. */
export function affineRows(x: Tensor, { scale, shift }: { scale?: Tensor; shift?: Tensor }): Tensor {
  const [zero, one] = [0, 1].map((value) => expanded(scalar(value), [fixedDim(x, 1)]));
  const inputs = [x, scale ?? one, shift ?? zero, zero, one];
  const scaled = scale ? node('Mul', [x, scale], x.shape) : x;
  return byDevice(
    node('BatchNormalization', inputs, x.shape, undefined, { epsilon: { float: 0 } }),
    shift ? node('Add', [scaled, shift], x.shape) : scaled,
  );
}
