// Each audit and probe is given a case in which the thing that it measures has been put there, and one in which it has not.
import { join } from 'node:path';
import { range } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { beforeAll, describe, expect, test } from 'vitest';
import { mul } from '../../runner/engine/ops.ts';
import { readSafetensors } from '../../runner/engine/safetensors.ts';
import { compose, poseOf, yawQuaternion } from '../../runner/lidar/geometry.ts';
import { pretrainBatch } from '../../runner/lidar/pretrain/batch.ts';
import { clipsOf } from '../../runner/lidar/pretrain/clips.ts';
import { pretrainModel } from '../../runner/lidar/pretrain/model.ts';
import { pretrainObjective } from '../../runner/lidar/pretrain/network.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { audit, auditAction, auditGradient } from '../../runner/lidar/probes/audit.ts';
import { cost } from '../../runner/lidar/probes/cost.ts';
import { flippedArms } from '../../runner/lidar/probes/flips.ts';
import { auditRays } from '../../runner/lidar/probes/future-rays.ts';
import { batchesOf } from '../../runner/lidar/probes/job.ts';
import { effectiveRank, meanAuc, ridge, rSquared } from '../../runner/lidar/probes/linear-readout.ts';
import { pictures } from '../../runner/lidar/probes/pictures.ts';
import { compileReader } from '../../runner/lidar/probes/reader.ts';
import { cellReadings, objectReadings, occupancyReadings } from '../../runner/lidar/probes/readings.ts';
import { probeReaders, representation } from '../../runner/lidar/probes/representation.ts';
import { keyedRandom } from '../../runner/random.ts';
import { centredKernel, product } from '../../src/analysis/similarity.ts';
import { prepare, settingsOf } from '../support/lidar.ts';
import { CPU } from '../support/tensors.ts';
import { train } from '../support/training.ts';

const arm = settingsOf('forecasting', { rays: { count: 64 } });
let data;
let batches;
beforeAll(async () => {
  data = (
    await prepare(
      undefined,
      settingsOf('data', { simulator: { columns: 360, train: { scenes: 14 }, val: { scenes: 12 } } }),
    )
  ).input;
  batches = batchesOf(clipsOf(data, arm).training, 12, 2);
});

const noise = (rows, columns, key) => {
  const random = keyedRandom(key);
  return Matrix.random(rows, columns, { random: random.normal });
};
const plain = ({ token, hasPose, sweeps, annotations }) => ({ token, hasPose, sweeps, annotations });
const withFuture = (change) =>
  batches.map((clips) =>
    clips.map(({ frames: [now, next], arrival }) => ({ frames: [now, change(plain(now), plain(next))], arrival })),
  );
const probed = async (probe, name, job = {}, changes = {}) => {
  const own = settingsOf(name, changes);
  const { folder } = await train(pretrain, { data, settings: own, checkpoints: [own.steps] });
  return train(probe, {
    data,
    arm: own,
    settings: { frames: 8 },
    checkpoint: join(folder, `step-${own.steps}.safetensors`),
    ...job,
  });
};

