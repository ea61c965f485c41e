import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { beforeAll, describe, expect, test } from 'vitest';
import { scoreArgoverse, scoreForecast } from '../../runner/motion/argoverse/metric.ts';
import { readArgoverse } from '../../runner/motion/argoverse/reader.ts';
import { readArgoverseSubmission } from '../../runner/motion/argoverse/submission.ts';
import { exampleOf } from '../../runner/motion/example.ts';
import { readScenarios, requireScenarios } from '../../runner/motion/folder.ts';
import { constantVelocity } from '../../runner/motion/forecast/metrics.ts';
import { finetune } from '../../runner/motion/forecast/train.ts';
import { scoreMotion } from '../../runner/motion/scoring.ts';
import { scoreWaymo } from '../../runner/motion/waymo/metric.ts';
import { json } from '../support/cli.ts';
import { newFolder, ROOT, realData } from '../support/machine.ts';
import { prepare, settingsOf } from '../support/motion.ts';
import { train } from '../support/training.ts';

const read = (name, file) => JSON.parse(readFileSync(join(ROOT, 'test/vectors/forecasting', name, file), 'utf8'));
const close = (values, digits = 9) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, digits)]));

test.each(['random', 'edges'])("Argoverse's vector %s matches, scenario by scenario and in the mean", (name) => {
  const expected = read(name, 'expected.json');
  const pairs = read(name, 'input.json').scenarios.map(({ truth, modes, probabilities }) => [
    { future: truth.flatMap((point) => [...point, 0]) },
    { modes: modes.map((mode) => mode.flat()), probabilities },
  ]);
  for (const [
    i,
    { min_ade, min_fde, miss, brier_min_fde, ade, fde, min_ade_any_mode },
  ] of expected.scenarios.entries()) {
    const [truth, { modes }] = pairs[i];
    expect(scoreForecast(...pairs[i])).toEqual(close({ min_ade, min_fde, miss_rate: Number(miss), brier_min_fde }));
    const alone = modes.map((mode) => scoreForecast(truth, { modes: [mode], probabilities: [1] }));
    expect(alone).toMatchObject(ade.map((value, mode) => close({ min_ade: value, min_fde: fde[mode] })));
    expect(Math.min(...alone.map((each) => each.min_ade))).toBeCloseTo(min_ade_any_mode, 9);
  }
  const { min_ade_any_mode: _, ...means } = expected.mean;
  expect(scoreArgoverse(pairs)).toEqual({ ...close(means), scored: pairs.length });
});

test('Argoverse keeps the six likeliest modes, and a step that was not seen is no error of zero', () => {
  const at = (x) => [x, 0, x, 0];
  const seven = { modes: [0, 1, 2, 3, 4, 5, 6].map(at), probabilities: [0.04, ...Array(6).fill(0.16)] };
  expect(scoreForecast({ future: [0, 0, 0, 0, 0, 0] }, seven)).toMatchObject(
    close({ min_fde: 1, brier_min_fde: 1 + (5 / 6) ** 2 }),
  );
  const one = { modes: [at(3)], probabilities: [1] };
  expect(scoreForecast({ future: [Number.NaN, Number.NaN, Number.NaN, 0, 0, 0] }, one).min_ade).toBe(3);
  expect(scoreForecast({ future: [0, 0, 0, Number.NaN, Number.NaN, Number.NaN] }, one)).toBeUndefined();
});

describe("Waymo's rules, worked by hand:", () => {
  // Driving north, a metre a step, so that along and across are y and -x.
  const truthOf = (speed, unseen = [], kind = 'vehicle') => ({
    ...{ kind, speed },
    future: range(1, 81).flatMap((step) =>
      unseen.includes(step) ? Array(3).fill(Number.NaN) : [0, step, Math.PI / 2],
    ),
  });
  const off = (across, along) => range(1, 17).flatMap((point) => [across, 5 * point + along]);
  const score = (truth, ...modes) => scoreWaymo([[truth, { modes }]]);
  const misses = (truth, mode) => [5, 9, 15].map((end) => score(truth, mode)[`TYPE_VEHICLE_${end}/MissRate`]);

  test('a miss is judged along and across the heading, by horizon and by speed', () => {
    expect([
      misses(truthOf(11), off(0, 1.9)),
      misses(truthOf(11), off(1.9, 0)),
      misses(truthOf(11), off(0, 3.7)),
    ]).toEqual([
      [0, 0, 0],
      [1, 1, 0],
      [1, 1, 0],
    ]);
    expect([
      misses(truthOf(1), off(0, 1.9)),
      misses(truthOf(6.2), off(0, 1.49)),
      misses(truthOf(6.2), off(0, 1.51)),
    ]).toEqual([
      [1, 1, 0],
      [0, 0, 0],
      [1, 0, 0],
    ]);
  });

  test('minADE and minFDE take their own modes, of the first six', () => {
    const late = off(0, 0).with(30, 8);
    const scores = score(truthOf(11), late, ...Array(5).fill(off(3, 4)), off(0, 0));
    expect(scores).toMatchObject(
      close({ 'TYPE_VEHICLE_15/minADE': 0.5, 'TYPE_VEHICLE_15/minFDE': 5, 'TYPE_VEHICLE_5/minFDE': 0, minFDE: 5 / 3 }),
    );
  });

  test('what was not seen is left out, and so is a group with no agent', () => {
    const scores = scoreWaymo([
      [truthOf(11, [5, 10, 80]), { modes: [off(3, 4)] }],
      [truthOf(1, range(1, 31), 'pedestrian'), { modes: [off(1, 0)] }],
    ]);
    expect(scores).toMatchObject({
      'TYPE_VEHICLE_15/minADE': expect.closeTo(5),
      'TYPE_VEHICLE_15/minFDE': null,
      'TYPE_PEDESTRIAN_5/minADE': null,
      'TYPE_CYCLIST_9/MissRate': null,
    });
    expect(scores).toMatchObject(close({ minADE: (3 * 5 + 2 * 1) / 5, minFDE: (2 * 5 + 2 * 1) / 4 }));
  });
});

