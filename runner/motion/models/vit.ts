/** A vision transformer as timm builds it: a class token, learned positions, pre-norm blocks with GELU. */
import { attention, feedForward } from '../../engine/attention.ts';
import { Feed } from '../../engine/feed.ts';
import { layerNorm, linear } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { add, gelu } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { agentChannels, MAP_CHANNELS } from '../raster/draw.ts';
import type { SharedSettings } from '../settings.ts';
import { joined, learnedTokens, tokensOf } from './sequences.ts';

export const EPSILON = 1e-6;
const [EXPANSION, START_DEVIATION] = [4, 0.02];

/** Patches, as `patchesOf` gives them. */
export interface RasterInput {
  map: Float32Array;
  agents: Float32Array;
}

export function feedPatches(
  part: keyof RasterInput,
  { raster, vit: { patch } }: SharedSettings,
  samples: number,
): Tensor {
  const channels = part === 'map' ? MAP_CHANNELS : agentChannels(raster);
  return new Feed<RasterInput>().floats(
    [samples * (raster.size / patch) ** 2, patch * patch * channels],
    (batch) => batch[part],
  );
}

interface Wanted {
  /** Only the class token, which spares the last block every other query. */
  classOnly: boolean;
  /** Added to the patches' embeddings: what further channels contribute. */
  extra?: Tensor;
}

/** The transformer called `part`, over that part of the raster: each sample's class token, then its patches. */
export function vit(
  root: Scope,
  part: keyof RasterInput,
  settings: SharedSettings,
  samples: number,
  { classOnly, extra }: Wanted,
): Tensor {
  const [scope, { patch, width, depth, heads }] = [root.at(part), settings.vit];
  const embedded = linear(scope.at('patches'), feedPatches(part, settings, samples), width);
  const first = learnedTokens(scope, 'class', samples, [1, width], START_DEVIATION);
  const positions = learnedTokens(
    scope,
    'positions',
    samples,
    [1 + (settings.raster.size / patch) ** 2, width],
    START_DEVIATION,
  );

  let x = add(joined([first, extra ? add(embedded, extra) : embedded], samples), positions);
  for (let i = 0; i < depth; i++) {
    const block = scope.at(i);
    const kept = (tokens: Tensor): Tensor => (classOnly && i === depth - 1 ? tokensOf(tokens, samples, 0, 1) : tokens);
    const normed = layerNorm(block.at('norm1'), x, EPSILON);
    x = add(kept(x), attention(block.at('attention'), kept(normed), normed, { groups: samples, heads }));
    x = add(x, feedForward(block.at('mlp'), layerNorm(block.at('norm2'), x, EPSILON), EXPANSION * width, 0, gelu));
  }
  return layerNorm(scope.at('norm'), x, EPSILON);
}
