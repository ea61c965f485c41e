/** Argoverse's single-agent metrics. All of them are those of one mode: the one that ends nearest. */
import { fsum, minIndex, range, sort } from 'd3-array';
import type { Forecast, Truth } from '../scenario.ts';

const MODES = 6;
const MISS_METRES = 2;

export type ArgoverseScores = Record<'min_ade' | 'min_fde' | 'miss_rate' | 'brier_min_fde', number>;

/** Nothing if the track was not seen at the last step. Any other step where it was not seen is left out of the mean. */
export function scoreForecast(
  { future }: Pick<Truth, 'future'>,
  { modes, probabilities }: Forecast,
): ArgoverseScores | undefined {
  const last = future.length / 3 - 1;
  if (Number.isNaN(future[3 * last])) return undefined;
  const errorAt = (mode: number, step: number): number =>
    Math.sqrt(
      (modes[mode][2 * step] - future[3 * step]) ** 2 + (modes[mode][2 * step + 1] - future[3 * step + 1]) ** 2,
    );
  const kept = sort(range(modes.length), (mode) => -probabilities[mode]).slice(0, MODES);
  const best =
    kept[
      Math.max(
        0,
        minIndex(kept, (mode) => errorAt(mode, last)),
      )
    ];
  const [fde, probability] = [errorAt(best, last), probabilities[best] / fsum(kept, (mode) => probabilities[mode])];
  const seen = range(last + 1).filter((step) => !Number.isNaN(future[3 * step]));
  return {
    min_ade: seen.reduce((total, step) => total + errorAt(best, step), 0) / seen.length,
    min_fde: fde,
    miss_rate: Number(fde > MISS_METRES),
    brier_min_fde: fde + (1 - probability) ** 2,
  };
}

/** Means over the tracks that can be scored, and how many those are. */
export function scoreArgoverse(
  pairs: readonly [Pick<Truth, 'future'>, Forecast][],
): ArgoverseScores & { scored: number } {
  const scores = pairs.flatMap(([truth, forecast]) => scoreForecast(truth, forecast) ?? []);
  // Not d3's mean, which would pass over the NaN of a model that has diverged.
  const meanOf = (key: keyof ArgoverseScores): number =>
    scores.reduce((total, each) => total + each[key], 0) / scores.length;
  return {
    min_ade: meanOf('min_ade'),
    min_fde: meanOf('min_fde'),
    miss_rate: meanOf('miss_rate'),
    brier_min_fde: meanOf('brier_min_fde'),
    scored: scores.length,
  };
}
