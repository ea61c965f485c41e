import { range, shuffler } from 'd3-array';
import { keyedRandom } from '../random.ts';

/** The items of each step's batch. Every epoch is a fresh shuffle, and a step's batch depends on no earlier call. */
export function batchOrder<Item>(items: readonly Item[], batchSize: number, seed: number): (step: number) => Item[] {
  let current = { epoch: -1, items: [] as Item[] };
  return (step) =>
    range(step * batchSize, (step + 1) * batchSize).map((position) => {
      const epoch = Math.floor(position / items.length);
      if (epoch !== current.epoch)
        current = { epoch, items: shuffler(keyedRandom(seed, 'order', epoch).next)([...items]) };
      return current.items[position % items.length];
    });
}
