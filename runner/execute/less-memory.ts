import type { Job } from './contract.ts';

interface Sized {
  batchSize?: unknown;
  rays?: { count?: unknown };
}

/** What to change so that a job fits in memory. */
export function lessMemory(job: Job): string {
  const { batchSize, rays } = ((job.stage === 'probe' ? job.arm : job.settings) ?? {}) as Sized;
  const fewer = 'run fewer at once with --workers';
  if (typeof batchSize === 'number' && batchSize > 1)
    return `Lower the setting "batchSize" from ${batchSize}, or ${fewer}.`;
  if (typeof rays?.count === 'number') return `Lower the setting "rays.count" from ${rays.count}, or ${fewer}.`;
  return `Make the model or its input smaller, or ${fewer}.`;
}
