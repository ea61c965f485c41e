/** Arithmetic, reductions and changes of shape. Each operation states its gradient beside its definition. */
import { affineRows, expanded, gemm, productOverRows, reduced, reshaped, sumOfRows } from './forms.ts';
import {
  type Dim,
  elementCount,
  fixedDim,
  formatShape,
  type GradientRule,
  input,
  integers,
  isFixed,
  isSameShape,
  node,
  resolveShape,
  type Shape,
  scalar,
  type Tensor,
} from './tensor.ts';

export type Operand = Tensor | number;

export function add(a: Operand, b: Operand): Tensor {
  return binary('Add', a, b, (g) => [g, g]);
}

export function sub(a: Operand, b: Operand): Tensor {
  return binary('Sub', a, b, (g) => [g, neg(g)]);
}

export function mul(a: Operand, b: Operand): Tensor {
  return binary('Mul', a, b, (g) => [mul(g, b), mul(g, a)]);
}

export function div(a: Operand, b: Operand): Tensor {
  return binary('Div', a, b, (g, y) => [div(g, b), neg(div(mul(g, y), b))]);
}

export function neg(x: Tensor): Tensor {
  return node('Neg', [x], x.shape, (g) => [neg(g)]);
}

export function square(x: Tensor): Tensor {
  return node('Mul', [x, x], x.shape, (g) => [mul(mul(g, 2), x)]);
}

export function sqrt(x: Tensor): Tensor {
  return node('Sqrt', [x], x.shape, (g, y) => [div(mul(g, 0.5), y)]);
}

export function exp(x: Tensor): Tensor {
  return node('Exp', [x], x.shape, (g, y) => [mul(g, y)]);
}

export function log(x: Tensor): Tensor {
  return node('Log', [x], x.shape, (g) => [div(g, x)]);
}

export function sigmoid(x: Tensor): Tensor {
  return node('Sigmoid', [x], x.shape, (g, y) => [mul(g, mul(y, sub(1, y)))]);
}

export function relu(x: Tensor): Tensor {
  return node('Relu', [x], x.shape, (g, y) => [mul(g, isPositive(y))]);
}

export function abs(x: Tensor): Tensor {
  return node('Abs', [x], x.shape, (g) => [mul(g, sub(isPositive(x), isPositive(neg(x))))]);
}

/** log(1 + exp(x)), in a form that cannot overflow. */
export function softplus(x: Tensor): Tensor {
  return withGradient(add(relu(x), log(add(1, exp(neg(abs(x)))))), [x], (g) => [mul(g, sigmoid(x))]);
}

/** Along the last axis. */
export function softmax(x: Tensor): Tensor {
  const last = x.shape.length - 1;
  const rule: GradientRule = (g, y) => [mul(y, sub(g, reshape(sum(mul(g, y), [last]), x.shape.with(last, 1))))];
  return node('Softmax', [x], x.shape, rule);
}

/** Along the last axis, which it drops. The largest value is taken out first, so that nothing overflows. */
export function logSumExp(x: Tensor): Tensor {
  const last = x.shape.length - 1;
  const kept = x.shape.with(last, 1);
  const largest = node('ReduceMax', [x, integers([last])], kept);
  const value = add(log(sum(exp(sub(x, largest)), [last])), reshape(largest, x.shape.slice(0, last)));
  return withGradient(value, [x], (g) => [mul(reshape(g, kept), softmax(x))]);
}

export function gelu(x: Tensor): Tensor {
  return node('Gelu', [x], x.shape, (g) => {
    const below = mul(add(node('Erf', [mul(x, Math.SQRT1_2)], x.shape), 1), 0.5);
    return [mul(g, add(below, mul(mul(x, 1 / Math.sqrt(2 * Math.PI)), exp(mul(square(x), -0.5)))))];
  });
}

export function clamp(x: Tensor, low: number, high: number): Tensor {
  const isInside = (): Tensor => mul(isPositive(sub(x, low)), isPositive(sub(high, x)));
  return node('Clip', [x, scalar(low), scalar(high)], x.shape, (g) => [mul(g, isInside())]);
}

