import { UserError } from '../../common/errors.ts';
import type { Job } from '../execute/contract.ts';
import { type Reporter, runTrainer } from '../execute/trainer-process.ts';

type Load = () => Promise<(job: never, report: Reporter) => Promise<void>>;

/** Runs the trainer that this process's argument names, loading no other. */
export function runNamed<Name extends string>(
  revisions: Record<Name, string>,
  trainers: Record<Name, Load>,
): Promise<void> {
  const name = process.argv[2] as Name;
  return runTrainer<Job>(async (job, report) => {
    if (job.revision !== revisions[name])
      throw new UserError(
        `The trainer changed from ${job.revision} to ${revisions[name]} after this job was planned.`,
        'Run again.',
      );
    return (await trainers[name]())(job as never, report);
  });
}
