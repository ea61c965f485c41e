import { join } from 'node:path';
import { compileGradient, type GradientStep, type Pass } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { writeSafetensors } from '../../engine/safetensors.ts';
import { oneCycle } from '../../engine/schedule.ts';
import { loadState, saveState } from '../../engine/training-state.ts';
import type { PretrainJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import { batchOrder, lengthOf } from '../order.ts';
import type { PreparedData } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { type PretrainBatch, pretrainBatch, trainingKey } from './batch.ts';
import { clipsOf } from './clips.ts';
import { compileHeldOut } from './held-out.ts';
import { pretrainModel } from './model.ts';
import { compileRefine, type Refine } from './refine.ts';

const STATE_FILE = 'state.safetensors';
const STATE_INTERVAL_MS = 20_000;

export async function pretrain(job: PretrainJob<PretrainSettings, PreparedData>, report: Reporter): Promise<void> {
  const { settings, data, checkpoints } = job;
  const seed = job.seeds.pretrain;
  const clips = clipsOf(data, settings);
  const clipsAt = batchOrder(clips.training, settings.batchSize, seed);
  const { steps, passes, stepAt } = lengthOf(settings, clips.training.length);

  const resumed = job.resume === null ? undefined : loadState(job.resume);
  const { model, objectives } = pretrainModel(settings, seed, resumed?.weights);
  const graphs: Record<number, { refine: Refine; backward: GradientStep<PretrainBatch> }> = {};
  for (const [horizon, objective] of objectives) {
    const refine = await compileRefine(job, model.trace('training'), settings, horizon);
    graphs[horizon] = { refine, backward: await compileGradient(job, objective) };
  }
  const optimiser = await adamW(job, model.parameters, settings, { passes, saved: resumed?.moments });
  const heldOutErrors = await compileHeldOut(job, model, data.root, clips, settings);
  report.emit({ event: 'setup', seed, phases: objectives.size, versions: RUNTIME_VERSIONS });

  let savedAt = Date.now();
  for (let step = resumed?.step ?? 0; step < steps; step++) {
    const done: Pass[] = [];
    for (let pass = 0; pass < passes; pass++) {
      const key = trainingKey(seed, step * passes + pass, step / steps, settings);
      const { refine, backward } = graphs[key.horizon];
      const batch = pretrainBatch(data.root, clipsAt(key.batch), key, settings);
      done.push(await backward.run(await refine(batch, key)));
    }
    await optimiser.update(
      done.map(({ gradient }) => gradient),
      step,
      oneCycle(step / steps, settings),
    );
    report.step(step + 1, steps, ...done.map(({ losses }) => losses));

    const reached = checkpoints.filter((checkpoint) => stepAt(checkpoint) === step + 1);
    for (const checkpoint of reached) {
      const [file, arrays] = [`${settings.epochs ? 'epoch' : 'step'}-${checkpoint}.safetensors`, await model.arrays()];
      writeSafetensors(join(report.folder, file), arrays);
      const tensors = [...arrays.keys()].filter((name) => name.startsWith(ENCODER_PREFIX));
      report.emit({ event: 'checkpoint', checkpoint, file, tensors, metrics: await heldOutErrors() });
    }
    // After the checkpoint, so that no state ever lies beyond a checkpoint that was not reported.
    if (reached.length > 0 || Date.now() - savedAt > STATE_INTERVAL_MS) {
      await saveState(join(report.folder, STATE_FILE), step + 1, model, optimiser);
      report.emit({ event: 'state', file: STATE_FILE });
      savedAt = Date.now();
    }
  }
}
