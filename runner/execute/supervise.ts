/** Runs one trainer to its end. The local executor does this in the runner; a Slurm job does it on its node. */
import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Socket } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { formatDuration } from '../../common/words.ts';
import { requireUnchanged } from '../study/revision.ts';
import { JOB_FILE, LOG_FILE } from './contract.ts';
import type { EventLog } from './event-log.ts';
import { type Ending, type Fault, writeEnding } from './launch.ts';
import { memoryOfTree, orNothing } from './processes.ts';

const WRAPPER = fileURLToPath(new URL('wrapper.sh', import.meta.url));
const WATCH_MS = 100;

/** Resolves when the trainer and all that it started are gone. Aborting `signal` cancels it, with the reason as cause. */
export async function supervise(events: EventLog, signal: AbortSignal): Promise<Ending> {
  const startedAt = Date.now();
  const outcome = await runWrapped(events, signal).catch((error: unknown) => ({
    code: null,
    fault: { status: 'failed', cause: `The trainer was not started. ${messageOf(error)}` } satisfies Fault,
  }));
  const ending = { ...outcome, startedAt, endedAt: Date.now(), host: hostname() };
  // On a full disk the caller still has the ending to record.
  orNothing(() => writeEnding(events.folder, ending));
  return ending;
}

async function runWrapped(
  events: EventLog,
  signal: AbortSignal,
): Promise<Pick<Ending, 'code' | 'fault' | 'peakMemory'>> {
  const { folder, launch } = events;
  const { job, command, files, studyFolder, minutes } = launch;
  requireUnchanged({ command, files }, job.revision, studyFolder);
  writeAtomically(join(folder, JOB_FILE), JSON.stringify(job, null, 2));

  const log = openSync(join(folder, LOG_FILE), 'a');
  const wrapper = spawn('sh', [WRAPPER, folder, ...command], {
    cwd: studyFolder,
    env: job.gpus.length > 0 ? { ...process.env, CUDA_VISIBLE_DEVICES: job.gpus.join(',') } : process.env,
    stdio: ['ignore', log, log, 'pipe'],
    detached: true,
  });
  closeSync(log);
  const socket = wrapper.stdio[3] as Socket;
  let said = '';
  socket.on('data', (data) => (said += data)).on('error', () => {});
  // If only the shell was killed, its watchdog still has the trainer to end.
  wrapper.on('exit', () => socket.end());

  let fault: Fault | undefined;
  let peakMemory = 0;
  const stop = (why: Fault): void => {
    fault ??= why;
    socket.end();
  };
  const cancel = (): void => stop({ status: 'cancelled', cause: String(signal.reason) });
  signal.addEventListener('abort', cancel);
  const started = performance.now();
  const watch = setInterval(() => {
    peakMemory = Math.max(peakMemory, memoryOfTree(wrapper.pid ?? 0));
    const reported = events.read().fault;
    if (reported) stop(reported);
    if (minutes !== undefined && performance.now() - started > minutes * 60_000) {
      stop({ status: 'failed', cause: `It ran past its time limit of ${formatDuration(minutes * 60)}.` });
    }
  }, WATCH_MS);

  try {
    await new Promise((resolve, reject) => wrapper.on('close', resolve).on('error', reject));
  } finally {
    clearInterval(watch);
    signal.removeEventListener('abort', cancel);
  }
  // A trainer that had ended by itself when the stop arrived keeps its own ending.
  return { ...(said ? { code: Number(said) } : { code: null, fault }), peakMemory: peakMemory || undefined };
}
