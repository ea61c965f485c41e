// A built-in trainer that asks its device for a square of the setting "side".
import { mul, sum } from '../../runner/engine/ops.ts';
import { runNamed } from '../../runner/training/dispatch.ts';
import { evaluate, given } from './tensors.ts';

await runNamed(
  { greedy: '1' },
  {
    greedy: async () => async (job) => {
      const values = new Float32Array(job.settings.side);
      await evaluate({ total: sum(mul(given(values, [values.length, 1]), given(values, [1, values.length]))) }, job);
    },
  },
);
