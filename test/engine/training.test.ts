import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { batchNorm, linear } from '../../runner/engine/layers.ts';
import { Model } from '../../runner/engine/model.ts';
import { compileGradient } from '../../runner/engine/objective.ts';
import { square, sum } from '../../runner/engine/ops.ts';
import { adamW } from '../../runner/engine/optimiser.ts';
import { toResident } from '../../runner/engine/program.ts';
import { readSafetensors, writeSafetensors } from '../../runner/engine/safetensors.ts';
import { oneCycle } from '../../runner/engine/schedule.ts';
import { newFolder, useSwiftShader } from '../support/machine.ts';
import { CPU, evaluate, given, randomValues, relativeError } from '../support/tensors.ts';

// The expected values in this file are those of PyTorch 2.10.0 in float64.

test.each(['cpu', ...(useSwiftShader() ? ['webgpu'] : [])])(
  'on %s, clipping and AdamW follow clip_grad_norm_ and torch.optim.AdamW',
  async (device) => {
    const model = new Model();
    const scope = model.trace('training');
    const start = [0.5, -1.5, 2];
    const loss = sum(square(square(scope.parameter('w', [3], () => start.shift()))));
    model.initialise(() => 0);
    const backward = await compileGradient({ device }, { scope, losses: { loss } });
    const optimiser = await adamW({ device }, model.parameters, { weightDecay: 0.01, clipNorm: 20, beta2: 0.99 });
    for (const [step, [learningRate, momentum]] of [
      [0.1, 0.95],
      [0.3, 0.9],
      [0.2, 0.85],
      [0.05, 0.9],
    ].entries()) {
      await optimiser.update([(await backward.run()).gradient], step, { learningRate, momentum });
    }
    expect(relativeError((await model.arrays()).get('w').values, [0.0912763, -0.9821823, 1.4678812])).toBeLessThan(
      1e-5,
    );
  },
);

test('parameters too many for one stretch are clipped by their whole norm, and each moves by its own gradient', async () => {
  const [model, length] = [new Model(), 600_000];
  model.trace('training').parameter('w', [length], () => 1);
  model.initialise(() => 0);
  const optimiser = await adamW(CPU, model.parameters, { weightDecay: 0, clipNorm: 1, beta2: 0.99 }, { passes: 2 });
  const gradient = randomValues([length], 'gradient').map((value) => value + Math.sign(value));
  await optimiser.update([gradient, gradient].map(toResident), 0, { learningRate: 0.5, momentum: 0.9 });
  const norm = Math.sqrt(gradient.reduce((total, value) => total + value * value, 0));
  expect(
    relativeError(
      (await optimiser.moments())[0],
      gradient.map((value) => (0.1 * value) / norm),
    ),
  ).toBeLessThan(1e-5);
  // Adam's first step is the learning rate against the gradient's sign.
  expect(
    relativeError(
      (await model.arrays()).get('w').values,
      gradient.map((value) => 1 - 0.5 * Math.sign(value)),
    ),
  ).toBeLessThan(1e-4);
});

test('BatchNorm follows BatchNorm1d, in training and then with the statistics that it left', async () => {
  const model = new Model();
  const x = given(Float32Array.of(1, 2, 6), [3, 1]);
  const scope = model.trace('training');
  const trained = batchNorm(scope, x);
  model.initialise(() => 0);
  await (await compileGradient(CPU, { scope, losses: { loss: sum(trained) } })).run();
  const read = await evaluate({ trained, evaluated: batchNorm(model.trace('evaluation'), x) });
  expect(relativeError(read.trained, [-0.9257209, -0.4628605, 1.3885814])).toBeLessThan(1e-6);
  expect(relativeError(read.evaluated, [0.5532257, 1.3435482, 4.5048381])).toBeLessThan(1e-6);
});

