/** Textbook inference on plain lists of numbers. The tests hold it to SciPy's values. */
import fCdf from '@stdlib/stats-base-dists-f-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { fsum, sum } from 'd3-array';

export const ALPHA = 0.05;

export interface Description {
  n: number;
  mean: number;
  /** The sample standard deviation; NaN for one value. */
  sd: number;
}

export interface TTest {
  estimate: number;
  t: number;
  df: number;
  /** Two-sided. */
  p: number;
  interval: [low: number, high: number];
}

export function meanOf(values: readonly number[]): number {
  return fsum(values) / values.length;
}

export function describe(values: readonly number[]): Description {
  const mean = meanOf(values);
  return { n: values.length, mean, sd: Math.sqrt(fsum(values, (value) => (value - mean) ** 2) / (values.length - 1)) };
}

export function criticalT(df: number, alpha = ALPHA): number {
  return tQuantile(1 - alpha / 2, df);
}

/** Whether the mean of the values differs from zero. For a paired test, give the differences. */
export function oneSampleT(values: readonly number[], alpha = ALPHA): TTest {
  const { n, mean, sd } = describe(values);
  return tTest(mean, sd / Math.sqrt(n), n - 1, alpha);
}

/** The mean of `a` minus that of `b`, with no assumption of equal variances. */
export function welchT(a: readonly number[], b: readonly number[], alpha = ALPHA): TTest {
  const [x, y] = [describe(a), describe(b)];
  const [u, v] = [x.sd ** 2 / x.n, y.sd ** 2 / y.n];
  const df = u + v === 0 ? 1 : (u + v) ** 2 / (u ** 2 / (x.n - 1) + v ** 2 / (y.n - 1));
  return tTest(x.mean - y.mean, Math.sqrt(u + v), df, alpha);
}

function tTest(estimate: number, error: number, df: number, alpha: number): TTest {
  const [t, reach] = [estimate / error, criticalT(df, alpha) * error];
  return { estimate, t, df, p: 2 * tCdf(-Math.abs(t), df), interval: [estimate - reach, estimate + reach] };
}

/** Holm's adjusted p-values, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let highest = 0;
  for (const [rank, i] of [...ps.keys()].sort((a, b) => ps[a] - ps[b]).entries()) {
    highest = Math.max(highest, Math.min(1, (ps.length - rank) * ps[i]));
    adjusted[i] = highest;
  }
  return adjusted;
}

/** The variance within groups, pooled over them, with its degrees of freedom. */
export function pooledVariance(groups: readonly (readonly number[])[]): { variance: number; df: number } {
  const replicated = groups.filter((group) => group.length > 1).map(describe);
  const df = sum(replicated, ({ n }) => n - 1);
  return { variance: fsum(replicated, ({ n, sd }) => (n - 1) * sd ** 2) / df, df };
}

export interface OneWay {
  meanSquareBetween: number;
  /** The effective size of a group. */
  n0: number;
  within: number;
  /** The method of moments can make it negative. */
  between: number;
  f: number;
  p: number;
}

/** One-way analysis of variance, with the variance components that it gives by the method of moments. */
export function oneWay(groups: readonly (readonly number[])[]): OneWay {
  const all = groups.flat();
  const [grand, dfBetween] = [meanOf(all), groups.length - 1];
  const meanSquareBetween = fsum(groups, (group) => group.length * (meanOf(group) - grand) ** 2) / dfBetween;
  const { variance: within, df } = pooledVariance(groups);
  const n0 = (all.length - sum(groups, (group) => group.length ** 2) / all.length) / dfBetween;
  const f = meanSquareBetween / within;
  // The lower tail of the reciprocal keeps its precision where 1 - cdf would not.
  return {
    meanSquareBetween,
    n0,
    within,
    between: (meanSquareBetween - within) / n0,
    f,
    p: fCdf(1 / f, df, dfBetween),
  };
}
