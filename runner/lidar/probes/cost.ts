/** Where an iteration's time goes. Batches are prepared once and replayed, and all that is compared takes turns. */
import { median, range, sum } from 'd3-array';
import { gradients } from '../../engine/gradients.ts';
import type { Model } from '../../engine/model.ts';
import { compileGradient } from '../../engine/objective.ts';
import * as ops from '../../engine/ops.ts';
import { adamW } from '../../engine/optimiser.ts';
import { compile, type Target } from '../../engine/program.ts';
import { input, type Resident, type Tensor } from '../../engine/tensor.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { horizonsOf, type PretrainBatch, pretrainBatch, timesOf } from '../pretrain/batch.ts';
import { clipsOf } from '../pretrain/clips.ts';
import { pretrainModel } from '../pretrain/model.ts';
import { pretrainObjective, traceEncoder, traceHead } from '../pretrain/network.ts';
import { compileRefine } from '../pretrain/refine.ts';
import type { CostSettings, PretrainSettings } from '../settings.ts';
import { flippedArms } from './flips.ts';
import { batchesOf, type LidarProbeJob, PROBE_SEED } from './job.ts';
import type { PARTS } from './metrics.ts';

/** After one that warms up. */
const ROUNDS = 5;
/** The weights stay as they start, so that every round does the same work. */
const STILL = { learningRate: 0, momentum: 0.9 };

/** Runs once over the cached batches, and returns how many those are. */
type Replay = () => Promise<number>;

export async function cost(job: LidarProbeJob<CostSettings>, report: Reporter): Promise<void> {
  const own = await replaysOf(job, job.arm);
  const replays: Record<string, Replay> = {
    iteration: own.iteration,
    preparation: own.preparation,
    ...(await own.parts()),
  };
  for (const [label, arm] of flippedArms(job.settings, job.arm))
    replays[`iteration/${label}`] = (await replaysOf(job, arm)).iteration;

  const rounds = new Map(Object.keys(replays).map((name) => [name, [] as number[]]));
  for (const _ of range(ROUNDS + 1)) {
    for (const [name, replay] of Object.entries(replays)) {
      const start = performance.now();
      const batches = await replay();
      rounds.get(name)?.push((performance.now() - start) / batches);
    }
  }
  const times = Object.fromEntries([...rounds].map(([name, each]) => [name, median(each.slice(1)) ?? 0]));
  const { whole, encoder, head = 0, renderer, ...rest } = times;
  const parts = { encoder, head, renderer } satisfies Record<keyof typeof PARTS, number>;
  const total = sum(Object.values(parts));
  const shares = Object.entries(parts).map(([part, time]) => [`share/${part}`, (100 * time) / total]);
  report.emit({
    event: 'result',
    metrics: { ...rest, ...Object.fromEntries(shares), coverage: (100 * total) / whole },
  });
}

async function replaysOf(job: LidarProbeJob<CostSettings>, arm: PretrainSettings) {
  const [horizon] = horizonsOf(arm);
  const { model } = pretrainModel(arm, PROBE_SEED);
  const clips = batchesOf(clipsOf(job.data, arm).training, job.settings.frames, arm.batchSize);
  const keyOf = (batch: number) => ({ seed: PROBE_SEED, batch, horizon, isTraining: true });
  const prepare = (): PretrainBatch[] => clips.map((own, i) => pretrainBatch(job.data.root, own, keyOf(i), arm));
  const batches = prepare();
  const refine = await compileRefine(job, model.trace('training'), arm, horizon);
  const backward = await compileGradient<PretrainBatch>(job, pretrainObjective(model.trace('training'), arm, horizon));
  const optimiser = await adamW(job, model.parameters, arm);
  return {
    preparation: async () => prepare().length,
    async iteration() {
      for (const [i, batch] of batches.entries())
        await optimiser.update([(await backward.run(await refine(batch, keyOf(i)))).gradient], 0, STILL);
      return batches.length;
    },
    async parts() {
      const refined: PretrainBatch[] = [];
      for (const [i, batch] of batches.entries()) refined.push(await refine(batch, keyOf(i)));
      return partsOf(job, model, arm, refined);
    },
  };
}

/** The network whole, and cut at its volumes into parts that each run forward and backward on their own. */
async function partsOf(
  target: Target,
  model: Model,
  arm: PretrainSettings,
  batches: PretrainBatch[],
): Promise<Record<string, Replay>> {
  const [horizon] = horizonsOf(arm);
  const trace = () => model.trace('training');
  // One volume stands in on both sides of every cut: time depends on its shape alone.
  const encoded = traceEncoder(trace(), arm);
  const encoder = await compile(target, { kept: { encoded } });
  const { kept } = await encoder.run(batches[0]);
  const standIn = (): Tensor => input('float32', encoded.shape, (): Resident => kept.encoded);
  const weighted = (volumes: Tensor[]): Tensor =>
    volumes.map((volume) => ops.sum(ops.mul(volume, standIn()))).reduce(ops.add);

  const replayOf = async (loss: Tensor, cuts: Tensor[]): Promise<Replay> => {
    const weights = model.parameters.entries.map(({ tensor }) => tensor);
    const all = gradients(loss, [...weights, ...cuts]);
    const outputs = [model.parameters.pack(all), ...all.slice(weights.length)];
    const program = await compile(target, {
      read: { loss },
      kept: Object.fromEntries(outputs.map((each, i) => [`g${i}`, each])),
    });
    return async () => {
      for (const batch of batches)
        for (const output of Object.values((await program.run(batch)).kept)) output.dispose();
      return batches.length;
    };
  };
  const [below, above] = [standIn(), range(horizon + 1).map(standIn)];
  const supervised = (volumes: Tensor[]): Tensor[] => timesOf(arm, horizon).map((time) => volumes[time]);
  return {
    whole: await replayOf(pretrainObjective(trace(), arm, horizon).losses.loss, []),
    encoder: await replayOf(weighted([encoded]), []),
    ...(arm.head !== 'none' && {
      head: await replayOf(weighted(supervised(traceHead(trace(), arm, horizon, below).volumes)), [below]),
    }),
    renderer: await replayOf(pretrainObjective(trace(), arm, horizon, above).losses.loss, supervised(above)),
  };
}
