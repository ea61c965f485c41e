/** What the future objective sees: its rays, its use of the action, and what it sends back to the encoder. */
import { mean, range } from 'd3-array';
import { gradients } from '../../engine/gradients.ts';
import type { Model } from '../../engine/model.ts';
import { add, mul, sum } from '../../engine/ops.ts';
import { compile, type Target } from '../../engine/program.ts';
import type { Tensor } from '../../engine/tensor.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import { encodeAction } from '../pretrain/action.ts';
import { horizonsOf, type PretrainBatch, pretrainBatch } from '../pretrain/batch.ts';
import { type Clip, clipsOf } from '../pretrain/clips.ts';
import { pretrainModel } from '../pretrain/model.ts';
import { type PretrainObjective, pretrainObjective } from '../pretrain/network.ts';
import { compileRefine } from '../pretrain/refine.ts';
import type { PretrainSettings } from '../settings.ts';
import { auditRays } from './future-rays.ts';
import { batchesOf, type LidarProbeJob, PROBE_SEED, weightsOf } from './job.ts';
import { measured } from './metrics.ts';

type Measures = Record<string, number | undefined>;

export async function audit(job: LidarProbeJob, report: Reporter): Promise<void> {
  const { arm, data, settings } = job;
  const batches = batchesOf(clipsOf(data, arm).training, settings.frames, arm.batchSize);
  const { model } = pretrainModel(arm, job.seeds.pretrain, weightsOf(job));
  const subject = { target: job, model, arm, root: data.root, batches };
  const metrics = {
    ...auditRays(data.root, batches, arm),
    ...(await auditAction(subject)),
    ...(await auditGradient(subject)),
  };
  report.emit({ event: 'result', metrics: measured(metrics) });
}

export interface Subject {
  target: Target;
  model: Model;
  arm: PretrainSettings;
  root: string;
  batches: readonly Clip[][];
}

/** The arm's own loss as it is, when told that the vehicle stood still, and when told of another clip's motion. */
export async function auditAction({ target, model, arm, root, batches }: Subject): Promise<Measures> {
  const [horizon] = horizonsOf(arm);
  const refine = await compileRefine(target, model.trace('evaluation'), arm, horizon);
  const { loss } = pretrainObjective(model.trace('evaluation'), arm, horizon).losses;
  const program = await compile(target, { read: { loss } });
  const keyOf = (batch: number) => ({ seed: PROBE_SEED, batch, horizon, isTraining: false });
  const still = Float32Array.from(range(arm.batchSize).flatMap(() => encodeAction({ dx: 0, dy: 0, turn: 0 })));

  const losses: Record<string, number[]> = {};
  for (const [i, clips] of batches.entries()) {
    const batch = pretrainBatch(root, clips, keyOf(i), arm);
    // Half the data away, and one place along the batch, so that no clip is told of its own scene.
    const others = batches[(i + (batches.length >> 1)) % batches.length];
    const told: Record<string, PretrainBatch['actions']> = {
      loss: batch.actions,
      ...(arm.action && {
        'loss/zeroed': batch.actions.map(() => still),
        'loss/shuffled': pretrainBatch(root, [...others.slice(1), others[0]], keyOf(i), arm).actions,
      }),
    };
    for (const [name, actions] of Object.entries(told)) {
      const { read } = await program.run(await refine({ ...batch, actions }, keyOf(i)));
      losses[name] = [...(losses[name] ?? []), read.loss[0]];
    }
  }
  await program.release();
  return Object.fromEntries(Object.entries(losses).map(([name, values]) => [name, mean(values)]));
}

/** The two terms' gradients at the encoder's weights, batch by batch, as training would compute them. */
export async function auditGradient(
  { target, model, arm, root, batches }: Subject,
  termsOf = (): PretrainObjective['terms'] => pretrainObjective(model.trace('training'), arm, horizonsOf(arm)[0]).terms,
): Promise<Measures> {
  const { present, future } = termsOf();
  if (!present || !future) return {};
  const weights = model.parameters.entries
    .filter(({ name }) => name.startsWith(ENCODER_PREFIX))
    .map(({ tensor }) => tensor);
  const [p, f] = [gradients(present, weights), gradients(future, weights)];
  const dot = (a: Tensor[], b: Tensor[]): Tensor => a.map((part, i) => sum(mul(part, b[i]))).reduce(add);
  const program = await compile(target, { read: { pp: dot(p, p), ff: dot(f, f), pf: dot(p, f) } });
  const refine = await compileRefine(target, model.trace('training'), arm, 1);

  const each: { present: number; future: number; product: number }[] = [];
  for (const [batch, clips] of batches.entries()) {
    const key = { seed: PROBE_SEED, batch, horizon: 1, isTraining: true };
    const { read } = await program.run(await refine(pretrainBatch(root, clips, key, arm), key));
    each.push({ present: Math.sqrt(read.pp[0]), future: Math.sqrt(read.ff[0]), product: read.pf[0] });
  }
  await program.release();
  // A batch with nothing to aim at has no gradient, and so no direction.
  const usable = each.filter((norms) => norms.present > 0 && norms.future > 0);
  return {
    'gradient/present': mean(usable, (norms) => norms.present),
    'gradient/future': mean(usable, (norms) => norms.future),
    'gradient/ratio': mean(usable, (norms) => norms.future / norms.present),
    'gradient/cosine': mean(usable, (norms) => norms.product / (norms.present * norms.future)),
  };
}
