import { LRUCache } from 'lru-cache';
import type { FinetuneJob } from '../../execute/contract.ts';
import type { BatchMaker } from '../../training/batches.ts';
import { batchOrder } from '../../training/order.ts';
import { type Entry, type MotionData, readExamples } from '../prepared.ts';
import type { ForecastSettings } from '../settings.ts';
import { labelledEntries } from '../subsets.ts';
import { type ForecastBatch, forecastBatch } from './batch.ts';
import { bytesOf, type Packed, packed, stacked } from './packed.ts';

export const batchMaker: BatchMaker<FinetuneJob<ForecastSettings, MotionData>, ForecastBatch> = {
  url: import.meta.url,
  start({ settings, data, seeds: { finetune: seed } }) {
    const entriesAt = batchOrder(labelledEntries(data, settings), settings.batchSize, seed);
    // Nothing is augmented, so every epoch would work out the same inputs again.
    const samples = new LRUCache<Entry, Packed>({
      maxSize: 2 ** 26,
      sizeCalculation: bytesOf,
      memoMethod(entry) {
        const { noise: _, ...arrays } = forecastBatch(readExamples(data, [entry]), { seed, batch: 0 }, settings);
        return packed(arrays);
      },
    });
    return (batch) =>
      ({ ...stacked(entriesAt(batch).map((entry) => samples.memo(entry))), noise: { seed, batch } }) as ForecastBatch;
  },
};
