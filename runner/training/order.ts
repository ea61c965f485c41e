import { range, shuffler } from 'd3-array';
import { keyedRandom } from '../random.ts';
import type { Optimisation } from './settings.ts';

/** The items of each batch, by its number. Every epoch is a fresh shuffle, and a batch depends on no earlier call. */
export function batchOrder<Item>(items: readonly Item[], batchSize: number, seed: number): (batch: number) => Item[] {
  let current = { epoch: -1, items: [] as Item[] };
  return (batch) =>
    range(batch * batchSize, (batch + 1) * batchSize).map((position) => {
      const epoch = Math.floor(position / items.length);
      if (epoch !== current.epoch)
        current = { epoch, items: shuffler(keyedRandom(seed, 'order', epoch).next)([...items]) };
      return current.items[position % items.length];
    });
}

export interface Length {
  steps: number;
  /** The batches whose gradients make one step. BatchNorm sees one at a time, as on one GPU of several. */
  passes: number;
  /** The step that ends so many of the settings' own unit: steps or epochs. */
  stepAt(units: number): number;
}

export function lengthOf(settings: Optimisation & { schedule?: number }, itemCount: number): Length {
  const { steps, epochs, batchSize, schedule = 1 } = settings;
  const globalBatch = settings.globalBatch ?? batchSize;
  const stepAt = (units: number): number => Math.max(1, Math.round(epochs ? (units * itemCount) / globalBatch : units));
  return { steps: stepAt(schedule * (epochs ?? steps ?? 0)), passes: globalBatch / batchSize, stepAt };
}

/** `count` items spread evenly, or all of them if there are no more. */
export function evenlySpaced<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}
