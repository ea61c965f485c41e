import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestCheckpoint, unevenCheckpoints } from '../../src/analysis/checkpoints.ts';
import { compare, sensitivityOf } from '../../src/analysis/comparison.ts';
import { attribution, causeNote, unpairedNote } from '../../src/analysis/comparison-notes.ts';
import { costOf, estimatorErrors } from '../../src/analysis/compute.ts';
import { cellValues } from '../../src/analysis/results.ts';
import { trajectoryTable } from '../../src/analysis/tables.ts';
import { conclusion, estimateText, replication, uncertainty } from '../../src/analysis/wording.ts';
import { latexMacros } from '../../src/downloads/latex.ts';
import { resultsOf, seeded } from '../support/records.ts';

const AB = { a: 'a', b: 'b' };
const between = (a, b, options) => compare(resultsOf([...seeded('a', 1, a), ...seeded('b', 1, b)], options), AB);
const best = (results, arm = 'a') => bestCheckpoint(results, results.view(), results.arm(arm));
const along = (values, run = 0) => values.flatMap((value, i) => seeded('a', i + 1, [value], run));

describe('a comparison', () => {
  test('reads three repeats of one seed as 1 seed, 3 executions and descriptive', () => {
    const results = resultsOf(['a', 'b'].flatMap((arm, i) => [1, 2, 4].map((value) => [arm, 1, 0, 7, value + 9 * i])));
    const comparison = compare(results, AB);
    expect(replication(results.summary(comparison.a, comparison.view.metric))).toBe('1 seed, 3 executions');
    expect(comparison).toMatchObject({
      estimate: -9,
      n: 1,
      unit: null,
      test: null,
      verdict: 'descriptive',
      noise: null,
      isSeparated: true,
    });
  });

  test('averages repeats before seeds, and seeds before runs', () => {
    const rows = [
      ['a', 1, 0, 1, 0],
      ['a', 1, 0, 1, 2],
      ['a', 1, 0, 2, 5],
      ['a', 1, 1, 3, 7],
    ];
    expect(cellValues(resultsOf(rows))[0].metrics.score).toMatchObject({
      mean: 5,
      unit: 'pre-training run',
      n: 2,
      seeds: 3,
      executions: 4,
    });
  });

  test('is descriptive when the pairs differ by the same amount, rounding aside', () => {
    expect(between([30.3, 31.4, 45.1], [30.2, 31.3, 45.0])).toMatchObject({ n: 3, test: null, verdict: 'descriptive' });
  });

  test('follows the direction of the metric, and is equivalent only inside a declared margin', () => {
    const [high, low] = [
      [5, 6.1, 7],
      [4, 5, 6.1],
    ];
    expect(between(high, low).verdict).toBe('ahead');
    expect(between(high, low, { metric: { better: 'lower' } }).verdict).toBe('behind');
    const near = [5.1, 6, 7];
    expect([undefined, 0.1, 0.5].map((margin) => between(high, near, { metric: { margin } }).verdict)).toEqual([
      'unresolved',
      'unresolved',
      'equivalent',
    ]);
  });

  test('speaks of checkpoints with one pre-training run, and of arms with several', () => {
    expect(conclusion(between([5, 6.1, 7], [4, 5, 6.1]))).toBe(
      'This a checkpoint is ahead of this b checkpoint (exploratory).',
    );
    const rows = [0, 1, 2].flatMap((run) => [...seeded('a', 1, [5 + run / 10], run), ...seeded('b', 1, [4], run)]);
    expect(conclusion(compare(resultsOf(rows), AB))).toBe('a is ahead of b (exploratory).');
  });

  test('names a run left without a partner, and lets a failure lower n', () => {
    const comparison = between([5, 6, 7, 9], [4, 'diverged', 5, 8.5]);
    expect(comparison).toMatchObject({ n: 3, estimate: expect.closeTo(3.5 / 3) });
    expect(unpairedNote(comparison)).toBe('Left out for want of a partner: fine-tuning seed 2 of a.');
  });

  test('names in one sentence what several comparisons leave out', () => {
    const full = (arm) => [0, 1, 2, 3].flatMap((run) => seeded(arm, 1, [5 + run, 7 - run], run));
    const results = resultsOf([...full('a'), ...full('b'), ...[0, 1].flatMap((run) => seeded('side', 1, [run], run))]);
    const [one, other] = ['a', 'b'].map((b) => compare(results, { a: 'side', b }));
    const members = 'pre-training seeds 2 and 3, and fine-tuning seeds 2 and 12';
    expect(unpairedNote(one)).toBe(`Left out for want of a partner: ${members} of a.`);
    expect(unpairedNote(one, other)).toBe(`Left out of a comparison for want of a partner: ${members} of a and b.`);
  });

  test('shows enough decimals that an interval is not taken for a point', () => {
    // The differences are 0.001, 0.002 and 0.003, so the interval is 0.002 ± 4.303 × 0.001 / √3.
    const comparison = between([5.001, 6.002, 7.003], [5, 6, 7]);
    expect(estimateText(comparison)).toBe('+0.002');
    expect(uncertainty(comparison)).toMatch(/^95% interval 0.000 to \+0.004,/);
    expect(estimateText(between([6, 8, 10], [5, 6, 7]))).toBe('+2.00');
  });

  test('never pairs unknown seeds', () => {
    const rows = [5, 6, 7].flatMap((value) => [
      ['a', 1, null, null, value],
      ['b', 1, null, null, value - 1],
    ]);
    expect(compare(resultsOf(rows), AB)).toMatchObject({ method: 'welch', verdict: 'unresolved' });
    expect(uncertainty(compare(resultsOf(rows), AB))).toMatch(/not stated and assumed distinct$/);
  });

  test('of several runs with one uses the run that they share and says so, or else is descriptive', () => {
    const several = [0, 1, 2].flatMap((run) => seeded('a', 1, [5 + run, 6.2 + run], run));
    const shared = compare(resultsOf([...several, ...seeded('b', 1, [4, 5])]), AB);
    expect(uncertainty(shared)).toMatch(/paired over 2 fine-tuning seeds, within pre-training seed 0 alone$/);
    expect(unpairedNote(shared)).toContain('pre-training seeds 1 and 2 of a');
    expect(compare(resultsOf([...several, ...seeded('b', 1, [4, 5], 7)]), AB)).toMatchObject({
      unit: null,
      verdict: 'descriptive',
    });
  });

  test('reads an arm with no numbered checkpoint at any', () => {
    expect(
      compare(resultsOf([...seeded('a', 1, [5]), ...seeded('a', 2, [7]), ...seeded('b', null, [4])]), AB).estimate,
    ).toBe(3);
  });

  test('in LaTeX never stands under the key of an arm with a like name', () => {
    const macros = latexMacros(resultsOf([...seeded('MAE+', 1, [30]), ...seeded('MAE', 1, [20])]));
    expect(macros).toContain('{main/standard/MAE/1/score}{20.00}');
    expect(macros).toContain('{main/standard/MAE-2/1/score}{30.00}');
  });

  test('says when fine-tuning seeds are reused under several runs', () => {
    const rows = [0, 1].flatMap((run) =>
      [1, 2].flatMap((seed) => [
        ['a', 1, run, seed, seed + run],
        ['b', 1, run, seed, 0],
      ]),
    );
    expect(uncertainty(compare(resultsOf(rows), AB))).toMatch(
      /paired over 2 pre-training runs, given these fine-tuning seeds$/,
    );
  });

  test('sets a descriptive difference against √2 times the spread of distinct seeds, not of repeats', () => {
    const rows = [
      ...seeded('a', 1, [5]),
      ...seeded('b', 1, [4]),
      ...seeded('scratch', null, [1, 3, 5]),
      ...Array(9).fill(['scratch', null, 0, 1, 1]),
    ];
    expect(compare(resultsOf(rows), AB).noise).toBeCloseTo(2 * Math.SQRT2);
  });

  test("is judged by Holm's p if it was declared, in either direction, and counts declared ones not yet run", () => {
    const place = { track: 'main', protocol: 'standard', metric: 'score', checkpoint: 1 };
    const primary = [
      { ...place, a: 'b', b: 'a' },
      { ...place, a: 'a', b: 'scratch' },
    ];
    const [plain, declared] = [{}, { design: { primary } }].map((options) =>
      between([5, 6.35, 6.65], [4, 5, 6], options),
    );
    expect(plain).toMatchObject({ standing: 'exploratory', verdict: 'ahead' });
    expect(declared).toMatchObject({
      standing: 'primary',
      adjustedP: 2 * plain.test.p,
      verdict: 'unresolved',
      test: plain.test,
    });
  });

  test('gives the runs needed for the declared effect, whatever was observed', () => {
    const needed = (shift, effect) => {
      const results = resultsOf(
        [
          ...seeded(
            'a',
            1,
            [5, 6, 7].map((value) => value + shift),
          ),
          ...seeded('b', 1, [4, 4, 4]),
        ],
        { metric: { effect } },
      );
      return sensitivityOf(results, compare(results, AB)).needed;
    };
    expect([needed(0, 1), needed(50, 1), needed(0, undefined)]).toEqual([10, 10, null]);
  });

  test('is antisymmetric, and is moved neither by the order of the records nor by an unrelated arm', () => {
    const row = fc.tuple(
      fc.constantFrom('a', 'b'),
      fc.constant(1),
      fc.option(fc.nat(2)),
      fc.option(fc.nat(3)),
      fc.integer({ min: 0, max: 800 }).map((value) => value / 8),
    );
    fc.assert(
      fc.property(fc.array(row, { maxLength: 14 }), (some) => {
        const rows = [['a', 1, 0, 0, 3], ['b', 1, 0, 0, 1], ...some];
        const facts = ({ estimate, n, unit, test: result }, sign = 1) => [
          Number((sign * estimate).toFixed(8)) + 0,
          n,
          unit,
          result?.p.toFixed(8),
        ];
        const expected = facts(compare(resultsOf(rows), AB));
        expect(facts(compare(resultsOf(rows), { a: 'b', b: 'a' }), -1)).toEqual(expected);
        expect(facts(compare(resultsOf([...seeded('side', 1, [1, 90]), ...rows.toReversed()]), AB))).toEqual(expected);
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test('across a bundled edge credits no single factor', () => {
    const factors = [{ label: 'the head' }, { label: 'the action' }];
    expect(attribution({ factors }, { track: {} })).toMatch(
      /bundled: the head and the action change together, so .* cannot be credited to any one/,
    );
    expect(attribution({ factors: factors.slice(1) }, { track: { isImported: true } })).toBe(
      'Only the action changes across this edge (declared, not verified).',
    );
  });

  test('is credited to an edge only if its sides differ in nothing but their arm', () => {
    const edges = [{ from: 'b', to: 'a', factors: [{ label: 'the head' }] }];
    const rows = ['a', 'b'].flatMap((arm) => [1, 2].flatMap((checkpoint) => seeded(arm, checkpoint, [1, 2])));
    const results = resultsOf(rows, { design: { edges } });
    const plain = compare(results, AB);
    const noteOf = (comparison) => causeNote(results.design, comparison);
    expect(noteOf(plain)).toBe('Only the head changes across this edge.');
    expect(noteOf(compare(results, { ...AB, bCheckpoint: 1 }))).toMatch(/^The checkpoints differ as well/);
    expect(noteOf({ ...plain, bMetric: { ...plain.bMetric, name: 'control' } })).toBeUndefined();
    expect(noteOf({ ...plain, b: { ...plain.b, protocol: { name: 'frozen' } } })).toBeUndefined();
  });
});

describe('along the checkpoints', () => {
  test('a table names once an arm that has fewer runs throughout, and marks a cell that is alone in that', () => {
    const rows = (arm, runsAt) =>
      runsAt.flatMap((runs, i) => Array.from({ length: runs }, (_, run) => seeded(arm, i + 1, [run], run)).flat());
    const results = resultsOf([...rows('a', [3, 3, 3]), ...rows('b', [3, 3, 2]), ...rows('c', [2, 2, 2])]);
    const table = trajectoryTable(results, results.view());
    expect(table.notes).toEqual([
      'Mean ± sample standard deviation over 3 pre-training runs (2 pre-training runs for c), unless a cell says otherwise.',
    ]);
    const notes = table.rows.flatMap(({ arm, entries }) =>
      entries.flatMap(({ note }) => (note ? `${arm.name}: ${note}` : [])),
    );
    expect(notes).toEqual(['b: 2 pre-training runs']);
  });

  test('the best is a peak only with a lower score on both sides, and a failure never wins', () => {
    expect(best(resultsOf(along([1, 3, 2])))).toMatchObject({ checkpoint: 2, shape: 'peak', heldOut: null });
    expect(best(resultsOf(along([1, 2, 3])))).toMatchObject({ checkpoint: 3, shape: 'end point' });
    expect(best(resultsOf(along([1, 3, 3])))).toMatchObject({ shape: 'plateau' });
    expect(best(resultsOf(along([2, 1, 'failed']), { metric: { better: 'lower' } }))).toMatchObject({
      checkpoint: 2,
      shape: 'end point',
    });
  });

  test('each run is also read where the other runs are best', () => {
    const { summary, heldOut } = best(resultsOf([...along([10, 1], 0), ...along([2, 5], 1), ...along([3, 4], 2)]));
    expect([summary.mean, heldOut]).toEqual([5, { mean: (1 + 2 + 3) / 3, runs: 3 }]);
  });

  test('a checkpoint whose arms have unequal n is set apart, with the reason', () => {
    const results = resultsOf(
      [1, 2].flatMap((checkpoint) =>
        ['a', 'b', 'c'].flatMap((arm) =>
          seeded(arm, checkpoint, arm === 'c' && checkpoint === 2 ? [5, 'failed'] : [1, 2, 3]),
        ),
      ),
    );
    expect([...unevenCheckpoints(results, results.view(), results.design.arms)]).toEqual([
      [2, 'c has 1 fine-tuning seed, where the others have 3 fine-tuning seeds'],
    ]);
    expect(trajectoryTable(results, results.view()).rows[2].entries[2]).toMatchObject({
      text: '5.00',
      note: '1 execution; 1 failed',
    });
  });
});

describe('compute', () => {
  /** An attempt on 4 devices that reports every step from `from` to `to` of 100, each taking `pace(step)` seconds. */
  function attempt(id, from, to, pace, more = {}) {
    let time = 1e6 * Number(id);
    const steps = Array.from({ length: to - from + 1 }, (_, i) => {
      time += 1000 * pace(from + i);
      return { step: from + i, time };
    });
    return {
      id,
      identity: 'x',
      status: to === 100 ? 'succeeded' : 'lost',
      deviceCount: 4,
      plannedSteps: 100,
      phases: 1,
      resumesId: null,
      steps: () => steps,
      ...more,
    };
  }
  const cost = (...executions) => costOf({ executions });

  test('is measured over the steps alone, across a resumption, and counts no step twice', () => {
    expect(
      cost(
        attempt('1', 1, 60, () => 2),
        attempt('2', 51, 100, () => 2, { resumesId: '1' }),
      ),
    ).toMatchObject({ measured: { seconds: 800, runs: 1 }, estimated: undefined });
  });

  test('is estimated for an unfinished run, with the error that the estimator makes on finished ones', () => {
    expect(cost(attempt('1', 1, 30, () => 2))).toMatchObject({ measured: undefined, estimated: { seconds: 800 } });
    expect(estimatorErrors([cost(attempt('1', 1, 100, (step) => (step <= 11 ? 1 : 2)))])).toEqual([
      expect.closeTo(99 / 188 - 1),
    ]);
  });

  test('is not estimated under a curriculum', () => {
    expect(cost(attempt('1', 1, 30, () => 2, { phases: 2 }))).toMatchObject({ estimated: undefined, refused: 1 });
    expect(estimatorErrors([cost(attempt('1', 1, 100, () => 2, { phases: 2 }))])).toEqual([]);
  });
});
