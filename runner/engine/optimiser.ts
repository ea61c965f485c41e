import type { Bank } from './bank.ts';
import { compileReplacement, compileSum } from './elementwise.ts';
import { add, div, mul, sqrt, square, sub } from './ops.ts';
import { download, type Target, toResident } from './program.ts';
import type { Scheduled } from './schedule.ts';
import type { Resident } from './tensor.ts';

export interface OptimiserSettings {
  weightDecay: number;
  /** The largest gradient norm; a longer gradient is scaled down to it. */
  clipNorm: number;
  beta2: number;
}

export interface Optimiser {
  /** Adam's two running means, in the parameters' layout, until the next update. */
  moments(): Promise<Float32Array[]>;
  /** Applies the update of `step`, counted from 0, with the mean of the gradients, and disposes of them. */
  update(gradients: readonly Resident[], step: number, scheduled: Scheduled): Promise<void>;
}

interface Update extends Scheduled {
  /** What takes the sum of the gradients to their clipped mean. */
  scale: number;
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
  let moments = [0, 1].map((i) => toResident(saved?.[i] ?? new Float32Array(parameters.length)));
  const squaredNorm = await compileSum(target, passes, (gradients) => square(gradients.reduce(add)));

  const advance = await compileReplacement<Update>(
    target,
    3 + passes,
    ([weights, oldFirst, oldSecond, ...gradients], feed) => {
      // Every factor that is one number is worked out on the host, since each pass over the parameters costs.
      const correction = (step: number): number => Math.sqrt(1 - beta2 ** (step + 1));
      const beta1 = feed.scalar(({ momentum }) => momentum);
      const intoFirst = feed.scalar(({ momentum, scale }) => scale * (1 - momentum));
      const intoSecond = feed.scalar(({ scale }) => scale ** 2 * (1 - beta2));
      const epsilon = feed.scalar(({ step }) => EPSILON * correction(step));
      const stepSize = feed.scalar(
        ({ learningRate, momentum, step }) => (learningRate * correction(step)) / (1 - momentum ** (step + 1)),
      );
      const kept = feed.scalar(({ learningRate }) => 1 - learningRate * settings.weightDecay);

      const total = gradients.reduce(add);
      const first = add(mul(oldFirst, beta1), mul(total, intoFirst));
      const second = add(mul(oldSecond, beta2), mul(square(total), intoSecond));
      const direction = div(first, add(sqrt(second), epsilon));
      return [sub(mul(weights, kept), mul(direction, stepSize)), first, second];
    },
  );

  return {
    moments: () => Promise.all(moments.map(download)),
    async update(gradients, step, scheduled) {
      const norm = Math.sqrt(await squaredNorm(gradients)) / passes;
      const scale = Math.min(1, settings.clipNorm / (norm + 1e-6)) / passes;
      const [weights, ...next] = await advance([parameters.values, ...moments, ...gradients], {
        step,
        scale,
        ...scheduled,
      });
      for (const spent of [...gradients, ...moments]) spent.dispose();
      [parameters.values, moments] = [weights, next];
    },
  };
}
