import { defineStudy } from 'study-ladder';
import { centerPointTrainer, nuScenesLayout, renderingPretrainer } from 'study-ladder/lidar';

const optimiser = { batchSize: 2, weightDecay: 0.01, clipNorm: 35 };
const augmentation = { flip: true, rotation: Math.PI / 4, scale: 0.05 };

export default defineStudy({
  title: 'Forecasting, or a discarded head?',
  question:
    'TREND pre-trains a LiDAR encoder by forecasting future sweeps. Does the detector gain from the forecast, or from the head that makes it and is then thrown away?',

  factors: {
    head: { label: 'the head', settings: ['head'] },
    action: { label: 'ego-motion conditioning', settings: ['action'] },
    future: { label: 'the future loss', settings: ['futureWeight'] },
  },
  arms: {
    direct: {
      label: 'Direct',
      description: 'Rays of the present sweep are rendered straight from the encoder’s volume.',
    },
    projection: {
      label: 'Projection',
      description: 'The volume passes through a feed-forward projector before it is rendered.',
      settings: { head: 'projector' },
    },
    recurrent: {
      label: 'Recurrent Projection',
      description:
        'A recurrent step that is told how the vehicle moved takes the projector’s place. Only the present is rendered.',
      settings: { head: 'recurrent', action: true },
    },
    forecasting: {
      label: 'Forecasting',
      description: 'That step is applied again to reach a later sweep, which is rendered too.',
      settings: { head: 'recurrent', action: true, futureWeight: 1 },
    },
  },
  ladder: ['direct', 'projection', 'recurrent', 'forecasting'],
  primary: [
    {
      pairs: [
        ['projection', 'direct'],
        ['recurrent', 'projection'],
        ['forecasting', 'recurrent'],
      ],
    },
  ],

  settings: {
    data: { sweeps: 2 },
    shared: {
      grid: { halfWidth: 19.2, heights: [0, 3.6], voxel: [0.3, 0.3] },
      groundHeight: 0.25,
      keepGroundInput: false,
      encoder: {
        stages: [
          { channels: 8, blocks: 0 },
          { channels: 16, blocks: 1 },
          { channels: 32, blocks: 3 },
        ],
        convsPerBlock: 1,
      },
    },
    pretrain: {
      ...optimiser,
      learningRate: 0.02,
      augmentation: { ...augmentation, shift: 0 },
      mask: { ratio: 0.6, block: 4 },
      head: 'none',
      projector: { kernels: [3, 1, 1, 1], channels: 32 },
      recurrent: { kernels: [3, 1], actionChannels: 16 },
      action: false,
      futureWeight: 0,
      curriculum: [12, 36],
      rays: { count: 256, samples: 32, fineSamples: 0 },
      field: { channels: 32, layers: 1 },
      lossWeights: { range: 1, intensity: 1, surface: 1 },
      heldOutFrames: 8,
    },
  },

  tracks: {
    nuscenes: {
      label: 'CenterPoint',
      source: nuScenesLayout,
      trainers: { pretrain: renderingPretrainer, finetune: centerPointTrainer },
      metrics: { mAP: { effect: 1 }, NDS: { effect: 1 }, 'AP/car': { label: 'car AP' } },
      checkpointMetrics: {
        rangeError: { label: 'held-out range error (m)', better: 'lower' },
        beamMeanError: { label: 'error of each beam’s mean range (m)', better: 'lower' },
      },
      settings: {
        finetune: {
          ...optimiser,
          learningRate: 0.03,
          augmentation: { ...augmentation, shift: 0.5 },
          labelledFrames: 8,
          classes: ['car', 'truck', 'pedestrian', 'bicycle'],
          range: 19.2,
          neck: { kernels: [1, 3], channels: 32 },
          minRadius: 1,
          boxWeight: 0.25,
        },
      },
    },
  },

  profiles: {
    // About five minutes on two cores.
    quick: {
      checkpoints: [500, 1000],
      seeds: [{ pretrain: 0, finetune: [1, 2] }],
      settings: {
        data: {
          simulator: { seed: 0, columns: 720, train: { scenes: 64, frames: 5 }, val: { scenes: 50, frames: 2 } },
        },
        pretrain: { steps: 1000 },
        finetune: { steps: 500 },
      },
    },
  },
});
