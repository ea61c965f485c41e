/** The whole pre-training network: encoder, head, field, renderer and losses. */
import { range } from 'd3-array';
import { Feed } from '../../engine/feed.ts';
import type { Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import { abs, add, mul, reshape, sub, sum } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { encode } from '../encoder.ts';
import type { PretrainSettings } from '../settings.ts';
import { ACTION_WIDTH } from './action.ts';
import type { PretrainBatch, RayBatch } from './batch.ts';
import { type Field, fieldOf } from './field.ts';
import { headVolumes } from './heads.ts';
import { feedLookup } from './lookup.ts';
import { type Rendered, render } from './renderer.ts';

/** One rendered frame, with its mean absolute errors. */
export interface RenderedFrame extends Rendered {
  errors: Record<keyof PretrainSettings['lossWeights'], Tensor>;
}

/** The present frame and, if `horizon` is above 0, the frame that many keyframes later; `samples` depths per ray. */
export function traceFrames(
  scope: Scope,
  settings: PretrainSettings,
  horizon: number,
  samples: number,
): RenderedFrame[] {
  const { batchSize } = settings;
  const feed = new Feed<PretrainBatch>();
  const encoded = encode(
    scope,
    feed.at((batch) => batch.encoder),
    settings,
    batchSize,
  );
  const actions = range(horizon + 1).map((n) => feed.floats([batchSize, ACTION_WIDTH], (batch) => batch.actions[n]));
  const volumes = headVolumes(scope, encoded, actions, settings);
  return (horizon > 0 ? [0, horizon] : [0]).map((time, i) => {
    const field = fieldOf(scope.at('field'), volumes[time], time, settings.field);
    return renderFrame(
      field,
      feed.at((batch) => batch.rendered[i]),
      batchSize * settings.rays.count,
      samples,
    );
  });
}

export function pretrainObjective(scope: Scope, settings: PretrainSettings, horizon: number): Objective {
  const { lossWeights, futureWeight, rays } = settings;
  const [present, future] = traceFrames(scope, settings, horizon, rays.samples + rays.fineSamples);
  const lossOf = ({ errors }: RenderedFrame): Tensor =>
    (['range', 'intensity', 'surface'] as const).map((term) => mul(errors[term], lossWeights[term])).reduce(add);
  if (!future) return { scope, losses: { loss: lossOf(present), ...present.errors } };
  const loss = add(lossOf(present), mul(lossOf(future), futureWeight));
  return { scope, losses: { loss, ...present.errors, futureRange: future.errors.range } };
}

function renderFrame(field: Field, feed: Feed<RayBatch>, rayCount: number, samples: number): RenderedFrame {
  const depths = feed.floats([rayCount, samples], (batch) => batch.depths);
  const along = feedLookup(
    feed.at((batch) => batch.along),
    rayCount * samples,
  );
  const rendered = render(reshape(field.at(along).distances, depths.shape), depths, field.sharpness);

  const surface = feedLookup(
    feed.at((batch) => batch.surface),
    rayCount,
  );
  const { geometry, distances } = field.at(surface);
  const directions = feed.floats([rayCount, 3], ({ rays }) => rays.directions);
  const intensities = field.intensity(surface, geometry, directions);

  const shares = feed.floats([rayCount], ({ rays }) => rays.shares);
  const meanAbs = (errors: Tensor): Tensor => sum(mul(abs(reshape(errors, [rayCount])), shares));
  const errors = {
    range: meanAbs(
      sub(
        rendered.ranges,
        feed.floats([rayCount], ({ rays }) => rays.ranges),
      ),
    ),
    intensity: meanAbs(
      sub(
        intensities,
        feed.floats([rayCount, 1], ({ rays }) => rays.intensities),
      ),
    ),
    surface: meanAbs(distances),
  };
  return { ...rendered, errors };
}
