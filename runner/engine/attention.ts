import { dropout } from './dropout.ts';
import { layerNorm, linear, project } from './layers.ts';
import type { Scope } from './model.ts';
import { add, matmul, mul, relu, reshape, softmax, sub, transpose } from './ops.ts';
import { gatherRows } from './rows.ts';
import { fixedDim, type Tensor } from './tensor.ts';

export interface Attending {
  /** Queries and context hold this many groups of rows, and a query looks only within its own. */
  groups: number;
  heads: number;
  /** Of all heads together; by default the queries' own. */
  width?: number;
  /** [context rows, 1]: 1 for a row that may be looked at, and 0 for padding. */
  isReal?: Tensor;
  /** [groups · m]: the rows of the context that make up each group, where groups share rows. */
  members?: Tensor;
}

/** So far down that its exponential is exactly zero. */
const BLOCKED = 1e9;

/** Multi-head attention of `queries` [groups · n, channels] over `context` [groups · m, channels]. */
export function attention(scope: Scope, queries: Tensor, context: Tensor, options: Attending): Tensor {
  const channels = fixedDim(queries, 1);
  const { groups, heads, width = channels, isReal, members } = options;
  const grouped = (x: Tensor): Tensor => (members ? gatherRows(x, members) : x);
  const byHead = (x: Tensor): Tensor =>
    transpose(reshape(x, [groups, fixedDim(x, 0) / groups, heads, width / heads]), [0, 2, 1, 3]);
  const q = byHead(mul(linear(scope.at('query'), queries, width), 1 / Math.sqrt(width / heads)));
  // A bias on the keys would add the same to all of a query's logits.
  const k = byHead(grouped(project(scope.at('key'), context, width)));
  const v = byHead(grouped(linear(scope.at('value'), context, width)));
  const logits = matmul(q, k, { transposeB: true });
  const penalties = isReal && reshape(mul(sub(grouped(isReal), 1), BLOCKED), [groups, 1, 1, fixedDim(k, 2)]);
  const mixed = matmul(softmax(penalties ? add(logits, penalties) : logits), v);
  return linear(scope.at('out'), reshape(transpose(mixed, [0, 2, 1, 3]), [fixedDim(queries, 0), width]), channels);
}

/** The original transformer's sublayer: what `compute` gives is added to `x`, and the sum normalised. */
export function postNorm(scope: Scope, x: Tensor, rate: number, compute: (scope: Scope) => Tensor): Tensor {
  return layerNorm(scope.at('norm'), add(x, dropout(scope, compute(scope), rate)));
}

export function feedForward(scope: Scope, x: Tensor, width: number, rate: number, activation = relu): Tensor {
  return linear(scope.at(1), dropout(scope.at(0), activation(linear(scope.at(0), x, width)), rate), fixedDim(x, 1));
}
