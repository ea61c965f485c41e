/** The process that the built-in LiDAR trainers run in. */

import { UserError } from '../../common/errors.ts';
import type { FinetuneJob, PretrainJob } from '../execute/contract.ts';
import { runTrainer } from '../execute/trainer-process.ts';
import { finetune } from './detect/train.ts';
import type { PreparedData } from './prepared.ts';
import { pretrain } from './pretrain/train.ts';
import { REVISIONS } from './revisions.ts';
import type { CenterPointSettings, PretrainSettings } from './settings.ts';

type LidarJob = PretrainJob<PretrainSettings, PreparedData> | FinetuneJob<CenterPointSettings, PreparedData>;

await runTrainer<LidarJob>((job, report) => {
  if (job.revision !== REVISIONS[job.stage]) {
    throw new UserError(
      `The trainer changed from ${job.revision} to ${REVISIONS[job.stage]} after this job was planned.`,
      'Run again.',
    );
  }
  return job.stage === 'pretrain' ? pretrain(job, report) : finetune(job, report);
});
