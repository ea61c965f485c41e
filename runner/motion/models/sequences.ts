/** Token sequences are [samples · length, channels], sample after sample. */
import { type Attending, attention } from '../../engine/attention.ts';
import { dropout } from '../../engine/dropout.ts';
import { layerNorm } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { add, broadcast, concat, reshape, slice } from '../../engine/ops.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';

export function bySample(x: Tensor, samples: number): Tensor {
  return reshape(x, [samples, fixedDim(x, 0) / samples, fixedDim(x, 1)]);
}

export function asRows(x: Tensor): Tensor {
  return reshape(x, [fixedDim(x, 0) * fixedDim(x, 1), fixedDim(x, 2)]);
}

export function joined(parts: readonly Tensor[], samples: number): Tensor {
  return asRows(
    concat(
      parts.map((part) => bySample(part, samples)),
      1,
    ),
  );
}

/** Each sample's tokens from `start` up to `end`, by default its last. */
export function tokensOf(x: Tensor, samples: number, start: number, end = fixedDim(x, 0) / samples): Tensor {
  return asRows(slice(bySample(x, samples), 1, start, end));
}

/** The same learned tokens for every sample. */
export function learnedTokens(
  scope: Scope,
  name: string,
  samples: number,
  shape: [length: number, channels: number],
  deviation: number,
): Tensor {
  return asRows(
    broadcast(
      scope.parameter(name, shape, (random) => deviation * random.normal()),
      [samples, ...shape],
    ),
  );
}

/** CrossViT's fusion: one token per sample looks at itself and at `others`, which never change, so the cost is linear. */
export function fuse(
  scope: Scope,
  token: Tensor,
  others: Tensor,
  options: Attending & { layers: number; dropout: number },
): Tensor {
  let fused = token;
  for (let i = 0; i < options.layers; i++) {
    const query = layerNorm(scope.at(i).at('norm'), fused);
    fused = add(
      fused,
      dropout(
        scope.at(i),
        attention(scope.at(i), query, joined([query, others], options.groups), options),
        options.dropout,
      ),
    );
  }
  return fused;
}
