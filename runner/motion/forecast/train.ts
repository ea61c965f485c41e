import { join } from 'node:path';
import { Model, type Transfer } from '../../engine/model.ts';
import { compileGradient, type Pass } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { readSafetensors, writeSafetensors } from '../../engine/safetensors.ts';
import { oneCycle } from '../../engine/schedule.ts';
import type { FinetuneJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { batchesOf } from '../../training/batches.ts';
import { lengthOf } from '../../training/order.ts';
import type { MotionData } from '../prepared.ts';
import { ENCODER_PREFIXES } from '../pretrain/objectives.ts';
import { FUTURE_STEPS } from '../scenario.ts';
import type { ForecastSettings } from '../settings.ts';
import { labelledEntries } from '../subsets.ts';
import type { ForecastBatch } from './batch.ts';
import { batchMaker } from './batches.ts';
import { evaluate } from './evaluate.ts';
import { forecastObjective } from './network.ts';

export const FORECASTER_FILE = 'forecaster.safetensors';

export async function finetune(job: FinetuneJob<ForecastSettings, MotionData>, report: Reporter): Promise<void> {
  const { settings, data, seeds, checkpoint } = job;
  const seed = seeds.finetune;
  const { steps, passes } = lengthOf(settings, labelledEntries(data, settings).length);
  const batches = batchesOf(batchMaker, job, [0, steps * passes]);

  // Scratch starts from the encoders that pre-training started from, so a pair differs by the pre-training alone.
  const model = new Model();
  const objective = forecastObjective(model.trace('training'), settings, FUTURE_STEPS[data.format]);
  const isEncoder = (name: string): boolean => ENCODER_PREFIXES.some((prefix) => name.startsWith(prefix));
  const loaded = model.initialise(
    (name) => (isEncoder(name) ? seeds.pretrain : seed),
    checkpoint === null ? undefined : encodersIn(checkpoint),
  );
  const backward = await compileGradient<ForecastBatch>(job, objective);
  const optimiser = await adamW(job, model.parameters, settings, { passes });
  report.emit({ event: 'setup', seed, loaded, versions: RUNTIME_VERSIONS });

  for (let step = 0; step < steps; step++) {
    const done: Pass[] = [];
    for (let pass = 0; pass < passes; pass++) done.push(await backward.run(await batches.next()));
    await optimiser.update(
      done.map(({ gradient }) => gradient),
      step,
      oneCycle(step / steps, settings),
    );
    report.step(step + 1, steps, ...done.map(({ losses }) => losses));
  }
  await batches.close();

  writeSafetensors(join(report.folder, FORECASTER_FILE), await model.arrays());
  await evaluate(job, model, job, report);
}

/** Every encoder that the checkpoint has must fill its part of the model exactly. */
function encodersIn(checkpoint: string): Transfer {
  const arrays = readSafetensors(checkpoint);
  const prefix = ENCODER_PREFIXES.filter((start) => [...arrays.keys()].some((name) => name.startsWith(start)));
  return { prefix: prefix.length > 0 ? prefix : ENCODER_PREFIXES, arrays, source: checkpoint };
}
