/** The process that the built-in LiDAR trainers and probes run in. Its argument says which. */
import { UserError } from '../../common/errors.ts';
import type { Job } from '../execute/contract.ts';
import { type Reporter, runTrainer } from '../execute/trainer-process.ts';
import { REVISIONS, type TrainerName } from './revisions.ts';

const TRAINERS: Record<TrainerName, () => Promise<(job: never, report: Reporter) => Promise<void>>> = {
  rendering: async () => (await import('./pretrain/train.ts')).pretrain,
  detector: async () => (await import('./detect/train.ts')).finetune,
  audit: async () => (await import('./probes/audit.ts')).audit,
  cost: async () => (await import('./probes/cost.ts')).cost,
  representation: async () => (await import('./probes/representation.ts')).representation,
  pictures: async () => (await import('./probes/pictures.ts')).pictures,
};

const name = process.argv[2] as TrainerName;

await runTrainer<Job>(async (job, report) => {
  if (job.revision !== REVISIONS[name])
    throw new UserError(
      `The trainer changed from ${job.revision} to ${REVISIONS[name]} after this job was planned.`,
      'Run again.',
    );
  return (await TRAINERS[name]())(job as never, report);
});
