import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellSet } from '../../runner/engine/cell-set.ts';
import { convolve, DenseGrid } from '../../runner/engine/dense-conv.ts';
import { Feed } from '../../runner/engine/feed.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { concat, mul, reshape, slice, sum, transpose } from '../../runner/engine/ops.ts';
import { spansOf } from '../../runner/engine/pieces.ts';
import { stridedConv, upConv } from '../../runner/engine/resample.ts';
import { gatherRows, scatterRows } from '../../runner/engine/rows.ts';
import { stridedRules, submanifoldRules } from '../../runner/engine/rulebook.ts';
import { feedRules, sparseConv } from '../../runner/engine/sparse-conv.ts';
import { node } from '../../runner/engine/tensor.ts';
import { keyedRandom } from '../../runner/random.ts';
import { evaluate, given, randomValues, relativeError } from '../support/tensors.ts';

const [IN, OUT] = [3, 4];
const weight = given(randomValues([27, IN, OUT], 'weight'), [27, IN, OUT]);

/** ONNX Runtime's own dense Conv, on rows. */
function reference(x, samples, extent, stride) {
  const coarse = extent.map((length) => Math.ceil(length / stride));
  const image = transpose(reshape(x, [samples, ...extent, IN]), [0, 4, 1, 2, 3]);
  const kernel = reshape(transpose(weight, [2, 1, 0]), [OUT, IN, 3, 3, 3]);
  const attributes = { pads: { ints: [1, 1, 1, 1, 1, 1] }, strides: { ints: [stride, stride, stride] } };
  const result = node('Conv', [image, kernel], [samples, OUT, ...coarse], undefined, attributes);
  return reshape(transpose(result, [0, 2, 3, 4, 1]), [samples * coarse[0] * coarse[1] * coarse[2], OUT]);
}

const side = fc.integer({ min: 1, max: 9 });
const layouts = fc
  .record({
    samples: fc.integer({ min: 1, max: 3 }),
    extent: fc.tuple(side, side, side),
    density: fc.constantFrom(0.05, 0.4, 1),
  })
  .map((layout) => {
    const random = keyedRandom(JSON.stringify(layout));
    const rows = layout.extent.reduce((a, b) => a * b, layout.samples);
    const cells = Int32Array.from({ length: rows }, (_, i) => i).filter(
      (cell) => cell === rows - 1 || random.chance(layout.density),
    );
    const x = given(randomValues([cells.length, IN], 'x'), [cells.length, IN]);
    return { ...layout, rows, cells, x, dense: scatterRows(x, given(cells), rows) };
  });

const sparse = (x, rules, sites) =>
  sparseConv({ parameter: () => weight }, x, feedRules(new Feed(() => rules), sites), OUT);
const holds = (check) => fc.assert(fc.asyncProperty(layouts, check), { seed: 1, numRuns: 25 });

test("dense convolution equals ONNX Runtime's Conv", () =>
  holds(async ({ samples, extent, dense }) => {
    const read = await evaluate({
      ours: convolve(dense, weight, new DenseGrid(samples, extent)),
      theirs: reference(dense, samples, extent, 1),
    });
    expect(relativeError(read.ours, read.theirs)).toBeLessThan(1e-5);
  }));

test('submanifold convolution equals dense convolution at the occupied sites, and so do its gradients', () =>
  holds(async (layout) => {
    const { samples, extent, cells, x, dense } = layout;
    const probe = given(randomValues([cells.length, OUT], 'probe'), [cells.length, OUT]);
    const withGradients = (y) => ({ y, ...gradients(sum(mul(y, probe)), [x, weight]) });
    const ours = await evaluate(withGradients(sparse(x, submanifoldRules(layout), cells.length)));
    const theirs = await evaluate(
      withGradients(gatherRows(convolve(dense, weight, new DenseGrid(samples, extent)), given(cells))),
    );
    for (const key of Object.keys(ours)) expect(relativeError(ours[key], theirs[key])).toBeLessThan(1e-5);
  }));

