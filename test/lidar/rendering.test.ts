import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Feed } from '../../runner/engine/feed.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { Model } from '../../runner/engine/model.ts';
import { square, sum } from '../../runner/engine/ops.ts';
import { gatherRows } from '../../runner/engine/rows.ts';
import { scalar } from '../../runner/engine/tensor.ts';
import { interpolate } from '../../runner/engine/trilinear.ts';
import { heatmapLoss } from '../../runner/lidar/detect/losses.ts';
import { volumeGrid } from '../../runner/lidar/grid.ts';
import { trainingKey } from '../../runner/lidar/pretrain/batch.ts';
import { fieldOf } from '../../runner/lidar/pretrain/field.ts';
import { feedLookup, lookupAlong } from '../../runner/lidar/pretrain/lookup.ts';
import { drawRays, evenDepths, refineDepths } from '../../runner/lidar/pretrain/rays.ts';
import { render } from '../../runner/lidar/pretrain/renderer.ts';
import { keyedRandom } from '../../runner/random.ts';
import { settingsOf } from '../support/lidar.ts';
import { evaluate, given, randomValues, relativeError } from '../support/tensors.ts';

const settings = settingsOf('forecasting', {}, 'quick');
const grid = volumeGrid(settings);
const origin = [1, -2, 1.8];
const raysTo = (targets) =>
  drawRays([{ points: Float32Array.from(targets.flatMap((target) => [...target, 0, 0])), origin }], 24, keyedRandom(1));

async function rendered(rays, depths, distanceAt, sharpness) {
  const shape = [24, depths.length / 24];
  const distances = depths.map((depth, i) =>
    distanceAt(origin.map((start, axis) => start + depth * rays.directions[3 * Math.floor(i / shape[1]) + axis])),
  );
  return evaluate(render(given(distances, shape), given(depths, shape), scalar(sharpness)));
}

const worstError = ({ ranges }, rays) => Math.max(...ranges.map((range, i) => Math.abs(range - rays.ranges[i])));

describe('the renderer finds an analytic surface', () => {
  const sphere = ([x, y, z]) => Math.hypot(x - 10, y - 1, z - 1.8) - 1.7;
  const onSphere = [2.9, 3.2, 3.5, 3.8].map((angle) => [10 + 1.7 * Math.cos(angle), 1 + 1.7 * Math.sin(angle), 1.8]);

  test('a slanted wall, with no bias however soft the field', async () => {
    const rays = raysTo([-8, -2, 3, 7].map((y) => [9 - 0.3 * y, y, 2]));
    const depths = evenDepths(rays, grid, 256, keyedRandom(2));
    for (const sharpness of [3, 30]) {
      expect(
        worstError(await rendered(rays, depths, ([x, y]) => (9 - 0.3 * y - x) / Math.hypot(1, 0.3), sharpness), rays),
      ).toBeLessThan(0.01);
    }
  });

  test('the near side of a sphere, which hides the wall behind it', async () => {
    const rays = raysTo(onSphere);
    const result = await rendered(
      rays,
      evenDepths(rays, grid, 512, keyedRandom(2)),
      (p) => Math.min(sphere(p), 16 - p[0]),
      60,
    );
    expect(worstError(result, rays)).toBeLessThan(0.01);
    expect(result.weights.reduce((a, b) => a + b) / 24).toBeCloseTo(1, 4);
  });

  test('more closely after importance sampling', async () => {
    const rays = raysTo(onSphere);
    const coarse = evenDepths(rays, grid, 16, keyedRandom(2));
    const first = await rendered(rays, coarse, sphere, 60);
    const second = await rendered(rays, refineDepths(coarse, first.weights, 16, 16, keyedRandom(3)), sphere, 60);
    expect(worstError(first, rays)).toBeGreaterThan(0.3);
    expect(worstError(second, rays)).toBeLessThan(0.05);
  });
});

