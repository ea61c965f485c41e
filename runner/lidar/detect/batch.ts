import type { Noisy } from '../../engine/dropout.ts';
import { keyedRandom } from '../../random.ts';
import { augmentedView } from '../augment.ts';
import { type Cloud, inputClouds } from '../cloud.ts';
import { type EncoderInput, encoderInput } from '../encoder.ts';
import { compose } from '../geometry.ts';
import { voxelGrid } from '../grid.ts';
import type { Frame } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { voxelise } from '../voxels.ts';
import { type Label, labelsOf } from './labels.ts';
import { type ObjectBank, pasted } from './pasting.ts';
import { type Targets, targetsOf } from './targets.ts';

export interface DetectorInput {
  encoder: EncoderInput;
}

export interface DetectorBatch extends DetectorInput, Noisy {
  /** By sample. */
  labels: Label[][];
  targets: Targets;
}

/** Which draws a batch gets: the seed, and how many batches came before it. */
export interface DetectorKey {
  seed: number;
  batch: number;
}

export function detectorInput(samples: readonly Cloud[][], settings: DetectorSettings): DetectorInput {
  const voxels = samples.map((clouds) => voxelise(clouds, voxelGrid(settings)));
  return { encoder: encoderInput(voxels, settings) };
}

export function detectorBatch(
  root: string,
  frames: readonly Frame[],
  { seed, batch }: DetectorKey,
  settings: DetectorSettings,
  bank?: ObjectBank,
): DetectorBatch {
  const samples = frames.map((frame, i) => {
    // Keyed by sample, so that protocols which differ in their batches still see the same inputs.
    const position = batch * frames.length + i;
    const view = augmentedView(frame, settings.augmentation, keyedRandom(seed, 'fine-tuning augmentation', position));
    const sample = { clouds: inputClouds(root, frame, view, settings), labels: labelsOf(frame, view, settings) };
    const change = compose(view, frame.sweeps[0].ego);
    return bank?.size ? pasted(sample, bank, change, settings, keyedRandom(seed, 'pasting', position)) : sample;
  });
  const labels = samples.map((sample) => sample.labels);
  const input = detectorInput(
    samples.map(({ clouds }) => clouds),
    settings,
  );
  return { ...input, noise: { seed, batch }, labels, targets: targetsOf(labels, settings) };
}