describe('`ladder score`', () => {
  let data;
  let list;
  beforeAll(async () => {
    data = (await prepare()).input;
    list = [];
    for await (const { id, scored } of readScenarios(data.root, requireScenarios(data.root), 'val'))
      list.push({
        scenario_id: id,
        track_id: scored[0].id,
        modes: [scored[0].states.slice(50).map(({ x, y }) => [x + 3, y])],
        probabilities: [1],
      });
  });
  const scored = (entries) =>
    scoreMotion('argoverse2', {
      data: data.root,
      results: join(newFolder({ 'r.json': JSON.stringify(entries) }), 'r.json'),
    });

  test('gives a fine-tuning’s Parquet file the scores that it reported', async () => {
    const run = await train(finetune, { data, settings: settingsOf('redmotion', 'standard') });
    const { minADE, minFDE, missRate, brierMinFDE } = run.of('result')[0].metrics;
    expect(
      await json(['score', 'argoverse2', '--data', data.root, '--results', join(run.folder, 'predictions.parquet')]),
    ).toEqual(
      close(
        {
          min_ade: minADE,
          min_fde: minFDE,
          miss_rate: missRate,
          brier_min_fde: brierMinFDE,
          scored: 5,
          without_future: 0,
        },
        4,
      ),
    );
  });

  test('reads a Parquet file of whole numbers, compressed with Zstandard', async () => {
    expect(await readArgoverseSubmission(join(ROOT, 'test/vectors/pandas/zstd-int64.parquet'))).toEqual([
      { scenario: 'a', track: '7', modes: [[1, 0.5, 2, 1.5]], probabilities: [1] },
    ]);
  });

  test('reads a JSON list', async () => {
    expect(await scored(list)).toMatchObject(close({ min_ade: 3, min_fde: 3, miss_rate: 1, brier_min_fde: 3 }));
  });

  test.each([
    [/lacks track 0 of scenario val-000000/, (entries) => entries.slice(1)],
    [/is listed twice/, (entries) => [...entries, entries[0]]],
    [
      /has track 7 of scenario val-000000, which is not scored/,
      (entries) => [...entries, { ...entries[0], track_id: 7 }],
    ],
    [/a mode of 59 points, not 60/, ([first]) => [{ ...first, modes: [first.modes[0].slice(1)] }]],
    [/not shares of 1 \(they sum to 0.5\)/, ([first]) => [{ ...first, probabilities: [0.5] }]],
    [/has 1 modes and 2 probabilities/, ([first]) => [{ ...first, probabilities: [0.5, 0.5] }]],
  ])('refuses a file that %s', (message, damage) => expect(scored(damage(list))).rejects.toThrow(message));
});

describe.skipIf(!realData('argoverse2'))('on real data,', () => {
  test('constant velocity has the known errors in scenario 0a1e6f0a', async () => {
    const id = '0a1e6f0a-1817-4a98-b02e-db8c9327d151';
    const scenario = await readArgoverse(join(realData('argoverse2'), `train/${id}/scenario_${id}.parquet`));
    const example = exampleOf(scenario, scenario.scored[0], 50);
    expect([example.track, scoreForecast(example, constantVelocity(example))]).toMatchObject([
      '138951',
      close({ min_ade: 3.949025, min_fde: 9.230632 }, 5),
    ]);
  });

  test.each(['vit', 'dual', 'redmotion'])(
    '%s trains on the Waymo record, and its submission scores what it reported',
    async (track) => {
      const { input } = await prepare(realData('waymo-motion'));
      // The one record is made to serve for validation too.
      const catalogue = JSON.parse(readFileSync(join(input.index, 'catalogue.json'), 'utf8'));
      const index = newFolder({ 'catalogue.json': JSON.stringify({ ...catalogue, scored: catalogue.labelled }) });
      cpSync(join(input.index, 'examples.bin'), join(index, 'examples.bin'));
      const run = await train(finetune, {
        data: { ...input, index },
        settings: settingsOf(track, 'standard', { steps: 30, batchSize: 3, learningRate: 0.03 }),
      });
      const losses = run.of('step').map(({ values }) => values.loss);
      expect(losses.at(-1)).toBeLessThan(0.8 * losses[0]);
      const { minADE, minFDE, missRate } = run.of('result')[0].metrics;
      const scores = await scoreMotion('waymo', {
        data: input.root,
        results: join(run.folder, 'predictions.binproto'),
      });
      expect(scores).toMatchObject({ ...close({ minADE, minFDE, MissRate: missRate }, 2), scored: 3 });
    },
  );
});
