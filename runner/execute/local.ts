import { availableParallelism } from 'node:os';
import { max, median, sum } from 'd3-array';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import type { Task } from '../study/plan.ts';
import type { Executor, ExecutorOptions } from './executor.ts';
import { leastBusy, visibleGpus } from './gpus.ts';
import type { Home } from './home.ts';
import { liveRunner } from './presence.ts';
import { settle, settleAbandoned } from './settle.ts';
import { supervise } from './supervise.ts';

/** Small executions leave most of a GPU idle, so this many share one. WebGPU has only the one that ONNX Runtime picks. */
export const WORKERS_PER_GPU = 4;

export function localExecutor({ home, tasks, device, workers, token, signal }: ExecutorOptions): Executor {
  const gpusEach = max(tasks, ({ setup }) => setup.resources.gpus) ?? 0;
  const gpus = gpusEach > 0 || device === 'cuda' ? visibleGpus() : [];
  if (gpusEach > gpus.length) {
    throw new UserError(
      `A stage asks for ${counted(gpusEach, 'GPU')}, but this machine shows ${gpus.length}.`,
      'Lower "gpus" in its resources, list the GPUs in CUDA_VISIBLE_DEVICES, or use --executor slurm.',
    );
  }
  const cores = availableParallelism();
  const cap = device === 'cpu' ? cores : WORKERS_PER_GPU * (device === 'cuda' ? Math.max(1, gpus.length) : 1);
  const needOf = ({ setup: { resources } }: Task) => ({ cpus: resources.cpus ?? 1, gpus: resources.gpus ?? 0 });
  const cpusByIdentity = new Map(tasks.map((task) => [task.slot.identity, needOf(task).cpus]));
  const atOnce = ({ cpus, gpus: wanted }: ReturnType<typeof needOf>): number =>
    Math.max(1, Math.floor(Math.min(cap, cores / cpus, wanted ? gpus.length / wanted : cap)));
  return {
    name: 'local',
    workers: workers ?? Math.round(median(tasks, (task) => atOnce(needOf(task))) ?? 1),
    hasRoomFor(task) {
      const running = [...home.ledger.running];
      const own = running.filter(({ invocation }) => invocation.token === token);
      if (workers !== undefined) return own.length < workers;
      // Cores are each runner's own to fill, but a GPU that any runner is using is taken.
      const [need, busy] = [needOf(task), new Set(running.flatMap((attempt) => attempt.gpus))];
      const hasCores =
        own.length === 0 ||
        (own.length < cap && sum(own, ({ identity }) => cpusByIdentity.get(identity)) + need.cpus <= cores);
      return hasCores && gpus.filter((gpu) => !busy.has(gpu)).length >= need.gpus;
    },
    canQueueBehind: () => false,
    gpusFor: (task) =>
      leastBusy(
        gpus,
        [...home.ledger.running].flatMap((attempt) => attempt.gpus),
        task.setup.resources.gpus ?? Number(device === 'cuda'),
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
