/**
 * Dense convolution by Winograd's F(4x4, 3x3), which needs a quarter of the multiplications. The plane is cut into
 * squares of 4x4 cells. The 6x6 cells around each, and the kernel, are evaluated as polynomials at 36 points, multiplied
 * point by point, and interpolated back. A third axis is convolved directly, as three times the channels.
 */
import { range } from 'd3-array';
import type { DenseGrid } from './dense-conv.ts';
import { add, concat, matmul, reshape, transpose, withGradient, zeros } from './ops.ts';
import { after, spansOf } from './pieces.ts';
import { gatherer, NO_ROW } from './rows.ts';
import { constant, fixedDim, node, type Tensor } from './tensor.ts';

const [INNER, OUTER] = [4, 6];
const POINTS = OUTER * OUTER;
/** Along one axis; the sixth is infinity. These round less than the usual 0, ±1, ±2. */
const ABSCISSAE = [0, 2 / 3, -2 / 3, 3 / 2, -3 / 2];

type Matrix = number[][];

/** The coefficients of the polynomial with these roots, lowest first. */
function withRoots(roots: readonly number[]): number[] {
  const one: number[] = range(OUTER).map((power) => Number(power === 0));
  return roots.reduce((terms, root) => terms.map((term, power) => (terms[power - 1] ?? 0) - root * term), one);
}

/** [OUTER, terms]: evaluates a polynomial at each point. At infinity that is its highest coefficient. */
function evaluation(terms: number, weightAt: (point: number) => number = () => 1): Matrix {
  const finite = ABSCISSAE.map((point) => range(terms).map((power) => weightAt(point) * point ** power));
  return [...finite, range(terms).map((power) => Number(power === terms - 1))];
}

const without = (point: number): number[] => ABSCISSAE.filter((other) => other !== point);
const transposed = (matrix: Matrix): Matrix => matrix[0].map((_, column) => matrix.map((row) => row[column]));

/** The same map along both axes of a square. */
function squared(matrix: Matrix): Tensor {
  const rows = matrix.flatMap((first) => matrix.map((second) => first.flatMap((a) => second.map((b) => a * b))));
  return constant(Float32Array.from(rows.flat()), [rows.length, rows[0].length]);
}

const FROM_OUTER = squared([...ABSCISSAE.map((point) => withRoots(without(point))), withRoots(ABSCISSAE)]);
const FROM_KERNEL = squared(
  evaluation(3, (point) => 1 / without(point).reduce((all, other) => all * (point - other), 1)),
);
const FROM_INNER = squared(evaluation(INNER));
const TO_INNER = squared(transposed(evaluation(INNER)));

