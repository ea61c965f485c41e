import { linear, project } from './layers.ts';
import type { Scope } from './model.ts';
import { matmul, mul, reshape, softmax, transpose } from './ops.ts';
import { fixedDim, type Tensor } from './tensor.ts';

export interface Attending {
  /** Queries and context hold this many groups of rows, and a query looks only within its own. */
  groups: number;
  heads: number;
}

/** Multi-head attention of `queries` [groups · n, channels] over `context` [groups · m, channels]. */
export function attention(scope: Scope, queries: Tensor, context: Tensor, { groups, heads }: Attending): Tensor {
  const channels = fixedDim(queries, 1);
  const width = channels / heads;
  const byHead = (x: Tensor): Tensor =>
    transpose(reshape(x, [groups, fixedDim(x, 0) / groups, heads, width]), [0, 2, 1, 3]);
  const q = byHead(mul(linear(scope.at('query'), queries, channels), 1 / Math.sqrt(width)));
  // A bias on the keys would add the same to all of a query's logits.
  const k = byHead(project(scope.at('key'), context, channels));
  const v = byHead(linear(scope.at('value'), context, channels));
  const mixed = matmul(softmax(matmul(q, k, { transposeB: true })), v);
  return linear(scope.at('out'), reshape(transpose(mixed, [0, 2, 1, 3]), queries.shape), channels);
}