describe('the audit of future rays', () => {
  let sound;
  beforeAll(() => {
    sound = auditRays(data.root, batches, arm);
  });

  test('finds the shipped batches aligned, under augmentation too', () => {
    expect(sound.seen + sound.revealed + sound.moving).toBeCloseTo(100, 9);
    expect(sound['alignment/no ego motion']).toBeGreaterThan(3 * sound.alignment);
    expect(sound['alignment/augmented']).toBeLessThan(1.5 * sound.alignment);
  });

  test('sees future rays that were placed without ego motion', () => {
    const planted = auditRays(
      data.root,
      withFuture((now, next) => ({ ...next, sweeps: [{ ...next.sweeps[0], ego: now.sweeps[0].ego }] })),
      arm,
    );
    expect(planted.alignment).toBeGreaterThan(3 * sound.alignment);
    expect(planted.alignment).toBeCloseTo(planted['alignment/no ego motion'], 6);
  });

  test('sees a future that was left out of the augmentation', () => {
    const faulty = (root, clips, key, settings) => ({
      ...pretrainBatch(root, clips, key, settings),
      rendered: pretrainBatch(root, clips, { ...key, isTraining: false }, settings).rendered,
    });
    const planted = auditRays(data.root, batches, arm, faulty);
    expect(planted.alignment).toBe(sound.alignment);
    expect(planted['alignment/augmented']).toBeGreaterThan(5 * sound['alignment/augmented']);
  });

  test('tells seen from revealed from moving', () => {
    const shares = (change) => {
      const { seen, revealed, moving } = auditRays(data.root, withFuture(change), arm);
      return [seen, revealed, moving];
    };
    const everywhere = (frame, velocity) => [
      { centre: frame.sweeps[0].ego.slice(12, 15), size: [99, 99, 99], rotation: [1, 0, 0, 0], velocity },
    ];
    expect(shares((now) => ({ ...now, annotations: everywhere(now, [0, 0, 0]) }))).toEqual([100, 0, 0]);
    expect(shares((now) => ({ ...now, annotations: everywhere(now, [1, 0, 0]) }))).toEqual([0, 0, 100]);
    const turned = (now) => [
      { ...now.sweeps[0], ego: compose(now.sweeps[0].ego, poseOf([0, 0, 0], yawQuaternion(1.5))) },
    ];
    const [, revealed, moving] = shares((now) => ({ ...now, sweeps: turned(now), annotations: [] }));
    expect([revealed > 85, moving]).toEqual([true, undefined]);
  });
});

describe('the audit of the network', () => {
  const subjectOf = (settings, weights) => ({
    target: CPU,
    root: data.root,
    batches,
    arm: settings,
    model: pretrainModel(settings, 0, weights).model,
  });

  test('finds a loss that depends on the action, and one that has been cut off from it', async () => {
    const { folder } = await train(pretrain, { data, settings: arm, checkpoints: [6] });
    const scaled = (factor) => {
      const arrays = readSafetensors(join(folder, 'step-6.safetensors'));
      const weight = arrays.get('recurrent.action.weight');
      weight.values = weight.values.map((value) => factor * value);
      return auditAction(subjectOf(arm, { prefix: '', arrays, source: '' }));
    };
    const [deaf, keen] = [await scaled(0), await scaled(30)];
    expect([deaf['loss/zeroed'], deaf['loss/shuffled']]).toEqual([deaf.loss, deaf.loss]);
    for (const name of ['loss/zeroed', 'loss/shuffled']) expect(Math.abs(keen[name] - keen.loss)).toBeGreaterThan(1e-3);
  });

  test.each([3, -0.5])('finds a future term that is the present one times %d', async (factor) => {
    const subject = subjectOf(arm);
    const { present } = pretrainObjective(subject.model.trace('training'), arm, 1).terms;
    const found = await auditGradient(subject, () => ({ present, future: mul(present, factor) }));
    expect([found['gradient/ratio'], found['gradient/cosine']]).toEqual([
      expect.closeTo(Math.abs(factor), 4),
      expect.closeTo(Math.sign(factor), 4),
    ]);
  });

  test('follows the future weight in size and not in direction', async () => {
    const [one, two] = [
      await auditGradient(subjectOf(arm)),
      await auditGradient(subjectOf({ ...arm, futureWeight: 2 })),
    ];
    expect([two['gradient/ratio'], two['gradient/cosine']]).toEqual([
      expect.closeTo(2 * one['gradient/ratio'], 4),
      expect.closeTo(one['gradient/cosine'], 4),
    ]);
    expect(Math.abs(one['gradient/cosine'])).toBeLessThan(0.99);
  });

  test.each([
    ['direct', ['loss']],
    ['future-only', ['loss', 'loss/zeroed', 'loss/shuffled']],
    [
      'features',
      [
        'loss',
        'loss/zeroed',
        'loss/shuffled',
        'gradient/present',
        'gradient/future',
        'gradient/ratio',
        'gradient/cosine',
      ],
    ],
  ])('reports of %s what applies to it', async (name, own) => {
    expect(Object.keys((await probed(audit, name)).of('result')[0].metrics).slice(6)).toEqual(own);
  });
});