test('strided sparse convolution equals strided Conv, whose other cells are zero', () =>
  holds(async (layout) => {
    const { rules, sites } = stridedRules(layout);
    const theirs = reference(layout.dense, layout.samples, layout.extent, 2);
    const read = await evaluate({
      ours: scatterRows(sparse(layout.x, rules, sites.cells.length), given(sites.cells), theirs.shape[0]),
      theirs,
    });
    expect(relativeError(read.ours, read.theirs)).toBeLessThan(1e-5);
    expect(sites.cells.length * OUT).toBe(read.theirs.filter((value) => value !== 0).length);
  }));

test('a cell set sorts and ranks its members', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1, max: 199 }), { maxLength: 300, size: 'max' }), (members) => {
      const set = new CellSet(Int32Array.from(members), 200);
      const sorted = [...new Set(members)].filter((cell) => cell >= 0).sort((a, b) => a - b);
      expect([...set.cells]).toEqual(sorted);
      expect(sorted.map((cell) => set.rank(cell))).toEqual([...sorted.keys()]);
    }),
    { seed: 2 },
  );
});

test("the plane's strided and transposed convolutions equal ONNX Runtime's Conv and ConvTranspose", async () => {
  const plane = new DenseGrid(2, [6, 4]);
  const image = (x, [X, Y]) => transpose(reshape(x, [2, X, Y, IN]), [0, 3, 1, 2]);
  const rowsOf = (op, inputs, [X, Y], pad) => {
    const attributes = { pads: { ints: Array(4).fill(pad) }, strides: { ints: [2, 2] } };
    return reshape(transpose(node(op, inputs, [2, OUT, X, Y], undefined, attributes), [0, 2, 3, 1]), [2 * X * Y, OUT]);
  };
  const [fine, coarse, down, up] = [
    [48, IN],
    [12, IN],
    [9, IN, OUT],
    [IN, 4 * OUT],
  ].map((shape, i) => given(randomValues(shape, i), shape));
  const read = await evaluate({
    strided: stridedConv({ parameter: () => down }, fine, plane, OUT),
    conv: rowsOf('Conv', [image(fine, [6, 4]), reshape(transpose(down, [2, 1, 0]), [OUT, IN, 3, 3])], [3, 2], 1),
    up: upConv({ parameter: () => up }, coarse, plane, OUT),
    transposed: rowsOf(
      'ConvTranspose',
      [image(coarse, [3, 2]), transpose(reshape(up, [IN, 2, 2, OUT]), [0, 3, 1, 2])],
      [6, 4],
      0,
    ),
  });
  expect(relativeError(read.strided, read.conv)).toBeLessThan(1e-5);
  expect(relativeError(read.up, read.transposed)).toBeLessThan(1e-5);
});

test('a convolution too large for one piece has the values and gradients of its samples taken one by one', async () => {
  const [samples, extent, width] = [3, [64, 64, 15], 32];
  const rows = 64 * 64 * 15;
  expect(spansOf(samples * 16 * 16, 36 * 15 * 3 * width).length).toBeGreaterThan(1);
  const [x, upstream] = ['x', 'g'].map((key) =>
    given(randomValues([samples * rows, width], key), [samples * rows, width]),
  );
  const w = given(randomValues([27, width, width], 'w'), [27, width, width]);
  const one = new DenseGrid(1, extent);
  const apart = concat(
    [0, 1, 2].map((i) => convolve(slice(x, 0, i * rows, (i + 1) * rows), w, one)),
    0,
  );
  const [ours, theirs] = await Promise.all(
    [convolve(x, w, new DenseGrid(samples, extent)), apart].map((y) =>
      evaluate({ y, ...gradients(sum(mul(y, upstream)), [x, w]) }),
    ),
  );
  for (const key of Object.keys(ours)) expect(relativeError(ours[key], theirs[key]), key).toBeLessThan(1e-5);
});
