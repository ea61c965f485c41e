import { keyedRandom } from '../../random.ts';
import { augmentedView } from '../augment.ts';
import { inputClouds } from '../cloud.ts';
import { type EncoderInput, encoderInput } from '../encoder.ts';
import type { Transform } from '../geometry.ts';
import { voxelGrid } from '../grid.ts';
import type { Frame } from '../scene.ts';
import type { CenterPointSettings } from '../settings.ts';
import { voxelise } from '../voxels.ts';
import { labelsOf } from './labels.ts';
import { type Targets, targetsOf } from './targets.ts';

export interface DetectorInput {
  encoder: EncoderInput;
}

export interface DetectorBatch extends DetectorInput {
  targets: Targets;
}

export function detectorInput(
  root: string,
  frames: readonly Frame[],
  views: readonly Transform[],
  settings: CenterPointSettings,
): DetectorInput {
  const voxels = frames.map((frame, i) => voxelise(inputClouds(root, frame, views[i], settings), voxelGrid(settings)));
  return { encoder: encoderInput(voxels, settings) };
}

export function detectorBatch(
  root: string,
  frames: readonly Frame[],
  seed: number,
  step: number,
  settings: CenterPointSettings,
): DetectorBatch {
  const random = keyedRandom(seed, 'fine-tuning augmentation', step);
  const views = frames.map((frame) => augmentedView(frame, settings.augmentation, random));
  const labels = frames.map((frame, i) => labelsOf(frame, views[i], settings));
  return { ...detectorInput(root, frames, views, settings), targets: targetsOf(labels, settings) };
}
