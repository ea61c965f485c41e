/** The published sizes, for Waymo or Argoverse 2 given with --data. docs/motion.md says which figures are chosen here. */
import type { ProfileDefinition } from 'study-ladder';

const VIT_SIZES = {
  S: { patch: 16, width: 384, depth: 12, heads: 6 },
  B: { patch: 16, width: 768, depth: 12, heads: 12 },
  L: { patch: 16, width: 1024, depth: 24, heads: 16 },
};
const FRACTIONS = ['standard', 'some-labels', 'few-labels'];
const optimiser = { batchSize: 128, globalBatch: 512, learningRate: 1e-4, warmup: 0, beta2: 0.999, clipNorm: 1e9 };

export function paper(hasImageNet: boolean): ProfileDefinition {
  const rasterArms = ['scratch', 'simclr', 'barlow'];
  return {
    checkpointUnit: 'epoch',
    checkpoints: [20],
    seeds: [0, 1, 2].map((pretrain) => ({ pretrain, finetune: [10 * pretrain + 1] })),
    settings: {
      data: { reach: 130 },
      shared: {
        raster: { size: 224, pixelsPerMetre: 1.3125, steps: 11, stride: 1 },
        road: { tokens: 1200, spacing: 4.5, reach: 50 },
        red: { width: 128, heads: 8, descriptors: 100, layers: 6, feedForward: 1024, dropout: 0.1 },
      },
      pretrain: { ...optimiser, epochs: 20, projector: { hidden: 4096, width: 2048 }, redundancyWeight: 0.005 },
      finetune: {
        ...optimiser,
        epochs: 20,
        metresPerUnit: 1,
        fusion: { layers: 2, width: 1024, heads: 8, dropout: 0.2 },
      },
    },
    tracks: {
      vit: {
        cells: [{ protocols: FRACTIONS, arms: [...rasterArms, 'barlow-image', ...(hasImageNet ? ['imagenet'] : [])] }],
        // Two views of 128 maps would not fit 80 GB in float32.
        settings: { shared: { vit: VIT_SIZES.L }, pretrain: { batchSize: 64 } },
      },
      'vit-small': { cells: [{ protocols: FRACTIONS, arms: rasterArms }], settings: { shared: { vit: VIT_SIZES.S } } },
      dual: {
        cells: [{ protocols: FRACTIONS, arms: ['scratch', 'barlow', 'tmcl'] }],
        settings: { shared: { vit: VIT_SIZES.B } },
      },
      redmotion: {
        cells: [{ protocols: [...FRACTIONS, 'no-past'], arms: ['scratch', 'tokens'] }],
        settings: {
          pretrain: { batchSize: 32, globalBatch: 128, projector: { width: 512 } },
          finetune: { batchSize: 32, globalBatch: 128, fusion: { layers: 6, width: 128, dropout: 0.1 } },
        },
      },
    },
  };
}
