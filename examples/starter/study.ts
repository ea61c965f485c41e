import { dataFolder, defineStudy } from 'study-ladder';

// A stage is any command. Editing a file listed here makes its finished executions stale.
const trainer = { command: ['node', 'train.mjs'], files: ['train.mjs'] };

export default defineStudy({
  title: 'Does masking help an autoencoder?',
  question:
    'A linear encoder is pre-trained without labels, then fine-tuned on a dozen. Does hiding part of its input matter?',

  // Every setting in which two neighbouring arms differ must belong to a factor.
  factors: { mask: { label: 'masking', settings: ['mask'] } },
  arms: {
    plain: { label: 'Plain', description: 'Reconstructs its whole input.' },
    masked: { label: 'Masked', description: 'Reconstructs its input from half of it.', settings: { mask: 0.5 } },
  },
  ladder: ['plain', 'masked'],
  primary: [{ pairs: [['masked', 'plain']] }],

  settings: {
    pretrain: { mask: 0, steps: 4000, rate: 0.0005 },
    finetune: { labels: 12, steps: 300, rate: 0.02 },
  },
  tracks: {
    main: {
      label: 'Two classes',
      source: dataFolder({ name: 'noisy mixtures of four hidden causes', isSimulated: true }),
      trainers: { pretrain: trainer, finetune: trainer },
      metrics: { accuracy: { decimals: 1, effect: 2 } },
    },
  },
  profiles: {
    quick: {
      checkpoints: [250, 1000, 4000],
      // Each pre-training seed has fine-tuning seeds of its own.
      seeds: [
        { pretrain: 0, finetune: [10, 11] },
        { pretrain: 1, finetune: [12, 13] },
        { pretrain: 2, finetune: [14, 15] },
      ],
    },
  },
});
