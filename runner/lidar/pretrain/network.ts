/** The whole pre-training network: encoder, head, and at each supervised time either the renderer or the teacher. */
import { range } from 'd3-array';
import { Feed } from '../../engine/feed.ts';
import type { Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import { add, mul } from '../../engine/ops.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { encode } from '../encoder.ts';
import type { PretrainSettings } from '../settings.ts';
import { ACTION_WIDTH } from './action.ts';
import { type PretrainBatch, timesOf } from './batch.ts';
import { applyHead, type Headed } from './heads.ts';
import { type RenderedFrame, renderFrame } from './rendered-frame.ts';
import { featureError } from './teacher.ts';

/** `terms` are the two parts of the loss, weighted; an arm may lack either. */
export interface PretrainObjective extends Objective {
  terms: { present?: Tensor; future?: Tensor };
}

const feed = new Feed<PretrainBatch>();

export function traceEncoder(scope: Scope, settings: PretrainSettings): Tensor {
  return encode(
    scope,
    feed.at((batch) => batch.encoder),
    settings,
    settings.batchSize,
  );
}

export function traceHead(
  scope: Scope,
  settings: PretrainSettings,
  horizon: number,
  encoded = traceEncoder(scope, settings),
): Headed {
  const actions = range(horizon + 1).map((n) =>
    feed.floats([settings.batchSize, ACTION_WIDTH], (batch) => batch.actions[n]),
  );
  return applyHead(scope, encoded, actions, settings);
}

/** The frames at `timesOf`, with `samples` depths per ray. */
export function traceFrames(
  scope: Scope,
  settings: PretrainSettings,
  horizon: number,
  samples: number,
  volumes = traceHead(scope, settings, horizon).volumes,
): RenderedFrame[] {
  return timesOf(settings, horizon).map((time, i) =>
    renderFrame(
      scope,
      volumes[time],
      time,
      feed.at((batch) => batch.rendered[i]),
      samples,
      settings,
    ),
  );
}

export function pretrainObjective(
  scope: Scope,
  settings: PretrainSettings,
  horizon: number,
  volumes = traceHead(scope, settings, horizon).volumes,
): PretrainObjective {
  const { lossWeights, futureWeight, rays, target } = settings;
  const times = timesOf(settings, horizon);
  const frames: { loss: Tensor; errors: Record<string, Tensor> }[] =
    target === 'ranges'
      ? traceFrames(scope, settings, horizon, rays.samples + rays.fineSamples, volumes).map(({ errors }) => ({
          loss: (['range', 'intensity', 'surface'] as const)
            .map((term) => mul(errors[term], lossWeights[term]))
            .reduce(add),
          errors,
        }))
      : times.map((time, i) => {
          const features = featureError(
            scope,
            volumes[time],
            feed.at((batch) => batch.taught[i]),
            settings,
          );
          return { loss: features, errors: { features } };
        });

  const [present, future] = [times[0] === 0 ? frames[0] : undefined, horizon > 0 ? frames.at(-1) : undefined];
  const terms = {
    ...(present && { present: present.loss }),
    ...(future && { future: mul(future.loss, futureWeight) }),
  };
  const ahead = future && {
    [target === 'ranges' ? 'futureRange' : 'futureFeatures']: future.errors.range ?? future.loss,
  };
  return { scope, terms, losses: { loss: Object.values(terms).reduce(add), ...present?.errors, ...ahead } };
}
