import type { Feed } from '../../engine/feed.ts';
import { abs, add, clamp, count, div, log, mul, neg, square, sub, sum } from '../../engine/ops.ts';
import { gatherRows } from '../../engine/rows.ts';
import type { Tensor } from '../../engine/tensor.ts';
import type { BoxTargets, Targets } from './targets.ts';

/** The logit of 0.1: most cells hold nothing. */
export const PRIOR_LOGIT = -2.19;

/** CornerNet's focal loss, per peak: a false alarm costs less the nearer it is to a true centre. */
export function heatmapLoss(scores: Tensor, feed: Feed<Targets>): Tensor {
  const heatmap = feed.floats(scores.shape, (targets) => targets.heatmap);
  const peaks = feed.floats(scores.shape, (targets) => targets.peaks);
  const p = clamp(scores, 1e-4, 1 - 1e-4);
  const q = sub(1, p);
  const missed = mul(peaks, mul(square(q), log(p)));
  const invented = mul(square(square(sub(1, heatmap))), mul(square(p), log(q)));
  return div(neg(sum(add(missed, invented))), clamp(sum(peaks), 1, Number.MAX_SAFE_INTEGER));
}

/** L1 per object, over the rows of `boxes` that have one. */
export function boxLoss(boxes: Tensor, feed: Feed<BoxTargets>): Tensor {
  const objects = feed.size(({ cells }) => cells.length);
  const predicted = gatherRows(
    boxes,
    feed.indices([objects], ({ cells }) => cells),
  );
  const wanted = feed.floats(predicted.shape, (targets) => targets.boxes);
  const weights = feed.floats(predicted.shape, (targets) => targets.boxWeights);
  return div(sum(mul(abs(sub(predicted, wanted)), weights)), count([objects]));
}
