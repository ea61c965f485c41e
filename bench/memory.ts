/** Whether a trainer's memory grows with its steps: Forecasting, whose sizes change from every batch to the next. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { max, range } from 'd3-array';
import { EVENTS_FILE, FOLDER_VARIABLE, JOB_FILE } from '../runner/execute/contract.ts';
import { orNothing } from '../runner/execute/processes.ts';
import type { Benchmarks, BenchOptions, Row } from './row.ts';
import { prepared, writeStudy } from './studies.ts';

/** Small enough for a software GPU. */
const TINY = {
  grid: { halfWidth: 4.8, heights: [0, 3.6], voxel: [0.6, 0.6] },
  encoder: { stages: [4, 8].map((channels) => ({ channels, blocks: 0 })) },
  rays: { count: 16, samples: 8 },
  field: { channels: 8 },
};

export const memoryBenchmarks: Benchmarks = { 'memory-forecasting': measure };

async function measure({ folder, device }: BenchOptions): Promise<Row> {
  const [steps, own] = [device === 'cpu' ? 2000 : 200, mkdtempSync(join(folder, 'memory-'))];
  const pretrain = { steps, ...(device !== 'cpu' && TINY) };
  const data = { simulator: { train: { scenes: 8 }, val: { scenes: 1 } } };
  const atTrack = { cells: [{ arms: ['forecasting'] }], settings: { data, pretrain } };
  const { plan } = await prepared(
    folder,
    writeStudy(folder, 'lidar', { track: 'nuscenes', profile: { checkpoints: [steps] }, atTrack }),
  );
  const [{ setup, recipe }] = plan.tasks.filter(({ slot }) => slot.stage === 'pretrain');
  const job = { stage: 'pretrain', settings: recipe.settings, data: setup.data, revision: setup.revision, device };
  writeFileSync(join(own, JOB_FILE), JSON.stringify({ ...job, resume: null, checkpoints: [], seeds: { pretrain: 0 } }));

  const [program, ...args] = setup.trainer.command;
  const trainer = spawn(program, args, {
    env: { ...process.env, [FOLDER_VARIABLE]: own },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const samples: { time: number; megabytes: number }[] = [];
  const watch = setInterval(() => {
    const kilobytes = orNothing(() => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${trainer.pid}/status`, 'utf8'))?.[1]);
    samples.push({ time: Date.now() / 1000, megabytes: Math.round(Number(kilobytes) / 1024) });
  }, 50);
  const [code] = await once(trainer, 'exit');
  clearInterval(watch);
  if (code !== 0) throw new Error('The trainer failed.');

  const events = readFileSync(join(own, EVENTS_FILE), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const timeOf = (step: number): number => events.find((event) => event.step === Math.max(1, step)).time;
  const byFifth = range(5).map((fifth) => {
    const [from, to] = [fifth, fifth + 1].map((end) => timeOf((end * steps) / 5));
    return max(samples, ({ time, megabytes }) => (time > from && time <= to ? megabytes : undefined)) ?? Number.NaN;
  });
  // The second fifth is the first that looks two keyframes ahead.
  return {
    ours: byFifth[4] - byFifth[1],
    peer: null,
    unit: 'MB more in the last fifth than in the second',
    details: { steps, byFifth },
  };
}
