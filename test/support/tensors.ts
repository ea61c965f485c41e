import { compile } from '../../runner/engine/program.ts';
import { elementCount, input } from '../../runner/engine/tensor.ts';
import { keyedRandom } from '../../runner/random.ts';

export const CPU = { device: 'cpu' };

export function randomValues(shape, ...key) {
  const random = keyedRandom('test', ...key);
  return Float32Array.from({ length: elementCount(shape) }, () => random.normal());
}

/** An input rather than a constant, so that nothing is folded away before the device sees it. */
export function given(values, shape = [values.length]) {
  return input(values instanceof Int32Array ? 'int32' : 'float32', shape, () => values);
}

export async function evaluate(outputs, target = CPU, batch = undefined) {
  const program = await compile(target, { read: outputs });
  const { read } = await program.run(batch);
  await program.release();
  return read;
}

/** The length of the difference over that of the expected vector. */
export function relativeError(actual, expected) {
  if (actual.length !== expected.length) throw new Error(`${actual.length} values, not ${expected.length}`);
  let [error, size] = [0, 0];
  for (let i = 0; i < expected.length; i++)
    [error, size] = [error + (actual[i] - expected[i]) ** 2, size + expected[i] ** 2];
  return Math.sqrt(error / size);
}
