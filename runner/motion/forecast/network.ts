import { Feed } from '../../engine/feed.ts';
import { layerNorm, linear, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import { logSumExp, mean, mul, reshape, slice, square, sub, sum } from '../../engine/ops.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { redMotion } from '../models/redmotion.ts';
import { fuse, tokensOf } from '../models/sequences.ts';
import { EPSILON, feedPatches, vit } from '../models/vit.ts';
import type { ForecastSettings } from '../settings.ts';
import type { ForecastBatch } from './batch.ts';

/** Each gives [samples, channels]. */
const MODELS: Record<ForecastSettings['model'], (scope: Scope, settings: ForecastSettings, samples: number) => Tensor> =
  {
    // MotionViT. The agents' channels have an embedding of their own, so the map's can come from pre-training unchanged.
    vit(scope, settings, samples) {
      const extra = project(scope.at('agentPatches'), feedPatches('agents', settings, samples), settings.vit.width);
      return vit(scope, 'map', settings, samples, { classOnly: true, extra });
    },
    // DualMotionViT: the agents' class token looks at the map's patches.
    dual(scope, settings, samples) {
      const patches = tokensOf(vit(scope, 'map', settings, samples, { classOnly: false }), samples, 1);
      const token = vit(scope, 'agents', settings, samples, { classOnly: true });
      return fuse(scope.at('fusion'), token, patches, { ...settings.fusion, groups: samples });
    },
    redmotion: redMotion,
  };

/** `logits` is [samples, modes] and `paths` [samples, modes, steps · 2], in metres from the agent. */
export function forecaster(
  scope: Scope,
  settings: ForecastSettings,
  steps: number,
): Record<'logits' | 'paths', Tensor> {
  const { model, batchSize, modes, metresPerUnit } = settings;
  const summary = layerNorm(scope.at('head').at('norm'), MODELS[model](scope, settings, batchSize), EPSILON);
  const outputs = linear(scope.at('head'), summary, modes * (1 + 2 * steps));
  const paths = mul(slice(outputs, 1, modes, fixedDim(outputs, 1)), metresPerUnit);
  return { logits: slice(outputs, 1, 0, modes), paths: reshape(paths, [batchSize, modes, 2 * steps]) };
}

export function forecastObjective(scope: Scope, settings: ForecastSettings, steps: number): Objective {
  return { scope, losses: { loss: mixtureLoss(forecaster(scope, settings, steps), new Feed()) } };
}

/** The negative log-likelihood under a mixture of unit Gaussians, summed over the steps that were seen, constants dropped. */
export function mixtureLoss(
  { logits, paths }: Record<'logits' | 'paths', Tensor>,
  feed: Feed<Pick<ForecastBatch, 'future' | 'isSeen'>>,
): Tensor {
  const [future, isSeen] = (['future', 'isSeen'] as const).map((key) =>
    feed.floats(paths.shape.with(1, 1), (batch) => batch[key]),
  );
  const errors = mul(sum(square(mul(sub(paths, future), isSeen)), [2]), 0.5);
  return mean(sub(logSumExp(logits), logSumExp(sub(logits, errors))));
}
