/** One training step (forward, backward, clipping, AdamW) of each model, on batches that are already prepared. */
import { range, sum } from 'd3-array';
import { Model, type Scope } from '../runner/engine/model.ts';
import { compileGradient, type Objective } from '../runner/engine/objective.ts';
import { adamW, type OptimiserSettings } from '../runner/engine/optimiser.ts';
import { download, type Target } from '../runner/engine/program.ts';
import { detectorBatch } from '../runner/lidar/detect/batch.ts';
import { centerPoint } from '../runner/lidar/detect/centerpoint.ts';
import { labelledSubset } from '../runner/lidar/detect/labels.ts';
import { volumeGrid } from '../runner/lidar/grid.ts';
import { nuScenesLayout } from '../runner/lidar/nuscenes/source.ts';
import { batchOrder } from '../runner/lidar/order.ts';
import { pretrainBatch, trainingKey } from '../runner/lidar/pretrain/batch.ts';
import { clipsOf } from '../runner/lidar/pretrain/clips.ts';
import { pretrainObjective } from '../runner/lidar/pretrain/network.ts';
import { detectorSettings, nuScenesSettings, pretrainSettings, type SharedSettings } from '../runner/lidar/settings.ts';
import { resolveTracks } from '../runner/study/resolve.ts';
import { merged } from '../runner/study/settings.ts';
import { openStudy } from '../src/cli/locate.ts';
import { startPeer } from './peer.ts';
import { type Benchmarks, type BenchOptions, middle, millisecondsOf, type Row, spread } from './row.ts';

const MODELS = ['direct', 'projection', 'recurrent', 'forecasting', 'centerpoint'];
const [BATCHES, ROUNDS] = [6, 7];
const SCHEDULED = { learningRate: 1e-3, momentum: 0.9 };

const wider = {
  batchSize: 4,
  grid: { halfWidth: 38.4 },
  encoder: { stages: [16, 32, 64].map((channels) => ({ channels, blocks: 2 })) },
};
/** Changes to the quick profile. Nothing was tuned on the large size. */
export const SIZES = {
  quick: { pretrain: {}, finetune: {} },
  large: {
    pretrain: {
      ...wider,
      rays: { count: 1024, samples: 48 },
      field: { channels: 64, layers: 2 },
    },
    finetune: { ...wider, neck: { kernels: [1, 3, 3, 3], channels: 128 } },
  },
};

interface Workload {
  settings: SharedSettings & OptimiserSettings;
  objective(scope: Scope): Objective;
  batchAt(step: number): unknown;
}

export const stepBenchmarks: Benchmarks = Object.fromEntries(
  Object.entries(SIZES).flatMap(([size, changes]) =>
    MODELS.map((name) => [
      `step-${size}-${name}`,
      async (options: BenchOptions) => measure(await workloadOf(name, changes, options), options),
    ]),
  ),
);

export async function workloadOf(
  name: string,
  changes: (typeof SIZES)['quick'],
  { folder }: BenchOptions,
): Promise<Workload> {
  const [track] = resolveTracks(await openStudy('lidar'), 'quick');
  const fewScenes = nuScenesSettings.parse(
    merged(track.data, { simulator: { train: { scenes: 8 }, val: { scenes: 1 } } }),
  );
  const { input: data } = await nuScenesLayout.prepare(fewScenes, {
    cache: folder,
    studyFolder: folder,
    say: () => {},
  });
  if (name === 'centerpoint') {
    const settings = detectorSettings.parse(merged(track.protocols.get('standard'), changes.finetune));
    const framesAt = batchOrder(labelledSubset(data, settings), settings.batchSize, 0);
    return {
      settings,
      objective: (scope) => centerPoint.objective(scope, settings),
      batchAt: (step) => detectorBatch(data.root, framesAt(step), { seed: 0, batch: step }, settings),
    };
  }
  // The first steps of the curriculum: Forecasting looks one keyframe ahead.
  const settings = pretrainSettings.parse(merged(track.arms.get(name), changes.pretrain));
  const clipsAt = batchOrder(clipsOf(data, settings).training, settings.batchSize, 0);
  return {
    settings,
    objective: (scope) => pretrainObjective(scope, settings, settings.futureWeight > 0 ? 1 : 0),
    batchAt: (step) => pretrainBatch(data.root, clipsAt(step), trainingKey(0, step, 0, settings), settings),
  };
}

async function compiled(target: Target, { settings, objective }: Workload) {
  const model = new Model();
  const traced = objective(model.trace('training'));
  model.initialise(() => 0);
  return {
    model,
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
  const { losses, gradient } = await reference.backward.run(batches[0]);
  const { model, backward, optimiser } = device === 'cpu' ? reference : await compiled({ device }, workload);
  const details: Row['details'] = { preparationMs: Number(preparation.toFixed(1)) };
  if (device !== 'cpu') {
    const own = await backward.run(batches[0]);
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
    python === undefined
      ? undefined
      : startPeer(python, folder, {
          device: device === 'cpu' ? 'cpu' : 'cuda',
          settings,
          grid: volumeGrid(settings),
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
      for (const batch of batches) await optimiser.update([(await backward.run(batch)).gradient], step++, SCHEDULED);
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
