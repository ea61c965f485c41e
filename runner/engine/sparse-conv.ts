import type { Feed } from './feed.ts';
import { fanInUniform } from './layers.ts';
import type { Scope } from './model.ts';
import { matmul, reshape } from './ops.ts';
import { gatherRows, scatterRows } from './rows.ts';
import { type Rulebook, TAPS, TILE } from './rulebook.ts';
import { type Dim, fixedDim, type Tensor } from './tensor.ts';

/** A rulebook as graph inputs, with the number of sites that it writes to. */
export interface Rules extends Record<keyof Rulebook, Tensor> {
  sites: Dim;
}

export function feedRules(feed: Feed<Rulebook>, sites: Dim): Rules {
  const tiles = feed.size(({ taps }) => taps.length);
  return {
    from: feed.indices([tiles, TILE], ({ from }) => from),
    to: feed.indices([tiles, TILE], ({ to }) => to),
    taps: feed.floats([tiles, TAPS], ({ taps }) => oneHot(taps)),
    sites,
  };
}

/** A 3x3x3 convolution with no bias over occupied sites only. The rules make it submanifold or strided. */
export function sparseConv(scope: Scope, x: Tensor, rules: Rules, channels: number): Tensor {
  const width = fixedDim(x, 1);
  const weight = scope.parameter('weight', [TAPS, width, channels], fanInUniform(TAPS * width));
  // A product picks each tile's weights. A gather would too, but its gradient scatters long rows, which is slow on a GPU.
  const picked = matmul(rules.taps, reshape(weight, [TAPS, width * channels]));
  const products = matmul(gatherRows(x, rules.from), reshape(picked, [picked.shape[0], width, channels]));
  return scatterRows(products, rules.to, rules.sites);
}

function oneHot(taps: Int32Array): Float32Array {
  const rows = new Float32Array(taps.length * TAPS);
  for (let tile = 0; tile < taps.length; tile++) rows[tile * TAPS + taps[tile]] = 1;
  return rows;
}
