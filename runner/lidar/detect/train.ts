import { join } from 'node:path';
import { Model } from '../../engine/model.ts';
import { compileGradient, type Pass } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { writeSafetensors } from '../../engine/safetensors.ts';
import { oneCycle } from '../../engine/schedule.ts';
import type { FinetuneJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { batchesOf } from '../../training/batches.ts';
import { lengthOf } from '../../training/order.ts';
import type { PreparedData } from '../prepared.ts';
import type { DetectorSettings } from '../settings.ts';
import type { DetectorBatch } from './batch.ts';
import { batchMaker, epochOf } from './batches.ts';
import { DETECTORS } from './detector.ts';
import { evaluate } from './evaluate.ts';
import { initialiseDetector } from './transfer.ts';

export const DETECTOR_FILE = 'detector.safetensors';

export async function finetune(job: FinetuneJob<DetectorSettings, PreparedData>, report: Reporter): Promise<void> {
  const { settings, seeds } = job;
  const { steps, passes } = lengthOf(settings, epochOf(job).length);
  const batches = batchesOf(batchMaker, job, [0, steps * passes]);

  const [model, detector] = [new Model(), DETECTORS[settings.detector]];
  const objective = detector.objective(model.trace('training'), settings);
  const loaded = await initialiseDetector(model, job);
  const assign = await detector.compileAssignment(job, model, settings);
  const backward = await compileGradient<DetectorBatch>(job, objective);
  const optimiser = await adamW(job, model.parameters, settings, { passes });
  report.emit({ event: 'setup', seed: seeds.finetune, loaded, versions: RUNTIME_VERSIONS });

  for (let step = 0; step < steps; step++) {
    const done: Pass[] = [];
    for (let pass = 0; pass < passes; pass++) done.push(await backward.run(await assign(await batches.next())));
    await optimiser.update(
      done.map(({ gradient }) => gradient),
      step,
      oneCycle(step / steps, settings),
    );
    report.step(step + 1, steps, ...done.map(({ losses }) => losses));
  }
  await batches.close();

  writeSafetensors(join(report.folder, DETECTOR_FILE), await model.arrays());
  await evaluate(job, model, job, report);
}
