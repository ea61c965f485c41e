/** CenterPoint: the encoder's volume seen from above, a few convolutions, then a heatmap of centres and a box per cell. */
import { DenseGrid, denseConv } from '../../engine/dense-conv.ts';
import { Feed } from '../../engine/feed.ts';
import { addBias, normRelu } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import {
  abs,
  add,
  clamp,
  count,
  div,
  log,
  mul,
  neg,
  reshape,
  sigmoid,
  slice,
  square,
  sub,
  sum,
} from '../../engine/ops.ts';
import { gatherRows } from '../../engine/rows.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { encode } from '../encoder.ts';
import { volumeGrid } from '../grid.ts';
import type { CenterPointSettings } from '../settings.ts';
import type { DetectorBatch, DetectorInput } from './batch.ts';
import { BOX_WIDTH } from './box-code.ts';

/** The logit of 0.1: most cells hold nothing. */
const HEATMAP_PRIOR = -2.19;

/** `scores` is [cells, classes] and `boxes` [cells, BOX_WIDTH]. */
export function centerPoint(
  scope: Scope,
  settings: CenterPointSettings,
  samples: number,
): Record<'scores' | 'boxes', Tensor> {
  const [X, Y, Z] = volumeGrid(settings).extent;
  const plane = new DenseGrid(samples, [X, Y]);
  const volume = encode(
    scope,
    new Feed<DetectorInput>().at((batch) => batch.encoder),
    settings,
    samples,
  );

  let x = reshape(volume, [plane.rows, Z * fixedDim(volume, 1)]);
  for (const [i, kernel] of settings.neck.kernels.entries()) {
    const layer = scope.at('neck').at(i);
    x = normRelu(layer, denseConv(layer, x, plane, kernel, settings.neck.channels));
  }

  // The two outputs read the same windows, so one product computes both.
  const classCount = settings.classes.length;
  const outputs = denseConv(scope.at('head'), x, plane, 3, classCount + BOX_WIDTH);
  return {
    scores: sigmoid(addBias(scope.at('heatmap'), slice(outputs, 1, 0, classCount), HEATMAP_PRIOR)),
    boxes: addBias(scope.at('box'), slice(outputs, 1, classCount, classCount + BOX_WIDTH)),
  };
}

export function centerPointObjective(scope: Scope, settings: CenterPointSettings): Objective {
  const { scores, boxes } = centerPoint(scope, settings, settings.batchSize);
  const feed = new Feed<DetectorBatch>().at((batch) => batch.targets);
  const heatmap = focalLoss(
    scores,
    feed.floats(scores.shape, (targets) => targets.heatmap),
    feed.floats(scores.shape, (targets) => targets.peaks),
  );

  const objects = feed.size(({ cells }) => cells.length);
  const predicted = gatherRows(
    boxes,
    feed.indices([objects], ({ cells }) => cells),
  );
  const errors = abs(
    sub(
      predicted,
      feed.floats(predicted.shape, (targets) => targets.boxes),
    ),
  );
  const box = div(
    sum(
      mul(
        errors,
        feed.floats(predicted.shape, (targets) => targets.boxWeights),
      ),
    ),
    count([objects]),
  );
  return { scope, losses: { loss: add(heatmap, mul(box, settings.boxWeight)), heatmap, box } };
}

/** CornerNet's focal loss, per peak: a false alarm costs less the nearer it is to a true centre. */
export function focalLoss(scores: Tensor, heatmap: Tensor, peaks: Tensor): Tensor {
  const p = clamp(scores, 1e-4, 1 - 1e-4);
  const q = sub(1, p);
  const missed = mul(peaks, mul(square(q), log(p)));
  const invented = mul(square(square(sub(1, heatmap))), mul(square(p), log(q)));
  return div(neg(sum(add(missed, invented))), clamp(sum(peaks), 1, Number.MAX_SAFE_INTEGER));
}
