import { setImmediate } from 'node:timers/promises';
import type { Attempt } from '../../db/ledger.ts';
import { requireUnchanged } from '../study/revision.ts';
import { describeStart, type RunContext, sourceFor } from './begin.ts';
import type { Due } from './due.ts';
import { EventLog } from './event-log.ts';
import { type Launch, writeLaunch } from './launch.ts';
import { recoverLocal } from './local.ts';
import { orNothing } from './processes.ts';
import { eventsOf, recordCheckpoints } from './settle.ts';
import { collectSlurm } from './slurm.ts';

const TICK_MS = 100;
/** The queue is asked often at first, and ever more seldom: the controller serves a whole cluster. */
const SLURM_POLL_MS = { least: 500, most: 30_000, shareOfElapsed: 0.02 };

/** Where one due task stands. Its counts and the task's successes add up to what is wanted. */
export interface Standing {
  running: Attempt[];
  /** Those that went wrong during this run. They are not tried again in it. */
  failed: Attempt[];
  unstarted: number;
}

/** Starts due tasks as workers and checkpoints allow, beside any other runners, until nothing more can be done. */
export class Scheduler {
  readonly #context: RunContext;
  readonly #pending: Set<Due>;
  readonly #byIdentity: Map<string, Due>;
  readonly #endedBefore: Set<Attempt>;
  readonly #events = new Map<Attempt, EventLog>();
  readonly #underWay = new Set<Promise<void>>();
  readonly #began = performance.now();
  #nextSlurmPoll = 0;
  #error: unknown;
  /** An execution ended during this round, so what the round found may be out of date. */
  #isStirred = false;
  #wake = (): void => {};

  constructor(
    context: RunContext,
    readonly due: readonly Due[],
  ) {
    this.#context = context;
    this.#pending = new Set(due);
    this.#byIdentity = new Map(due.map((each) => [each.task.slot.identity, each]));
    this.#endedBefore = new Set(context.home.ledger.all.filter(({ outcome }) => outcome));
  }

  /** After an error or an abort it starts nothing more, but still records the ends of its own executions. */
  async run(signal: AbortSignal, onTick: () => void): Promise<void> {
    for (;;) {
      this.#isStirred = false;
      const mayStart = !signal.aborted && this.#error === undefined;
      let isWaiting = false;
      try {
        this.#catchUp();
        isWaiting = mayStart && (await this.#fillWorkers(signal));
      } catch (error) {
        this.#error ??= error;
      }
      onTick();
      if (this.#isStirred) continue;
      if (this.#underWay.size === 0 && !isWaiting && !(mayStart && this.running().length > 0)) break;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, TICK_MS);
        this.#wake = () => resolve(clearTimeout(timer));
      });
    }
    if (this.#error !== undefined) throw this.#error;
  }

  /** The executions of due tasks that are under way, whoever started them. */
  running(): { attempt: Attempt; due: Due; events?: EventLog }[] {
    return [...this.#context.home.ledger.running].flatMap((attempt) => {
      const due = this.#byIdentity.get(attempt.identity);
      return due ? { attempt, due, events: this.#events.get(attempt) } : [];
    });
  }

  standingOf({ task, wanted }: Due): Standing {
    const { home, invocation } = this.#context;
    const attempts = home.ledger.attemptsAt(task.slot.identity);
    const running = attempts.filter(({ outcome }) => !outcome);
    const failed = attempts.filter((attempt) => {
      const status = home.ledger.statusOf(attempt);
      if (status === 'running' || status === 'succeeded' || this.#endedBefore.has(attempt)) return false;
      // Work that another local runner dropped, by being stopped or killed, is taken over.
      const wasDropped = ['cancelled', 'lost'].includes(status) && attempt.invocation.executor === 'local';
      return !wasDropped || attempt.invocationId === invocation.id;
    });
    const succeeded = home.ledger.successesAt(task.slot.identity).length;
    return { running, failed, unstarted: Math.max(0, wanted - succeeded - running.length - failed.length) };
  }

  #catchUp(): void {
    const { home, invocation } = this.#context;
    home.ledger.refresh();
    recoverLocal(home);
    if (performance.now() >= this.#nextSlurmPoll) {
      // A controller that does not answer is asked again later.
      orNothing(() => collectSlurm(home));
      const { least, most, shareOfElapsed } = SLURM_POLL_MS;
      this.#nextSlurmPoll =
        performance.now() + Math.min(most, least + shareOfElapsed * (performance.now() - this.#began));
    }

    for (const attempt of this.#events.keys()) if (attempt.outcome) this.#events.delete(attempt);
    for (const { attempt, events = eventsOf(home, attempt) } of this.running()) {
      if (!events) continue;
      this.#events.set(attempt, events.read());
      if (attempt.invocationId === invocation.id && invocation.executor === 'local')
        recordCheckpoints(home, attempt, events);
    }
  }

  /** Returns whether a task is ready and waits only for room. None may overtake it, or a large one would wait for ever. */
  async #fillWorkers(signal: AbortSignal): Promise<boolean> {
    for (const due of this.#pending) {
      while (this.#canStart(due)) {
        if (!this.#context.executor.hasRoomFor(due.task)) return true;
        this.#start(due);
        // Lets a failed start, or a Ctrl-C during a long round of submissions, be seen.
        await setImmediate();
        if (this.#error !== undefined || signal.aborted) return false;
      }
      const { running, unstarted } = this.standingOf(due);
      if (running.length + unstarted === 0) this.#pending.delete(due);
    }
    return false;
  }

  #canStart(due: Due): boolean {
    return this.standingOf(due).unstarted > 0 && (!due.task.parent || sourceFor(this.#context, due.task) !== undefined);
  }

  #start(due: Due): void {
    const { home, executor, studyFolder } = this.#context;
    home.requireRoom();
    requireUnchanged(due.task.setup.trainer, due.task.setup.revision, studyFolder);
    let launch: Launch | undefined;
    const attempt = home.ledger.claim(() => {
      // Asked again under the lock: another runner may just have taken the task, or the GPU.
      if (!this.#canStart(due) || !executor.hasRoomFor(due.task)) return undefined;
      const start = describeStart(this.#context, due.task);
      launch = start.launch;
      return start.execution;
    });
    if (!attempt || !launch) return;

    const events = new EventLog(home.folderOf(attempt), launch);
    writeLaunch(events.folder, launch);
    this.#events.set(attempt, events);
    const work = executor
      .start(attempt, due.task, events)
      .catch((error: unknown) => {
        this.#error ??= error;
      })
      .finally(() => {
        this.#underWay.delete(work);
        this.#isStirred = true;
        this.#wake();
      });
    this.#underWay.add(work);
  }
}
