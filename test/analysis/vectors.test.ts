import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describe as describeValues, holm, oneSampleT, oneWay, welchT } from '../../src/analysis/inference.ts';
import { detectableEffect, powerOf, runsNeeded } from '../../src/analysis/power.ts';

const ofTest = ({ estimate, t, df, p, interval: [low, high] }) => ({ mean_difference: estimate, t, df, p, low, high });

const SECTIONS = {
  describe: ({ values }) => describeValues(values),
  paired: ({ a, b, confidence }) => {
    const differences = a.map((value, i) => value - b[i]);
    return { ...ofTest(oneSampleT(differences, 1 - confidence)), sd_difference: describeValues(differences).sd };
  },
  welch: ({ a, b, confidence }) => ofTest(welchT(a, b, 1 - confidence)),
  holm: ({ p }) => ({ adjusted: holm(p) }),
  variance_components: ({ groups }) => {
    const { meanSquareBetween, n0, within, between, f, p } = oneWay(groups);
    return {
      ms_between: meanSquareBetween,
      ms_within: within,
      n0,
      within_variance: within,
      between_variance_raw: between,
      between_variance: Math.max(0, between),
      f,
      p,
    };
  },
  runs_needed: ({ effect, sd_difference, alpha, power }) => {
    const runs = runsNeeded(effect / sd_difference, alpha, power);
    const at = (n) => (n < 2 ? Number.NaN : powerOf(n, effect / sd_difference, alpha));
    return { runs, power_at_runs: at(runs), power_at_one_fewer: at(runs - 1) };
  },
};

function expectClose(actual, expected, key) {
  if (Array.isArray(expected)) for (const [i, value] of expected.entries()) expectClose(actual[i], value, key);
  else if (typeof expected !== 'number') expect(actual, key).toBe(Number(expected ?? Number.NaN));
  else {
    const tolerance = key.startsWith('power') ? 1e-6 : 1e-8 * Math.abs(expected) + (key === 'p' ? 0 : 1e-9);
    expect(Math.abs(actual - expected), `${key}: ${actual} for ${expected}`).toBeLessThanOrEqual(tolerance);
  }
}

describe.each(['typical', 'edges'])("SciPy's %s values", (name) => {
  const { seed: _, ...sections } = JSON.parse(
    readFileSync(new URL(`../vectors/statistics/${name}.json`, import.meta.url), 'utf8'),
  );
  test.each(Object.keys(sections))('%s', (section) => {
    for (const { input, expected } of sections[section]) {
      const actual = SECTIONS[section](input);
      for (const key of Object.keys(expected)) expectClose(actual[key], expected[key], key);
    }
  });
});

test('the detectable effect is the one that needs just that many runs', () => {
  for (const n of [3, 5, 40])
    expect([0.999, 1.001].map((factor) => runsNeeded(factor * detectableEffect(n)))).toEqual([n + 1, n]);
});
