/** How long work will take, from how long like work has taken. */
import type { Attempt } from '../../db/ledger.ts';
import type { Slot } from '../../db/schema.ts';
import type { EventLog } from './event-log.ts';

/** Like work, from the closest match to the loosest. */
function kindsOf({ stage, track, arm, protocol }: Slot): string[] {
  return [JSON.stringify([stage, track, protocol ?? arm]), JSON.stringify([stage, track])];
}

export class Durations {
  readonly #tallies = new Map<string, { seconds: number; count: number }>();

  add(slot: Slot, seconds: number | undefined): void {
    if (seconds === undefined) return;
    for (const kind of kindsOf(slot)) {
      const tally = this.#tallies.get(kind) ?? { seconds: 0, count: 0 };
      this.#tallies.set(kind, { seconds: tally.seconds + seconds, count: tally.count + 1 });
    }
  }

  /** Seconds, if anything like it has been timed. */
  of(slot: Slot): number | undefined {
    const tally = kindsOf(slot)
      .map((kind) => this.#tallies.get(kind))
      .find(Boolean);
    return tally && tally.seconds / tally.count;
  }
}

/** The length of a success that ran from start to end. */
export function secondsTaken({ outcome, resumesId }: Attempt): number | undefined {
  if (outcome?.status !== 'succeeded' || resumesId !== null || outcome.startedAt === null) return undefined;
  return (outcome.endedAt - outcome.startedAt) / 1000;
}

/** From a running trainer's own pace: the seconds that all of its steps take, and those that are left. */
export function paceOf({ progress }: EventLog): { total: number; left: number } | undefined {
  if (!progress?.last.steps || progress.last.step <= progress.first.step) return undefined;
  const { first, last } = progress;
  const [steps, perStep] = [progress.last.steps, (last.time - first.time) / (last.step - first.step)];
  return { total: steps * perStep, left: Math.max(0, steps - last.step) * perStep };
}

/** The wall-clock seconds that pieces of work of these lengths take on `workers`; unknown if any length is. */
export function wallSeconds(lengths: readonly (number | undefined)[], workers: number): number | undefined {
  let [total, longest] = [0, 0];
  for (const length of lengths) {
    if (length === undefined) return undefined;
    [total, longest] = [total + length, Math.max(longest, length)];
  }
  return Math.max(total / workers, longest);
}
