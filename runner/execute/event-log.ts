import { accessSync, closeSync, constants, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import JSON5 from 'json5';
import { messageOf, UserError } from '../../common/errors.ts';
import { validated } from '../../common/validate.ts';
import { counted } from '../../common/words.ts';
import type { FigureData } from '../../db/figure-data.ts';
import { QUOTING } from '../../db/redact.ts';
import type { Step } from '../../db/schema.ts';
import { EVENTS_FILE, type TrainerEvent, trainerEvent } from './contract.ts';
import type { Fault, Launch } from './launch.ts';
import { orNothing } from './processes.ts';

type Event<Name> = Extract<TrainerEvent, { event: Name }>;

/** A step every second for a month is a quarter of this. */
const MAX_BYTES = 2 ** 30;
const MAX_LINE_BYTES = 2 ** 20;
const MAX_FIGURES = 32;
const NEWLINE = 10;
const chunk = Buffer.allocUnsafe(MAX_LINE_BYTES);

/** What a trainer has reported so far, checked against what it was asked to do. Reading stops at the first fault. */
export class EventLog {
  /** By number; a resumed trainer may report some again. Files are relative to the folder. */
  readonly steps = new Map<number, Step>();
  readonly checkpoints = new Map<number, Event<'checkpoint'>>();
  readonly figures = new Map<string, FigureData>();
  readonly versions: Record<string, string> = {};
  progress?: { first: Event<'step'>; last: Event<'step'> };
  phases = 1;
  state?: string;
  result?: Record<string, number>;
  fault?: Fault;
  readonly #file: string;
  #offset = 0;
  #lines = 0;

  constructor(
    readonly folder: string,
    readonly launch: Launch,
  ) {
    this.#file = join(folder, EVENTS_FILE);
  }

  /** Reads the whole lines added since the last call. */
  read(): this {
    const size = this.#size();
    if (size > MAX_BYTES)
      this.fault ??= { status: 'failed', cause: `${EVENTS_FILE} is over 1 GiB. Report steps less often.` };
    if (size > this.#offset && !isReadableFile(this.#file))
      this.fault ??= { status: 'failed', cause: `The runner may not read ${EVENTS_FILE}.` };
    while (this.#offset < size && !this.fault) {
      const bytes = this.#unread();
      const end = bytes.lastIndexOf(NEWLINE) + 1;
      if (end === 0) {
        if (bytes.length === MAX_LINE_BYTES)
          this.fault = { status: 'failed', cause: `Line ${this.#lines + 1} of ${EVENTS_FILE} is over 1 MiB.` };
        break;
      }
      this.#offset += end;
      for (const line of bytes.toString('utf8', 0, end - 1).split('\n')) this.fault ??= this.#take(line);
    }
    return this;
  }

  /** Once the trainer has ended of its own accord, a last line with no newline is either whole or a fault. */
  readToEnd(): this {
    if (this.read().fault || this.#offset >= this.#size()) return this;
    const rest = this.#unread();
    this.#offset += rest.length;
    this.fault = this.#take(rest.toString('utf8'));
    return this;
  }

  /** Removes a line that a killed trainer left half written, before another appends to the file. */
  dropPartialLine(): void {
    if (!this.read().fault && this.#offset < this.#size()) truncateSync(this.#file, this.#offset);
  }

  #size(): number {
    return statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
  }

  #unread(): Buffer {
    const descriptor = openSync(this.#file, 'r');
    const length = readSync(descriptor, chunk, 0, chunk.length, this.#offset);
    closeSync(descriptor);
    return chunk.subarray(0, length);
  }

  #take(line: string): Fault | undefined {
    const place = `Line ${++this.#lines} of ${EVENTS_FILE}`;
    if (line.trim() === '') return undefined;
    try {
      return this.#apply(validated(trainerEvent, JSON5.parse(line), place, 'See docs/trainers.md.'), place);
    } catch (error) {
      if (error instanceof UserError) return { status: 'failed', cause: messageOf(error) };
      if (!(error instanceof SyntaxError)) throw error;
      return {
        status: 'failed',
        cause: `${place} is cut short or is not JSON. ${QUOTING} ${JSON.stringify(line.slice(0, 80))}`,
      };
    }
  }

  #apply(event: TrainerEvent, place: string): Fault | undefined {
    const numbers = 'values' in event ? event.values : 'metrics' in event ? event.metrics : {};
    const [name, value] = Object.entries(numbers).find(([, number]) => !Number.isFinite(number)) ?? [];
    if (name !== undefined) {
      return {
        status: 'diverged',
        cause: `"${name}" is ${value} ${event.event === 'step' ? `at step ${event.step}` : `in the ${event.event}`}.`,
      };
    }

    switch (event.event) {
      case 'setup':
        Object.assign(this.versions, event.versions);
        this.phases = event.phases ?? this.phases;
        return mismatchOf(event, this.launch);
      case 'step':
        this.steps.set(event.step, { step: event.step, time: Math.round(event.time * 1000), values: event.values });
        this.progress = { first: this.progress?.first ?? event, last: event };
        break;
      case 'checkpoint': {
        const file = this.#ownFile(event.file, place);
        const twin = [...this.checkpoints.values()].find(
          (other) => other.file === file && other.checkpoint !== event.checkpoint,
        );
        if (twin) {
          const cause = `Checkpoint ${event.checkpoint} overwrote checkpoint ${twin.checkpoint} in ${file}. Give each its own file.`;
          return { status: 'failed', cause, isVoid: true };
        }
        this.checkpoints.set(event.checkpoint, { ...event, file });
        break;
      }
      case 'state':
        // Not looked for now: a trainer may delete each state once it has saved the next.
        this.state = event.file;
        break;
      case 'figure':
        this.figures.set(event.name, event.data);
        if (this.figures.size > MAX_FIGURES)
          return { status: 'failed', cause: `The trainer reported over ${MAX_FIGURES} figures.` };
        break;
      case 'result':
        this.result = { ...this.result, ...event.metrics };
    }
    return undefined;
  }

  /** A file elsewhere could be overwritten by another execution. */
  #ownFile(given: string, place: string): string {
    const path = resolve(this.folder, given);
    const file = relative(this.folder, path);
    if (!file.startsWith('../') && !isAbsolute(file) && isReadableFile(path)) return file;
    throw new UserError(
      `${place} names ${given}, which is not a readable file in the execution's folder.`,
      'Save it there before reporting it.',
    );
  }
}

/** A trainer in a container may write files that belong to another user. */
function isReadableFile(path: string): boolean {
  return orNothing(() => accessSync(path, constants.R_OK) ?? statSync(path).isFile()) ?? false;
}

function mismatchOf({ seed, loaded }: Event<'setup'>, { job, owes }: Launch): Fault | undefined {
  const mismatch = (cause: string): Fault => ({ status: 'failed', cause, isVoid: true });
  const asked = job.stage === 'finetune' ? job.seeds.finetune : job.seeds.pretrain;
  if (seed !== undefined && seed !== asked)
    return mismatch(`The trainer used seed ${seed}, but its job asks for ${asked}.`);
  if (!loaded || job.stage !== 'finetune') return undefined;

  if (job.checkpoint === null)
    return loaded.length > 0
      ? mismatch(`Scratch loaded ${counted(loaded.length, 'tensor')}, such as ${loaded[0]}.`)
      : undefined;
  if (loaded.length === 0) return mismatch('The trainer loaded no tensor from its checkpoint.');
  if (!owes.tensors) return undefined;
  const [wanted, taken] = [new Set(owes.tensors), new Set(loaded)];
  const skipped = owes.tensors.filter((name) => !taken.has(name));
  if (skipped.length > 0)
    return mismatch(
      `The trainer skipped ${skipped.length} of the encoder's ${counted(wanted.size, 'tensor')}, such as ${skipped[0]}.`,
    );
  const extra = loaded.find((name) => !wanted.has(name));
  return extra === undefined ? undefined : mismatch(`The trainer loaded ${extra}, which is not part of the encoder.`);
}
