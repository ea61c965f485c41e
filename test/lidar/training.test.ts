import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSafetensors } from '../../runner/engine/safetensors.ts';
import { checkDetection, checkTransfer } from '../../runner/lidar/detect/check.ts';
import { DETECTOR_FILE } from '../../runner/lidar/detect/train.ts';
import { readSplit } from '../../runner/lidar/prepared.ts';
import { clipsOf } from '../../runner/lidar/pretrain/clips.ts';
import { REVISIONS } from '../../runner/lidar/revisions.ts';
import { ARMS, prepare, SIDE_CHECKS, settingsOf } from '../support/lidar.ts';
import { batchOf, DETECTOR_NAMES, data, finetuned, gradientOf, pretrained } from '../support/lidar-training.ts';
import { newFolder } from '../support/machine.ts';
import { CPU, relativeError } from '../support/tensors.ts';

const EVERY_MODEL = [...ARMS, ...SIDE_CHECKS, ...DETECTOR_NAMES];
/** The branches that only the paper profile has, at a tiny size. */
const DEEP = { neck: { coarse: { layers: 2, channels: 4, mergedChannels: 4 } }, centerPoint: { branchChannels: 4 } };

describe('the arms', () => {
  test.each([...EVERY_MODEL.map((name) => [name, {}]), ['detector', DEEP]])(
    'in %s every weight gets a gradient',
    async (name, changes) => {
      const { named } = await gradientOf(name, CPU, changes);
      expect(
        [...named].filter(([, { values }]) => values.every((value) => value === 0)).map(([weight]) => weight),
      ).toEqual([]);
    },
  );

  test.each([1, 2])(
    "Forecasting's gradients at future weights 1 and 2 extrapolate to Recurrent Projection's (horizon %i)",
    async (horizon) => {
      const batch = batchOf(settingsOf('forecasting'), horizon);
      const [one, two] = [
        await gradientOf('forecasting', CPU, { futureWeight: 1 }, batch),
        await gradientOf('forecasting', CPU, { futureWeight: 2 }, batch),
      ];
      const { gradient } = await gradientOf('recurrent', CPU, {}, batch);
      expect(
        relativeError(
          one.gradient.map((value, i) => 2 * value - two.gradient[i]),
          gradient,
        ),
      ).toBeLessThan(1e-5);
      expect(relativeError(one.gradient, gradient)).toBeGreaterThan(0.1);
    },
  );

  test('with no present anchor, what is left is exactly what the future adds to Recurrent Projection', async () => {
    const [whole, present, future] = [
      await gradientOf('forecasting'),
      await gradientOf('recurrent'),
      await gradientOf('future-only'),
    ];
    expect(
      relativeError(
        future.gradient.map((value, i) => value + present.gradient[i]),
        whole.gradient,
      ),
    ).toBeLessThan(1e-5);
  });

  test("a present loss read from the encoder is Direct's, and the narrow projector is half as wide inside", async () => {
    expect((await gradientOf('present-direct')).losses.range).toBe((await gradientOf('direct')).losses.range);
    const widths = async (arm) =>
      [...(await gradientOf(arm)).named]
        .filter(([name]) => /^projector.*weight$/.test(name))
        .map(([, { shape }]) => shape.at(-1));
    expect([await widths('projection'), await widths('narrow')]).toEqual([
      [8, 8, 8, 8],
      [4, 4, 4, 8],
    ]);
  });

  test('the teacher starts as the encoder and follows its moving average', async () => {
    const run = await pretrained('features', { checkpoints: [1, 2, 3] }, { teacherMomentum: 0.75 });
    const start = await pretrained('direct', { checkpoints: [1] }, { steps: 1, learningRate: 1e-30 });
    const weight = ({ folder }, step, prefix = '') =>
      readSafetensors(join(folder, `step-${step}.safetensors`)).get(`${prefix}encoder.1.entry.weight`).values;
    expect(weight(run, 1, 'teacher.')).toEqual(weight(start, 1));
    const student = weight(run, 2);
    const expected = weight(run, 2, 'teacher.').map((value, i) => 0.75 * value + 0.25 * student[i]);
    expect(relativeError(weight(run, 3, 'teacher.'), expected)).toBeLessThan(1e-6);
    expect(relativeError(student, expected)).toBeGreaterThan(1e-2);
    expect(run.of('checkpoint')[0].tensors.filter((name) => name.includes('teacher'))).toEqual([]);
  });

  test('see the same voxels, masks and present rays at one seed and step', () => {
    const [direct, ...others] = ARMS.map((arm) => batchOf(settingsOf(arm), 1));
    for (const { encoder, rendered } of others)
      expect([encoder, rendered[0]]).toEqual([direct.encoder, direct.rendered[0]]);
  });

  test('only those with the action respond to it', async () => {
    for (const [arm, responds] of [
      ['projection', false],
      ['no-action', false],
      ['recurrent', true],
    ]) {
      const batch = batchOf(settingsOf(arm));
      const moved = { ...batch, actions: batch.actions.map((action) => action.map((value) => -value)) };
      expect(
        (await gradientOf(arm, CPU, {}, moved)).losses.loss !== (await gradientOf(arm, CPU, {}, batch)).losses.loss,
      ).toBe(responds);
    }
  });
});