describe('the cost of an iteration', () => {
  const costOf = async (changes, flips = {}) =>
    (await train(cost, { data, arm: settingsOf('forecasting', changes), settings: { frames: 4, flips } })).of(
      'result',
    )[0].metrics;

  // Each planted part is given a hundred times the work, so the order holds on any machine.
  test('is found in the part that was made dear', async () => {
    const planted = {
      renderer: { rays: { count: 1024, samples: 32 } },
      head: { recurrent: { kernels: Array(24).fill(3) } },
      encoder: {
        encoder: {
          stages: [
            { channels: 128, blocks: 6 },
            { channels: 8, blocks: 0 },
          ],
        },
      },
    };
    for (const [part, changes] of Object.entries(planted))
      expect((await costOf(changes))[`share/${part}`], part).toBeGreaterThan(50);
  });

  test('falls when a dear setting is flipped off', async () => {
    const metrics = await costOf({ rays: { count: 2048, samples: 32 } }, { 'few rays': { rays: { count: 2 } } });
    expect(metrics['iteration/few rays']).toBeLessThan(metrics.iteration / 2);
  });

  test('a flip that does not apply is passed over, and a misspelt one refused', () => {
    const applying = (name) => [...flippedArms(settingsOf('cost'), settingsOf(name)).keys()];
    expect([applying('direct'), applying('recurrent'), applying('future-only')]).toEqual([
      [],
      ['no action'],
      ['no action', 'the present read from the encoder'],
    ]);
    expect(() => flippedArms({ flips: { x: { futureWieght: 0 } } }, arm)).toThrow('unknown key "futureWieght"');
  });
});

