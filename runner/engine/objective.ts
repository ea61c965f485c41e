import { gradients } from './gradients.ts';
import type { Scope } from './model.ts';
import { compile, type Target } from './program.ts';
import type { Resident, Tensor } from './tensor.ts';

/** A traced training graph: the scalar `loss`, and any of its terms that are worth recording. */
export interface Objective {
  scope: Scope;
  losses: { loss: Tensor } & Record<string, Tensor>;
}

/** What one batch gave. The gradient is in the parameters' layout. */
export interface Pass {
  losses: Record<string, number>;
  gradient: Resident;
}

export interface GradientStep<Batch> {
  /** Runs forward and backward, and moves the running statistics. */
  run(batch: Batch): Promise<Pass>;
  release(): Promise<void>;
}

export async function compileGradient<Batch>(
  target: Target,
  { scope, losses }: Objective,
): Promise<GradientStep<Batch>> {
  const { parameters, statistics } = scope.model;
  const sources = parameters.entries.map(({ tensor }) => tensor);
  const program = await compile<Batch, string, string>(target, {
    read: losses,
    kept: {
      gradient: parameters.pack(gradients(losses.loss, sources)),
      ...(statistics.length > 0 && { statistics: movedStatistics(scope) }),
    },
  });
  return {
    async run(batch) {
      const { read, kept } = await program.run(batch);
      if (kept.statistics) statistics.values = kept.statistics;
      const values = Object.entries(read).map(([name, [value]]) => [name, value]);
      return { losses: Object.fromEntries(values), gradient: kept.gradient };
    },
    release: program.release,
  };
}

/** Moves the running statistics that a training graph has read, as these batches would, and nothing else. */
export async function calibrate(target: Target, scope: Scope, batches: Iterable<unknown>): Promise<void> {
  const program = await compile(target, { kept: { statistics: movedStatistics(scope) } });
  for (const batch of batches) scope.model.statistics.values = (await program.run(batch)).kept.statistics;
  await program.release();
}

function movedStatistics({ model: { statistics }, updates }: Scope): Tensor {
  return statistics.pack(statistics.entries.map(({ tensor }) => updates.get(tensor) ?? tensor));
}
