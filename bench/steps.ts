/** One training step (forward, backward, clipping, AdamW) of each model, on batches that are already prepared. */
import { range, sum } from 'd3-array';
import { Model } from '../runner/engine/model.ts';
import { compileGradient } from '../runner/engine/objective.ts';
import { adamW } from '../runner/engine/optimiser.ts';
import { download, type Target } from '../runner/engine/program.ts';
import { startPeer } from './peer.ts';
import { type Benchmarks, type BenchOptions, middle, millisecondsOf, type Row, spread } from './row.ts';

import { SIZES, WORKLOADS, type Workload } from './workloads.ts';

const [BATCHES, ROUNDS] = [6, 7];
const SCHEDULED = { learningRate: 1e-3, momentum: 0.9 };

export const stepBenchmarks: Benchmarks = Object.fromEntries(
  Object.entries(SIZES).flatMap(([size, changes]) =>
    Object.entries(WORKLOADS).map(([name, workloadOf]) => [
      `step-${size}-${name}`,
      async (options: BenchOptions) => measure(await workloadOf(changes, options.folder), options),
    ]),
  ),
);

async function compiled(target: Target, { settings, objective, compileAssignment }: Workload) {
  const model = new Model();
  const traced = objective(model.trace('training'));
  model.initialise(() => 0);
  return {
    model,
    assign: (await compileAssignment?.(target, model)) ?? (async (batch: unknown) => batch),
    backward: await compileGradient(target, traced),
    optimiser: await adamW(target, model.parameters, settings),
  };
}

async function measure(workload: Workload, { device, python, folder }: BenchOptions): Promise<Row> {
  const { settings, batchAt } = workload;
  const batches = range(BATCHES).map(batchAt);
  const preparation = (await millisecondsOf(() => range(BATCHES).map(batchAt))) / BATCHES;

  // Before any timing, the device and the peer must give the CPU's loss and gradients.
  const reference = await compiled({ device: 'cpu' }, workload);
  const first = await reference.assign(batches[0] as never);
  const { losses, gradient } = await reference.backward.run(first);
  const { model, assign, backward, optimiser } = device === 'cpu' ? reference : await compiled({ device }, workload);
  const details: Row['details'] = { preparationMs: Number(preparation.toFixed(1)) };
  if (device !== 'cpu') {
    const own = await backward.run(first);
    const [expected, actual] = [await download(gradient), await download(own.gradient)];
    const error = Math.sqrt(
      sum(actual, (value, i) => (value - expected[i]) ** 2) / sum(expected, (value) => value ** 2),
    );
    details.deviceError = {
      loss: Math.abs(own.losses.loss / losses.loss - 1).toExponential(1),
      gradient: error.toExponential(1),
    };
  }
  const [weights, gradients] = [
    await reference.model.parameters.unpack(),
    await reference.model.parameters.unpack(gradient),
  ].map(Object.fromEntries);
  const peer =
    python === undefined || !workload.peer
      ? undefined
      : startPeer(python, folder, {
          device: device === 'cpu' ? 'cpu' : 'cuda',
          settings,
          ...workload.peer,
          batches,
          weights,
          gradients,
          loss: losses.loss,
        });
  details.peerError = await peer?.ask({ check: true });

  const [ours, theirs]: number[][] = [[], []];
  // The first round warms both up and is not counted.
  for (let round = 0, step = 0; round <= ROUNDS; round++) {
    const elapsed = await millisecondsOf(async () => {
      for (const batch of batches)
        await optimiser.update([(await backward.run(await assign(batch as never))).gradient], step++, SCHEDULED);
    });
    const peerElapsed = await peer?.ask<number>({ time: true });
    if (round > 0) ours.push(elapsed / BATCHES);
    if (round > 0 && peerElapsed !== undefined) theirs.push(peerElapsed / BATCHES);
  }
  peer?.close();
  await Promise.all([...new Set([reference.backward, backward])].map((each) => each.release()));
  Object.assign(details, {
    parameters: model.parameters.length,
    spread: spread(ours),
    peerSpread: peer && spread(theirs),
  });
  return { ours: middle(ours), peer: peer ? middle(theirs) : null, unit: 'ms', details };
}
