/** The process that the built-in LiDAR trainers and probes run in. Its argument says which. */
import { runNamed } from '../training/dispatch.ts';
import { REVISIONS } from './revisions.ts';

await runNamed(REVISIONS, {
  rendering: async () => (await import('./pretrain/train.ts')).pretrain,
  detector: async () => (await import('./detect/train.ts')).finetune,
  audit: async () => (await import('./probes/audit.ts')).audit,
  cost: async () => (await import('./probes/cost.ts')).cost,
  representation: async () => (await import('./probes/representation.ts')).representation,
  pictures: async () => (await import('./probes/pictures.ts')).pictures,
});
