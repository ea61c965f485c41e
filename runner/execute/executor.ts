import type { Attempt } from '../../db/ledger.ts';
import type { Invocation } from '../../db/schema.ts';
import type { Device } from '../device.ts';
import type { Task } from '../study/plan.ts';
import type { EventLog } from './event-log.ts';
import type { Home } from './home.ts';

export interface ExecutorOptions {
  home: Home;
  tasks: readonly Task[];
  device: Device;
  workers?: number;
  /** This runner's. */
  token: string;
  signal: AbortSignal;
}

/** Where executions run. The scheduler decides what runs, and when. */
export interface Executor {
  name: Invocation['executor'];
  /** About how many executions are under way at once. */
  workers: number;
  hasRoomFor(task: Task): boolean;
  /** Whether a fine-tuning may be started now, to wait for this pre-training's checkpoint. */
  canQueueBehind(pretraining: Attempt): boolean;
  gpusFor(task: Task): string[];
  /** Resolves when the executor has no more to do for the execution. */
  start(attempt: Attempt, task: Task, events: EventLog): Promise<void>;
}
