/** Prints how fast the device that its argument names multiplies matrices, or why it cannot. A bad driver may crash it. */
import { range } from 'd3-array';
import { messageOf } from '../../common/errors.ts';
import type { Device } from '../device.ts';
import { matmul } from './ops.ts';
import { compile } from './program.ts';
import { input } from './tensor.ts';

export type Trial = { gflops: number } | { problem: string };

const [PRODUCTS, RUNS] = [8, 3];
/** A device that takes this long is not tried on anything larger. */
const PATIENCE_MS = 20;

async function speedOf(device: Device): Promise<number> {
  let gflops = 0;
  for (const side of [128, 256, 512, 1024]) {
    // Such a matrix is its own square, so the answer is known.
    const values = new Float32Array(side * side).fill(1 / side);
    const x = input('float32', [side, side], () => values);
    const program = await compile(
      { device },
      { read: { power: range(PRODUCTS).reduce((power) => matmul(power, x), x) } },
    );
    const { power } = (await program.run(undefined)).read;
    if (!power.every((value) => Math.abs(side * value - 1) < 1e-3))
      throw new Error('It multiplies wrongly.\nUpdate its driver.');
    // The best of a few, since others may be using it.
    let elapsed = Number.POSITIVE_INFINITY;
    for (const _ of range(RUNS)) {
      const start = performance.now();
      await program.run(undefined);
      elapsed = Math.min(elapsed, performance.now() - start);
    }
    await program.release();
    gflops = Math.max(gflops, (2 * PRODUCTS * side ** 3) / elapsed / 1e6);
    if (elapsed > PATIENCE_MS) break;
  }
  return gflops;
}

const trial: Trial = await speedOf(process.argv[2] as Device).then(
  (gflops) => ({ gflops }),
  (error) => ({ problem: messageOf(error) }),
);
console.log(JSON.stringify(trial));
