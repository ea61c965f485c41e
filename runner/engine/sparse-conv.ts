import type { Feed } from './feed.ts';
import { fanInUniform } from './layers.ts';
import type { Scope } from './model.ts';
import { matmul, reshape, withGradient } from './ops.ts';
import { after } from './pieces.ts';
import { gatherRows, scatterRows } from './rows.ts';
import { type Rulebook, TAPS, TILE } from './rulebook.ts';
import { type Dim, fixedDim, node, type Tensor } from './tensor.ts';

/** A rulebook as graph inputs, with the number of sites that it writes to. */
export interface Rules extends Record<keyof Rulebook, Tensor> {
  sites: Dim;
  /** [TAPS, tiles]: 1 where a tile has that tap. */
  tilesByTap: Tensor;
}

export function feedRules(feed: Feed<Rulebook>, sites: Dim): Rules {
  const tiles = feed.size(({ taps }) => taps.length);
  return {
    from: feed.indices([tiles, TILE], ({ from }) => from),
    to: feed.indices([tiles, TILE], ({ to }) => to),
    taps: feed.indices([tiles], ({ taps }) => taps),
    tilesByTap: feed.floats([TAPS, tiles], ({ taps }) => oneHot(taps)),
    sites,
  };
}

/** A 3x3x3 convolution with no bias over occupied sites only. The rules make it submanifold or strided. */
export function sparseConv(scope: Scope, x: Tensor, rules: Rules, channels: number): Tensor {
  const width = fixedDim(x, 1);
  const weight = scope.parameter('weight', [TAPS, width, channels], fanInUniform(TAPS * width));
  const flat = reshape(weight, [TAPS, width * channels]);
  const [tiles] = rules.taps.shape;
  const picked = reshape(node('Gather', [flat, rules.taps], [tiles, width * channels]), [tiles, width, channels]);
  const output = scatterRows(matmul(gatherRows(x, rules.from), picked), rules.to, rules.sites);
  return withGradient(output, [x, flat], (g) => {
    // Gathering the input again is quicker than fetching it from memory, where it would take a row for every pair.
    const [arriving, inputs] = [gatherRows(g, rules.to), gatherRows(after(g, x), rules.from)];
    const toTiles = reshape(matmul(inputs, arriving, { transposeA: true }), [tiles, width * channels]);
    // A product sums each tap's tiles: a scatter of such long rows is slow on a GPU.
    return [
      scatterRows(matmul(arriving, picked, { transposeB: true }), rules.from, x.shape[0]),
      matmul(rules.tilesByTap, toTiles),
    ];
  });
}

function oneHot(taps: Int32Array): Float32Array {
  const rows = new Float32Array(taps.length * TAPS);
  for (let tile = 0; tile < taps.length; tile++) rows[taps[tile] * taps.length + tile] = 1;
  return rows;
}
