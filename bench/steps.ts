/** One training step (forward, backward, clipping, AdamW) of each model, on batches that are already prepared. */
import { execFileSync } from 'node:child_process';
import { range, sum } from 'd3-array';
import { download } from '../runner/engine/program.ts';
import { typeScriptCommand } from '../runner/execute/typescript-command.ts';
import { benchFile, startStepper, writeWorkload } from './peer.ts';
import { type Benchmarks, type BenchOptions, interleaved, OURS, type Row } from './row.ts';
import { compiled, modesFor, SIZES, type Size, WORKLOADS } from './workloads.ts';

const ROUNDS = 7;

export const stepBenchmarks: Benchmarks = Object.fromEntries(
  (Object.keys(SIZES) as Size[]).flatMap((size) =>
    Object.keys(WORKLOADS).map((name) => [
      `step-${size}-${name}`,
      (options: BenchOptions) => measure(size, name, options),
    ]),
  ),
);

async function measure(size: Size, name: string, options: BenchOptions): Promise<Row> {
  const { device, folder } = options;
  const workload = await WORKLOADS[name](SIZES[size], folder);
  const { settings, network } = workload;
  const batches = range(SIZES[size].batches).map(workload.batchAt);

  // Before any timing, the device and the peer are set against the CPU's loss and gradients.
  const { model, assign, backward } = await compiled({ device: 'cpu' }, workload);
  const first = await assign(batches[0] as never);
  const { losses, gradient } = await backward.run(first);
  await backward.release();
  const errors: Row['details'] = {};
  if (device !== 'cpu') {
    const other = (await compiled({ device }, workload)).backward;
    const own = await other.run(first);
    const [expected, actual] = [await download(gradient), await download(own.gradient)];
    await other.release();
    errors.deviceError = {
      loss: Math.abs(own.losses.loss / losses.loss - 1),
      gradient: Math.sqrt(sum(actual, (value, i) => (value - expected[i]) ** 2) / sum(expected, (value) => value ** 2)),
    };
  }

  const steppers = new Map([
    [OURS, startStepper([...typeScriptCommand(new URL('stepper.ts', import.meta.url)), folder, device, size, name])],
  ]);
  const python = network && options.python();
  if (python) {
    const [weights, gradients] = [await model.parameters.unpack(), await model.parameters.unpack(gradient)].map(
      Object.fromEntries,
    );
    writeWorkload(folder, { settings, network, batches, weights, gradients, loss: losses.loss });
    const args = ['-B', benchFile('pytorch/steps.py'), folder, device];
    errors.peerError = JSON.parse(execFileSync(python, [...args, 'check'], { encoding: 'utf8' }));
    for (const mode of modesFor(name, options.modes)) steppers.set(mode, startStepper([python, ...args, mode]));
  }
  try {
    // Two rounds compile and warm up each side, and are not counted.
    for (const { round } of [...steppers.values(), ...steppers.values()]) await round();
    const sides = Object.fromEntries([...steppers].map(([side, { round }]) => [side, round]));
    const row = await interleaved(sides, { rounds: ROUNDS, key: 'ms', unit: 'ms' });
    return { ...row, details: { ...row.details, ...errors, parameters: model.parameters.length } };
  } finally {
    for (const { close } of steppers.values()) close();
  }
}
