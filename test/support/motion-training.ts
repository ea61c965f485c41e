import { forecastBatch } from '../../runner/motion/forecast/batch.ts';
import { forecastObjective } from '../../runner/motion/forecast/network.ts';
import { readCatalogue, readExamples } from '../../runner/motion/prepared.ts';
import { pretrainBatch } from '../../runner/motion/pretrain/batch.ts';
import { pretrainObjective } from '../../runner/motion/pretrain/network.ts';
import { prepare, settingsOf } from './motion.ts';
import { CPU } from './tensors.ts';
import { lossAndGradient } from './training.ts';

export const MODELS = [
  ['vit', 'standard'],
  ['dual', 'standard'],
  ['redmotion', 'standard'],
];
export const ARMS = [
  ['vit', 'barlow'],
  ['vit', 'simclr'],
  ['dual', 'tmcl'],
  ['redmotion', 'tokens'],
];
export const NOISE = { seed: 0, batch: 0 };

export const { input: data } = await prepare();
export const examples = readExamples(data, readCatalogue(data).labelled);

export function gradientOf(track, what, target = CPU, changes = {}) {
  const settings = settingsOf(track, what, changes);
  const some = examples.slice(0, settings.batchSize);
  return settings.objective
    ? lossAndGradient(target, (scope) => pretrainObjective(scope, settings), pretrainBatch(some, NOISE, settings))
    : lossAndGradient(target, (scope) => forecastObjective(scope, settings, 60), forecastBatch(some, NOISE, settings));
}
