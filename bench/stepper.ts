/** Ladder's side of a step benchmark, in a process of its own as PyTorch's is. A line of input asks for a round. */
import { createInterface } from 'node:readline';
import { range } from 'd3-array';
import type { Device } from '../runner/device.ts';
import { adamW } from '../runner/engine/optimiser.ts';
import { millisecondsOf, peakIn } from './row.ts';
import { compiled, SIZES, type Size, WORKLOADS } from './workloads.ts';

const [folder, device, size, name] = process.argv.slice(2) as [string, Device, Size, string];
const workload = await WORKLOADS[name](SIZES[size], folder);
const batches = range(SIZES[size].batches).map(workload.batchAt);
const { model, assign, backward } = await compiled({ device }, workload);
const optimiser = await adamW({ device }, model.parameters, workload.settings);

let step = 0;
for await (const _ of createInterface(process.stdin)) {
  const elapsed = await millisecondsOf(async () => {
    for (const batch of batches) {
      const { gradient } = await backward.run(await assign(batch as never));
      await optimiser.update([gradient], step++, { learningRate: 1e-3, momentum: 0.9 });
    }
  });
  console.log(JSON.stringify({ ms: elapsed / batches.length, peakMB: peakIn('/proc/self/status') }));
}
