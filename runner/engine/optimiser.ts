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
}

export interface Optimiser {
  /** Adam's two running means, in the parameters' layout. */
  moments(): Promise<Float32Array[]>;
  /** Applies the update of `step`, counted from 0, and disposes of the gradient. */
  update(gradient: Resident, step: number, scheduled: Scheduled): Promise<void>;
}

interface Update extends Scheduled {
  gradient: Resident;
  step: number;
}

const BETA_2 = 0.99;
const EPSILON = 1e-8;

/** Gradient clipping, then AdamW, with PyTorch's conventions. The decay applies to every parameter, as in OpenPCDet. */
export async function adamW(
  target: Target,
  parameters: Bank,
  settings: OptimiserSettings,
  saved?: readonly Float32Array[],
): Promise<Optimiser> {
  const shape = [parameters.length];
  let moments = [0, 1].map((i) => toResident(saved?.[i] ?? new Float32Array(parameters.length)));

  const feed = new Feed<Update>();
  const raw = input('float32', shape, (update) => (update as Update).gradient);
  const weights = input('float32', shape, () => parameters.values);
  const [oldFirst, oldSecond] = [0, 1].map((i) => input('float32', shape, () => moments[i]));
  const beta1 = feed.scalar(({ momentum }) => momentum);
  const kept = feed.scalar(({ learningRate }) => 1 - learningRate * settings.weightDecay);
  const stepSize = feed.scalar(({ learningRate, momentum, step }) => learningRate / (1 - momentum ** (step + 1)));
  const correction = feed.scalar(({ step }) => 1 - BETA_2 ** (step + 1));

  const gradient = mul(raw, clamp(div(settings.clipNorm, add(sqrt(sum(square(raw))), 1e-6)), 0, 1));
  const first = add(mul(oldFirst, beta1), mul(gradient, sub(1, beta1)));
  const second = add(mul(oldSecond, BETA_2), mul(square(gradient), 1 - BETA_2));
  const change = div(mul(first, stepSize), add(sqrt(div(second, correction)), EPSILON));
  const program = await compile(target, { kept: { first, second, weights: sub(mul(weights, kept), change) } });

  return {
    moments: () => Promise.all(moments.map(download)),
    async update(gradient, step, scheduled) {
      const next = (await program.run({ gradient, step, ...scheduled } satisfies Update)).kept;
      for (const spent of [gradient, ...moments]) spent.dispose();
      moments = [next.first, next.second];
      parameters.values = next.weights;
    },
  };
}
