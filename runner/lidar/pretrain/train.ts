import { compileGradient, type GradientStep, type Pass } from '../../engine/objective.ts';
import { adamW } from '../../engine/optimiser.ts';
import { RUNTIME_VERSIONS } from '../../engine/program.ts';
import { oneCycle } from '../../engine/schedule.ts';
import { loadState } from '../../engine/training-state.ts';
import type { PretrainJob } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { batchesOf } from '../../training/batches.ts';
import { lengthOf } from '../../training/order.ts';
import { saver } from '../../training/saver.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import type { PreparedData } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import type { PretrainBatch } from './batch.ts';
import { batchMaker } from './batches.ts';
import { clipsOf } from './clips.ts';
import { compileHeldOut } from './held-out.ts';
import { pretrainModel } from './model.ts';
import { compileRefine, type Refine } from './refine.ts';

export async function pretrain(job: PretrainJob<PretrainSettings, PreparedData>, report: Reporter): Promise<void> {
  const { settings, data } = job;
  const seed = job.seeds.pretrain;
  const clips = clipsOf(data, settings);
  const { steps, passes, stepAt } = lengthOf(settings, clips.training.length);

  const resumed = job.resume === null ? undefined : loadState(job.resume);
  const start = resumed?.step ?? 0;
  const batches = batchesOf(batchMaker, job, [start * passes, steps * passes]);
  const { model, objectives } = pretrainModel(settings, seed, resumed?.weights);
  const graphs: Record<number, { refine: Refine; backward: GradientStep<PretrainBatch> }> = {};
  for (const [horizon, objective] of objectives) {
    const refine = await compileRefine(job, model.trace('training'), settings, horizon);
    graphs[horizon] = { refine, backward: await compileGradient(job, objective) };
  }
  const optimiser = await adamW(job, model.parameters, settings, { passes, saved: resumed?.moments });
  const measure = await compileHeldOut(job, model, data.root, clips, settings);
  const saveWhatIsDue = saver(job, report, { model, optimiser, stepAt, prefixes: [ENCODER_PREFIX], measure });
  report.emit({ event: 'setup', seed, phases: objectives.size, versions: RUNTIME_VERSIONS });

  for (let step = start; step < steps; step++) {
    const done: Pass[] = [];
    for (let pass = 0; pass < passes; pass++) {
      const { key, batch } = await batches.next();
      const { refine, backward } = graphs[key.horizon];
      done.push(await backward.run(await refine(batch, key)));
    }
    await optimiser.update(
      done.map(({ gradient }) => gradient),
      step,
      oneCycle(step / steps, settings),
    );
    report.step(step + 1, steps, ...done.map(({ losses }) => losses));
    await saveWhatIsDue(step + 1);
  }
  await batches.close();
}
