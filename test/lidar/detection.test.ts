import { join } from 'node:path';
import { range } from 'd3-array';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { DenseGrid } from '../../runner/engine/dense-conv.ts';
import { readSafetensors } from '../../runner/engine/safetensors.ts';
import { inputClouds } from '../../runner/lidar/cloud.ts';
import { detectorBatch } from '../../runner/lidar/detect/batch.ts';
import { BOX_WIDTH, cellOf, encodeBox } from '../../runner/lidar/detect/box-code.ts';
import { decodeCentres } from '../../runner/lidar/detect/centerpoint.ts';
import { PREDICTIONS_FILE } from '../../runner/lidar/detect/evaluate.ts';
import { balanced, classesIn, labelledSubset, labelsOf } from '../../runner/lidar/detect/labels.ts';
import { objectBank, pasted } from '../../runner/lidar/detect/pasting.ts';
import { DETECTOR_FILE, finetune } from '../../runner/lidar/detect/train.ts';
import { matchQueries } from '../../runner/lidar/detect/transfusion/matching.ts';
import { pickQueries } from '../../runner/lidar/detect/transfusion/queries.ts';
import { compose, poseOf, scaling, yawQuaternion } from '../../runner/lidar/geometry.ts';
import { volumeGrid } from '../../runner/lidar/grid.ts';
import { scoreSubmission } from '../../runner/lidar/nuscenes/submission.ts';
import { sharedArea } from '../../runner/lidar/overlap.ts';
import { countPointsInBox } from '../../runner/lidar/points.ts';
import { framesOf } from '../../runner/lidar/prepared.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { worldToEgo } from '../../runner/lidar/scene.ts';
import { keyedRandom } from '../../runner/random.ts';
import { lengthOf } from '../../runner/training/order.ts';
import { prepare, settingsOf } from '../support/lidar.ts';
import { relativeError } from '../support/tensors.ts';
import { train } from '../support/training.ts';

let data;
beforeAll(async () => {
  data = (await prepare()).input;
});
const finetuned = (what, changes = {}, job = {}) =>
  train(finetune, { data, settings: settingsOf(what, changes), ...job });
const weightsOf = ({ folder }, file = DETECTOR_FILE) => readSafetensors(join(folder, file));
const car = (x, y, yaw = 0) => ({ centre: [x, y, 1], size: [4, 2, 1.5], yaw, velocity: null, classIndex: 0 });

describe("TransFusion's", () => {
  test('queries are the highest local maxima, off the border, but any cell for a pedestrian', () => {
    const heatmap = new Float32Array(25 * 2);
    for (const [x, y, kind, score] of [
      [1, 1, 0, 0.9],
      [1, 2, 0, 0.8],
      [0, 4, 0, 0.95],
      [3, 3, 0, 0.3],
      [0, 0, 1, 0.6],
      [0, 1, 1, 0.5],
    ])
      heatmap[(5 * x + y) * 2 + kind] = score;
    const settings = settingsOf('transfusion', { classes: ['car', 'pedestrian'], transFusion: { queries: 4 } });
    const { rows, classes } = pickQueries(Float32Array.of(...heatmap, ...heatmap), new DenseGrid(2, [5, 5]), settings);
    expect([[...rows], [...classes]]).toEqual([
      [6, 0, 1, 18, 31, 25, 26, 43],
      [0, 1, 1, 0, 0, 1, 1, 0],
    ]);
  });

  test('matching is the cheapest overall, where taking the nearest in turn is not', () => {
    const settings = settingsOf('transfusion', { transFusion: { queries: 3 } });
    const grid = volumeGrid(settings);
    const predicted = [car(10, 10), car(1, 0), car(-1.5, 0)];
    const rows = Int32Array.from(predicted, (box) => cellOf(box, grid));
    const boxes = Float32Array.from(predicted.flatMap((box, i) => encodeBox(rows[i], box, grid).code));
    const match = (labels) => matchQueries([labels], { rows }, { logits: new Float32Array(12), boxes }, settings);
    const { cells, positives } = match([car(0, 0), { ...car(2, 0), classIndex: 2 }]);
    expect([...cells].sort()).toEqual([1, 2]);
    expect(range(12).filter((i) => positives[i])).toEqual([1 * 4 + 2, 2 * 4 + 0]);
    // With no box nothing is taught, and with more boxes than queries each query takes one.
    expect([...match([]).boxWeights]).toEqual(Array(BOX_WIDTH).fill(0));
    expect([...match(range(5).map((i) => car(i, 0))).cells].sort()).toEqual([0, 1, 2]);
  });

  test('predictions are a submission that `ladder score` gives the reported APs for', async () => {
    const run = await finetuned('transfusion', {
      steps: 60,
      learningRate: 0.01,
      range: null,
      transFusion: { queries: 40 },
    });
    const summary = await scoreSubmission({
      data: data.root,
      results: join(run.folder, PREDICTIONS_FILE),
      split: 'val',
    });
    const { metrics } = run.of('result')[0];
    expect(metrics.mAP).toBeGreaterThan(0);
    for (const name of settingsOf('detector').classes)
      expect(100 * summary.mean_dist_aps[name]).toBeCloseTo(metrics[`AP/${name}`], 9);
    expect(summary.meta).toMatchObject({ use_lidar: true, use_camera: false });
  });
});

