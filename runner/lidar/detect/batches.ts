import type { FinetuneJob } from '../../execute/contract.ts';
import type { BatchMaker } from '../../training/batches.ts';
import { batchOrder, lengthOf } from '../../training/order.ts';
import type { IndexedFrame } from '../frame-index.ts';
import type { PreparedData } from '../prepared.ts';
import type { DetectorSettings } from '../settings.ts';
import { type DetectorBatch, detectorBatch } from './batch.ts';
import { balanced, labelledSubset } from './labels.ts';
import { objectBank } from './pasting.ts';

type Job = FinetuneJob<DetectorSettings, PreparedData>;

/** The frames of one epoch. */
export function epochOf({ settings, data, seeds }: Job): IndexedFrame[] {
  const subset = labelledSubset(data, settings);
  return settings.balanceClasses ? balanced(subset, settings, seeds.finetune) : subset;
}

export const batchMaker: BatchMaker<Job, DetectorBatch> = {
  url: import.meta.url,
  start(job) {
    const [{ settings, data }, seed, epoch] = [job, job.seeds.finetune, epochOf(job)];
    const framesAt = batchOrder(epoch, settings.batchSize, seed);
    const { steps, passes } = lengthOf(settings, epoch.length);
    const bank = objectBank(data.root, labelledSubset(data, settings), settings);
    return (batch) => {
      const objects = Math.floor(batch / passes) / steps < (settings.pasting?.until ?? 0) ? bank : undefined;
      return detectorBatch(data.root, framesAt(batch), { seed, batch }, settings, objects);
    };
  },
};
