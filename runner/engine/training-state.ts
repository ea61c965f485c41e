/** All that a training needs to go on exactly as if it had never stopped. Random draws need no state: they are keyed. */
import { UserError } from '../../common/errors.ts';
import type { Model, Transfer } from './model.ts';
import type { Optimiser } from './optimiser.ts';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

export interface TrainingState {
  /** Steps done. */
  step: number;
  weights: Transfer;
  moments: Float32Array[];
}

/** The step is kept as two digits of this base, each of which float32 holds exactly. */
const BASE = 2 ** 16;
const EXTRAS = ['state.step', 'state.first', 'state.second'];

export async function saveState(file: string, step: number, model: Model, optimiser: Optimiser): Promise<void> {
  const arrays = await model.arrays();
  const extras = [Float32Array.of(Math.floor(step / BASE), step % BASE), ...(await optimiser.moments())];
  for (const [i, values] of extras.entries()) arrays.set(EXTRAS[i], { shape: [values.length], values });
  writeSafetensors(file, arrays);
}

export function loadState(file: string): TrainingState {
  const arrays = readSafetensors(file);
  const [step, ...moments] = EXTRAS.map((name) => {
    const values = arrays.get(name)?.values;
    if (!values) throw new UserError(`${file} holds no ${name}.`, 'Delete it, and the training starts afresh.');
    arrays.delete(name);
    return values;
  });
  return { step: step[0] * BASE + step[1], weights: { prefix: '', arrays, source: file }, moments };
}
