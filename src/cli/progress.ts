/** What a run shows while it works: a line per execution that ends, and under them what is running and how long is left. */
import { formatDuration } from '../../common/words.ts';
import type { Design } from '../../db/design.ts';
import type { Attempt } from '../../db/ledger.ts';
import type { Slot } from '../../db/schema.ts';
import { type Durations, paceOf, secondsTaken, wallSeconds } from '../../runner/execute/estimate.ts';
import type { Home } from '../../runner/execute/home.ts';
import type { Scheduler } from '../../runner/execute/scheduler.ts';

/** A terminal is redrawn; a log file gets a line now and then. */
const REDRAW_MS = 500;
const LOG_LINE_MS = 30_000;
const MOST_SHOWN = 8;
const VERBS = { pretrain: 'pre-train', finetune: 'fine-tune', probe: 'probe' };

export function slotLabel({ tracks, checkpointUnit }: Design, slot: Slot): string {
  const isDefault = tracks.some(({ name, protocols }) => name === slot.track && protocols[0].name === slot.protocol);
  return [
    `${VERBS[slot.stage]} ${slot.arm}${slot.checkpoint === null ? '' : ` from ${checkpointUnit} ${slot.checkpoint}`}`,
    ...(tracks.filter(({ data }) => data).length > 1 ? [slot.track] : []),
    ...(slot.protocol && !isDefault ? [slot.protocol] : []),
    `seed ${slot.finetuneSeed ?? slot.pretrainSeed}`,
  ].join(', ');
}

export class Progress {
  readonly #out = process.stderr;
  readonly #slots: Map<string, Slot>;
  #drawnLines = 0;
  #drawnAt = performance.now();

  constructor(
    readonly home: Home,
    readonly design: Design,
    readonly scheduler: Scheduler,
    readonly durations: Durations,
    readonly workers: number,
  ) {
    this.#slots = new Map(scheduler.due.map(({ task }) => [task.slot.identity, task.slot]));
    home.ledger.onEnd = (attempt) => this.#announce(attempt);
  }

  tick(): void {
    if (performance.now() - this.#drawnAt < (this.#out.isTTY ? REDRAW_MS : LOG_LINE_MS)) return;
    this.#drawnAt = performance.now();
    if (!this.#out.isTTY) {
      this.#out.write(`${this.#summary()}\n`);
      return;
    }
    const running = this.scheduler
      .running()
      .slice(0, MOST_SHOWN)
      .map(({ due, events }) => {
        const last = events?.progress?.last;
        return `  ${slotLabel(this.design, due.task.slot)}: ${last ? `step ${last.step}${last.steps ? ` of ${last.steps}` : ''}` : 'waiting to start'}`;
      });
    const lines = [...running, this.#summary()].map((line) => `${line.slice(0, (this.#out.columns || 80) - 1)}\n`);
    this.clear();
    this.#out.write(lines.join(''));
    this.#drawnLines = lines.length;
  }

  clear(): void {
    if (this.#drawnLines === 0) return;
    this.#out.moveCursor(0, -this.#drawnLines);
    this.#out.clearScreenDown();
    this.#drawnLines = 0;
  }

  #announce(attempt: Attempt): void {
    const slot = this.#slots.get(attempt.identity);
    if (!slot) return;
    const seconds = secondsTaken(attempt);
    this.durations.add(slot, seconds);
    this.clear();
    const time = seconds === undefined ? '' : ` (${formatDuration(seconds)})`;
    this.#out.write(
      `${this.home.ledger.statusOf(attempt).padEnd(9)} ${String(attempt.id).padStart(4)}  ${slotLabel(this.design, slot)}${time}\n`,
    );
  }

  #summary(): string {
    const { scheduler, durations } = this;
    const running = scheduler
      .running()
      .map(({ due, events }) => ({ slot: due.task.slot, pace: events && paceOf(events) }));
    // Until one of its kind has ended, waiting work is judged by the pace of what is running.
    const lengthOf = (slot: Slot): number | undefined =>
      durations.of(slot) ?? running.find((other) => other.slot.stage === slot.stage)?.pace?.total;
    const waiting = scheduler.due.flatMap((due) =>
      Array<Slot>(scheduler.standingOf(due).unstarted).fill(due.task.slot),
    );
    const left = wallSeconds(
      [...running.map(({ slot, pace }) => pace?.left ?? lengthOf(slot)), ...waiting.map(lengthOf)],
      this.workers,
    );
    const total = scheduler.due.reduce((count, { missing }) => count + missing, 0);
    const time = left === undefined ? 'time left not known yet' : `about ${formatDuration(left)} left`;
    return `${total - running.length - waiting.length} of ${total} ended, ${running.length} running, ${time}`;
  }
}
