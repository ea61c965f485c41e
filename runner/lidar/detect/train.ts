import { join } from 'node:path';
import { Model } from '../../engine/model.ts';
import { compileGradient } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { readSafetensors, writeSafetensors } from '../../engine/safetensors.ts';
import { oneCycle } from '../../engine/schedule.ts';
import type { FinetuneJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import { batchOrder } from '../order.ts';
import type { PreparedData } from '../prepared.ts';
import type { CenterPointSettings } from '../settings.ts';
import { type DetectorBatch, detectorBatch } from './batch.ts';
import { centerPointObjective } from './centerpoint.ts';
import { evaluate } from './evaluate.ts';
import { labelledSubset } from './labels.ts';

export const DETECTOR_FILE = 'detector.safetensors';

export async function finetune(job: FinetuneJob<CenterPointSettings, PreparedData>, report: Reporter): Promise<void> {
  const { settings, data, seeds, checkpoint } = job;
  const framesAt = batchOrder(labelledSubset(data, settings), settings.batchSize, seeds.finetune);

  // Scratch starts from the encoder that pre-training started from, so a pair differs by the pre-training alone.
  const model = new Model();
  const objective = centerPointObjective(model.trace('training'), settings);
  const loaded = model.initialise(
    (name) => (name.startsWith(ENCODER_PREFIX) ? seeds.pretrain : seeds.finetune),
    checkpoint === null
      ? undefined
      : { prefix: ENCODER_PREFIX, arrays: readSafetensors(checkpoint), source: checkpoint },
  );
  const backward = await compileGradient<DetectorBatch>(job, objective);
  const optimiser = await adamW(job, model.parameters, settings);
  report.emit({ event: 'setup', seed: seeds.finetune, loaded, versions: RUNTIME_VERSIONS });

  for (let step = 0; step < settings.steps; step++) {
    const batch = detectorBatch(data.root, framesAt(step), seeds.finetune, step, settings);
    const { losses, gradient } = await backward.run(batch);
    await optimiser.update(gradient, step, oneCycle(step, settings.steps, settings.learningRate));
    report.step(step + 1, settings.steps, losses);
  }

  writeSafetensors(join(report.folder, DETECTOR_FILE), await model.arrays());
  report.emit({ event: 'result', metrics: await evaluate(job, model, data, settings) });
}
