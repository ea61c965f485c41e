import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { digestOfFile } from '../../common/files.ts';
import { Feed } from '../../runner/engine/feed.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { Model } from '../../runner/engine/model.ts';
import { readSafetensors } from '../../runner/engine/safetensors.ts';
import { forecastBatch } from '../../runner/motion/forecast/batch.ts';
import { forecaster, forecastObjective, mixtureLoss } from '../../runner/motion/forecast/network.ts';
import { FORECASTER_FILE, finetune } from '../../runner/motion/forecast/train.ts';
import { encodeRoad } from '../../runner/motion/models/redmotion.ts';
import { timmWeights } from '../../runner/motion/models/timm.ts';
import { vit } from '../../runner/motion/models/vit.ts';
import { pretrainBatch } from '../../runner/motion/pretrain/batch.ts';
import { barlowTwins, ntXent } from '../../runner/motion/pretrain/losses.ts';
import { requireSuited } from '../../runner/motion/pretrain/objectives.ts';
import { pretrain } from '../../runner/motion/pretrain/train.ts';
import { MAP_OFFSET, patchesOf } from '../../runner/motion/raster/draw.ts';
import { REVISIONS } from '../../runner/motion/revisions.ts';
import { newFolder, ROOT } from '../support/machine.ts';
import { prepare, settingsOf } from '../support/motion.ts';
import { ARMS, data, examples, gradientOf, MODELS, NOISE } from '../support/motion-training.ts';
import { CPU, evaluate, given, randomValues, relativeError } from '../support/tensors.ts';
import { lossAndGradient, train } from '../support/training.ts';

const LAST = 'step-4.safetensors';

const pretrained = (track, arm, job = {}, changes = {}) =>
  train(pretrain, { data, settings: settingsOf(track, arm, changes), checkpoints: [2, 4], ...job });
const finetuned = (track, job = {}, changes = {}) =>
  train(finetune, { data, settings: settingsOf(track, 'standard', changes), ...job });
const matrix = (rows) =>
  given(Float32Array.from(rows.flat(2)), [
    rows.length,
    rows[0].length,
    ...(rows[0][0].length ? [rows[0][0].length] : []),
  ]);

describe('losses worked by hand:', () => {
  test('Barlow Twins', async () => {
    // Standardised, the first view's columns are (-1, 0, 1) and (1, 0, -1); the second's (-1, 0, 1) and (-1, 1, 0).
    // So C = [[2, 1], [-2, -1]] / 3.
    const read = await evaluate(
      barlowTwins(
        matrix([
          [1, 6],
          [2, 4],
          [3, 2],
          [10, 0],
          [20, 2],
          [30, 1],
        ]),
        0.005,
      ),
    );
    expect([read.invariance[0], read.redundancy[0], read.loss[0]]).toEqual(
      [17 / 9, 5 / 9, 17 / 9 + 0.005 * (5 / 9)].map((value) => expect.closeTo(value, 5)),
    );
  });

  test('Barlow Twins with a constant column stays finite', async () => {
    const embeddings = matrix([
      [1, 5],
      [2, 5],
      [1, 5],
      [2, 5],
    ]);
    const { loss } = barlowTwins(embeddings, 0.005);
    const read = await evaluate({ loss, gradient: gradients(loss, [embeddings])[0] });
    expect([read.loss[0], read.gradient.every(Number.isFinite)]).toEqual([expect.closeTo(0.25 + 1), true]);
  });

  test('NT-Xent', async () => {
    // Each has its partner at cosine 1, and two others at 0.
    const { loss } = await evaluate(
      ntXent(
        matrix([
          [2, 0],
          [0, 1],
          [5, 0],
          [0, 3],
        ]),
        0.5,
      ),
    );
    expect(loss[0]).toBeCloseTo(-2 + Math.log(Math.exp(2) + 2), 5);
  });

  test('the mixture likelihood and its gradient, with a step that was not seen and a sample that has none', async () => {
    const logits = matrix([
      [0, Math.log(3)],
      [5, -5],
    ]);
    const paths = matrix([
      [
        [1, 0, 99, 99],
        [0, 2, -99, 0],
      ],
      [
        [7, 7, 7, 7],
        [8, 8, 8, 8],
      ],
    ]);
    const batch = { future: new Float32Array(8), isSeen: Float32Array.of(1, 1, 0, 0, 0, 0, 0, 0) };
    const loss = mixtureLoss({ logits, paths }, new Feed(() => batch));
    const [toLogits, toPaths] = gradients(loss, [logits, paths]);
    const read = await evaluate({ loss, toLogits, toPaths });
    const [a, b] = [0.25 * Math.exp(-0.5), 0.75 * Math.exp(-2)];
    const [r, s] = [a / (a + b), b / (a + b)];
    const half = (values) => values.map((value) => expect.closeTo(value / 2, 5));
    expect([...read.loss, ...read.toLogits, ...read.toPaths]).toEqual(
      half([-Math.log(a + b), 0.25 - r, 0.75 - s, 0, 0, r, 0, 0, 0, 0, 2 * s, ...Array(10).fill(0)]),
    );
  });

  test('the mixture likelihood does not overflow far from the truth', async () => {
    const batch = { future: new Float32Array(2), isSeen: Float32Array.of(1, 1) };
    const { loss } = await evaluate({
      loss: mixtureLoss(
        {
          logits: matrix([[0, 0]]),
          paths: matrix([
            [
              [100, 0],
              [300, 0],
            ],
          ]),
        },
        new Feed(() => batch),
      ),
    });
    expect(loss[0]).toBeCloseTo(5000 + Math.LN2, 2);
  });
});

