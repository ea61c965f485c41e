import { describe, expect, test } from 'vitest';
import { ARMS } from '../support/lidar.ts';
import { DETECTOR_NAMES, finetuned, gradientOf, pretrained } from '../support/lidar-training.ts';
import { useSwiftShader } from '../support/machine.ts';
import { relativeError } from '../support/tensors.ts';
import { expectSameOnWebGpu } from '../support/training.ts';

describe.skipIf(!useSwiftShader())('on WebGPU', () => {
  test.each([...ARMS, 'features', ...DETECTOR_NAMES])(
    '%s has the loss and gradients of the CPU, and computes nothing on the CPU',
    (name) => expectSameOnWebGpu((target) => gradientOf(name, target)),
  );

  test('whole trainings follow those on the CPU', async () => {
    const losses = async (run) => (await run).of('step').map(({ values }) => values.loss);
    for (const run of [
      (device) => pretrained('direct', { device, checkpoints: [3] }, { steps: 3 }),
      (device) => finetuned({ device }, { steps: 3 }),
    ]) {
      expect(relativeError(await losses(run('webgpu')), await losses(run('cpu')))).toBeLessThan(1e-3);
    }
  });
});