test('rotated suppression drops what overlaps a better box of any class, and keeps a close neighbour that does not', () => {
  const settings = settingsOf('detector', { centerPoint: { suppression: 'rotated' } }, 'quick');
  const grid = volumeGrid(settings);
  const [scores, boxes] = [new Float32Array(1024 * 4), new Float32Array(1024 * BOX_WIDTH)];
  const diagonal = Math.PI / 4;
  for (const [box, kind, score] of [
    [car(0, 0, diagonal), 0, 0.9],
    [car(2, 2, diagonal), 1, 0.8],
    [car(1.5, -1.5, diagonal), 0, 0.7],
  ]) {
    const at = cellOf(box, grid);
    scores[4 * at + kind] = score;
    boxes.set(encodeBox(at, box, grid).code, at * BOX_WIDTH);
  }
  expect(decodeCentres({ scores, boxes }, settings).map(({ score }) => score.toFixed(1))).toEqual(['0.9', '0.7']);
});

describe('pasting', () => {
  const changes = { pasting: { quotas: { truck: 6, pedestrian: 30 }, until: 1 }, labelledFrames: 3 };
  const count = (clouds, { centre, yaw, size }) =>
    clouds.reduce(
      (total, { points }) =>
        total +
        countPointsInBox(
          points,
          poseOf(centre, yawQuaternion(yaw)),
          size.map((side) => side + 1e-3),
        ),
      0,
    );

  test('adds objects with their own points, up to the quota, that touch no other', () => {
    const settings = settingsOf('detector', changes);
    const subset = labelledSubset(data, settings);
    const bank = objectBank(data.root, subset, settings);
    let added = 0;
    const holds = fc.property(fc.nat(2), fc.nat(), fc.double({ min: -1, max: 1, noNaN: true }), (i, seed, turn) => {
      const change = compose(poseOf([0, 0, 0], yawQuaternion(turn)), scaling([1, -1, 1]));
      const view = compose(change, worldToEgo(subset[i]));
      const before = {
        clouds: inputClouds(data.root, subset[i], view, settings),
        labels: labelsOf(subset[i], view, settings),
      };
      const { clouds, labels } = pasted(before, bank, change, settings, keyedRandom(seed));
      for (const label of labels.slice(before.labels.length)) {
        added++;
        const source = bank
          .get(label.classIndex)
          .find(
            (object) =>
              Math.abs(object.label.size[0] - label.size[0]) < 1e-9 &&
              Math.abs(Math.hypot(...object.label.centre) - Math.hypot(...label.centre)) < 1e-9,
          );
        expect(labels.filter((other) => sharedArea(label, other) > 0)).toEqual([label]);
        if (Math.hypot(...label.centre) < 14) expect(count(clouds, label)).toBe(count(source.clouds, source.label));
      }
      expect(labels.filter(({ classIndex }) => classIndex === 1).length).toBeLessThanOrEqual(6);
    });
    fc.assert(holds, { seed: 4, numRuns: 8 });
    expect(added).toBeGreaterThan(20);
  });

  test('changes the training, and draws on no frame outside the labelled subset', async () => {
    const run = async (more, job) => (await finetuned('detector', { ...changes, ...more }, job)).bytes(DETECTOR_FILE);
    const subset = new Set(labelledSubset(data, settingsOf('detector', changes)).map(({ token }) => token));
    // With every other frame declared empty, the same three are all that is left.
    const empty = framesOf(data, 'train').flatMap(({ token }) => (subset.has(token) ? [] : token));
    expect((await run({}, { data: { ...data, empty } })).equals(await run())).toBe(true);
    expect((await run({ pasting: null })).equals(await run())).toBe(false);
  });
});

