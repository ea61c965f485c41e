// Invented scores with the uneven replication of a real study: one run per cell on one track, with a few mixed seeds
// and repeats; three seeds on another, with one checkpoint incomplete.
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { textOf } from '../support/browser.ts';
import { json, succeeds } from '../support/cli.ts';
import { newFolder } from '../support/machine.ts';

const STUDY = `export default {
  title: 'Invented',
  factors: { head: { settings: ['head'] }, action: { settings: ['action'] }, future: { settings: ['future'] } },
  settings: { pretrain: { head: 0, action: false, future: 0 } },
  arms: {
    direct: {},
    projection: { settings: { head: 1 } },
    recurrent: { settings: { head: 2, action: true } },
    forecasting: { settings: { head: 2, action: true, future: 1 } },
  },
  ladder: ['direct', 'projection', 'recurrent', 'forecasting'],
  checkpointUnit: 'epoch',
  tracks: { first: { metrics: { mAP: {}, mAVE: { better: 'lower' } } }, second: { metrics: { mAP: { effect: 0.5 } } } },
};`;

const PAGE = `<Ladder />

<TrajectoryTable />

<BestCheckpoints />

<EdgeReading from="projection" to="recurrent" checkpoint={10} />

<EdgeReading from="recurrent" to="forecasting" checkpoint="best" />

<Repeats arms={['projection', 'forecasting']} checkpoint="best" />

<Trajectory track="second" />

<Comparisons track="second" checkpoint={10} pairs={[['recurrent', 'forecasting']]} />

<Uncertainty track="second" />

<Claim arm="projection" peaksAt={30}>One.</Claim> <Claim arm="recurrent" peaksAt={40}>Two.</Claim>
<Claim a="projection" is="below in every run" b="forecasting" metric="mAVE" checkpoint={30} bCheckpoint={20}>Three.</Claim>
<Claim a="recurrent" is="within noise" b="projection" checkpoint={10}>Four.</Claim>`;

const single = {
  direct: [20, 21, 22, 21.5],
  projection: [21, 22, 23.4, 22],
  recurrent: [21.2, 22, 22.5, 22.9],
  forecasting: [21, 23.1, 22, 21],
};
const rows = [
  ...Object.entries(single).flatMap(([arm, scores]) =>
    scores.map((score, i) => ['first', arm, 10 * (i + 1), 1, score, arm === 'projection' ? 0.5 : 0.7]),
  ),
  ['first', 'projection', 30, 1, 23, 0.52],
  ['first', 'projection', 30, 2, 23.6, 0.55],
  ['first', 'forecasting', 20, 1, 23.3, 0.68],
  ['first', 'forecasting', 20, 2, 22.6, 0.66],
  ...[19.5, 19.7].map((score) => ['first', 'scratch', '', 1, score, 0.9]),
  ...['projection', 'recurrent', 'forecasting'].flatMap((arm, a) =>
    [10, 20, 30].flatMap((epoch) =>
      (arm === 'projection' && epoch === 30 ? [1] : [1, 2, 3]).map((seed) => [
        'second',
        arm,
        epoch,
        seed,
        (47 + Math.sin(a * seed + epoch)).toFixed(2),
        '',
      ]),
    ),
  ),
  ['second', 'scratch', '', 1, 46.5, ''],
];

let text;
let claims;
beforeAll(async () => {
  const csv = ['track,arm,checkpoint,seed,mAP,mAVE', ...rows.map((row) => row.join())].join('\n');
  const cwd = newFolder({ 'content/invented/study.ts': STUDY, 'content/invented/index.mdx': PAGE, 'scores.csv': csv });
  await succeeds(['import', 'scores.csv', '--study', 'invented'], { cwd });
  const built = await json(['build'], { cwd });
  [text, claims] = [
    textOf(join(built.site, 'index.html')) + textOf(join(built.site, 'supplement/executions-1.html')),
    built.claims,
  ];
});

test.each([
  ['edges that are declared, not verified', /2 changes, bundled: head and action declared, not verified/],
  [
    'a trajectory of single runs, whose better-replicated cells say so',
    /projection 21\.00 22\.00 23\.40 ± 0\.28 2 fine-tuning seeds 22\.00 .* Scratch 19\.60 1 seed, 2 executions .*Each value rests on 1 execution, unless/,
  ],
  [
    'best checkpoints, marked as chosen after looking',
    /projection 30 23\.40 .* peak recurrent 40 22\.90 .* end point .*chosen after looking/,
  ],
  [
    'a bundled edge read against the noise band',
    /cannot be credited to any one of them\. The change .* \+0\.20 imported \(descriptive: .*inside the ±0\.51 that/,
  ],
  ['best against best', /at each arm’s best checkpoint.*\(chosen after looking\)/],
  [
    'seeds and executions counted apart',
    /projection at epoch 30 ± over 2 fine-tuning seeds 2 3 23\.40 ± 0\.28 23\.00 to 23\.60/,
  ],
  [
    'no overlap in one metric only',
    /(?<!mAP there is no overlap.*)In mAVE there is no overlap: every execution of projection is below every one of forecasting/,
  ],
  [
    'an incomplete checkpoint kept out of the curve',
    /Epoch 30 is not joined to the curves: projection has 1 fine-tuning seed, where the others have 3/,
  ],
  [
    'a paired difference that is unresolved',
    /recurrent − forecasting exploratory .* paired over 3 fine-tuning seeds .* unresolved .*Unresolved does not mean that there is no difference/,
  ],
  ['the level that was never measured', /Pre-training run not measured .* none is about an arm/],
  ['the source of each record', /Imported, not run here.*Imported from scores\.csv, line 2 \(import 1\)/],
])('the page has %s', (_, pattern) => {
  expect(text).toMatch(pattern);
});

test('an end point is no peak', () => {
  expect(claims.map(({ claim, status }) => status !== 'reproduced' && claim).filter(Boolean)).toEqual([
    'arm="recurrent" peaksAt=40',
  ]);
  expect(claims).toHaveLength(4);
});
