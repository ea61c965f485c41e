/** The whole quick ladder of the LiDAR study, by the same runner with Ladder's trainers and with PyTorch's. */
import { availableParallelism } from 'node:os';
import { least, max, mean, median, sum } from 'd3-array';
import { WORKERS_PER_GPU } from '../runner/execute/local.ts';
import { type Benchmarks, type BenchOptions, type Figures, interleaved, OURS, type Row, rounded } from './row.ts';
import { peerVariant, runStudy, writeStudy } from './studies.ts';
import type { Variant } from './variant.ts';

const WHOLE: Variant = { track: 'nuscenes' };
/** The same mixture of work at a twentieth of the length, on which PyTorch's ways of running are tried. */
const TRIAL: Variant = {
  ...WHOLE,
  profile: {
    checkpoints: [50],
    seeds: [{ pretrain: 0, finetune: [1] }],
    settings: { pretrain: { steps: 50 }, finetune: { steps: 90 } },
  },
};

export const ladderBenchmarks: Benchmarks = { 'ladder-quick': measure };

async function measure(options: BenchOptions): Promise<Row> {
  const { folder, device, modes, rounds = 1 } = options;
  const python = options.python();
  const cores = Math.min(availableParallelism(), device === 'cpu' ? Number.POSITIVE_INFINITY : WORKERS_PER_GPU);

  async function figuresOf(variant: Variant, workers = cores): Promise<Figures> {
    const args = ['--device', device, '--workers', String(workers)];
    const { seconds, executions } = await runStudy(folder, writeStudy(folder, 'lidar', variant), args);
    return {
      seconds,
      // As if nothing had to load or compile, and no core ever stood idle.
      withoutStartUp: sum(executions, (each) => each.seconds - each.startUp) / workers,
      startUp: median(executions, ({ startUp }) => startUp) ?? Number.NaN,
      waitingShare: sum(executions, ({ waiting }) => waiting) / sum(executions, (each) => each.seconds) || Number.NaN,
      peakMB: max(executions, ({ peakMB }) => peakMB) ?? Number.NaN,
      meanMAP: mean(executions, ({ metrics }) => metrics.mAP) ?? Number.NaN,
    };
  }

  const sides: Record<string, () => Promise<Figures>> = { [OURS]: () => figuresOf(WHOLE) };
  const trials: { mode: string; threads: number; withoutStartUp: number }[] = [];
  if (python) {
    const run = async (variant: Variant, { mode, threads }: { mode: string; threads: number }): Promise<Figures> =>
      figuresOf(await peerVariant(folder, 'lidar', variant, { python, mode, threads }), cores / threads);
    // The trials also fill the compiler's cache, so the timed run has only to load from it.
    for (const mode of modes)
      for (const threads of new Set(device === 'cpu' ? [1, cores] : [1]))
        trials.push({ mode, threads, withoutStartUp: rounded((await run(TRIAL, { mode, threads })).withoutStartUp) });
    // Eager starts soonest and compiled may run fastest, so the best of each goes the whole way.
    for (const isEager of [true, false]) {
      const best = least(
        trials.filter(({ mode }) => (mode === 'eager') === isEager),
        (trial) => trial.withoutStartUp,
      );
      if (best) sides[`${best.mode}, ${cores / best.threads} x ${best.threads} threads`] = () => run(WHOLE, best);
    }
  }
  const row = await interleaved(sides, { rounds, key: 'seconds', unit: 's' });
  return { ...row, details: { ...row.details, trials } };
}
