// Studies simulated with known truth: every level varies, and each arm responds to a seed in its own way.
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { keyedRandom } from '../../runner/random.ts';
import { compare } from '../../src/analysis/comparison.ts';
import { referenceSummaries, splitVariance } from '../../src/analysis/variance.ts';
import { resultsOf } from '../support/records.ts';

const TRUTH = { a: 33, b: 32, scratch: 30 };
const TRIALS = 3000;

/** `layout` gives each arm's pre-training runs, each a list of how many repeats each of its fine-tuning seeds has. */
function simulate(random, layout, { run = 0.5, seed = 0.4, repeat = 0.3, areSeedsKnown = true } = {}) {
  const draws = new Map();
  const effect = (...key) => draws.get(key.join()) ?? draws.set(key.join(), random.normal()).get(key.join());
  const response = { a: 1.3, b: 0.7, scratch: 0.2 };
  return Object.entries(layout).flatMap(([arm, runs]) =>
    runs.flatMap((seeds, p) =>
      seeds.flatMap((repeats, f) =>
        range(repeats).map(() => {
          const ofRun = run * (response[arm] * effect(p) + (arm === 'scratch' ? 0 : effect(arm, p)));
          const ofSeed = seed * (response[arm] * effect(p, f) + effect(arm, p, f));
          const seedsGiven = areSeedsKnown ? [p, 100 * p + f] : [null, null];
          return [
            arm,
            arm === 'scratch' ? null : 1,
            ...seedsGiven,
            TRUTH[arm] + ofRun + ofSeed + repeat * random.normal(),
          ];
        }),
      ),
    ),
  );
}

const balanced = Array(4).fill([2, 2, 2]);
const uneven = [[1, 3, 1], [2], [1, 1], [4, 1, 1, 1], [1]];

test.each([
  ['balanced runs', { a: balanced, b: balanced }, {}, 'pre-training run'],
  ['unbalanced runs', { a: uneven, b: [[1, 1], [1, 2, 1], [3], [1, 1, 0, 2]] }, {}, 'pre-training run'],
  ['balanced runs against scratch', { a: balanced, scratch: balanced }, {}, 'pre-training run'],
  [
    'unbalanced runs against scratch',
    { a: uneven, scratch: [[1], [1, 1], [2, 0, 1], [], [1, 1]] },
    {},
    'pre-training run',
  ],
  // With one run the truth is that of the two checkpoints, so the runs' own effects are left out.
  ['one run', { a: [[2, 2, 2]], b: [[2, 2, 2]] }, { run: 0 }, 'fine-tuning seed'],
  [
    'one run, unbalanced, against scratch',
    { a: [[1, 3, 1, 2, 1]], scratch: [[2, 1, 0, 1]] },
    { run: 0 },
    'fine-tuning seed',
  ],
  ['unknown seeds', { a: [[8]], b: [[5]] }, { run: 0, seed: 0, areSeedsKnown: false }, 'fine-tuning seed'],
])('with %s, intervals cover the truth 93 to 97 times in a hundred', (name, layout, options, unit) => {
  const [random, [a, b]] = [keyedRandom('coverage', name), Object.keys(layout)];
  const comparisons = range(TRIALS).map(() => compare(resultsOf(simulate(random, layout, options)), { a, b }));
  expect(new Set(comparisons.map((comparison) => comparison.unit))).toEqual(new Set([unit]));
  const truth = TRUTH[a] - TRUTH[b];
  const covered =
    comparisons.filter(({ test: { interval } }) => interval[0] <= truth && truth <= interval[1]).length / TRIALS;
  console.info(`${name}: ${(100 * covered).toFixed(1)}%`);
  expect(covered).toBeGreaterThanOrEqual(0.93);
  expect(covered).toBeLessThanOrEqual(0.97);
});

test('the variance split recovers each level', () => {
  const results = resultsOf(
    simulate(keyedRandom('split'), { b: range(3000).map((run) => uneven[run % uneven.length]) }),
  );
  const { repeat, seed, run } = splitVariance(referenceSummaries(results, results.view()));
  const own = Math.hypot(0.7, 1);
  expect([repeat.sd, seed.sd, run.sd]).toEqual([0.3, 0.4 * own, 0.5 * own].map((sd) => expect.closeTo(sd, 1.3)));
});
