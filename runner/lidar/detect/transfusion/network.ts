/** TransFusion-L: a heatmap proposes queries, and one decoder layer turns each into a box. */
import { attention, feedForward, postNorm } from '../../../engine/attention.ts';
import { type DenseGrid, denseConv } from '../../../engine/dense-conv.ts';
import type { Feed } from '../../../engine/feed.ts';
import { addBias, linear, normRelu, project } from '../../../engine/layers.ts';
import type { Scope } from '../../../engine/model.ts';
import { add, concat, reshape, sigmoid } from '../../../engine/ops.ts';
import { gatherRows } from '../../../engine/rows.ts';
import { constant, fixedDim, type Tensor } from '../../../engine/tensor.ts';
import type { DetectorSettings } from '../../settings.ts';
import { backbone, convBlock } from '../backbone.ts';
import { boxBranches } from '../box-code.ts';
import { PRIOR_LOGIT } from '../losses.ts';
import { centresOf, type Queries } from './queries.ts';

/** A row for each cell of `plane`: `features` for the decoder, and `scores` by class. */
export function propose(
  scope: Scope,
  settings: DetectorSettings,
  plane: DenseGrid,
): Record<'features' | 'scores', Tensor> {
  const { channels } = settings.transFusion;
  const [shared, heatmap] = [scope.at('shared'), scope.at('heatmap')];
  const features = addBias(shared, denseConv(shared, backbone(scope, settings, plane), plane, 3, channels));
  const hidden = convBlock(heatmap.at(0), features, plane, 3, channels);
  const logits = addBias(heatmap, denseConv(heatmap.at(1), hidden, plane, 3, settings.classes.length), PRIOR_LOGIT);
  return { features, scores: sigmoid(logits) };
}

/** A row for each query: `logits` by class, and `boxes` relative to the query's cell. */
export function decode(
  scope: Scope,
  settings: DetectorSettings,
  plane: DenseGrid,
  features: Tensor,
  feed: Feed<Queries>,
): Record<'logits' | 'boxes', Tensor> {
  const { queries, channels, heads, branchChannels, dropout } = settings.transFusion;
  const [{ samples }, classCount] = [plane, settings.classes.length];
  const [rows, cells] = [samples * queries, plane.rows / samples];

  const everyCell = constant(
    centresOf(
      Int32Array.from({ length: cells }, (_, cell) => cell),
      plane,
    ),
    [cells, 2],
  );
  const cellPlaces = position(scope.at('cellPosition'), everyCell, channels);
  const context = reshape(add(reshape(features, [samples, cells, channels]), cellPlaces), features.shape);
  const places = position(
    scope.at('queryPosition'),
    feed.floats([rows, 2], (batch) => centresOf(batch.rows, plane)),
    channels,
  );
  const classes = feed.floats([rows, classCount], (batch) => batch.oneHot);

  // Positions go into values as well as queries and keys.
  let x = add(
    gatherRows(
      features,
      feed.indices([rows], (batch) => batch.rows),
    ),
    linear(scope.at('class'), classes, channels),
  );
  const attending = { groups: samples, heads };
  x = postNorm(scope.at('self'), x, dropout, (layer) => attention(layer, add(x, places), add(x, places), attending));
  x = postNorm(scope.at('cross'), x, dropout, (layer) => attention(layer, add(x, places), context, attending));
  x = postNorm(scope.at('feedForward'), x, dropout, (layer) =>
    feedForward(layer, x, settings.transFusion.feedForward, dropout),
  );

  const branch = (name: string, width: number, start: number): Tensor =>
    addBias(
      scope.at(name),
      project(scope.at(name).at(1), hiddenLayer(scope.at(name).at(0), x, branchChannels), width),
      start,
    );
  return {
    logits: branch('logits', classCount, PRIOR_LOGIT),
    boxes: concat(boxBranches(settings, fixedDim(x, 0), branch), 1),
  };
}

function position(scope: Scope, centres: Tensor, channels: number): Tensor {
  return linear(scope.at(1), hiddenLayer(scope.at(0), centres, channels), channels);
}

function hiddenLayer(scope: Scope, x: Tensor, channels: number): Tensor {
  return normRelu(scope, project(scope, x, channels));
}
