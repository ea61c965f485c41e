import { range } from 'd3-array';
import type { Bank } from './bank.ts';
import { Feed } from './feed.ts';
import { add, clamp, div, mul, sqrt, square, sub, sum } from './ops.ts';
import { compile, download, type Target, toResident } from './program.ts';
import type { Scheduled } from './schedule.ts';
import { input, type Resident } from './tensor.ts';

export interface OptimiserSettings {
  weightDecay: number;
  /** The largest gradient norm; a longer gradient is scaled down to it. */
  clipNorm: number;
  beta2: number;
}

export interface Optimiser {
  /** Adam's two running means, in the parameters' layout. */
  moments(): Promise<Float32Array[]>;
  /** Applies the update of `step`, counted from 0, with the mean of the gradients, and disposes of them. */
  update(gradients: readonly Resident[], step: number, scheduled: Scheduled): Promise<void>;
}

interface Update extends Scheduled {
  gradients: readonly Resident[];
  step: number;
}

const EPSILON = 1e-8;

/**
 * Gradient clipping, then AdamW, with PyTorch's conventions. The decay applies to every parameter, as in OpenPCDet.
 * A step takes the gradients of `passes` batches.
 */
export async function adamW(
  target: Target,
  parameters: Bank,
  settings: OptimiserSettings,
  { passes = 1, saved }: { passes?: number; saved?: readonly Float32Array[] } = {},
): Promise<Optimiser> {
  const { beta2 } = settings;
  const shape = [parameters.length];
  let moments = [0, 1].map((i) => toResident(saved?.[i] ?? new Float32Array(parameters.length)));

  const feed = new Feed<Update>();
  const total = range(passes)
    .map((pass) => input('float32', shape, (update) => (update as Update).gradients[pass]))
    .reduce(add);
  const raw = passes > 1 ? div(total, passes) : total;
  const weights = input('float32', shape, () => parameters.values);
  const [oldFirst, oldSecond] = [0, 1].map((i) => input('float32', shape, () => moments[i]));
  const beta1 = feed.scalar(({ momentum }) => momentum);
  const kept = feed.scalar(({ learningRate }) => 1 - learningRate * settings.weightDecay);
  const stepSize = feed.scalar(({ learningRate, momentum, step }) => learningRate / (1 - momentum ** (step + 1)));
  const correction = feed.scalar(({ step }) => 1 - beta2 ** (step + 1));

  const gradient = mul(raw, clamp(div(settings.clipNorm, add(sqrt(sum(square(raw))), 1e-6)), 0, 1));
  const first = add(mul(oldFirst, beta1), mul(gradient, sub(1, beta1)));
  const second = add(mul(oldSecond, beta2), mul(square(gradient), 1 - beta2));
  const change = div(mul(first, stepSize), add(sqrt(div(second, correction)), EPSILON));
  const program = await compile(target, { kept: { first, second, weights: sub(mul(weights, kept), change) } });

  return {
    moments: () => Promise.all(moments.map(download)),
    async update(gradients, step, scheduled) {
      const next = (await program.run({ gradients, step, ...scheduled } satisfies Update)).kept;
      for (const spent of [...gradients, ...moments]) spent.dispose();
      moments = [next.first, next.second];
      parameters.values = next.weights;
    },
  };
}
