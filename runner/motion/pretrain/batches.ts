import type { PretrainJob } from '../../execute/contract.ts';
import type { BatchMaker } from '../../training/batches.ts';
import { batchOrder } from '../../training/order.ts';
import { type MotionData, readExamples } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { pretrainingEntries } from '../subsets.ts';
import { type PretrainBatch, pretrainBatch } from './batch.ts';

export const batchMaker: BatchMaker<PretrainJob<PretrainSettings, MotionData>, PretrainBatch> = {
  url: import.meta.url,
  start({ settings, data, seeds: { pretrain: seed } }) {
    const entriesAt = batchOrder(pretrainingEntries(data), settings.batchSize, seed);
    return (batch) => pretrainBatch(readExamples(data, entriesAt(batch)), { seed, batch }, settings);
  },
};
