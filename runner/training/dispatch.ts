import { messageOf, UserError } from '../../common/errors.ts';
import type { Job } from '../execute/contract.ts';
import { lessMemory } from '../execute/less-memory.ts';
import { type Reporter, runTrainer } from '../execute/trainer-process.ts';

type Load = () => Promise<(job: never, report: Reporter) => Promise<void>>;

/** How each device, and JavaScript itself, says that something did not fit. */
const OUT_OF_MEMORY =
  /Failed to allocate memory|bad_alloc|out.of.(device.|host.)?memory|Invalid Buffer|larger than the maximum|exceeds the max buffer|narrowing_error|allocation failed|Invalid typed array length/i;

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
    return (await trainers[name]())(job as never, report).catch((error: unknown) => {
      if (error instanceof UserError || !OUT_OF_MEMORY.test(messageOf(error))) throw error;
      console.error(messageOf(error));
      throw new UserError(
        `The ${job.device} device ran out of memory, or a buffer was larger than it allows.`,
        lessMemory(job),
      );
    });
  });
}