/** 1 above zero, otherwise 0. A very steep ramp does this in one vectorised pass on every device; `Sign` does not. */
function isPositive(x: Tensor): Tensor {
  return node('HardSigmoid', [x], x.shape, undefined, { alpha: { float: 1e25 }, beta: { float: 0 } });
}

/** `value`, with its gradient sent to `inputs` by `rule` rather than through the operations that computed it. */
export function withGradient(value: Tensor, inputs: readonly Tensor[], rule: GradientRule): Tensor {
  return node('Alias', [value, ...inputs], value.shape, (g, y) => [undefined, ...rule(g, y)]);
}

export function stopGradient(x: Tensor): Tensor {
  return node('Alias', [x], x.shape);
}

/** Sums over `axes` (default: all) and drops them. */
export function sum(x: Tensor, axes: readonly number[] = x.shape.map((_, axis) => axis)): Tensor {
  if (axes.length === 0) return x;
  const kept = x.shape.map((dim, axis) => (axes.includes(axis) ? 1 : dim));
  const rule: GradientRule = (g) => [broadcast(reshape(g, kept), x.shape)];
  const others = axes.filter((axis) => axis > 0);
  const inner = others.length > 0 ? reduced(x, others) : x;
  return withGradient(axes.includes(0) ? sumOfRows(inner) : inner, [x], rule);
}

export function mean(x: Tensor, axes: readonly number[] = x.shape.map((_, axis) => axis)): Tensor {
  return div(sum(x, axes), count(axes.map((axis) => x.shape[axis])));
}

/** The number of elements of a shape, as a float. */
export function count(shape: Shape): Tensor {
  if (isFixed(shape)) return scalar(elementCount(shape));
  return input('float32', [], (batch) => Float32Array.of(elementCount(resolveShape(shape, batch))));
}

/** Along `axis`, the sum of everything before each element, or with `reverse` of everything after it. */
export function exclusiveCumsum(x: Tensor, axis: number, reverse = false): Tensor {
  const rule: GradientRule = (g) => [exclusiveCumsum(g, axis, !reverse)];
  const attributes = { exclusive: { int: 1 }, reverse: { int: Number(reverse) } };
  return node('CumSum', [x, { ...integers([axis]), shape: [] }], x.shape, rule, attributes);
}

