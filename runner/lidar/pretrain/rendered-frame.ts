import type { Feed } from '../../engine/feed.ts';
import type { Scope } from '../../engine/model.ts';
import { abs, mul, reshape, sub, sum } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import type { PretrainSettings } from '../settings.ts';
import type { RayBatch } from './batch.ts';
import { fieldOf } from './field.ts';
import { feedLookup } from './lookup.ts';
import { type Rendered, render } from './renderer.ts';

/** One rendered frame, with its mean absolute errors. */
export interface RenderedFrame extends Rendered {
  errors: Record<keyof PretrainSettings['lossWeights'], Tensor>;
}

/** Renders the frame `time` keyframes after the present from its volume, and sets it against what was measured. */
export function renderFrame(
  scope: Scope,
  volume: Tensor,
  time: number,
  feed: Feed<RayBatch>,
  samples: number,
  settings: PretrainSettings,
): RenderedFrame {
  const field = fieldOf(scope.at('field'), volume, time, settings.field);
  const rayCount = settings.batchSize * settings.rays.count;
  const depths = feed.floats([rayCount, samples], (batch) => batch.depths);
  const along = feedLookup(
    feed.at((batch) => batch.along),
    samples,
    settings,
  );
  const rendered = render(reshape(field.at(along).distances, depths.shape), depths, field.sharpness);

  const surface = feedLookup(
    feed.at((batch) => batch.surface),
    1,
    settings,
  );
  const { geometry, distances } = field.at(surface);
  const rays = feed.at((batch) => batch.rays);
  const intensities = field.intensity(
    surface,
    geometry,
    rays.floats([rayCount, 3], ({ directions }) => directions),
  );

  const shares = rays.floats([rayCount], (batch) => batch.shares);
  const meanAbs = (errors: Tensor): Tensor => sum(mul(abs(reshape(errors, [rayCount])), shares));
  const measuredRanges = rays.floats([rayCount], (batch) => batch.ranges);
  const measuredIntensities = rays.floats([rayCount, 1], (batch) => batch.intensities);
  const errors = {
    range: meanAbs(sub(rendered.ranges, measuredRanges)),
    intensity: meanAbs(sub(intensities, measuredIntensities)),
    surface: meanAbs(distances),
  };
  return { ...rendered, errors };
}
