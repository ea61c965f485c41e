/** Slurm's commands. Every value is an argument of its own, so none passes through a shell. */
import { spawnSync } from 'node:child_process';
import { UserError } from '../../common/errors.ts';
import type { Resources } from '../study/define.ts';

export interface QueuedJob {
  id: string;
  state: string;
  reason: string;
}

/** These users' jobs by name. Slurm forgets a job some minutes after it ends. */
export function queuedJobs(users: readonly string[]): Map<string, QueuedJob> {
  const lines = slurm('squeue', [
    `--user=${users.join(',')}`,
    '--all',
    '--noheader',
    '--states=all',
    '--format=%j|%i|%T|%r',
  ]).split('\n');
  return new Map(
    lines.map((line) => line.split('|')).map(([name, id, state, reason]) => [name, { id, state, reason }]),
  );
}

export function resourceFlags({ partition, account, cpus, memory, minutes }: Resources, gpus: number): string[] {
  const flags = {
    partition,
    account,
    'cpus-per-task': cpus,
    mem: memory,
    time: minutes && Math.ceil(minutes),
    gres: gpus > 0 ? `gpu:${gpus}` : undefined,
  };
  return [
    '--nodes=1',
    '--ntasks=1',
    ...Object.entries(flags).flatMap(([flag, value]) => (value ? `--${flag}=${value}` : [])),
  ];
}

/** Returns the job's id. */
export function submit(flags: readonly string[], script: string): string {
  return slurm('sbatch', ['--parsable', ...flags], script)
    .trim()
    .split(';')[0];
}

export function cancelJobs(ids: readonly string[]): void {
  if (ids.length > 0) slurm('scancel', ['--quiet', ...ids]);
}

/** One word of a shell script, whatever it holds. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function slurm(program: string, args: readonly string[], input = ''): string {
  // These would filter the listing, and a job that is filtered out looks lost.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(SQUEUE|SCANCEL)_/.test(name)));
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    input,
    env,
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return stdout;
  if (status === null && error)
    throw new UserError(
      `Cannot run ${program}: ${error.message}.`,
      "Use a machine that has Slurm's commands, such as the login node.",
    );
  throw new UserError(
    `${program} failed: ${stderr.trim()}`,
    'Check that Slurm is up and the "resources" in study.ts; if it limits your jobs, lower --workers.',
  );
}
