/** Executions as Slurm jobs. A job belongs to no runner: whichever one next looks at the queue collects its result. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeAtomically } from '../../common/files.ts';
import type { Attempt } from '../../db/ledger.ts';
import { LOG_FILE } from './contract.ts';
import type { Executor, ExecutorOptions } from './executor.ts';
import { gpusNeeded } from './gpus.ts';
import type { Home } from './home.ts';
import { type Fault, readEnding } from './launch.ts';
import { liveRunner } from './presence.ts';
import { settleAbandoned } from './settle.ts';
import { cancelJobs, type QueuedJob, queuedJobs, resourceFlags, shellWord, submit } from './slurm-client.ts';
import { typeScriptCommand } from './typescript-command.ts';
import { lastWords } from './verdict.ts';

const DEFAULT_QUEUE_CAP = 50;
const SCRIPT_FILE = 'job.sh';
const JOB_ID_FILE = 'slurm-job';

/** Slurm's final states, and what each means for an execution that did not succeed. */
const FINAL_STATES: Record<string, Fault | undefined> = {
  COMPLETED: undefined,
  FAILED: undefined,
  CANCELLED: { status: 'cancelled', cause: 'Its Slurm job was cancelled.' },
  TIMEOUT: { status: 'failed', cause: "It ran past its Slurm job's time limit." },
  DEADLINE: { status: 'failed', cause: 'Its Slurm job missed its deadline.' },
  OUT_OF_MEMORY: { status: 'failed', cause: 'Its Slurm job ran out of memory. Raise "memory" in its resources.' },
  PREEMPTED: { status: 'lost', cause: 'Its Slurm job was pre-empted and not requeued.' },
  NODE_FAIL: { status: 'lost', cause: 'Its Slurm node failed.' },
  BOOT_FAIL: { status: 'lost', cause: 'Its Slurm node did not start.' },
};

export function slurmExecutor({ home, tasks, device, workers = DEFAULT_QUEUE_CAP }: ExecutorOptions): Executor {
  // A partition that does not exist should stop the command, not fail a thousand executions.
  for (const task of new Map(tasks.map((each) => [each.setup, each])).values()) {
    submit(['--test-only', ...resourceFlags(task.setup.resources, gpusNeeded(task, device))], '#!/bin/sh\n');
  }
  return {
    name: 'slurm',
    workers,
    hasRoomFor: () => slurmAttempts(home).length < workers,
    canQueueBehind: (pretraining) => jobIdIn(home.folderOf(pretraining)) !== undefined,
    gpusFor: () => [],
    async start(_, task, events) {
      const { folder, launch } = events;
      const command = [...typeScriptCommand(new URL('slurm-job.ts', import.meta.url)), folder];
      const script = [
        '#!/bin/bash',
        // Slurm's own --output would read a % in the path as a pattern.
        `exec >>${shellWord(join(folder, LOG_FILE))} 2>&1`,
        'set -e',
        `cd ${shellWord(launch.studyFolder)}`,
        ...(task.setup.resources.setup ?? []),
        `exec ${command.map(shellWord).join(' ')}`,
        '',
      ].join('\n');
      const flags = [
        `--job-name=${jobName(folder)}`,
        '--output=/dev/null',
        '--requeue',
        ...resourceFlags(task.setup.resources, gpusNeeded(task, device)),
        ...(launch.awaits
          ? [`--dependency=afterok:${jobIdIn(launch.awaits.folder)}`, '--kill-on-invalid-dep=yes']
          : []),
      ];
      writeAtomically(join(folder, SCRIPT_FILE), script);
      // If sbatch fails, the run stops. It may have queued the job all the same, which a later command finds by name.
      writeAtomically(join(folder, JOB_ID_FILE), submit(flags, script));
    },
  };
}

/** Settles the executions whose job has ended. If Slurm does not answer it throws, and nothing is taken for lost. */
export function collectSlurm(home: Home): void {
  // Read before the queue is: a job submitted in between would otherwise seem to have vanished.
  const submitted = slurmAttempts(home).filter(
    (attempt) => !liveRunner(home.path, attempt.invocation.token) || jobIdIn(home.folderOf(attempt)) !== undefined,
  );
  if (submitted.length === 0) return;
  const queue = queuedJobs(ownersOf(submitted));
  for (const attempt of submitted) {
    const folder = home.folderOf(attempt);
    const job = queue.get(jobName(folder));
    if (job && !Object.hasOwn(FINAL_STATES, job.state)) {
      if (jobIdIn(folder) === undefined) writeAtomically(join(folder, JOB_ID_FILE), job.id);
      continue;
    }
    // A network file system can show a finished job's files late.
    if (job?.state === 'COMPLETED' && !readEnding(folder)) continue;
    const ifUnended: Fault = job
      ? { status: 'failed', cause: `Its Slurm job failed before the trainer could end. ${lastWords(folder)}`.trim() }
      : { status: 'lost', cause: 'Slurm no longer knows its job, and it left no exit file.' };
    settleAbandoned(home, attempt, ifUnended, job && faultOfJob(job));
  }
}

export function cancelSlurm(home: Home, attempts: readonly Attempt[]): void {
  const names = slurmAttempts(home)
    .filter((attempt) => attempts.includes(attempt))
    .map((attempt) => jobName(home.folderOf(attempt)));
  if (names.length === 0) return;
  const queue = queuedJobs(ownersOf(attempts));
  cancelJobs(names.flatMap((name) => queue.get(name)?.id ?? []));
}

/** A colleague may be looking at a shared home, so the queue is asked for the jobs of those who submitted them. */
function ownersOf(attempts: readonly Attempt[]): string[] {
  return [...new Set(attempts.map(({ invocation }) => invocation.user))];
}

function faultOfJob({ state, reason }: QueuedJob): Fault | undefined {
  if (state !== 'CANCELLED' || !reason.startsWith('Dependency')) return FINAL_STATES[state];
  return { status: 'cancelled', cause: 'Its Slurm job was cancelled while it waited for its pre-training.' };
}

function slurmAttempts({ ledger }: Home): Attempt[] {
  return [...ledger.running].filter(({ invocation }) => invocation.executor === 'slurm');
}

/** Jobs are found by name, which is known even if the runner died before it could note the id. */
function jobName(folder: string): string {
  return `ladder-${basename(folder)}`;
}

function jobIdIn(folder: string): string | undefined {
  const file = join(folder, JOB_ID_FILE);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
