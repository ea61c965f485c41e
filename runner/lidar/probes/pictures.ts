/** What an arm is given and what it renders, on one clip that it never trained on. */
import { range } from 'd3-array';
import { compile } from '../../engine/program.ts';
import { elementCount } from '../../engine/tensor.ts';
import type { Picture } from '../../execute/contract.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { evenlySpaced } from '../../training/order.ts';
import type { EncoderInput } from '../encoder.ts';
import { voxelGrid } from '../grid.ts';
import { horizonsOf, pretrainBatch, timesOf } from '../pretrain/batch.ts';
import { clipToDraw } from '../pretrain/clips.ts';
import { pretrainModel } from '../pretrain/model.ts';
import { traceFrames } from '../pretrain/network.ts';
import { pointAlong } from '../pretrain/rays.ts';
import { compileRefine } from '../pretrain/refine.ts';
import type { SharedSettings } from '../settings.ts';
import { lineLayer, type Position, pointLayer, topView } from '../top-view.ts';
import { type LidarProbeJob, PROBE_SEED, weightsOf } from './job.ts';

const MOST_RAYS = 256;

export async function pictures(job: LidarProbeJob, report: Reporter): Promise<void> {
  const { arm, data } = job;
  const [horizon] = horizonsOf(arm);
  const key = { seed: PROBE_SEED, batch: 0, horizon, isTraining: false };
  const clips = Array(arm.batchSize).fill(clipToDraw(data));
  const { encoder, taught } = pretrainBatch(data.root, clips, { ...key, horizon: 0 }, { ...arm, target: 'features' });
  const [whole, visible] = [taught[0], encoder].map((input) => voxelPositions(input, arm));
  const masking: Picture['panels'] = [
    { title: 'The sweep', layers: [pointLayer('occupied voxels', 'truth', whole, arm)] },
    {
      title: 'Its masked input',
      layers: [pointLayer('hidden', 'context', whole, arm), pointLayer('visible', 'model', visible, arm)],
    },
  ];
  report.emit({ event: 'figure', name: 'masking', data: topView('A validation frame', masking, arm) });
  if (arm.target !== 'ranges') return;

  const { model } = pretrainModel(arm, job.seeds.pretrain, weightsOf(job));
  const refine = await compileRefine(job, model.trace('evaluation'), arm, horizon);
  const frames = traceFrames(model.trace('evaluation'), arm, horizon, arm.rays.samples + arm.rays.fineSamples);
  const program = await compile(job, {
    read: Object.fromEntries(frames.map(({ ranges }, i) => [`ranges${i}`, ranges])),
  });
  const batch = await refine(pretrainBatch(data.root, clips, key, arm), key);
  const { read } = await program.run(batch);
  const panels = timesOf(arm, horizon).map((time, i) => {
    const { rays } = batch.rendered[i];
    const shown = evenlySpaced(
      range(arm.rays.count).filter((ray) => rays.shares[ray] > 0),
      MOST_RAYS,
    );
    const [measured, rendered] = [rays.ranges, read[`ranges${i}`]].map((ranges) =>
      shown.map((ray) => pointAlong(rays, ray, ranges[ray])),
    );
    const layers = [
      lineLayer(
        'error along the ray',
        'context',
        measured.map((end, ray) => [end, rendered[ray]]),
      ),
      pointLayer('measured', 'truth', measured, arm),
      pointLayer('rendered', 'model', rendered, arm),
    ];
    return { title: time === 0 ? 'Now' : 'One keyframe later', layers };
  });
  report.emit({ event: 'figure', name: 'ranges', data: topView('Where rays of a validation clip end', panels, arm) });
}

/** Of the batch's first sample. */
function voxelPositions({ stages }: EncoderInput, settings: SharedSettings): Position[] {
  const { min, cell, extent } = voxelGrid(settings);
  const columns = [...stages[0].cells]
    .filter((at) => at < elementCount(extent))
    .map((at) => Math.floor(at / extent[2]));
  return columns.map((at) => [
    min[0] + (Math.floor(at / extent[1]) + 0.5) * cell[0],
    min[1] + ((at % extent[1]) + 0.5) * cell[1],
  ]);
}
