import { Model, type Transfer } from '../../engine/model.ts';
import { compileGradient, type Objective, type Pass } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { oneCycle } from '../../engine/schedule.ts';
import { loadState } from '../../engine/training-state.ts';
import type { PretrainJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { batchesOf } from '../../training/batches.ts';
import { lengthOf } from '../../training/order.ts';
import { saver } from '../../training/saver.ts';
import { timmWeights } from '../models/timm.ts';
import { correlationPicture, viewsPicture } from '../pictures.ts';
import { type MotionData, readExamples } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { pretrainingEntries } from '../subsets.ts';
import type { PretrainBatch } from './batch.ts';
import { batchMaker } from './batches.ts';
import { correlationOf, describeCorrelation } from './correlation.ts';
import { pretrainObjective } from './network.ts';
import { OBJECTIVES } from './objectives.ts';

export async function pretrain(job: PretrainJob<PretrainSettings, MotionData>, report: Reporter): Promise<void> {
  const { settings, data } = job;
  const seed = job.seeds.pretrain;
  const entries = pretrainingEntries(data);
  const { steps, passes, stepAt } = lengthOf(settings, entries.length);

  const resumed = job.resume === null ? undefined : loadState(job.resume);
  const start = resumed?.step ?? 0;
  const batches = batchesOf(batchMaker, job, [start * passes, steps * passes]);
  const { model, objective } = startModel(settings, seed, resumed?.weights);
  const correlation = (of: Model): Promise<Float32Array> => correlationOf(job, of, data, entries, settings);
  const before = await correlation(resumed ? startModel(settings, seed).model : model);
  const backward = await compileGradient<PretrainBatch>(job, objective);
  const optimiser = await adamW(job, model.parameters, settings, { passes, saved: resumed?.moments });
  const measure = async () => describeCorrelation(await correlation(model));
  const saveWhatIsDue = saver(job, report, {
    model,
    optimiser,
    stepAt,
    prefixes: OBJECTIVES[settings.objective].prefixes,
    measure,
  });
  report.emit({ event: 'setup', seed, versions: RUNTIME_VERSIONS });

  for (let step = start; step < steps; step++) {
    const done: Pass[] = [];
    for (let pass = 0; pass < passes; pass++) done.push(await backward.run(await batches.next()));
    await optimiser.update(
      done.map(({ gradient }) => gradient),
      step,
      oneCycle(step / steps, settings),
    );
    report.step(step + 1, steps, ...done.map(({ losses }) => losses));
    await saveWhatIsDue(step + 1);
  }
  await batches.close();

  report.emit({ event: 'figure', name: 'views', data: viewsPicture(readExamples(data, [entries[0]])[0], settings) });
  report.emit({
    event: 'figure',
    name: 'correlation',
    data: correlationPicture({ Before: before, After: await correlation(model) }),
  });
}

function startModel(
  settings: PretrainSettings,
  seed: number,
  saved?: Transfer,
): { model: Model; objective: Objective } {
  const model = new Model();
  const objective = pretrainObjective(model.trace('training'), settings);
  model.initialise(() => seed, saved ?? (settings.start ? timmWeights(settings.start, settings) : undefined));
  return { model, objective };
}
