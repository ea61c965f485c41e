import { range } from 'd3-array';
import { scoreArgoverse } from '../argoverse/metric.ts';
import type { Example } from '../example.ts';
import { type Forecast, type Format, STEPS_PER_SECOND, type Truth } from '../scenario.ts';
import { STRIDE, scoreWaymo } from '../waymo/metric.ts';

const SCORES = ['minADE', 'minFDE', 'missRate', 'brierMinFDE'] as const;
/** The forecaster's own, then the same with another scenario's map, and for constant velocity. */
export const METRICS = ['', 'shuffled/', 'constant/'].flatMap((prefix) => SCORES.map((name) => prefix + name));

/** Every step is forecast. Waymo's rules look at every fifth, and know no Brier score, which is then Argoverse's at 8 s. */
export function scoresOf(format: Format, pairs: readonly [Truth, Forecast][], prefix = ''): Record<string, number> {
  const { min_ade, min_fde, miss_rate, brier_min_fde } = scoreArgoverse(pairs);
  const waymo = format === 'waymo' && scoreWaymo(pairs.map(([truth, forecast]) => [truth, atWaymoRate(forecast)]));
  const [minADE, minFDE, missRate] = waymo
    ? [waymo.minADE, waymo.minFDE, waymo.MissRate]
    : [min_ade, min_fde, miss_rate];
  const scores = { minADE, minFDE, missRate, brierMinFDE: brier_min_fde };
  return Object.fromEntries(SCORES.map((name) => [prefix + name, scores[name] ?? Number.NaN]));
}

/** Waymo counts the first six modes whatever their confidence, so the likeliest go first. */
export function atWaymoRate<Given extends Forecast>(forecast: Given): Given {
  const { modes, probabilities } = forecast;
  const order = range(modes.length).sort((a, b) => probabilities[b] - probabilities[a]);
  const thinned = order.map((i) => Array.from(modes[i]).filter((_, at) => Math.floor(at / 2) % STRIDE === STRIDE - 1));
  return { ...forecast, modes: thinned, probabilities: order.map((i) => probabilities[i]) };
}

/** One mode: straight on, at the velocity recorded for the present. */
export function constantVelocity({ velocity, future }: Pick<Example, 'velocity' | 'future'>): Forecast {
  const path = range(1, future.length / 3 + 1).flatMap((step) =>
    velocity.map((speed) => (speed * step) / STEPS_PER_SECOND),
  );
  return { modes: [Float64Array.from(path)], probabilities: [1] };
}