/** The product of two matrices or of two equally long stacks of them, either side optionally transposed. */
export function matmul(a: Tensor, b: Tensor, { transposeA = false, transposeB = false } = {}): Tensor {
  const [rows, innerA] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [innerB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  const stack = a.shape.slice(0, -2);
  if (innerA !== innerB || !isSameShape(stack, b.shape.slice(0, -2))) throw mismatch('multiply', a, b);
  const rule: GradientRule = (g) => [
    transposeA ? matmul(b, g, { transposeA: transposeB, transposeB: true }) : matmul(g, b, { transposeB: !transposeB }),
    transposeB ? matmul(g, a, { transposeA: true, transposeB: transposeA }) : matmul(a, g, { transposeA: !transposeA }),
  ];
  if (stack.length === 0) {
    const isOverRows = transposeA && !transposeB;
    const value = isOverRows ? productOverRows(a, b) : gemm([a, b], [rows, columns], transposeA, transposeB);
    return withGradient(value, [a, b], rule);
  }
  // MatMul has no transposition flags, but ONNX Runtime folds a Transpose into it.
  const swapped = [...stack.keys(), stack.length + 1, stack.length];
  const operands = [transposeA ? transpose(a, swapped) : a, transposeB ? transpose(b, swapped) : b];
  return withGradient(node('MatMul', operands, [...stack, rows, columns]), [a, b], rule);
}

/** The product of two matrices plus `offset`, which is one row or as many as the product has, in one pass. */
export function matmulAdd(a: Tensor, b: Tensor, offset: Tensor): Tensor {
  const { shape } = add(matmul(a, b), offset);
  return withGradient(gemm([a, b, offset], shape), [a, b, offset], (g) => [
    matmul(g, b, { transposeB: true }),
    matmul(a, g, { transposeA: true }),
    unbroadcast(g, offset.shape),
  ]);
}

/** Each row of the matrix `x` times the vector `scale`, plus the vector `shift`, in one pass. Either may be left out. */
export function affine(x: Tensor, { scale, shift }: { scale?: Tensor; shift?: Tensor }): Tensor {
  const inputs = [x, scale ?? scalar(1), shift ?? scalar(0)];
  return withGradient(affineRows(x, { scale, shift }), inputs, (g) => [
    scale ? affine(g, { scale }) : g,
    scale && sum(mul(g, x), [0]),
    shift && sum(g, [0]),
  ]);
}

export function transpose(x: Tensor, order: readonly number[]): Tensor {
  const shape = order.map((axis) => x.shape[axis]);
  const inverse = order.map((_, axis) => order.indexOf(axis));
  return node('Transpose', [x], shape, (g) => [transpose(g, inverse)], { perm: { ints: order } });
}

/** At most one axis of `shape` may vary between batches. */
export function reshape(x: Tensor, shape: Shape): Tensor {
  if (isSameShape(x.shape, shape)) return x;
  return { ...reshaped(x, shape), rule: (g) => [reshape(g, x.shape)] };
}

export function broadcast(x: Tensor, shape: Shape): Tensor {
  if (isSameShape(x.shape, shape)) return x;
  return { ...expanded(x, shape), rule: (g) => [unbroadcast(g, x.shape)] };
}

export function zeros(shape: Shape): Tensor {
  return broadcast(scalar(0), shape);
}

export function slice(x: Tensor, axis: number, start: number, end: number): Tensor {
  const rule: GradientRule = (g) => {
    const before = zeros(x.shape.with(axis, start));
    const after = zeros(x.shape.with(axis, fixedDim(x, axis) - end));
    return [concat([before, g, after], axis)];
  };
  return node(
    'Slice',
    [x, integers([start]), integers([end]), integers([axis])],
    x.shape.with(axis, end - start),
    rule,
  );
}

export function concat(pieces: readonly Tensor[], axis: number): Tensor {
  const parts = pieces.filter((part) => fixedDim(part, axis) > 0);
  if (parts.length === 1) return parts[0];
  const starts = [0];
  for (const part of parts) starts.push(starts[starts.length - 1] + fixedDim(part, axis));
  const rule: GradientRule = (g) => parts.map((_, i) => slice(g, axis, starts[i], starts[i + 1]));
  return node('Concat', parts, parts[0].shape.with(axis, starts[parts.length]), rule, { axis: { int: axis } });
}

function binary(op: string, left: Operand, right: Operand, rule: (g: Tensor, y: Tensor) => Tensor[]): Tensor {
  const operands = [left, right].map((operand) => (typeof operand === 'number' ? scalar(operand) : operand));
  const [a, b] = operands;
  const rank = Math.max(a.shape.length, b.shape.length);
  const shape = Array.from({ length: rank }, (_, axis): Dim => {
    const [p, q] = operands.map((operand) => operand.shape.at(axis - rank) ?? 1);
    if (p !== q && p !== 1 && q !== 1) throw mismatch('broadcast', a, b);
    return p === 1 ? q : p;
  });
  return node(op, operands, shape, (g, y) => rule(g, y).map((part, i) => unbroadcast(part, operands[i].shape)));
}

/** Sums a gradient over the axes along which a tensor of `shape` was repeated. */
function unbroadcast(gradient: Tensor, shape: Shape): Tensor {
  const added = gradient.shape.length - shape.length;
  const axes = [...gradient.shape.keys()].filter((axis) => gradient.shape[axis] !== shape[axis - added]);
  return reshape(sum(gradient, axes), shape);
}

function mismatch(action: string, a: Tensor, b: Tensor): Error {
  return new Error(`Cannot ${action} ${formatShape(a.shape)} and ${formatShape(b.shape)}.`);
}
