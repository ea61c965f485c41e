import type { Scope } from '../../engine/model.ts';
import { compile, type Target } from '../../engine/program.ts';
import type { PretrainSettings } from '../settings.ts';
import { type BatchKey, type PretrainBatch, rayBatch, streamOf, timesOf } from './batch.ts';
import { traceFrames } from './network.ts';
import { refineDepths } from './rays.ts';

export type Refine = (batch: PretrainBatch, key: BatchKey) => Promise<PretrainBatch>;

/** NeuS's second pass: renders a batch without gradients, and adds `fineSamples` depths where each ray seems to end. */
export async function compileRefine(
  target: Target,
  scope: Scope,
  settings: PretrainSettings,
  horizon: number,
): Promise<Refine> {
  const { samples, fineSamples } = settings.rays;
  if (fineSamples === 0 || settings.target !== 'ranges') return async (batch) => batch;
  const frames = traceFrames(scope, settings, horizon, samples);
  const program = await compile(target, {
    read: Object.fromEntries(frames.map(({ weights }, i) => [`weights${i}`, weights])),
  });
  return async (batch, key) => {
    const { read } = await program.run(batch);
    const rendered = batch.rendered.map(({ rays, depths }, i) => {
      const random = streamOf(key, timesOf(settings, horizon)[i] > 0 ? 'future fine samples' : 'present fine samples');
      return rayBatch(rays, refineDepths(depths, read[`weights${i}`], samples, fineSamples, random), settings);
    });
    return { ...batch, rendered };
  };
}
