import { describe, expect, test } from 'vitest';
import { attention } from '../../runner/engine/attention.ts';
import { convolve, DenseGrid } from '../../runner/engine/dense-conv.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { batchNorm, standardiseRows } from '../../runner/engine/layers.ts';
import * as ops from '../../runner/engine/ops.ts';
import { compile } from '../../runner/engine/program.ts';
import { stridedConv, upConv } from '../../runner/engine/resample.ts';
import * as rows from '../../runner/engine/rows.ts';
import { constant, input, resolveShape } from '../../runner/engine/tensor.ts';
import { useSwiftShader } from '../support/machine.ts';
import { CPU, evaluate, given, randomValues, relativeError } from '../support/tensors.ts';

const { abs, add, broadcast, clamp, concat, div, exclusiveCumsum, exp, log, matmul, mean, mul, neg } = ops;
const { relu, reshape, sigmoid, slice, softplus, sqrt, square, stopGradient, sub, sum, transpose } = ops;
const { gatherRows, NO_ROW, scatterRows } = rows;

const N = { read: () => 5 };
const indices = given(Int32Array.of(2, 0, NO_ROW, 2, 4, 2), [2, 3]);
const positive = (x) => add(square(x), 0.5);
const products = [false, true].flatMap((transposeA) =>
  [false, true].flatMap((transposeB) =>
    [[], [2]].map((stack) => [
      `matmul of rank ${stack.length + 2}, transposing ${transposeA} and ${transposeB}`,
      [
        [...stack, ...(transposeA ? [4, 3] : [3, 4])],
        [...stack, ...(transposeB ? [2, 4] : [4, 2])],
      ],
      (a, b) => matmul(a, b, { transposeA, transposeB }),
    ]),
  ),
);
const normed = (x, gain, shift) =>
  batchNorm(
    {
      isTraining: true,
      updates: new Map(),
      parameter: (name) => (name === 'gain' ? gain : shift),
      statistic: () => gain,
    },
    x,
  );

/** A scope in which every layer has the same weights. */
const sharing = (weights) => ({ at: () => sharing(weights), parameter: (name) => weights[name] });

// [name, shapes of the inputs, function]
const CASES = [
  ['add', [[N, 3], [3]], add],
  [
    'sub',
    [
      [2, 1, 3],
      [4, 1],
    ],
    sub,
  ],
  [
    'mul',
    [
      [N, 3],
      [N, 1],
    ],
    mul,
  ],
  ['mul by a scalar tensor', [[], [N, 3]], mul],
  ['div', [[3], [N, 3]], (a, b) => div(a, positive(b))],
  ['neg', [[4]], neg],
  ['square', [[4]], square],
  ['sqrt', [[4]], (x) => sqrt(positive(x))],
  ['exp', [[4]], exp],
  ['log', [[4]], (x) => log(positive(x))],
  ['sigmoid', [[6]], sigmoid],
  ['relu', [[12]], relu],
  ['abs', [[12]], abs],
  ['softplus', [[12]], softplus],
  ['softmax', [[2, N, 4]], ops.softmax],
  ['logSumExp', [[N, 4]], ops.logSumExp],
  ['gelu', [[12]], ops.gelu],
  ['clamp', [[24]], (x) => clamp(x, -0.75, 0.75)],
  ['sum', [[2, 3, 4]], (x) => sum(x, [0, 2])],
  ['mean', [[N, 3]], (x) => mean(x, [0])],
  ['exclusiveCumsum', [[2, 5]], (x) => exclusiveCumsum(x, 1)],
  ['exclusiveCumsum in reverse', [[4, 2]], (x) => exclusiveCumsum(x, 0, true)],
  ...products,
  [
    'matmul over a varying number of rows',
    [
      [N, 3],
      [N, 2],
    ],
    (a, b) => matmul(a, b, { transposeA: true }),
  ],
  [
    'matmulAdd',
    [
      [N, 3],
      [3, 8],
      [N, 8],
    ],
    ops.matmulAdd,
  ],
  ['affine', [[N, 8], [8], [8]], (x, scale, shift) => ops.affine(x, { scale, shift })],
  ['transpose', [[2, 3, 4]], (x) => transpose(x, [1, 2, 0])],
  ['reshape', [[N, 6]], (x) => reshape(x, [N, 2, 3])],
  ['broadcast', [[1, 3]], (x) => broadcast(x, [2, N, 3])],
  ['slice', [[N, 6]], (x) => slice(x, 1, 2, 5)],
  [
    'concat',
    [
      [N, 2],
      [N, 3],
    ],
    (a, b) => concat([a, b, a], 1),
  ],
  ['gatherRows', [[N, 3]], (x) => gatherRows(x, indices)],
  ['scatterRows', [[2, 3, 4]], (x) => scatterRows(x, indices, N)],
  [
    'convolve in a plane',
    [
      [24, 2],
      [9, 2, 3],
    ],
    (x, w) => convolve(x, w, new DenseGrid(2, [3, 4])),
  ],
  [
    'convolve in space',
    [
      [12, 2],
      [27, 2, 1],
    ],
    (x, w) => convolve(x, w, new DenseGrid(1, [2, 3, 2])),
  ],
  [
    'convolve in a tall space',
    [
      [20, 1],
      [27, 1, 2],
    ],
    (x, w) => convolve(x, w, new DenseGrid(1, [1, 5, 4])),
  ],
  ['batchNorm', [[N, 3], [3], [3]], normed],
  ['standardiseRows', [[N, 6]], standardiseRows],
  [
    'attention',
    [[6, 4], [8, 4], [4, 4], [4]],
    (x, context, weight, bias) => attention(sharing({ weight, bias }), x, context, { groups: 2, heads: 2 }),
  ],
  [
    'stridedConv',
    [
      [30, 2],
      [9, 2, 3],
    ],
    (x, weight) => stridedConv(sharing({ weight }), x, new DenseGrid(2, [3, 5]), 3),
  ],
  [
    'upConv',
    [
      [12, 2],
      [2, 12],
    ],
    (x, weight) => upConv(sharing({ weight }), x, new DenseGrid(2, [3, 5]), 3),
  ],
  ['a value used twice', [[4]], (x) => mul(sigmoid(x), exp(x))],
];

