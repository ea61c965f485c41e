import { keyedRandom } from '../random.ts';
import type { Scope } from './model.ts';
import { mul } from './ops.ts';
import { elementCount, input, resolveShape, type Tensor } from './tensor.ts';

/** A batch for a graph with dropout. Two passes over the same `noise` drop the same values. */
export interface Noisy {
  noise: { seed: number; batch: number };
}

/** The mask is keyed by the scope's name, so each use needs a scope of its own. */
export function dropout(scope: Scope, x: Tensor, rate: number): Tensor {
  if (!scope.isTraining || rate === 0) return x;
  const mask = input('float32', x.shape, (batch) => {
    const { noise } = batch as Noisy;
    const random = keyedRandom(noise.seed, 'dropout', noise.batch, scope.path);
    const values = new Float32Array(elementCount(resolveShape(x.shape, batch)));
    for (let i = 0; i < values.length; i++) values[i] = random.next() < rate ? 0 : 1 / (1 - rate);
    return values;
  });
  return mul(x, mask);
}
