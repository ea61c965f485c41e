/** Makes the batch of each number that it is sent. */
import { parentPort, workerData } from 'node:worker_threads';
import { UserError } from '../../common/errors.ts';
import type { Answer, BatchMaker } from './batches.ts';

const { batchMaker }: { batchMaker: BatchMaker<unknown, unknown> } = await import(workerData.url);
let batchAt: ((batch: number) => unknown) | undefined;

/** They are handed over rather than copied, so a batch must share no array with a cache. */
function buffersOf(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersOf) : [];
}

parentPort?.on('message', (number: number) => {
  try {
    batchAt ??= batchMaker.start(workerData.job);
    const batch = batchAt(number);
    parentPort?.postMessage({ batch } satisfies Answer<unknown>, [...new Set(buffersOf(batch))]);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    parentPort?.postMessage({ refusal: error.message } satisfies Answer<unknown>);
  }
});
