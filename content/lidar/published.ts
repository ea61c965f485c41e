/** What the website shows: every track, arm, protocol and probe, with the quick profile's small models on simulated streets. */
import type { ProfileDefinition } from 'study-ladder';

const LADDER = ['direct', 'projection', 'recurrent', 'forecasting'];
const LAST = [1000];
/** On seeds of its own, so that scratch is not later compared on the runs that chose its schedule. */
const SCHEDULE_LADDER = {
  protocols: ['scratch-quarter', 'scratch-half', 'scratch-whole', 'scratch-double'],
  arms: ['scratch'],
  seeds: [{ pretrain: 9, finetune: [91, 92] }],
};

export const published: ProfileDefinition = {
  checkpoints: [500, 1000],
  seeds: [
    { pretrain: 0, finetune: [1] },
    { pretrain: 1, finetune: [11] },
  ],
  settings: { pretrain: { steps: 1000 } },
  tracks: {
    nuscenes: {
      cells: [
        SCHEDULE_LADDER,
        { arms: ['scratch', ...LADDER] },
        { protocols: ['standard'], probes: ['representation', 'audit'], checkpoints: LAST },
        { protocols: ['short', 'frozen'], arms: ['scratch', ...LADDER], checkpoints: LAST },
        { protocols: ['4-of-4', '4-of-16', '16-of-16'], arms: ['scratch'] },
        { probes: ['cost'], arms: LADDER, checkpoints: LAST },
        { probes: ['pictures'], arms: ['forecasting'], checkpoints: LAST, seeds: [{ pretrain: 0, finetune: [1] }] },
      ],
      settings: {
        data: {
          sweeps: 10,
          simulator: { seed: 0, columns: 360, train: { scenes: 64, frames: 5 }, val: { scenes: 32, frames: 3 } },
        },
        finetune: { epochs: 125, learningRate: 0.01 },
      },
    },
    once: {
      seeds: [{ pretrain: 0, finetune: [666, 42, 2026] }],
      cells: [
        SCHEDULE_LADDER,
        { arms: ['scratch', ...LADDER.slice(1)] },
        { protocols: ['few-labels', 'all-labels'], arms: ['scratch', 'forecasting'], checkpoints: LAST },
      ],
      settings: {
        data: {
          simulator: {
            seed: 0,
            columns: 720,
            raw_small: { scenes: 64, frames: 5 },
            train: { scenes: 40, frames: 2 },
            val: { scenes: 50, frames: 2 },
          },
        },
        finetune: { steps: 750, labelledFrames: '20%', boxWeight: 1 },
      },
    },
  },
};
