/** The process that the built-in motion trainers run in. Its argument says which. */
import { runNamed } from '../training/dispatch.ts';
import { REVISIONS } from './revisions.ts';

await runNamed(REVISIONS, {
  views: async () => (await import('./pretrain/train.ts')).pretrain,
  forecaster: async () => (await import('./forecast/train.ts')).finetune,
});