test('importance sampling keeps the coarse depths, in order among the new ones', () => {
  fc.assert(
    fc.property(
      fc.array(fc.float({ min: 0, max: 1, noNaN: true }), { minLength: 4, maxLength: 4 }),
      fc.integer({ min: 1, max: 9 }),
      (weights, extra) => {
        const depths = [
          ...refineDepths(Float32Array.of(1, 2, 3, 4, 5), Float32Array.from(weights), 5, extra, keyedRandom(extra)),
        ];
        expect(depths).toEqual(depths.toSorted((a, b) => a - b));
        expect(depths).toEqual(expect.arrayContaining([1, 2, 3, 4, 5]));
        expect([depths.length, depths[0], depths.at(-1)]).toEqual([5 + extra, 1, 5]);
      },
    ),
    { seed: 4 },
  );
});

test("trilinear lookup is exact for a linear field, in each sample's own volume", async () => {
  const field = (sample, x, y, z) => 100 * sample + x - 2 * y + 3 * z;
  const volume = Float32Array.from({ length: 2 * 32 * 32 * 3 }, (_, i) =>
    field(
      Math.floor(i / 3072),
      -19.05 + 1.2 * (Math.floor(i / 96) % 32),
      -19.05 + 1.2 * (Math.floor(i / 3) % 32),
      0.15 + 1.2 * (i % 3),
    ),
  );
  const targets = [
    [7.3, -11.1, 0.4],
    [-15.2, 3.3, 2.1],
  ];
  const rays = drawRays(
    targets.map((target) => ({ points: Float32Array.of(...target, 0, 0), origin })),
    1,
    keyedRandom(0),
  );
  const oneEach = { ...settings, batchSize: 2, rays: { count: 1 } };
  const lookup = lookupAlong(rays, rays.ranges, oneEach);
  const [piece] = feedLookup(new Feed(() => lookup), 1, oneEach);
  const { values } = await evaluate({
    values: gatherRows(interpolate(given(volume, [volume.length, 1]), piece), piece.slots),
  });
  expect([...values]).toEqual(targets.map((target, sample) => expect.closeTo(field(sample, ...target), 3)));
});

test('rays that are worked in pieces give the distances and gradients of rays worked whole', async () => {
  // The pieces are cut for a field this wide; the one that is read stays narrow, and quick.
  const [whole, cut] = [8, 20_000].map((channels) => ({
    ...settings,
    batchSize: 3,
    rays: { count: 24 },
    field: { channels },
  }));
  const cloud = { points: Float32Array.of(9, 4, 1, 0, 0, -12, 7, 2, 0, 0), origin };
  const rays = drawRays([cloud, cloud, cloud], 24, keyedRandom(0));
  const depths = evenDepths(rays, grid, 8, keyedRandom(1));
  const [model, shape] = [new Model(), [3 * 32 * 32 * 3, 4]];
  const volume = given(randomValues(shape, 'volume'), shape);
  const [expected, actual] = [whole, cut].map((own, i) => {
    const lookups = lookupAlong(rays, depths, own);
    expect(lookups).toHaveLength(i + 1);
    const { distances } = fieldOf(model.trace('training'), volume, 0, { channels: 8, layers: 2 }).at(
      feedLookup(new Feed(() => lookups), 8, own),
    );
    return { distances, gradient: gradients(sum(square(distances)), [volume])[0] };
  });
  model.initialise(() => 0);
  const [a, b] = [await evaluate(actual), await evaluate(expected)];
  for (const key of Object.keys(a)) expect(relativeError(a[key], b[key]), key).toBeLessThan(1e-5);
});

test('the curriculum looks one keyframe ahead for its first quarter, then two a third of the time', () => {
  const horizons = Array.from({ length: 4000 }, (_, step) => trainingKey(0, step, step / 4000, settings).horizon);
  expect(new Set(horizons.slice(0, 1000))).toEqual(new Set([1]));
  expect(horizons.filter((horizon) => horizon === 2).length / 3000).toBeCloseTo(1 / 3, 1);
});

test('the focal loss follows its definition', async () => {
  const targets = { heatmap: Float32Array.of(1, 0.5, 0), peaks: Float32Array.of(1, 0, 0) };
  const { loss } = await evaluate({
    loss: heatmapLoss(given(Float32Array.of(0.8, 0.3, 0.1)), new Feed(() => targets)),
  });
  expect(loss[0]).toBeCloseTo(
    -(0.2 ** 2 * Math.log(0.8) + 0.5 ** 4 * 0.3 ** 2 * Math.log(0.7) + 0.1 ** 2 * Math.log(0.9)),
    6,
  );
});