function traced(name, shapes, fn) {
  // Kept clear of the kinks at 0 and ±0.75, where a finite difference means nothing.
  const clear = (value) => ([0, 0.75, -0.75].some((kink) => Math.abs(value - kink) < 0.05) ? value + 0.11 : value);
  const values = shapes.map((shape, i) => randomValues(resolveShape(shape), name, i).map(clear));
  const inputs = shapes.map((shape, i) => input('float32', shape, () => values[i]));
  const output = fn(...inputs);
  const loss = sum(mul(output, given(randomValues(resolveShape(output.shape), name, 'weights'), output.shape)));
  return { values, outputs: { loss, ...gradients(loss, inputs) } };
}

describe('every gradient rule agrees with central differences', () => {
  test.each(CASES)('%s', async (name, shapes, fn) => {
    const { values, outputs } = traced(name, shapes, fn);
    const program = await compile(CPU, { read: outputs });
    const analytic = (await program.run()).read;
    const step = 0.01;
    for (const [i, array] of values.entries()) {
      const numeric = [];
      for (const [at, value] of [...array.entries()]) {
        const lossAt = async (moved) => {
          array[at] = moved;
          return (await program.run()).read.loss[0];
        };
        numeric.push(((await lossAt(value + step)) - (await lossAt(value - step))) / (2 * step));
        array[at] = value;
      }
      expect(relativeError(analytic[i], numeric)).toBeLessThan(2e-3);
    }
  });

  test('and no operation is left out', () => {
    const withoutGradient = ['withGradient', 'stopGradient', 'count', 'zeros', 'NO_ROW', 'gatherer'];
    const names = Object.keys({ ...ops, ...rows }).filter((name) => !withoutGradient.includes(name));
    expect(names.filter((name) => !CASES.some(([title]) => title.split(' ')[0] === name))).toEqual([]);
  });
});

describe.skipIf(!useSwiftShader())('WebGPU gives the same gradients', () => {
  test.each(CASES)('%s', async (name, shapes, fn) => {
    const { outputs } = traced(name, shapes, fn);
    const [cpu, gpu] = [await evaluate(outputs), await evaluate(outputs, { device: 'webgpu' })];
    for (const key of Object.keys(outputs)) expect(relativeError(gpu[key], cpu[key])).toBeLessThan(1e-4);
  });
});

test('a stopped or unused input gets a zero gradient', async () => {
  const [x, y, unused] = [2, 3, 4].map((value) => given(Float32Array.of(value)));
  const read = await evaluate({ ...gradients(sum(mul(x, stopGradient(y))), [x, y, unused]) });
  expect(Object.values(read).map(([value]) => value)).toEqual([3, 0, 0]);
});

test('softplus holds where exp overflows', async () => {
  const { y } = await evaluate({ y: softplus(given(Float32Array.of(-200, 0, 200))) });
  expect([...y]).toEqual([expect.closeTo(0), expect.closeTo(Math.LN2), 200]);
});

test('a mean over many equal rows keeps its precision', async () => {
  const rows = { read: () => 50_001 };
  const { average } = await evaluate({ average: mean(given(new Float32Array(50_001 * 4).fill(0.1), [rows, 4]), [0]) });
  expect(relativeError(average, Array(4).fill(0.1))).toBeLessThan(1e-5);
});

test('scattering loses none of many updates to the same rows', async () => {
  // ONNX Runtime's ScatterND does lose some on more than one thread.
  const count = 400_000;
  const targets = given(Int32Array.from({ length: count }, (_, i) => i % 2));
  const { totals } = await evaluate({
    totals: scatterRows(given(new Float32Array(count * 8).fill(1), [count, 8]), targets, 2),
  });
  expect([...totals]).toEqual(Array(16).fill(count / 2));
});

test('shapes that do not fit are refused while tracing', () => {
  const [a, b] = [constant(new Float32Array(6), [2, 3]), constant(new Float32Array(8), [2, 4])];
  expect(() => add(a, b)).toThrow('Cannot broadcast [2, 3] and [2, 4]');
  expect(() => matmul(a, b)).toThrow('Cannot multiply [2, 3] and [2, 4]');
});
