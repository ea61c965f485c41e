import { describe, test } from 'vitest';
import { useSwiftShader } from '../support/machine.ts';
import { ARMS, gradientOf, MODELS } from '../support/motion-training.ts';
import { expectSameOnWebGpu } from '../support/training.ts';

describe.skipIf(!useSwiftShader())('on WebGPU', () => {
  test.each([...MODELS, ...ARMS])(
    '%s, %s has the loss and gradients of the CPU, and computes nothing on the CPU',
    (track, what) => expectSameOnWebGpu((target) => gradientOf(track, what, target)),
  );
});
