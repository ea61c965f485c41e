import { defineStudy, scheduleLadder } from 'study-ladder';
import {
  auditProbe,
  costProbe,
  detectorTrainer,
  nuScenesLayout,
  onceLayout,
  picturesProbe,
  renderingPretrainer,
  representationProbe,
} from 'study-ladder/lidar';
import { paper } from './paper.ts';
import { published } from './published.ts';

const optimiser = { batchSize: 2, weightDecay: 0.01, clipNorm: 35 };
const augmentation = { flip: true, rotation: Math.PI / 4, scale: 0.05 };
const forecasting = { head: 'recurrent', action: true, futureWeight: 1 };

const trainers = { pretrain: renderingPretrainer, finetune: detectorTrainer };
const checkpointMetrics = {
  rangeError: { label: 'held-out range error (m)', better: 'lower' },
  beamMeanError: { label: 'error of each beam’s mean range (m)', better: 'lower' },
} as const;
const protocols = {
  standard: { label: 'standard schedule' },
  short: { label: 'short schedule', settings: { schedule: 1 } },
  frozen: { label: 'frozen encoder', settings: { freezeEncoder: true } },
  rescaled: { label: 'rescaled encoder', settings: { rescaleEncoder: true } },
  ...scheduleLadder,
};
const flips = {
  'no future loss': { futureWeight: 0 },
  'no action': { action: false },
  'the present read from the encoder': { presentLoss: 'encoder' },
};
const probes = {
  audit: auditProbe,
  representation: representationProbe,
  cost: { ...costProbe, settings: { frames: 12, flips } },
  pictures: picturesProbe,
};

export default defineStudy({
  title: 'Forecasting, or a discarded head?',
  question:
    'TREND pre-trains a LiDAR encoder by forecasting future sweeps. Does the detector gain from the forecast, or from the head that makes it and is then thrown away?',

  factors: {
    head: { label: 'the head', settings: ['head'] },
    action: { label: 'ego-motion conditioning', settings: ['action'] },
    future: { label: 'the future loss', settings: ['futureWeight'] },
    width: { label: 'the projector’s width', settings: ['projector'] },
    present: { label: 'the present loss', settings: ['presentLoss'] },
    target: { label: 'what is predicted', settings: ['target'] },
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
      settings: forecasting,
    },
    narrow: {
      label: 'Narrow projector',
      description: 'Projection, with half as many channels inside the projector.',
      settings: { head: 'projector', projector: { width: 0.5 } },
    },
    'no-action': {
      label: 'No action',
      description: 'Recurrent Projection, never told how the vehicle moved. It cuts the bundled edge in two.',
      settings: { head: 'recurrent' },
    },
    'future-only': {
      label: 'Future only',
      description: 'Forecasting, with no loss on the present sweep to anchor it.',
      settings: { ...forecasting, presentLoss: 'none' },
    },
    'present-direct': {
      label: 'Present from encoder',
      description: 'Forecasting, with the present rendered from the encoder’s own volume, as TREND’s paper describes.',
      settings: { ...forecasting, presentLoss: 'encoder' },
    },
    features: {
      label: 'Feature space',
      description: 'Forecasting, with the features of a moving-average teacher as the target in place of ranges.',
      settings: { ...forecasting, target: 'features' },
    },
  },
  ladder: ['direct', 'projection', 'recurrent', 'forecasting'],
  sideEdges: [
    ['projection', 'narrow'],
    ['projection', 'no-action'],
    ['no-action', 'recurrent'],
    ['forecasting', 'future-only'],
    ['forecasting', 'present-direct'],
    ['forecasting', 'features'],
  ],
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
      projector: { kernels: [3, 1, 1, 1], width: 1 },
      recurrent: { kernels: [3, 1], actionChannels: 16 },
      action: false,
      futureWeight: 0,
      presentLoss: 'head',
      target: 'ranges',
      teacherMomentum: 0.99,
      curriculum: [12, 36],
      rays: { count: 256, samples: 32, fineSamples: 0 },
      field: { channels: 32, layers: 1 },
      lossWeights: { range: 1, intensity: 1, surface: 1 },
      heldOutFrames: 8,
    },
    finetune: {
      ...optimiser,
      learningRate: 0.03,
      augmentation: { ...augmentation, shift: 0.5 },
      labelledFrames: 8,
      range: 19.2,
      neck: { kernels: [1, 3], channels: 32 },
      minRadius: 1,
      boxWeight: 0.25,
      centerPoint: { branchChannels: null, suppression: 'circle', minScore: 0.05 },
      transFusion: { queries: 64, channels: 32, heads: 2, feedForward: 64, branchChannels: 32, dropout: 0.1 },
    },
    probe: { frames: 64 },
  },

  tracks: {
    nuscenes: {
      label: 'TransFusion-L',
      source: nuScenesLayout,
      ...{ trainers, checkpointMetrics, probes },
      metrics: {
        mAP: { effect: 1 },
        NDS: { effect: 1 },
        mAVE: { decimals: 3, better: 'lower' },
        'AP/car': { label: 'car AP' },
      },
      protocols: {
        ...protocols,
        '4-of-4': { label: 'batch 4 of 4', settings: { batchSize: 4, globalBatch: 4 } },
        '4-of-16': { label: 'batch 4 of 16', settings: { batchSize: 4, globalBatch: 16 } },
        '16-of-16': { label: 'batch 16 of 16', settings: { batchSize: 16, globalBatch: 16 } },
      },
      settings: {
        data: { sweeps: 2 },
        finetune: {
          benchmark: 'nuscenes',
          detector: 'transfusion',
          classes: ['car', 'truck', 'pedestrian', 'bicycle'],
        },
      },
    },
    once: {
      label: 'CenterPoint, ONCE layout',
      source: onceLayout,
      ...{ trainers, checkpointMetrics, probes },
      metrics: {
        mAP: { effect: 1 },
        'AP/Vehicle': { label: 'vehicle AP' },
        'AP/Pedestrian': { label: 'pedestrian AP' },
        'AP/Cyclist': { label: 'cyclist AP' },
      },
      protocols: {
        ...protocols,
        'few-labels': { label: '5% of the labels', settings: { labelledFrames: '5%' } },
        'all-labels': { label: 'all the labels', settings: { labelledFrames: '100%' } },
      },
      settings: {
        data: { pretrainSplit: 'raw_small' },
        finetune: {
          benchmark: 'once',
          detector: 'centerpoint',
          classes: ['Car', 'Bus', 'Truck', 'Pedestrian', 'Cyclist'],
          centerPoint: { suppression: 'rotated', minScore: 0.1 },
        },
      },
    },
  },

  profiles: {
    // The ladder alone, in about three minutes on two cores. The ONCE track runs only on a folder given with --data.
    quick: {
      checkpoints: [500, 1000],
      seeds: [{ pretrain: 0, finetune: [1, 2] }],
      settings: { pretrain: { steps: 1000 }, finetune: { steps: 500 } },
      tracks: {
        nuscenes: {
          label: 'CenterPoint',
          cells: [{ arms: ['scratch', 'direct', 'projection', 'recurrent', 'forecasting'] }],
          settings: {
            data: {
              simulator: { seed: 0, columns: 720, train: { scenes: 64, frames: 5 }, val: { scenes: 50, frames: 2 } },
            },
            finetune: { detector: 'centerpoint' },
          },
        },
        once: {
          cells: [{ arms: ['scratch', 'direct', 'projection', 'recurrent', 'forecasting'] }],
          settings: { data: { pretrainSplit: 'train' } },
        },
      },
    },
    published,
    paper,
  },
});
