/** A trainer's batches, in order. Beside a GPU, other threads prepare the next ones while this one runs. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { range } from 'd3-array';
import { UserError } from '../../common/errors.ts';
import type { Device } from '../device.ts';

/** A batch depends on the job and its own number alone, so any thread can make any. */
export interface BatchMaker<Job, Batch> {
  /** The module that exports this as `batchMaker`. It must not load ONNX Runtime. */
  url: string;
  start(job: Job): (batch: number) => Batch;
}

export interface Batches<Batch> {
  next(): Promise<Batch>;
  /** Also writes to the log how long training waited. */
  close(): Promise<void>;
}

/** A UserError loses its class between threads, so its message is sent. */
export type Answer<Batch> = { batch: Batch } | { refusal: string };

/** At full size one thread prepares a LiDAR batch more slowly than a GPU takes it. */
const MOST_THREADS = 3;

/** The batches from `first` up to, but not including, `end`. */
export function batchesOf<Job extends { device: Device }, Batch>(
  maker: BatchMaker<Job, Batch>,
  job: Job,
  [first, end]: readonly [number, number],
): Batches<Batch> {
  // On the CPU other executions fill the cores, and a thread would only take time from them.
  const source =
    job.device === 'cpu' ? { at: maker.start(job), close() {} } : inThreads<Batch>(maker.url, job, first, end);
  let [batch, waited] = [first, 0];
  return {
    async next() {
      const start = performance.now();
      const made = await source.at(batch++);
      waited += performance.now() - start;
      return made;
    },
    async close() {
      await source.close();
      console.log(`Waiting for batches took ${(waited / 1000).toFixed(2)} s.`);
    },
  };
}

function inThreads<Batch>(url: string, job: unknown, first: number, end: number) {
  const count = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1), end - first);
  const threads = range(count).map(
    () => new Worker(new URL('batch-thread.mjs', import.meta.url), { execArgv: [], workerData: { url, job } }),
  );
  const coming = new Map<number, Promise<Answer<Batch> | { error: unknown }>>();
  const order = (batch: number): void => {
    if (batch >= end) return;
    const thread = threads[batch % count];
    thread.postMessage(batch);
    const answer = once(thread, 'message').then(
      ([message]) => message,
      (error) => ({ error }),
    );
    coming.set(batch, answer);
    // A training that fails must not be kept alive by its threads.
    thread.unref();
  };
  for (const batch of range(first, first + count)) order(batch);
  return {
    async at(batch: number): Promise<Batch> {
      threads[batch % count].ref();
      const answer = await (coming.get(batch) ?? { error: new Error(`Batch ${batch} lies past the end.`) });
      coming.delete(batch);
      threads[batch % count].unref();
      if ('error' in answer) throw answer.error;
      if ('refusal' in answer) throw Object.assign(new UserError('', ''), { message: answer.refusal });
      order(batch + count);
      return answer.batch;
    },
    close: () => Promise.all(threads.map((thread) => thread.terminate())),
  };
}
