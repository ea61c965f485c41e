/** How the detector's weights start: the encoder's from a checkpoint, and the rest from the seeds. */
import { sum } from 'd3-array';
import type { Model } from '../../engine/model.ts';
import { type NamedArrays, readSafetensors } from '../../engine/safetensors.ts';
import type { FinetuneJob } from '../../execute/contract.ts';
import { ENCODER_PREFIX } from '../encoder.ts';
import type { DetectorSettings } from '../settings.ts';

/** Returns the names of the tensors that came from the checkpoint. */
export async function initialiseDetector(
  model: Model,
  { seeds, checkpoint, settings }: Pick<FinetuneJob<DetectorSettings>, 'seeds' | 'checkpoint' | 'settings'>,
): Promise<string[]> {
  // Scratch starts from the encoder that pre-training started from, so a pair differs by the pre-training alone.
  const seedOf = (name: string): number => (name.startsWith(ENCODER_PREFIX) ? seeds.pretrain : seeds.finetune);
  if (checkpoint === null) return model.initialise(seedOf);

  const arrays = readSafetensors(checkpoint);
  if (settings.rescaleEncoder) {
    model.initialise(seedOf);
    rescaleKernels(arrays, await model.arrays());
  }
  return model.initialise(seedOf, { prefix: ENCODER_PREFIX, arrays, source: checkpoint });
}

/**
 * Gives each kernel the norm that it had before pre-training. BatchNorm follows every one, so the encoder computes
 * much what it did, but a step of Adam now turns it as far as it turns scratch's.
 */
function rescaleKernels(trained: NamedArrays, untrained: NamedArrays): void {
  const norm = (values: Float32Array): number => Math.sqrt(sum(values, (value) => value * value));
  for (const [name, { values }] of untrained) {
    const kernel = trained.get(name);
    if (!kernel || !name.endsWith('.weight')) continue;
    const factor = norm(values) / norm(kernel.values);
    kernel.values = kernel.values.map((value) => factor * value);
  }
}
