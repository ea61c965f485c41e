import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellSet } from '../../runner/engine/cell-set.ts';
import { convolve, DenseGrid } from '../../runner/engine/dense-conv.ts';
import { Feed } from '../../runner/engine/feed.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { mul, reshape, sum, transpose } from '../../runner/engine/ops.ts';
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
