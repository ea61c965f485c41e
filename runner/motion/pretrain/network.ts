/** Each objective's encoders, its projector, which is thrown away, and its loss. */
import { normRelu, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import { concat, relu, reshape } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { encodeRoad } from '../models/redmotion.ts';
import { vit } from '../models/vit.ts';
import type { PretrainSettings } from '../settings.ts';
import { barlowTwins, ntXent } from './losses.ts';

const SUMMARY_CHANNELS = 16;

/** [2 · batchSize, projector.width] */
export function embeddings(scope: Scope, settings: PretrainSettings): Tensor {
  const { objective, projector } = settings;
  const [first, last] = [scope.at('projector').at(0), scope.at('projector').at(1)];
  const hidden = project(first, summaries(scope, settings), projector.hidden);
  // Both views go through BatchNorm together, so that one graph serves them.
  return project(
    last,
    objective === 'barlow' || objective === 'tokens' ? normRelu(first, hidden) : relu(hidden),
    projector.width,
  );
}

export function pretrainObjective(scope: Scope, settings: PretrainSettings): Objective {
  const { objective, redundancyWeight, temperature } = settings;
  const both = embeddings(scope, settings);
  return {
    scope,
    losses:
      objective === 'barlow' || objective === 'tokens'
        ? barlowTwins(both, redundancyWeight)
        : ntXent(both, temperature),
  };
}

function summaries(scope: Scope, settings: PretrainSettings): Tensor {
  const { objective, batchSize, red } = settings;
  const views = 2 * batchSize;
  if (objective === 'tmcl')
    return concat(
      (['map', 'agents'] as const).map((part) => vit(scope, part, settings, batchSize, { classOnly: true })),
      0,
    );
  if (objective !== 'tokens') return vit(scope, 'map', settings, views, { classOnly: true });

  const { descriptors } = encodeRoad(scope, settings, views);
  // Not the authors' default, each token's mean and variance: straight after a new LayerNorm those are constants, and
  // the loss would start from rounding errors.
  return reshape(project(scope.at('projector').at('summary'), descriptors, SUMMARY_CHANNELS), [
    views,
    red.descriptors * SUMMARY_CHANNELS,
  ]);
}
