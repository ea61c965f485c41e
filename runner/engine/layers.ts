/** Layers over rows: every activation is [rows, channels], whether its rows are voxels, cells or points. */
import type { Initialiser } from './bank.ts';
import type { Scope } from './model.ts';
import {
  add,
  affine,
  clamp,
  count,
  div,
  matmul,
  mean,
  mul,
  neg,
  relu,
  reshape,
  sqrt,
  square,
  sub,
  sum,
  withGradient,
} from './ops.ts';
import { fixedDim, type Tensor } from './tensor.ts';

const LAYER_EPSILON = 1e-5;
const NORM_EPSILON = 1e-3;
// OpenPCDet's 0.01 needs some 500 steps to forget the initial values, longer than a short schedule's decay.
const NORM_MOMENTUM = 0.1;

/** Uniform within ±1/√fanIn, as PyTorch starts its linear and convolutional layers. */
export function fanInUniform(fanIn: number): Initialiser {
  const bound = 1 / Math.sqrt(fanIn);
  return (random) => random.between(-bound, bound);
}

/** A linear map with no bias. `fanIn` is larger than the width of `x` when it is one part of a wider input. */
export function project(scope: Scope, x: Tensor, channels: number, fanIn = fixedDim(x, 1)): Tensor {
  return matmul(x, scope.parameter('weight', [fixedDim(x, 1), channels], fanInUniform(fanIn)));
}

export function addBias(scope: Scope, x: Tensor, start = 0): Tensor {
  return affine(x, { shift: scope.parameter('bias', [fixedDim(x, 1)], () => start) });
}

export function linear(scope: Scope, x: Tensor, channels: number): Tensor {
  return addBias(scope, project(scope, x, channels));
}

/** Linear layers of the given widths with a ReLU between each two. */
export function perceptron(scope: Scope, x: Tensor, widths: readonly number[]): Tensor {
  return widths.reduce((hidden, width, i) => linear(scope.at(i), i > 0 ? relu(hidden) : hidden, width), x);
}

export function batchNorm(scope: Scope, x: Tensor): Tensor {
  const shape = [fixedDim(x, 1)];
  const gain = scope.parameter('gain', shape, () => 1);
  const shift = scope.parameter('shift', shape, () => 0);
  const runningMean = scope.statistic('mean', shape, 0);
  const runningVariance = scope.statistic('variance', shape, 1);
  if (!scope.isTraining) {
    const scale = div(gain, sqrt(add(runningVariance, NORM_EPSILON)));
    return affine(x, { scale, shift: sub(shift, mul(runningMean, scale)) });
  }

  const rows = count([x.shape[0]]);
  const batchMean = mean(x, [0]);
  const centred = affine(x, { shift: neg(batchMean) });
  const variance = mean(square(centred), [0]);
  const spread = sqrt(add(variance, NORM_EPSILON));
  const scale = div(gain, spread);
  const unbiased = mul(variance, div(rows, clamp(sub(rows, 1), 1, Number.MAX_SAFE_INTEGER)));
  scope.updates.set(runningMean, add(runningMean, mul(sub(batchMean, runningMean), NORM_MOMENTUM)));
  scope.updates.set(runningVariance, add(runningVariance, mul(sub(unbiased, runningVariance), NORM_MOMENTUM)));

  // The closed form passes over the rows half as often as differentiating the lines above would.
  return withGradient(affine(centred, { scale, shift }), [x, gain, shift], (g) => {
    const toShift = sum(g, [0]);
    const toGain = div(sum(mul(g, centred), [0]), spread);
    const explained = affine(centred, { scale: div(toGain, mul(spread, rows)), shift: div(toShift, rows) });
    return [affine(sub(g, explained), { scale }), toGain, toShift];
  });
}

/** Each row brought to mean 0 and variance 1. */
export function standardiseRows(x: Tensor, epsilon = LAYER_EPSILON): Tensor {
  const perRow = (y: Tensor): Tensor => reshape(mean(y, [1]), [x.shape[0], 1]);
  const centred = sub(x, perRow(x));
  const scale = div(1, sqrt(add(perRow(square(centred)), epsilon)));
  return withGradient(mul(centred, scale), [x], (g, y) => [
    mul(sub(sub(g, perRow(g)), mul(y, perRow(mul(g, y)))), scale),
  ]);
}

export function layerNorm(scope: Scope, x: Tensor, epsilon = LAYER_EPSILON): Tensor {
  const gain = scope.parameter('gain', [fixedDim(x, 1)], () => 1);
  return affine(standardiseRows(x, epsilon), {
    scale: gain,
    shift: scope.parameter('bias', gain.shape as number[], () => 0),
  });
}

/** BatchNorm, then ReLU: what follows nearly every convolution. */
export function normRelu(scope: Scope, x: Tensor): Tensor {
  return relu(batchNorm(scope.at('norm'), x));
}