describe('RedMotion', () => {
  const settings = settingsOf('redmotion', 'standard', { road: { tokens: 64 } });
  async function outputs(trace, batches) {
    const model = new Model();
    const traced = trace(model.trace('evaluation'));
    model.initialise(() => 0);
    return Promise.all(batches.map((batch) => evaluate(traced, CPU, batch)));
  }

  test('padding cannot influence an output or a gradient, whatever it holds and however long it is', async () => {
    const batch = forecastBatch(examples.slice(0, 2), NOISE, settings);
    const { isReal } = batch.road;
    const littered = (values) => {
      const noise = randomValues([values.length]);
      return values.map((value, i) =>
        isReal[Math.floor((i * isReal.length) / values.length)] ? value : 50 * noise[i],
      );
    };
    const dirty = {
      ...batch,
      road: { isReal, types: littered(batch.road.types), positions: littered(batch.road.positions) },
    };
    expect(isReal.filter((each) => !each).length).toBeGreaterThan(32);
    const [clean, changed] = await outputs((scope) => forecaster(scope, settings, 60), [batch, dirty]);
    expect(changed).toEqual(clean);
    const gradientOn = async (each) =>
      (await lossAndGradient(CPU, (scope) => forecastObjective(scope, settings, 60), each)).gradient;
    expect(relativeError(await gradientOn(dirty), await gradientOn(batch))).toBe(0);

    const longer = { ...settings, road: { ...settings.road, tokens: 128 } };
    const [padded] = await outputs(
      (scope) => forecaster(scope, longer, 60),
      [forecastBatch(examples.slice(0, 2), NOISE, longer)],
    );
    expect(relativeError(padded.paths, clean.paths)).toBeLessThan(1e-6);
  });

  test('a local layer reaches the blocks on either side, and no further, nor another sample', async () => {
    const road = {
      types: new Float32Array(128 * 10),
      positions: randomValues([128, 2]),
      isReal: new Float32Array(128).fill(1),
    };
    const moved = { ...road, positions: road.positions.with(2 * 61, 9) };
    const [a, b] = await outputs(
      (scope) => ({ local: encodeRoad(scope, settings, 2).local }),
      [{ road }, { road: moved }],
    );
    const changed = [
      ...new Set([...a.local.keys()].filter((i) => a.local[i] !== b.local[i]).map((i) => Math.floor(i / 8))),
    ];
    expect(changed).toEqual([56, 57, 58, 59, 60, 61, 62, 63]);
  });
});

describe('ImageNet weights', () => {
  const file = join(ROOT, 'test/vectors/timm/vit.safetensors');
  const start = { file, sha256: digestOfFile(file) };

  test("give timm's own tokens", async () => {
    const settings = settingsOf('vit', 'barlow');
    const expected = readSafetensors(join(ROOT, 'test/vectors/timm/expected.safetensors'));
    const images = [0, 1].map((i) => expected.get('images').values.subarray(432 * i, 432 * (i + 1)));
    const model = new Model();
    const [all, first] = [false, true].map((classOnly) =>
      vit(model.trace('evaluation'), 'map', settings, 2, { classOnly }),
    );
    model.initialise(() => 0, timmWeights(start, settings));
    const read = await evaluate({ all, first }, CPU, { map: patchesOf(images, settings, MAP_OFFSET) });
    const tokens = expected.get('tokens').values;
    expect(relativeError(read.all, tokens)).toBeLessThan(1e-5);
    expect(relativeError(read.first, [...tokens.subarray(0, 8), ...tokens.subarray(80, 88)])).toBeLessThan(1e-5);
  });

  test('are what pre-training starts from, and a file of another size is refused by name', async () => {
    const { folder } = await pretrained('vit', 'barlow', {}, { start, learningRate: 1e-30 });
    expect(readSafetensors(join(folder, LAST)).get('map.positions').values).toEqual(
      readSafetensors(file).get('pos_embed').values,
    );
    await expect(pretrained('vit', 'barlow', {}, { start, vit: { width: 12 } })).rejects.toThrow(
      'cls_token is [1, 1, 8], not [1, 1, 12]',
    );
    await expect(pretrained('vit', 'barlow', {}, { start, vit: { depth: 1 } })).rejects.toThrow(
      /blocks\.1\..* has no place/,
    );
  });
});

