/** How well the network renders frames that it never trained on, beside a guess that needs no network. */
import { range } from 'd3-array';
import type { Model } from '../../engine/model.ts';
import { compile, type Target } from '../../engine/program.ts';
import { evenlySpaced } from '../../training/order.ts';
import { targetCloud } from '../cloud.ts';
import { POINT_WIDTH } from '../points.ts';
import { worldToEgo } from '../scene.ts';
import type { PretrainSettings } from '../settings.ts';
import { pretrainBatch } from './batch.ts';
import type { Clip, Clips } from './clips.ts';
import { traceFrames } from './network.ts';
import { compileRefine } from './refine.ts';

/** Each frame is masked and sampled this many times. */
const DRAWS = 8;
/** Every run is judged on the same masks and rays. */
const SEED = 0;
const BASELINE_FRAMES = 64;

/** Mean absolute range errors in metres; nothing if the arm renders nothing, or no held-out frame has a point to aim at. */
export type HeldOutErrors = { rangeError?: number; beamMeanError?: number };

export async function compileHeldOut(
  target: Target,
  model: Model,
  root: string,
  { training, heldOut }: Clips,
  settings: PretrainSettings,
): Promise<() => Promise<HeldOutErrors>> {
  const { batchSize, rays } = settings;
  if (settings.target !== 'ranges') return async () => ({});
  const refine = await compileRefine(target, model.trace('evaluation'), settings, 0);
  const [{ ranges }] = traceFrames(model.trace('evaluation'), settings, 0, rays.samples + rays.fineSamples);
  const program = await compile(target, { read: { ranges } });
  const meanRangeOf = beamMeans(root, evenlySpaced(training, BASELINE_FRAMES), settings);

  return async () => {
    let [count, rendered, guessed] = [0, 0, 0];
    for (const step of range(Math.ceil((DRAWS * heldOut.length) / batchSize))) {
      const key = { seed: SEED, batch: step, horizon: 0, isTraining: false };
      const clips = range(batchSize).map((i) => heldOut[(step * batchSize + i) % heldOut.length]);
      const batch = await refine(pretrainBatch(root, clips, key, settings), key);
      const { read } = await program.run(batch);
      const { ranges, beams, shares } = batch.rendered[0].rays;
      for (const ray of shares.keys()) {
        if (shares[ray] === 0) continue;
        count++;
        rendered += Math.abs(read.ranges[ray] - ranges[ray]);
        guessed += Math.abs(meanRangeOf(beams[ray]) - ranges[ray]);
      }
    }
    return count > 0 ? { rangeError: rendered / count, beamMeanError: guessed / count } : {};
  };
}

/** Each beam's mean range over the points that rays may aim at; for a beam never seen, the mean of all. */
function beamMeans(root: string, clips: readonly Clip[], settings: PretrainSettings): (beam: number) => number {
  const all = { total: 0, count: 0 };
  const byBeam = new Map<number, typeof all>();
  for (const { frames } of clips) {
    const { points, origin } = targetCloud(root, frames[0], worldToEgo(frames[0]), settings);
    for (let i = 0; i < points.length; i += POINT_WIDTH) {
      const distance = Math.hypot(points[i] - origin[0], points[i + 1] - origin[1], points[i + 2] - origin[2]);
      const own = byBeam.get(points[i + 4]) ?? { total: 0, count: 0 };
      byBeam.set(points[i + 4], own);
      for (const tally of [own, all]) {
        tally.total += distance;
        tally.count++;
      }
    }
  }
  return (beam) => {
    const { total, count } = byBeam.get(beam) ?? all;
    return total / Math.max(1, count);
  };
}