/** `weight` is [taps, channels in, channels out]. */
export function winograd(x: Tensor, weight: Tensor, grid: DenseGrid): Tensor {
  const [width, channels] = [fixedDim(weight, 1), fixedDim(weight, 2)];
  const [levels, depth] = [grid.extent[2] ?? 1, grid.taps / 9];
  const squares = squaresOf(grid, POINTS * levels * depth * Math.max(width, channels));

  /** For each piece, [POINTS, squares · levels, channels]. */
  const atPoints = (source: Tensor, side: 'inner' | 'outer'): Tensor[] => {
    const gather = gatherer(reshape(source, [grid.rows / levels, levels * fixedDim(source, 1)]));
    return squares[side].map((table) => {
      const [cells, rows] = [fixedDim(table, 0), fixedDim(table, 1) * levels];
      const values = reshape(gather(table), [cells, rows * fixedDim(source, 1)]);
      return reshape(matmul(side === 'inner' ? FROM_INNER : FROM_OUTER, values), [POINTS, rows, fixedDim(source, 1)]);
    });
  };
  const windowsOf = (source: Tensor): Tensor[] =>
    atPoints(source, 'outer').map((part) => (depth > 1 ? withLevelsAround(part, levels) : part));
  /** From the products at the points, piece by piece, to a row for each cell. */
  const toCells = (parts: readonly Tensor[]): Tensor => {
    const size = fixedDim(parts[0], 2);
    const columns = parts.map((part) => {
      const cells = matmul(TO_INNER, reshape(part, [POINTS, fixedDim(part, 1) * size]));
      return reshape(cells, [(INNER * INNER * fixedDim(part, 1)) / levels, levels * size]);
    });
    return reshape(picked(concat(columns, 0), squares.places, 0), [grid.rows, size]);
  };
  const kernelOf = (taps: Tensor): Tensor => {
    const shape = [POINTS, depth * fixedDim(taps, 1), fixedDim(taps, 2)];
    return reshape(matmul(FROM_KERNEL, reshape(taps, [9, shape[1] * shape[2]])), shape);
  };
  // The gradient flows back through the mirrored kernel, with its channels swapped.
  const mirrored = (taps: Tensor): Tensor =>
    transpose(picked(taps, constant(Int32Array.from(range(grid.taps).reverse())), 0), [0, 2, 1]);

  const kernel = kernelOf(weight);
  const output = toCells(windowsOf(x).map((windows) => matmul(windows, kernel)));
  // One transform of the gradient serves both results, so nothing is scattered and the windows need not be kept.
  return withGradient(output, [x, weight], (g) => {
    const [arriving, inputs, back] = [windowsOf(g), atPoints(x, 'inner'), kernelOf(mirrored(weight))];
    const toInput: Tensor[] = [];
    let toKernel: Tensor | undefined;
    for (const [i, part] of arriving.entries()) {
      const own = matmul(i > 0 ? after(toInput[i - 1], inputs[i]) : inputs[i], part, { transposeA: true });
      toKernel = toKernel ? add(toKernel, own) : own;
      toInput.push(matmul(part, arriving.length > 1 ? after(toKernel, back) : back));
    }
    const toTaps = matmul(FROM_KERNEL, reshape(toKernel as Tensor, [POINTS, width * depth * channels]), {
      transposeA: true,
    });
    const toBack = reshape(transpose(reshape(toTaps, [9, width, depth * channels]), [0, 2, 1]), [
      grid.taps,
      channels,
      width,
    ]);
    return [toCells(toInput), mirrored(toBack)];
  });
}

function picked(x: Tensor, indices: Tensor, axis: number): Tensor {
  const shape = x.shape.toSpliced(axis, 1, ...indices.shape);
  return node('Gather', [x, indices], shape, undefined, { axis: { int: axis } });
}

/** Sets the levels below and above beside each, as further channels. */
function withLevelsAround(x: Tensor, levels: number): Tensor {
  const [rows, width] = [fixedDim(x, 1), fixedDim(x, 2)];
  const columns = (POINTS * rows) / levels;
  const padded = concat([reshape(x, [columns, levels, width]), zeros([columns, 1, width])], 1);
  // The level of zeros is both one above the top and, as -1, one below the bottom.
  const around = constant(Int32Array.from(range(levels).flatMap((level) => [level - 1, level, level + 1])));
  return reshape(picked(padded, around, 1), [POINTS, rows, 3 * width]);
}

/** Tables of the plane's cells, counted over all samples. */
interface Squares {
  /** For each piece, [cells of a square, squares]. */
  inner: Tensor[];
  outer: Tensor[];
  /** Where each cell of the plane lies in the inner tables, set end to end. */
  places: Tensor;
}

function squaresOf({ samples, extent: [X, Y] }: DenseGrid, elementsPerSquare: number): Squares {
  const [U, V] = [Math.ceil(X / INNER), Math.ceil(Y / INNER)];
  const tablesOf = (side: number): Tensor[] =>
    spansOf(samples * U * V, elementsPerSquare).map(({ start, length }) => {
      const table = new Int32Array(side * side * length);
      for (let entry = 0; entry < table.length; entry++) {
        const [cell, square] = [Math.floor(entry / length), start + (entry % length)];
        const i = INNER * (Math.floor(square / V) % U) + Math.floor(cell / side) - (side - INNER) / 2;
        const j = INNER * (square % V) + (cell % side) - (side - INNER) / 2;
        table[entry] = i >= 0 && i < X && j >= 0 && j < Y ? (Math.floor(square / (U * V)) * X + i) * Y + j : NO_ROW;
      }
      return constant(table, [side * side, length]);
    });
  const inner = tablesOf(INNER);
  const places = new Int32Array(samples * X * Y);
  let place = 0;
  for (const { data } of inner) {
    for (const cell of data as Int32Array) {
      if (cell !== NO_ROW) places[cell] = place;
      place++;
    }
  }
  return { inner, outer: tablesOf(OUTER), places: constant(places) };
}
