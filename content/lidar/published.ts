/**
 * What the website shows: the quick profile's small models on simulated streets that no development run has seen.
 * Each track's `schedule` is the rung that its schedule ladder chooses.
 */
import { type ProfileDefinition, scheduleLadder } from 'study-ladder';

const WORLD = 2027;
const LADDER = ['direct', 'projection', 'recurrent', 'forecasting'];
const PROBES = ['representation', 'audit'];
const DECLARED = [3000];
const RUNS = [1, 2, 3, 4, 5];
const ONE_EACH = RUNS.map((pretrain) => ({ pretrain, finetune: [10 * pretrain + 1] }));
const THREE_EACH = RUNS.map((pretrain) => ({ pretrain, finetune: [1, 2, 3].map((n) => 10 * pretrain + n) }));
/** Calibration has seeds of its own, so that scratch is not later compared on the runs that chose its settings. */
const CALIBRATION = { arms: ['scratch'], seeds: [{ pretrain: 9, finetune: [91, 92, 93] }] };
const SCHEDULE_LADDER = { ...CALIBRATION, protocols: Object.keys(scheduleLadder) };

export const published: ProfileDefinition = {
  checkpoints: [750, 1500, 2250, 3000],
  seeds: ONE_EACH,
  settings: { pretrain: { steps: 3000 } },
  tracks: {
    nuscenes: {
      cells: [
        SCHEDULE_LADDER,
        { arms: ['scratch', ...LADDER], checkpoints: DECLARED, seeds: THREE_EACH },
        { arms: LADDER },
        { protocols: ['short', 'frozen'], arms: ['scratch', ...LADDER], checkpoints: DECLARED },
        // Not of the declared design: it was added on seeing the first run's arms fall behind scratch.
        { protocols: ['rescaled'], arms: ['scratch', ...LADDER], checkpoints: DECLARED },
        { probes: PROBES, arms: LADDER, checkpoints: DECLARED },
        // Every arm, so the side checks too, which get three runs.
        { protocols: ['standard'], probes: PROBES, checkpoints: DECLARED, seeds: ONE_EACH.slice(0, 3) },
        { ...CALIBRATION, protocols: ['4-of-4', '4-of-16', '16-of-16'] },
        { probes: ['cost'], arms: LADDER, checkpoints: DECLARED },
        { probes: ['pictures'], arms: ['forecasting'], checkpoints: DECLARED, seeds: ONE_EACH.slice(0, 1) },
      ],
      settings: {
        data: {
          sweeps: 10,
          simulator: { seed: WORLD, columns: 360, train: { scenes: 128, frames: 5 }, val: { scenes: 48, frames: 3 } },
        },
        finetune: { epochs: 64, schedule: 8, learningRate: 0.01 },
      },
    },
    once: {
      checkpoints: [1500, 3000],
      seeds: [{ pretrain: 1, finetune: [666, 42, 2026] }],
      cells: [
        SCHEDULE_LADDER,
        { arms: ['scratch', ...LADDER.slice(1)] },
        // Not of the declared design either: it was added on seeing this track's first arms fall behind scratch too.
        { protocols: ['rescaled'], arms: ['scratch', ...LADDER.slice(1)], checkpoints: DECLARED },
      ],
      settings: {
        data: {
          simulator: {
            seed: WORLD,
            columns: 720,
            raw_small: { scenes: 128, frames: 5 },
            train: { scenes: 40, frames: 2 },
            val: { scenes: 75, frames: 2 },
          },
        },
        finetune: { steps: 500, schedule: 16, labelledFrames: '20%', boxWeight: 1 },
      },
    },
  },
};