test('one cycle rises from a tenth of the peak to the peak at 40%, then falls to almost nothing', () => {
  const at = (step) => oneCycle(step / 100, { learningRate: 2, warmup: 0.4, beta1: [0.95, 0.85] });
  expect(at(0)).toEqual({ learningRate: expect.closeTo(0.2), momentum: expect.closeTo(0.95) });
  expect(at(40)).toEqual({ learningRate: expect.closeTo(2), momentum: expect.closeTo(0.85) });
  expect(at(70).learningRate).toBeCloseTo(1);
  expect(at(99).learningRate).toBeLessThan(0.002);
});

describe('safetensors', () => {
  const file = (bytes) => join(newFolder({ 'a.safetensors': bytes }), 'a.safetensors');
  const official = Buffer.from(
    'WAAAAAAAAAB7Il9fbWV0YWRhdGFfXyI6eyJmb3JtYXQiOiJwdCJ9LCJhIjp7ImR0eXBlIjoiRjMyIiwic2hhcGUiOlsyLDNdLCJkYXRhX29mZnNldHMiOlswLDI0XX19AACAPwAAAEAAAEBAAACAQAAAoEAAANBA',
    'base64',
  );

  test('reads what the official library wrote, and what Ladder wrote', () => {
    const arrays = readSafetensors(file(official));
    expect(arrays).toEqual(new Map([['a', { shape: [2, 3], values: Float32Array.of(1, 2, 3, 4, 5, 6.5) }]]));
    arrays.set('größe', { shape: [], values: Float32Array.of(-1) });
    const copy = file('');
    writeSafetensors(copy, arrays);
    expect(readSafetensors(copy)).toEqual(arrays);
  });

  test('refuses a file that is cut anywhere', () => {
    const cut = file('');
    for (let length = 0; length < official.length; length++) {
      writeFileSync(cut, official.subarray(0, length));
      expect(() => readSafetensors(cut)).toThrow(`Cannot read the weights in ${cut}`);
    }
  });
});

describe('transfer', () => {
  async function weights({ seed = 0, width = 2, head = 'head', arrays } = {}) {
    const model = new Model();
    const scope = model.trace('training');
    linear(
      scope.at(head),
      batchNorm(scope.at('encoder'), linear(scope.at('encoder'), given(new Float32Array(3), [1, 3]), width)),
      1,
    );
    model.initialise(() => seed, arrays && { prefix: 'encoder.', arrays, source: 'saved.safetensors' });
    return model.arrays();
  }

  test("a weight's start depends on its name and seed, not on what else the model holds", async () => {
    const [a, b, c] = [await weights(), await weights({ head: 'other' }), await weights({ seed: 1 })];
    expect(b.get('encoder.weight')).toEqual(a.get('encoder.weight'));
    expect(c.get('encoder.weight')).not.toEqual(a.get('encoder.weight'));
  });

  test('takes the encoder with its statistics, and nothing else', async () => {
    const saved = await weights({ seed: 1 });
    saved.get('encoder.mean').values.fill(7);
    const [loaded, fresh] = [await weights({ arrays: saved }), await weights()];
    for (const [name, array] of loaded) expect(array).toEqual((name.startsWith('encoder.') ? saved : fresh).get(name));
  });

  test.each([
    ['encoder.variance is missing', (arrays) => arrays.delete('encoder.variance')],
    [
      'encoder.weight is [2, 3], not [3, 2]',
      (arrays) => Object.assign(arrays.get('encoder.weight'), { shape: [2, 3] }),
    ],
    ['encoder.extra has no place', (arrays) => arrays.set('encoder.extra', arrays.get('encoder.bias'))],
    ['encoder.bias is not finite', (arrays) => arrays.get('encoder.bias').values.fill(Number.NaN)],
  ])('is an error when %s', async (message, damage) => {
    const arrays = await weights();
    damage(arrays);
    await expect(weights({ arrays })).rejects.toThrow(`saved.safetensors do not fit: ${message}`);
  });
});
