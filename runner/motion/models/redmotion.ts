/** RedMotion: road tokens attend locally, a fixed set of RED tokens sums them up, and the target's past is fused with both. */
import { type Attending, attention, feedForward, postNorm } from '../../engine/attention.ts';
import { Feed } from '../../engine/feed.ts';
import { linear } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { concat, matmul, mean } from '../../engine/ops.ts';
import { NO_ROW } from '../../engine/rows.ts';
import { constant, type Tensor } from '../../engine/tensor.ts';
import { PAST_STEPS } from '../example.ts';
import { KINDS } from '../scenario.ts';
import type { ForecastSettings, SharedSettings } from '../settings.ts';
import { type PastBatch, TOKEN_TYPES, type TokenBatch } from '../tokens.ts';
import { bySample, fuse, joined, learnedTokens } from './sequences.ts';

const TYPE_CHANNELS = 4;

export interface TokenInput {
  road: TokenBatch;
  past: PastBatch;
}

interface Road {
  /** [samples · road.tokens, width], and which of those rows are not padding. */
  local: Tensor;
  isReal: Tensor;
  /** [samples · red.descriptors, width] */
  descriptors: Tensor;
}

/** The part that is pre-trained. */
export function encodeRoad(root: Scope, settings: SharedSettings, samples: number): Road {
  const [scope, { red, road }, feed] = [root.at('road'), settings, new Feed<TokenInput>().at((batch) => batch.road)];
  const rows = samples * road.tokens;
  const isReal = feed.floats([rows, 1], (batch) => batch.isReal);
  const nearby = { groups: rows / road.block, heads: red.heads, isReal, members: neighbourhoods(samples, road) };

  let local = embed(scope.at('embedding'), feed, [rows, TOKEN_TYPES, 2], red.width);
  for (let i = 0; i < red.layers; i++) local = layer(scope.at('local').at(i), local, red, { self: nearby });
  const everywhere = { groups: samples, heads: red.heads };
  let descriptors = learnedTokens(scope, 'descriptors', samples, [red.descriptors, red.width], 1);
  for (let i = 0; i < red.layers; i++)
    descriptors = layer(scope.at('decoder').at(i), descriptors, red, {
      self: everywhere,
      cross: [local, { ...everywhere, isReal }],
    });
  return { local, isReal, descriptors };
}

/** [samples, width] */
export function redMotion(scope: Scope, settings: ForecastSettings, samples: number): Tensor {
  const { red } = settings;
  const { local, isReal, descriptors } = encodeRoad(scope, settings, samples);
  const everywhere = { groups: samples, heads: red.heads };
  const feed = new Feed<TokenInput>().at((batch) => batch.past);

  let past = embed(scope.at('past').at('embedding'), feed, [samples * PAST_STEPS, KINDS.length, 3], red.width);
  for (let i = 0; i < red.layers; i++) past = layer(scope.at('past').at(i), past, red, { self: everywhere });
  past = linear(scope.at('past').at('out'), past, red.width);
  for (let i = 0; i < red.layers; i++)
    past = layer(scope.at('localFusion').at(i), past, red, {
      self: everywhere,
      cross: [local, { ...everywhere, isReal }],
    });

  // Global fusion: a token of each side looks at the other side.
  const fused = Object.entries({ pastToken: descriptors, roadToken: past }).map(([name, others]) =>
    fuse(scope.at(name), learnedTokens(scope, name, samples, [1, red.width], 1), others, {
      ...settings.fusion,
      groups: samples,
    }),
  );
  return mean(bySample(joined([...fused, past], samples), samples), [1]);
}

function embed(scope: Scope, feed: Feed<PastBatch>, [rows, types, coordinates]: number[], width: number): Tensor {
  const table = scope.parameter('types', [types, TYPE_CHANNELS], (random) => random.normal());
  const kinds = matmul(
    feed.floats([rows, types], (batch) => batch.types),
    table,
  );
  return linear(scope, concat([kinds, feed.floats([rows, coordinates], (batch) => batch.positions)], 1), width);
}

/** Post-norm: self-attention, cross-attention if there is a context, then the feed-forward layers. */
function layer(
  scope: Scope,
  x: Tensor,
  red: SharedSettings['red'],
  { self, cross }: { self: Attending; cross?: [Tensor, Attending] },
): Tensor {
  const mixed = postNorm(scope.at('self'), x, red.dropout, (own) => attention(own, x, x, self));
  const told = cross
    ? postNorm(scope.at('cross'), mixed, red.dropout, (own) => attention(own, mixed, ...cross))
    : mixed;
  return postNorm(scope.at('feedForward'), told, red.dropout, (own) =>
    feedForward(own, told, red.feedForward, red.dropout),
  );
}

/** For each block of the token list: its own rows and those of the blocks on either side. Nearness is by list order. */
function neighbourhoods(samples: number, { tokens, block }: SharedSettings['road']): Tensor {
  const rows = Int32Array.from({ length: 3 * samples * tokens }, (_, i) => {
    const first = Math.floor(i / (3 * block)) * block;
    const row = first - block + (i % (3 * block));
    return Math.floor(row / tokens) === Math.floor(first / tokens) ? row : NO_ROW;
  });
  return constant(rows);
}
