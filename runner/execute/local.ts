import { availableParallelism } from 'node:os';
import { max } from 'd3-array';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import type { Executor, ExecutorOptions } from './executor.ts';
import { leastBusy, visibleGpus } from './gpus.ts';
import type { Home } from './home.ts';
import { liveRunner } from './presence.ts';
import { settle, settleAbandoned } from './settle.ts';
import { supervise } from './supervise.ts';

/** ONNX Runtime's Node binding cannot choose among GPUs, so WebGPU executions share the one that it picks. */
const WEBGPU_WORKERS = 4;

export function localExecutor({ home, tasks, device, workers, token, signal }: ExecutorOptions): Executor {
  const most = (resource: 'gpus' | 'cpus'): number => max(tasks, ({ setup }) => setup.resources[resource]) ?? 0;
  const gpusEach = most('gpus');
  const gpus = gpusEach > 0 ? visibleGpus() : [];
  if (gpusEach > gpus.length) {
    throw new UserError(
      `A stage asks for ${counted(gpusEach, 'GPU')}, but this machine shows ${gpus.length}.`,
      'Lower "gpus" in its resources, list the GPUs in CUDA_VISIBLE_DEVICES, or use --executor slurm.',
    );
  }
  const limits = [
    availableParallelism() / Math.max(1, most('cpus')),
    ...(gpusEach > 0 ? [gpus.length / gpusEach] : []),
    ...(device === 'webgpu' ? [WEBGPU_WORKERS] : []),
  ];
  return {
    name: 'local',
    workers: workers ?? Math.max(1, Math.floor(Math.min(...limits))),
    isOccupiedBy: ({ invocation }) => invocation.token === token,
    canQueueBehind: () => false,
    gpusFor: (task) =>
      leastBusy(
        gpus,
        [...home.ledger.running].flatMap((attempt) => attempt.gpus),
        task.setup.resources.gpus ?? 0,
      ),
    start: async (attempt, _, events) => settle(home, attempt, events, await supervise(events, signal)),
  };
}

/** Settles the local executions whose runner has died. Their trainers have ended with it, or are being ended. */
export function recoverLocal(home: Home): void {
  for (const attempt of [...home.ledger.running]) {
    if (attempt.invocation.executor !== 'local' || liveRunner(home.path, attempt.invocation.token)) continue;
    settleAbandoned(home, attempt, { status: 'lost', cause: 'Its runner was killed, or the machine went down.' });
  }
}
