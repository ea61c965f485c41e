/** The feature-space objective: predict what a moving average of the encoder makes of the whole, unmasked frame. */
import type { Feed } from '../../engine/feed.ts';
import { perceptron, standardiseRows } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { mean, square, sub } from '../../engine/ops.ts';
import { gatherRows } from '../../engine/rows.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { type EncoderInput, encodeSites } from '../encoder.ts';
import type { PretrainSettings } from '../settings.ts';

/** The mean squared error over the cells that the teacher sees something in. */
export function featureError(
  scope: Scope,
  volume: Tensor,
  feed: Feed<EncoderInput>,
  settings: PretrainSettings,
): Tensor {
  // The average moves with every batch, and the setting is per step.
  const momentum = settings.teacherMomentum ** (settings.batchSize / (settings.globalBatch ?? settings.batchSize));
  const { features, cells } = encodeSites(scope.averaged('teacher', momentum), feed, settings);
  const channels = fixedDim(features, 1);
  const predicted = perceptron(scope.at('predictor'), gatherRows(volume, cells), [channels, channels]);
  // Standardised, so that the encoder cannot lower the loss by shrinking what its teacher will say.
  return mean(square(sub(predicted, standardiseRows(features))));
}
