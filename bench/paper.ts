/** Steps at the paper profile's size and batch 1, by the trainers' own process, batch preparation included. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVENTS_FILE, FOLDER_VARIABLE, JOB_FILE } from '../runner/execute/contract.ts';
import { detectorTrainer, nuScenesLayout, renderingPretrainer } from '../runner/lidar/index.ts';
import { nuScenesSettings } from '../runner/lidar/settings.ts';
import { resolveTracks } from '../runner/study/resolve.ts';
import { merged } from '../runner/study/settings.ts';
import { openStudy } from '../src/cli/locate.ts';
import { peakHook, peakOf } from './command.ts';
import type { Benchmarks, BenchOptions, Row } from './row.ts';

const STEPS = 3;
const ONE_BY_ONE = { epochs: null, steps: STEPS, batchSize: 1, globalBatch: 1 };
const SIMULATOR = { seed: 0, columns: 1080, train: { scenes: 1, frames: 6 }, val: { scenes: 1, frames: 1 } };

export const paperBenchmarks: Benchmarks = {
  'paper-forecasting': (options) => measure('pretrain', options),
  'paper-transfusion': (options) => measure('finetune', options),
};

async function measure(stage: 'pretrain' | 'finetune', { folder, device, data: given }: BenchOptions): Promise<Row> {
  const [track] = resolveTracks(await openStudy('lidar'), 'paper');
  const context = { folder: given, cache: folder, studyFolder: folder, say: () => {} };
  const { input } = await nuScenesLayout.prepare(
    nuScenesSettings.parse({ ...track.data, simulator: SIMULATOR }),
    context,
  );
  const { command, revision } = stage === 'pretrain' ? renderingPretrainer : detectorTrainer;
  // Forecasting as in the first phase of its curriculum, one keyframe ahead.
  const settings =
    stage === 'pretrain'
      ? merged(track.arms.get('forecasting'), ONE_BY_ONE, { curriculum: [1], heldOutFrames: 0 })
      : merged(track.protocols.get('standard'), ONE_BY_ONE);
  const own = mkdtempSync(join(folder, 'paper-'));
  const data = { ...input, splits: { ...input.splits, val: [] } };
  const job = { stage, settings, data, revision, device, resume: null, checkpoint: null, checkpoints: [] };
  writeFileSync(join(own, JOB_FILE), JSON.stringify({ ...job, seeds: { pretrain: 0, finetune: 1 } }));

  const start = Date.now() / 1000;
  execFileSync(command[0], [...peakHook(own), ...command.slice(1)], {
    env: { ...process.env, [FOLDER_VARIABLE]: own },
  });
  const events = readFileSync(join(own, EVENTS_FILE), 'utf8').trim().split('\n');
  const [first, last] = events.map((line) => JSON.parse(line)).filter(({ event }) => event === 'step');
  const details = {
    untilFirstStepEndsMs: Math.round(1000 * (first.time - start)),
    firstLoss: first.values.loss,
    peakMB: peakOf(own),
  };
  return { ours: (1000 * (last.time - first.time)) / (STEPS - 1), peer: null, unit: 'ms', details };
}