describe('training', () => {
  test.each([...MODELS, ...ARMS])('in %s, %s every weight gets a gradient', async (track, what) => {
    const { named } = await gradientOf(track, what);
    expect(
      [...named].filter(([, { values }]) => values.every((value) => value === 0)).map(([weight]) => weight),
    ).toEqual([]);
  });

  test.each([...ARMS, ['dual', 'barlow']])(
    '%s takes every encoder weight of %s, and no projector',
    async (track, arm) => {
      const source = await pretrained(track, arm);
      const run = await finetuned(track, { checkpoint: join(source.folder, LAST) }, { learningRate: 1e-30 });
      const [before, after] = [join(source.folder, LAST), join(run.folder, FORECASTER_FILE)].map(readSafetensors);
      const { loaded } = run.of('setup')[0];
      expect(loaded.toSorted()).toEqual([...before.keys()].filter((name) => !name.startsWith('projector.')).sort());
      expect(loaded).toEqual(source.of('checkpoint')[1].tensors);
      for (const name of loaded) expect(after.get(name), name).toEqual(before.get(name));
    },
  );

  test('an objective that does not suit the model is refused, and so is its checkpoint', async () => {
    expect(() => requireSuited(settingsOf('vit', 'tmcl'))).toThrow('"tmcl" trains nothing that the model "vit" has');
    const { folder } = await pretrained('dual', 'tmcl');
    await expect(finetuned('vit', { checkpoint: join(folder, LAST) })).rejects.toThrow('has no place in the model');
  });

  test.each(ARMS)(
    'a resumed pre-training of %s, %s gives the bits and the pictures of an unbroken one',
    async (track, arm) => {
      const [whole, cut] = [await pretrained(track, arm), await pretrained(track, arm, { checkpoints: [2] })];
      const resumed = await pretrained(track, arm, { resume: join(cut.folder, 'state.safetensors') });
      expect([resumed.of('step')[0].step, resumed.bytes(LAST).equals(whole.bytes(LAST))]).toEqual([3, true]);
      expect(resumed.of('figure')).toEqual(whole.of('figure'));
    },
  );

  test('no validation scenario reaches any training, and no future reaches pre-training', async () => {
    const other = (await prepare(undefined, settingsOf('vit', 'data', { simulator: { seed: 9 } }))).input;
    const weightsWith = async (split) => {
      const folder = newFolder();
      for (const each of ['train', 'val'])
        cpSync(join(each === split ? other.root : data.root, each), join(folder, each), { recursive: true });
      const job = { data: (await prepare(folder)).input };
      return Buffer.concat([
        (await pretrained('dual', 'tmcl', job)).bytes(LAST),
        (await finetuned('dual', job)).bytes(FORECASTER_FILE),
      ]);
    };
    const clean = await weightsWith('none');
    expect([clean.equals(await weightsWith('val')), clean.equals(await weightsWith('train'))]).toEqual([true, false]);
    const blind = examples.slice(0, 4).map(({ future: _, ...rest }) => rest);
    for (const [track, arm] of ARMS)
      expect(pretrainBatch(blind, NOISE, settingsOf(track, arm))).toEqual(
        pretrainBatch(examples.slice(0, 4), NOISE, settingsOf(track, arm)),
      );
  });

  // If this fails, the trainers compute something new: raise the revision in revisions.ts, then record the new losses.
  test('the recorded losses of these revisions still hold', async () => {
    const losses = [];
    for (const [track, what] of [...MODELS, ...ARMS, ['vit', 'barlow-image']])
      losses.push((await gradientOf(track, what)).losses.loss);
    const recorded = { 'views-2 forecaster-2': [19068, 19408, 19555, 4.6773, 4.7614, 4.3586, 6.2523, 3.2391] };
    const expected = recorded[Object.values(REVISIONS).join(' ')];
    expect(
      losses.map((loss, i) => loss / expected[i]),
      String(losses),
    ).toEqual(expected.map(() => expect.closeTo(1, 3)));
  });
});
