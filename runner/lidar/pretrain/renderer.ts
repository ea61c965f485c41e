/**
 * NeuS rendering. With Φ(s) = sigmoid(sharpness · s), an interval along a ray lets through min(1, Φ(next) / Φ(this)) of
 * what reaches it, so weight gathers where the signed distance s falls through zero. Working in logarithms turns the
 * running product into a running sum and cannot divide by zero.
 */
import { add, exclusiveCumsum, exp, mul, neg, relu, slice, softplus, sub, sum } from '../../engine/ops.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';

export interface Rendered {
  /** [rays] */
  ranges: Tensor;
  /** [rays, samples - 1]: the share of each ray that ends in each interval. */
  weights: Tensor;
}

/** `distances` and `depths` are [rays, samples]. */
export function render(distances: Tensor, depths: Tensor, sharpness: Tensor): Rendered {
  const samples = fixedDim(depths, 1);
  const starts = (x: Tensor): Tensor => slice(x, 1, 0, samples - 1);
  const ends = (x: Tensor): Tensor => slice(x, 1, 1, samples);

  const negativeLogPhi = softplus(mul(distances, neg(sharpness)));
  const logPassing = neg(relu(sub(ends(negativeLogPhi), starts(negativeLogPhi))));
  const weights = mul(exp(exclusiveCumsum(logPassing, 1)), sub(1, exp(logPassing)));
  const middles = mul(add(starts(depths), ends(depths)), 0.5);
  return { ranges: sum(mul(weights, middles), [1]), weights };
}
