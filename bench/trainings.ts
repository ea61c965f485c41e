/** One execution of each model and each probe, started by `ladder run`: its batches, its start-up and its scoring too. */
import type { Settings } from '../db/design.ts';
import { merged } from '../runner/study/settings.ts';
import { type Benchmarks, type BenchOptions, type Figures, interleaved, OURS, type Row } from './row.ts';
import { peerVariant, runStudy, type StudyName, writeStudy } from './studies.ts';
import type { Variant } from './variant.ts';
import { ARMS, modesFor, SIZES, type Size } from './workloads.ts';

interface Training {
  base: StudyName;
  track: string;
  arm: string;
  finetune?: Settings;
  probe?: string;
  hasPeer?: boolean;
}

const lidar = { base: 'lidar', track: 'nuscenes' } as const;
const motion = (track: string, arm = 'scratch'): Training => ({ base: 'motion', track, arm });
const TRAININGS: Record<string, Training> = {
  ...Object.fromEntries(ARMS.map((arm) => [arm, { ...lidar, arm, hasPeer: arm !== 'features' }])),
  centerpoint: { ...lidar, arm: 'scratch', hasPeer: true },
  transfusion: { ...lidar, arm: 'scratch', finetune: { detector: 'transfusion' } },
  vit: { ...motion('vit'), hasPeer: true },
  dual: motion('dual'),
  redmotion: motion('redmotion'),
  barlow: motion('vit', 'barlow'),
  tokens: motion('redmotion', 'tokens'),
};
const PROBES = ['audit', 'representation', 'cost', 'pictures'];

export const trainingBenchmarks: Benchmarks = Object.fromEntries(
  (Object.keys(SIZES) as Size[]).flatMap((size) => [
    ...Object.entries(TRAININGS).map(([name, training]) => [
      `train-${size}-${name}`,
      (options: BenchOptions) => measure(size, name, training, options),
    ]),
    ...PROBES.map((probe) => [
      `probe-${size}-${probe}`,
      (options: BenchOptions) => measure(size, probe, { ...lidar, arm: 'forecasting', probe }, options),
    ]),
  ]),
);

function variantOf(size: Size, { base, track, arm, finetune, probe }: Training): Variant {
  const { pretrain, detect, forecast, steps: lengths, data } = SIZES[size];
  const steps = probe ? 2 : lengths[base];
  const settings: Settings =
    base === 'lidar'
      ? { data: data.lidar, pretrain: { ...pretrain, steps }, finetune: merged(detect, finetune, { steps }) }
      : { data: data.motion, shared: forecast, pretrain: { steps }, finetune: { steps } };
  return {
    track,
    profile: { checkpoints: [steps], seeds: [{ pretrain: 0, finetune: [1] }] },
    atTrack: { cells: [{ arms: [arm], ...(probe && { probes: [probe] }) }], settings },
  };
}

async function measure(size: Size, name: string, training: Training, options: BenchOptions): Promise<Row> {
  const { folder, device, rounds = 1 } = options;
  const { base, arm, probe, hasPeer } = training;
  const stage = probe ? 'probe' : arm === 'scratch' ? 'finetune' : 'pretrain';
  const sideOf = (variant: Variant) => async (): Promise<Figures> => {
    const args = ['--device', device, ...(probe ? ['--protocol', probe] : ['--stage', stage])];
    const { executions } = await runStudy(folder, writeStudy(folder, base, variant), args);
    const [{ seconds, startUp, perStep, waiting, peakMB, metrics }] = executions.filter((each) => each.stage === stage);
    if (probe) return { seconds, peakMB };
    return {
      ms: 1000 * perStep,
      seconds,
      startUp,
      waitingShare: waiting / seconds,
      peakMB,
      score: metrics.mAP ?? metrics.minADE,
    };
  };

  const variant = variantOf(size, training);
  const sides = { [OURS]: sideOf(variant) } as Record<string, () => Promise<Figures>>;
  const python = hasPeer && options.python();
  if (python)
    for (const mode of modesFor(name, options.modes))
      sides[mode] = sideOf(await peerVariant(folder, base, variant, { python, mode, threads: 1 }));
  return interleaved(sides, probe ? { rounds, key: 'seconds', unit: 's' } : { rounds, key: 'ms', unit: 'ms per step' });
}
