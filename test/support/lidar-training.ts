import { detectorBatch } from '../../runner/lidar/detect/batch.ts';
import { DETECTORS } from '../../runner/lidar/detect/detector.ts';
import { labelledSubset } from '../../runner/lidar/detect/labels.ts';
import { finetune } from '../../runner/lidar/detect/train.ts';
import { pretrainBatch } from '../../runner/lidar/pretrain/batch.ts';
import { clipsOf } from '../../runner/lidar/pretrain/clips.ts';
import { pretrainObjective } from '../../runner/lidar/pretrain/network.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { prepare, settingsOf } from './lidar.ts';
import { CPU } from './tensors.ts';
import { lossAndGradient, train } from './training.ts';

export const { input: data } = await prepare();
export const DETECTOR_NAMES = ['detector', 'transfusion'];

/** A batch in which the arm, if it forecasts, looks `ahead` keyframes ahead. */
export function batchOf(settings, ahead = 2) {
  const key = { seed: 0, batch: 0, horizon: settings.futureWeight > 0 ? ahead : 0, isTraining: true };
  return pretrainBatch(data.root, clipsOf(data, settings).training.slice(1, 3), key, settings);
}

export function gradientOf(name, target = CPU, changes = {}, given = undefined) {
  const settings = settingsOf(name, changes);
  if (DETECTOR_NAMES.includes(name)) {
    const [detector, key] = [DETECTORS[settings.detector], { seed: 0, batch: 0 }];
    const frames = labelledSubset(data, settings).slice(0, 2);
    return lossAndGradient(
      target,
      (scope) => detector.objective(scope, settings),
      // Empty cells tie, so rounding decides which of them become queries: every target gets the CPU's.
      async (model) =>
        (await detector.compileAssignment(CPU, model, settings))(detectorBatch(data.root, frames, key, settings)),
    );
  }
  const batch = given ?? batchOf(settings);
  return lossAndGradient(
    target,
    (scope) => pretrainObjective(scope, settings, settings.futureWeight > 0 ? batch.horizon : 0),
    batch,
  );
}

export const pretrained = (arm, job = {}, changes = {}) =>
  train(pretrain, { data, settings: settingsOf(arm, changes), checkpoints: [3, 6], ...job });
export const finetuned = (job = {}, changes = {}) =>
  train(finetune, { data, settings: settingsOf('detector', changes), ...job });