describe('on the CPU', () => {
  const LAST = 'step-6.safetensors';
  const fine = { rays: { fineSamples: 4 } };

  test('the same seed gives the same bits, and another seed others', async () => {
    const [a, b, c] = [
      await pretrained('forecasting', {}, fine),
      await pretrained('forecasting', {}, fine),
      await pretrained('forecasting', { seeds: { pretrain: 1 } }, fine),
    ];
    expect(a.bytes(LAST).equals(b.bytes(LAST))).toBe(true);
    expect(a.bytes(LAST).equals(c.bytes(LAST))).toBe(false);
    const checkpoint = join(a.folder, LAST);
    const [x, y, z] = [await finetuned({ checkpoint }), await finetuned({ checkpoint }), await finetuned()];
    expect(x.bytes(DETECTOR_FILE).equals(y.bytes(DETECTOR_FILE))).toBe(true);
    expect(x.bytes(DETECTOR_FILE).equals(z.bytes(DETECTOR_FILE))).toBe(false);
    expect(x.of('result')).toEqual(y.of('result'));
  });

  test.each(['forecasting', 'features'])(
    'a resumed pre-training of %s gives the bits of an unbroken one',
    async (arm) => {
      const run = (job) => pretrained(arm, job, { globalBatch: 4 });
      // With no later checkpoint, the state left behind is that of step 3.
      const [whole, cut] = [await run({}), await run({ checkpoints: [3] })];
      const resumed = await run({ resume: join(cut.folder, 'state.safetensors') });
      expect(resumed.of('step')[0].step).toBe(4);
      expect(resumed.bytes(LAST).equals(whole.bytes(LAST))).toBe(true);
    },
  );

  test('scratch starts from the encoder that pre-training starts from', async () => {
    const still = { steps: 1, learningRate: 1e-30 };
    const start = readSafetensors(
      join((await pretrained('direct', { checkpoints: [1] }, still)).folder, 'step-1.safetensors'),
    );
    const scratch = readSafetensors(join((await finetuned({}, still)).folder, DETECTOR_FILE));
    expect(scratch.get('encoder.1.entry.weight')).toEqual(start.get('encoder.1.entry.weight'));
  });

  test('a checkpoint of another encoder is an error', async () => {
    const { folder } = await pretrained('direct', {}, { encoder: { convsPerBlock: 2 } });
    await expect(finetuned({ checkpoint: join(folder, LAST) })).rejects.toThrow(
      /encoder\.1\.block0\.1\.weight has no place/,
    );
  });

  // If this fails, the trainers compute something new: raise the revision in revisions.ts, then record the new losses.
  test('the recorded losses of these revisions still hold', async () => {
    // At a low rate, so that another processor's rounding is not blown up by the steps.
    const gentle = { learningRate: 1e-3 };
    const runs = [
      ...[...ARMS, ...SIDE_CHECKS].map((arm) => () => pretrained(arm, {}, gentle)),
      ...[{}, DEEP, { detector: 'transfusion' }].map((changes) => () => finetuned({}, { ...gentle, ...changes })),
    ];
    const losses = [];
    for (const run of runs) losses.push((await run()).of('step').at(-1).values.loss);
    const recorded = {
      'rendering-2 detector-2': [
        7.6178, 7.6753, 7.5202, 17.046, 7.5288, 7.5207, 9.5343, 17.0467, 2.1634, 3.7638, 3.122, 4.0623,
      ],
    };
    // The last is TransFusion-L's, where another processor's rounding may pick other queries.
    const digitsAt = (i) => (i === runs.length - 1 ? 1.4 : 2.5);
    expect(losses, String(losses)).toEqual(
      recorded[`${REVISIONS.rendering} ${REVISIONS.detector}`].map((loss, i) => expect.closeTo(loss, digitsAt(i))),
    );
  });
});

