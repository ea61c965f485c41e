import { join } from 'node:path';
import { Model } from '../../engine/model.ts';
import { compileGradient, type GradientStep } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { writeSafetensors } from '../../engine/safetensors.ts';
import { oneCycle } from '../../engine/schedule.ts';
import { loadState, saveState } from '../../engine/training-state.ts';
import type { PretrainJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import { batchOrder } from '../order.ts';
import type { PreparedData } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { horizonsOf, type PretrainBatch, pretrainBatch } from './batch.ts';
import { clipsOf } from './clips.ts';
import { compileHeldOut } from './held-out.ts';
import { pretrainObjective } from './network.ts';
import { compileRefine, type Refine } from './refine.ts';

const STATE_FILE = 'state.safetensors';
const STATE_INTERVAL_MS = 20_000;

export async function pretrain(job: PretrainJob<PretrainSettings, PreparedData>, report: Reporter): Promise<void> {
  const { settings, data, checkpoints } = job;
  const seed = job.seeds.pretrain;
  const clips = clipsOf(data, settings);
  const clipsAt = batchOrder(clips.training, settings.batchSize, seed);

  // Each horizon unrolls the head a different number of times, so each has its own graph over the same weights.
  const model = new Model();
  const objectives = horizonsOf(settings).map((horizon) => ({
    horizon,
    ...pretrainObjective(model.trace('training'), settings, horizon),
  }));
  const resumed = job.resume === null ? undefined : loadState(job.resume);
  model.initialise(() => seed, resumed?.weights);
  const graphs: Record<number, { refine: Refine; backward: GradientStep<PretrainBatch> }> = {};
  for (const { horizon, ...objective } of objectives) {
    const refine = await compileRefine(job, model.trace('training'), settings, horizon);
    graphs[horizon] = { refine, backward: await compileGradient(job, objective) };
  }
  const optimiser = await adamW(job, model.parameters, settings, resumed?.moments);
  const heldOutErrors = await compileHeldOut(job, model, data.root, clips, settings);

  const phases = horizonsOf(settings).length;
  report.emit({ event: 'setup', seed, phases, versions: RUNTIME_VERSIONS });

  let savedAt = Date.now();
  for (let step = resumed?.step ?? 0; step < settings.steps; step++) {
    const key = { seed, step, isTraining: true };
    const batch = pretrainBatch(data.root, clipsAt(step), key, settings);
    const { refine, backward } = graphs[batch.horizon];
    const { losses, gradient } = await backward.run(await refine(batch, key));
    await optimiser.update(gradient, step, oneCycle(step, settings.steps, settings.learningRate));
    report.step(step + 1, settings.steps, losses);

    const isCheckpoint = checkpoints.includes(step + 1);
    if (isCheckpoint) {
      const [file, arrays] = [`step-${step + 1}.safetensors`, await model.arrays()];
      writeSafetensors(join(report.folder, file), arrays);
      const tensors = [...arrays.keys()].filter((name) => name.startsWith(ENCODER_PREFIX));
      report.emit({ event: 'checkpoint', checkpoint: step + 1, file, tensors, metrics: await heldOutErrors() });
    }
    // After the checkpoint, so that no state ever lies beyond a checkpoint that was not reported.
    if (isCheckpoint || Date.now() - savedAt > STATE_INTERVAL_MS) {
      await saveState(join(report.folder, STATE_FILE), step + 1, model, optimiser);
      report.emit({ event: 'state', file: STATE_FILE });
      savedAt = Date.now();
    }
  }
}
