import { Model, type Transfer } from '../../engine/model.ts';
import type { PretrainSettings } from '../settings.ts';
import { horizonsOf } from './batch.ts';
import { type PretrainObjective, pretrainObjective } from './network.ts';

/** An arm's weights, and its objective at each horizon: each unrolls the head a different number of times. */
export function pretrainModel(
  settings: PretrainSettings,
  seed: number,
  weights?: Transfer,
): { model: Model; objectives: Map<number, PretrainObjective> } {
  const model = new Model();
  const objectives = new Map(
    horizonsOf(settings).map((horizon) => [horizon, pretrainObjective(model.trace('training'), settings, horizon)]),
  );
  model.initialise(() => seed, weights);
  return { model, objectives };
}