test('a fine-tuning that could not be scored or transferred is refused before it starts', () => {
  const settings = settingsOf('detector');
  expect(() => checkDetection({ data, settings: { ...settings, classes: ['bus'] }, metrics: [] })).toThrow(
    'no validation box of bus',
  );
  expect(() => checkDetection({ data, settings, metrics: ['AP/bus'] })).toThrow(
    '"AP/bus", which the detector will not report',
  );
  expect(() =>
    checkTransfer(settings, { name: 'x', settings: settingsOf('direct', { grid: { voxel: [0.6, 0.6] } }) }),
  ).toThrow('another "grid"');
});

describe('no validation scene reaches any training', () => {
  /** The data with one split's points and boxes moved a metre. */
  async function disturbed(split) {
    const folder = newFolder();
    cpSync(data.root, folder, { recursive: true });
    const frames = [...readSplit(data, split)].flatMap((scene) => scene.frames);
    for (const { file } of frames.flatMap(({ sweeps }) => sweeps)) {
      const points = new Float32Array(Uint8Array.from(readFileSync(join(folder, file))).buffer);
      writeFileSync(
        join(folder, file),
        points.map((value, i) => (i % 5 === 0 ? value + 1 : value)),
      );
    }
    const table = join(folder, 'v1.0-simulated/sample_annotation.json');
    const boxes = JSON.parse(readFileSync(table, 'utf8'));
    for (const box of boxes) if (frames.some(({ token }) => token === box.sample_token)) box.translation[0] += 1;
    writeFileSync(table, JSON.stringify(boxes));
    return (await prepare(folder)).input;
  }

  test('changing them all changes no weight, as changing the training scenes does', async () => {
    const weightsOn = async (input) => {
      const weights = [(await finetuned({ data: input })).bytes(DETECTOR_FILE)];
      for (const arm of ARMS) weights.push((await pretrained(arm, { data: input })).bytes('step-6.safetensors'));
      return weights;
    };
    const clean = await weightsOn(data);
    const sameAsClean = async (split) =>
      (await weightsOn(await disturbed(split))).map((bytes, i) => bytes.equals(clean[i]));
    expect(await sameAsClean('val')).toEqual(Array(5).fill(true));
    expect(await sameAsClean('train')).toEqual(Array(5).fill(false));
  });

  test('and no frame that is held out of pre-training is in a training clip', () => {
    const { training, heldOut } = clipsOf(data, settingsOf('forecasting', { heldOutFrames: 5 }));
    const used = new Set(training.flatMap(({ frames, arrival }) => [...frames, ...arrival].map(({ token }) => token)));
    expect(heldOut.map(({ frames }) => used.has(frames[0].token))).toEqual(Array(5).fill(false));
    expect(used.size).toBe(7);
  });
});
