/** What a paired t test can detect. Effects are in standard deviations of the differences. */
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { ALPHA, criticalT } from './inference.ts';

export const POWER = 0.8;
const PANELS = 2000;

/** The exact power with `n` pairs: the normal tails, averaged over how large the sample deviation turns out. */
export function powerOf(n: number, effect: number, alpha = ALPHA): number {
  const [df, shift] = [n - 1, Math.sqrt(n) * Math.abs(effect)];
  const critical = criticalT(df, alpha);
  // The sample deviation over the true one has density ∝ s^(df - 1) exp(-df s² / 2), which is negligible beyond these.
  const [low, high] = [Math.max(0, 1 - 8 / Math.sqrt(df)), 1 + 8 / Math.sqrt(df)];
  let [total, mass] = [0, 0];
  for (let i = 0; i <= PANELS; i++) {
    const s = low + ((high - low) * i) / PANELS;
    const simpson = i === 0 || i === PANELS ? 1 : 2 + 2 * (i % 2);
    const weight = simpson * Math.exp((df > 1 ? (df - 1) * Math.log(s) : 0) - (df * (s * s - 1)) / 2);
    total += weight * (normalCdf(shift - critical * s, 0, 1) + normalCdf(-shift - critical * s, 0, 1));
    mass += weight;
  }
  return total / mass;
}

/** The fewest pairs, at least 2, that detect `effect` with the given power. */
export function runsNeeded(effect: number, alpha = ALPHA, power = POWER): number {
  return leastWhere((n) => n >= 2 && powerOf(n, effect, alpha) >= power, 1);
}

/** A site has hundreds of comparisons and a handful of designs, and each search takes twenty integrals. */
const detectable = new Map<string, number>();

/** The smallest effect that `n` pairs detect with the given power. */
export function detectableEffect(n: number, alpha = ALPHA, power = POWER): number {
  const key = `${n} ${alpha} ${power}`;
  const least = detectable.get(key) ?? leastWhere((effect) => powerOf(n, effect, alpha) >= power, 2 ** -20);
  detectable.set(key, least);
  return least;
}

/** The least positive multiple of `grain` that passes a test which, once passed, stays passed. */
function leastWhere(passes: (value: number) => boolean, grain: number): number {
  let [low, high] = [0, 1];
  while (!passes(high) && high < 2 ** 40) [low, high] = [high, 2 * high];
  while (high - low > grain) {
    const middle = (low + high) / 2;
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}