describe('linear probes', () => {
  const job = () => ({ data, arm, settings: { frames: 24 } });
  const random = keyedRandom('features');
  const CLASSES = ['vehicle.car', 'vehicle.truck', 'vehicle.bicycle', 'human.pedestrian.adult'];
  const told = (target) => (typeof target === 'string' ? CLASSES.map((name) => Number(name === target)) : target);
  const blind = async (_, readings) => readings.map(() => [0, 1].map(() => range(4).map(random.normal)));
  /** Knows nothing at depth 0, and the answer at depth 1. */
  const knowing = async (_, readings) =>
    readings.map(({ target }) => [
      range(4).map(random.normal),
      range(4).map((i) => (told(target)[i] ?? 0) + 0.01 * random.normal()),
    ]);

  test('find each target at the depth where it was planted, and nowhere else', async () => {
    const { metrics } = await probeReaders(job(), { masked: [knowing, blind], whole: [knowing, blind] });
    for (const [readout, chance] of Object.entries({ occupancy: 50, class: 50, velocity: 0, ego: 0 })) {
      expect(metrics[`${readout}@1`], readout).toBeGreaterThan(98);
      for (const control of ['@0', '@1/random', '@1/shuffled'])
        expect(metrics[readout + control], readout + control).toBeLessThan(chance + 20);
    }
    expect(metrics['rank@0']).toBeCloseTo(4, 1);
  });

  test('read the cells that they say they do', () => {
    const [clips] = batches;
    const inputs = (ratio) =>
      pretrainBatch(
        data.root,
        clips,
        { seed: 0, batch: 0, horizon: 0, isTraining: false },
        { ...arm, target: 'features', mask: { ratio, block: 1 } },
      );
    const hidden = (ratio) =>
      occupancyReadings(inputs(ratio).encoder, inputs(ratio).taught[0], arm, keyedRandom(0)).filter(
        ({ target }) => target[0],
      ).length;
    expect([hidden(0), hidden(0.8) > 10]).toEqual([0, true]);
    const [whole] = inputs(0).taught;
    const active = new Set(whole.stages.at(-1).cells);
    const objects = objectReadings(clips, whole, arm);
    expect(
      [...cellReadings(whole, arm, keyedRandom(0)), ...objects.class]
        .flatMap(({ rows }) => rows)
        .filter((row) => !active.has(row)),
    ).toEqual([]);
    const lifted = clips.map(({ frames }) => ({
      frames: [
        {
          ...plain(frames[0]),
          annotations: frames[0].annotations.map((box) => ({ ...box, centre: box.centre.with(2, 30) })),
        },
      ],
    }));
    expect([objects.class.length > 10, objectReadings(lifted, whole, arm).class]).toEqual([true, []]);
  });

  test('read a frame the same whatever shares its batch', async () => {
    const batchOf = (clips) =>
      pretrainBatch(
        data.root,
        clips,
        { seed: 0, batch: 0, horizon: 0, isTraining: false },
        { ...arm, mask: { ratio: 0, block: 1 } },
      );
    const reader = await compileReader(CPU, pretrainModel(arm, 0).model, arm, batches.map(batchOf));
    const readings = [{ rows: range(16 * 16 * 3) }];
    const [a, b] = [
      await reader(batchOf(batches[0]), readings),
      await reader(batchOf([batches[0][0], batches[3][1]]), readings),
    ];
    expect(a.flat(2)).toEqual(b.flat(2).map((value) => expect.closeTo(value, 5)));
    expect(await reader(batchOf(batches[3]), readings)).not.toEqual(a);
  });

  test('find ego motion in a real head that is told it, and not in one that is not', async () => {
    const ego = async (name) =>
      (
        await probed(
          representation,
          name,
          { settings: { frames: 56 } },
          { steps: 40, recurrent: { actionChannels: 16 } },
        )
      ).of('result')[0].metrics['ego@1'];
    expect(await ego('recurrent')).toBeGreaterThan((await ego('no-action')) + 30);
  });

  test('AUC, R² and ridge have the values worked by hand', () => {
    const column = Matrix.columnVector;
    expect(meanAuc(column([0, 0, 1, 1]), column([0.1, 0.4, 0.35, 0.8]))).toBe(75);
    expect(meanAuc(column([0, 1, 0, 1]), column([2, 2, 2, 2]))).toBe(50);
    expect(rSquared(column([3, -0.5, 2, 7]), column([2.5, 0, 2, 8]))).toBeCloseTo(94.8608, 4);
    const [x, unseen, weights] = [noise(200, 5, 'x'), noise(9, 5, 'unseen'), noise(5, 2, 'w')];
    expect(Matrix.sub(ridge(x, unseen)(x.mmul(weights).add(3)), unseen.mmul(weights).add(3)).norm()).toBeLessThan(1e-3);
  });

  test.each([1, 3, 8])('effective rank finds features confined to %i directions of 8', (directions) => {
    const features = noise(2000, 8, 'x')
      .mulRowVector(range(8).map((i) => Number(i < directions)))
      .add(5);
    expect(effectiveRank(features)).toBeCloseTo(directions, 1);
  });

  test('CKA is 1 for a turned, scaled and shifted copy, 0 for unrelated features, and between for a part', () => {
    const cka = (a, b) => product(centredKernel(a.to2DArray()), centredKernel(b.to2DArray()));
    const [x, y] = [noise(128, 32, 'x'), noise(128, 32, 'y')];
    expect(cka(x, x.clone().flipRows().mul(3).add(7))).toBeCloseTo(1, 9);
    expect(Math.abs(cka(x, y))).toBeLessThan(0.03);
    expect(cka(x, x.subMatrix(0, 127, 0, 7))).toBeCloseTo(0.5, 1);
  });
});

test('pictures show the masked share, and each rendered end on its own ray', async () => {
  const [masking, ranges] = (await probed(pictures, 'forecasting', {}, { mask: { ratio: 0.8 } }))
    .of('figure')
    .map((event) => event.data);
  const [whole, visible] = masking.panels[1].layers.map(({ points }) => points.length);
  expect([visible / whole > 0.1, visible / whole < 0.5]).toEqual([true, true]);
  expect(ranges.panels.map(({ title }) => title)).toEqual(['Now', 'One keyframe later']);
  // The sensor is 0.94 m ahead of the vehicle's origin, and ahead is up.
  for (const [x, y, u, v] of ranges.panels[0].layers[0].lines)
    expect(Math.abs(x * (v - 0.94) - u * (y - 0.94)) / Math.hypot(x, y - 0.94)).toBeLessThan(0.03);
});
