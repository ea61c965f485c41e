import type { PretrainJob } from '../../execute/contract.ts';
import type { BatchMaker } from '../../training/batches.ts';
import { batchOrder, lengthOf } from '../../training/order.ts';
import type { PreparedData } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { type BatchKey, type PretrainBatch, pretrainBatch, trainingKey } from './batch.ts';
import { clipsOf } from './clips.ts';

export const batchMaker: BatchMaker<
  PretrainJob<PretrainSettings, PreparedData>,
  { key: BatchKey; batch: PretrainBatch }
> = {
  url: import.meta.url,
  start({ settings, data, seeds }) {
    const { training } = clipsOf(data, settings);
    const clipsAt = batchOrder(training, settings.batchSize, seeds.pretrain);
    const { steps, passes } = lengthOf(settings, training.length);
    return (batch) => {
      const key = trainingKey(seeds.pretrain, batch, Math.floor(batch / passes) / steps, settings);
      return { key, batch: pretrainBatch(data.root, clipsAt(batch), key, settings) };
    };
  },
};