test('class balancing gives a rare class an equal share of the frames', () => {
  const settings = settingsOf('detector');
  const frames = range(100).map((i) => ({ boxes: { [i < 4 ? 'vehicle.truck' : 'vehicle.car']: [1, 5] } }));
  const drawn = balanced(frames, settings, 1).flatMap((frame) => classesIn(frame, settings));
  expect([0, 1].map((kind) => drawn.filter((each) => each === kind).length)).toEqual([50, 50]);
});

describe('protocols', () => {
  test('a schedule multiplies the length, and an epoch is the same frames at any batch', () => {
    const length = (protocol) => lengthOf(settingsOf(protocol, { steps: null, epochs: 320 }), 175);
    expect(
      ['short', '2x', '4-of-4', '4-of-16', '16-of-16'].map((name) => [length(name).steps, length(name).passes]),
    ).toEqual([
      [28_000, 1],
      [56_000, 1],
      [14_000, 1],
      [3500, 4],
      [3500, 1],
    ]);
  });

  test('a frozen encoder keeps every pre-trained weight, and the rest learns', async () => {
    const source = await train(pretrain, { data, settings: settingsOf('direct'), checkpoints: [6] });
    const before = weightsOf(source, 'step-6.safetensors');
    const changed = async (protocol) => {
      const after = weightsOf(await finetuned(protocol, {}, { checkpoint: join(source.folder, 'step-6.safetensors') }));
      expect(after.get('heatmap.bias').values[0]).not.toBeCloseTo(-2.19, 3);
      return [...before.keys()].filter(
        (name) =>
          /^encoder.*(weight|gain|shift)$/.test(name) &&
          relativeError(after.get(name).values, before.get(name).values) > 0,
      );
    };
    expect([(await changed('frozen')).length, (await changed('standard')).length]).toEqual([0, 9]);
  });

  test('a rescaled encoder has the norms of scratch, and the directions and loss of its checkpoint', async () => {
    const settings = settingsOf('direct', { learningRate: 0.2 });
    const source = await train(pretrain, { data, settings, checkpoints: [6] });
    const checkpoint = join(source.folder, 'step-6.safetensors');
    // Frozen, so that the weights at the end are those of the start.
    const runs = [];
    for (const job of [
      ['rescaled', checkpoint],
      ['standard', checkpoint],
      ['rescaled', null],
    ])
      runs.push(await finetuned(job[0], { freezeEncoder: true }, { checkpoint: job[1] }));
    const weights = runs.map((run) => weightsOf(run));
    const names = [...weights[0].keys()].filter((name) => /^encoder.*(weight|gain|shift)$/.test(name));
    expect(names).toHaveLength(9);
    for (const name of names) {
      const [rescaled, trained, scratch] = weights.map((each) => each.get(name).values);
      const factor = name.endsWith('weight') ? Math.hypot(...scratch) / Math.hypot(...trained) : 1;
      if (name.endsWith('weight')) expect(factor, name).toBeLessThan(0.5);
      expect(
        relativeError(
          rescaled,
          trained.map((value) => factor * value),
        ),
        name,
      ).toBeLessThan(1e-6);
    }
    const [rescaled, trained] = runs.map((run) => run.of('step')[0].values.loss);
    expect(rescaled / trained).toBeCloseTo(1, 2);
  });

  test('4 of 16 and 16 of 16 see the same samples, and differ by the normalisation alone', async () => {
    const frames = range(16).map((i) => framesOf(data, 'train')[i % 12]);
    const labels = (protocol, size) =>
      range(16 / size).flatMap(
        (batch) =>
          detectorBatch(
            data.root,
            frames.slice(batch * size, (batch + 1) * size),
            { seed: 1, batch },
            settingsOf(protocol),
          ).labels,
      );
    expect(labels('4-of-16', 4)).toEqual(labels('16-of-16', 16));
    // When all samples are alike so are the statistics, and four passes must then make the step of one.
    const alike = { labelledFrames: 1, steps: 2, augmentation: { flip: false, rotation: 0, scale: 0, shift: 0 } };
    const gap = async (changes) => {
      const [a, b] = [await finetuned('4-of-16', changes), await finetuned('16-of-16', changes)];
      return relativeError(weightsOf(a).get('neck.0.weight').values, weightsOf(b).get('neck.0.weight').values);
    };
    expect(await gap(alike)).toBeLessThan(1e-3);
    expect(await gap({ steps: 2 })).toBeGreaterThan(1e-2);
  });
});
