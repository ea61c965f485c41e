import { defineStudy, scheduleLadder } from 'study-ladder';
import { forecastTrainer, motionScenarios, suppliedWeights, viewsPretrainer } from 'study-ladder/motion';
import { paper } from './paper.ts';
import { published } from './published.ts';

const DEGREE = Math.PI / 180;
const optimiser = { batchSize: 16, weightDecay: 0.01, warmup: 0.1, beta1: [0.9, 0.9] };
const lower = (label: string, decimals = 2) => ({ label, decimals, better: 'lower' as const });

// Put a timm ViT-L/16 here to run the ImageNet arm of the paper profile.
const imagenet = suppliedWeights(new URL('imagenet.safetensors', import.meta.url));

const protocols = {
  standard: { label: 'all the labels' },
  'some-labels': { label: '30% of the labels', settings: { labelledTracks: '30%' } },
  'few-labels': { label: '10% of the labels', settings: { labelledTracks: '10%' } },
  ...scheduleLadder,
};
const track = {
  source: motionScenarios,
  trainers: { pretrain: viewsPretrainer, finetune: forecastTrainer },
  protocols,
  metrics: {
    minADE: { ...lower('minADE (m)'), effect: 0.1 },
    minFDE: { ...lower('minFDE (m)'), effect: 0.2 },
    missRate: lower('miss rate', 3),
    brierMinFDE: lower('brier-minFDE'),
    'shuffled/minADE': lower('minADE with another map (m)'),
    'constant/minADE': lower('minADE of constant velocity (m)'),
  },
  checkpointMetrics: {
    onDiagonal: { label: 'mean correlation of a dimension between views' },
    offDiagonal: lower('root mean square correlation between different dimensions'),
  },
};

export default defineStudy({
  title: 'Does redundancy reduction on maps help forecasting?',
  question:
    'Road Barlow Twins and RedMotion pre-train a trajectory forecaster on two views of its map. How large is the gain, with an interval?',

  factors: {
    objective: { label: 'the objective', settings: ['objective'] },
    augmentation: { label: 'the augmentation', settings: ['augmentation'] },
    start: { label: 'the first weights', settings: ['start'] },
  },
  arms: {
    simclr: {
      label: 'SimCLR',
      description: 'Each view of a map must pick out the other from all the maps of its batch.',
      settings: { objective: 'simclr' },
    },
    barlow: {
      label: 'Road Barlow Twins',
      description:
        'The same views, but the two embeddings must agree dimension by dimension, and no dimension repeat another.',
    },
    'barlow-image': {
      label: 'Image augmentation',
      description:
        'Barlow Twins with the views made for photographs: mirrored, blurred, tightly cropped and turned further.',
      settings: { augmentation: { rotation: 45 * DEGREE, minArea: 0.08, flip: 0.5, blur: 0.5 } },
    },
    tmcl: {
      label: 'Trajectory-map contrast',
      description: 'A map must pick out the past of its own agents. It trains both of DualMotionViT’s encoders.',
      settings: { objective: 'tmcl' },
    },
    tokens: {
      label: 'Token-set objective',
      description: 'RedMotion’s own: Barlow Twins on the descriptors of two views of the road tokens.',
      settings: { objective: 'tokens' },
    },
    ...(imagenet && {
      imagenet: {
        label: 'From ImageNet',
        description: 'Road Barlow Twins, started from ImageNet weights.',
        settings: { start: imagenet },
      },
    }),
  },
  ladder: ['simclr', 'barlow'],
  sideEdges: [
    ['barlow', 'barlow-image'],
    ['barlow', 'tmcl'],
    ...(imagenet ? [['barlow', 'imagenet'] as [string, string]] : []),
  ],
  primary: [
    { track: 'vit', pairs: [['barlow', 'scratch']] },
    { track: 'dual', pairs: [['barlow', 'scratch']] },
    { track: 'redmotion', pairs: [['tokens', 'scratch']] },
  ],

  settings: {
    data: { reach: 80 },
    shared: {
      raster: { size: 48, pixelsPerMetre: 0.5, steps: 3, stride: 5 },
      vit: { patch: 8, width: 48, depth: 2, heads: 3 },
      road: { tokens: 80, block: 16, spacing: 10, reach: 70, agentReach: 25 },
      red: { width: 32, heads: 2, descriptors: 8, layers: 1, feedForward: 64, dropout: 0 },
    },
    pretrain: {
      ...{ ...optimiser, batchSize: 32, learningRate: 1e-3, clipNorm: 1e6 },
      objective: 'barlow',
      augmentation: { rotation: 10 * DEGREE, minArea: 0.6, flip: 0, blur: 0, jitter: 0.8, grey: 0.2, shift: 1 },
      projector: { hidden: 128, width: 32 },
      // The papers' 0.005 is for 2,048 dimensions. At 32 it lets them all become one.
      redundancyWeight: 0.05,
      temperature: 0.07,
      start: null,
    },
    finetune: {
      ...{ ...optimiser, learningRate: 3e-3, clipNorm: 1e3 },
      labelledTracks: '100%',
      modes: 6,
      metresPerUnit: 5,
      fusion: { layers: 1, width: 48, heads: 3, dropout: 0 },
      usesPast: true,
    },
  },

  tracks: {
    vit: { ...track, label: 'MotionViT', settings: { shared: { model: 'vit' } } },
    dual: { ...track, label: 'DualMotionViT', settings: { shared: { model: 'dual' } } },
    redmotion: {
      ...track,
      label: 'RedMotion',
      protocols: { ...protocols, 'no-past': { label: 'no past trajectory', settings: { usesPast: false } } },
      settings: { shared: { model: 'redmotion' } },
    },
    'vit-small': { ...track, label: 'MotionViT, ViT-S/16', settings: { shared: { model: 'vit' } } },
  },

  profiles: {
    // Every arm on one model that it suits, in about three minutes on two cores.
    quick: {
      checkpoints: [400],
      seeds: [{ pretrain: 0, finetune: [1, 2] }],
      settings: {
        data: { simulator: { seed: 0, train: 2000, val: 400 } },
        pretrain: { steps: 400 },
        finetune: { steps: 1000 },
      },
      tracks: {
        vit: { cells: [{ arms: ['scratch', 'simclr', 'barlow', 'barlow-image'] }] },
        dual: { cells: [{ arms: ['scratch', 'barlow', 'tmcl'] }] },
        redmotion: { cells: [{ arms: ['scratch', 'tokens'] }, { protocols: ['no-past'], arms: ['scratch'] }] },
        'vit-small': { cells: [] },
      },
    },
    published,
    paper: paper(imagenet !== null),
  },
});
