/** Full size, for real nuScenes and ONCE given with --data. docs/lidar.md says which figures are published and which chosen. */
import { type ProfileDefinition, scheduleLadder } from 'study-ladder';

const LADDER = ['direct', 'projection', 'recurrent', 'forecasting'];
const SCHEDULES = Object.keys(scheduleLadder);

export const paper: ProfileDefinition = {
  checkpointUnit: 'epoch',
  checkpoints: [12, 24, 36, 48],
  seeds: [
    { pretrain: 0, finetune: [666, 42, 2026] },
    { pretrain: 1, finetune: [11, 12, 13] },
    { pretrain: 2, finetune: [21, 22, 23] },
  ],
  settings: {
    shared: {
      keepGroundInput: true,
      encoder: { stages: [16, 32, 64, 128].map((channels) => ({ channels, blocks: 2 })), convsPerBlock: 2 },
    },
    pretrain: {
      ...{ epochs: 48, batchSize: 3, globalBatch: 24, learningRate: 2e-4, warmup: 0, beta1: [0.9, 0.9], beta2: 0.999 },
      augmentation: { rotation: Math.PI / 8 },
      mask: { ratio: 0.9, block: 8 },
      teacherMomentum: 0.996,
      rays: { count: 12_288, samples: 32, fineSamples: 16 },
      field: { channels: 64, layers: 3 },
      heldOutFrames: 40,
    },
    finetune: {
      ...{ epochs: 40, schedule: 8, batchSize: 4, globalBatch: 16, range: null, minRadius: 2 },
      neck: {
        kernels: [1, 3, 3, 3, 3, 3, 3],
        channels: 128,
        coarse: { layers: 6, channels: 256, mergedChannels: 256 },
      },
      centerPoint: { branchChannels: 64 },
      transFusion: { queries: 200, channels: 128, heads: 8, feedForward: 256, branchChannels: 64 },
    },
    probe: { frames: 256 },
  },
  tracks: {
    nuscenes: {
      cells: [
        { protocols: SCHEDULES, arms: ['scratch'], seeds: [{ pretrain: 9, finetune: [91, 92, 93] }] },
        { arms: ['scratch', ...LADDER] },
        { protocols: ['standard', 'short', 'frozen'], probes: ['representation', 'audit'], checkpoints: [48] },
        { protocols: ['rescaled'], arms: ['scratch', ...LADDER], checkpoints: [48] },
        { protocols: ['4-of-4', '4-of-16', '16-of-16'], arms: ['scratch'] },
        { probes: ['cost', 'pictures'], arms: LADDER, checkpoints: [48] },
      ],
      settings: {
        data: { sweeps: 10 },
        // OpenPCDet's -5 to 3 m are from the sensor, 1.8 m up.
        shared: { grid: { halfWidth: 54, heights: [-3.2, 4.8], voxel: [0.075, 0.2] } },
        finetune: {
          ...{
            labelledFrames: '1 in 160',
            balanceClasses: true,
            learningRate: 1e-3,
            beta1: [0.9, 0.805],
            beta2: 0.999,
          },
          augmentation: { scale: 0.1 },
          classes: [
            'car',
            'truck',
            'construction_vehicle',
            'bus',
            'trailer',
            'barrier',
            'motorcycle',
            'bicycle',
            'pedestrian',
            'traffic_cone',
          ],
          pasting: {
            quotas: {
              car: 2,
              truck: 3,
              construction_vehicle: 7,
              bus: 4,
              trailer: 6,
              barrier: 2,
              motorcycle: 6,
              bicycle: 6,
              pedestrian: 2,
              traffic_cone: 2,
            },
            until: 315 / 320,
          },
        },
      },
    },
    once: {
      cells: [
        { protocols: SCHEDULES, arms: ['scratch'], seeds: [{ pretrain: 9, finetune: [91, 92, 93] }] },
        { arms: ['scratch', ...LADDER.slice(1)] },
        {
          protocols: ['few-labels', 'all-labels', 'rescaled'],
          arms: ['scratch', ...LADDER.slice(1)],
          checkpoints: [48],
        },
      ],
      settings: {
        shared: { grid: { halfWidth: 75.2, heights: [-3.3, 4.7], voxel: [0.1, 0.2] } },
        finetune: {
          ...{ labelledFrames: '20%', learningRate: 3e-3, boxWeight: 1 },
          augmentation: { shift: 0 },
          pasting: { quotas: { Car: 1, Bus: 4, Truck: 3, Pedestrian: 2, Cyclist: 2 }, until: 1 },
        },
      },
    },
  },
};
