import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { blankDesign, mergedRun } from '../../db/imported-records.ts';
import { prepareImport } from '../../runner/import/import.ts';
import { json, query, refusal, succeeds } from '../support/cli.ts';
import { newFolder, ROOT, realData } from '../support/machine.ts';

const OPTIONS = { map: new Map(), set: {}, metrics: [], ignore: [], scale: new Map() };
const mapping = (pairs) => ({ map: new Map(Object.entries(pairs)) });

function prepared(paths, options = {}, known = []) {
  return prepareImport(paths, { ...OPTIONS, ...options }, blankDesign('s'), known, '/home');
}

function rowsOf(files, options = {}, known = []) {
  const folder = newFolder(typeof files === 'string' || Buffer.isBuffer(files) ? { 'a.csv': files } : files);
  return prepared(
    (typeof files === 'string' || Buffer.isBuffer(files) ? ['a.csv'] : Object.keys(files)).map((name) =>
      join(folder, name),
    ),
    options,
    known,
  ).added;
}

const facts = (rows) =>
  rows.map(({ arm, checkpoint, finetuneSeed, status, metrics }) => [arm, checkpoint, finetuneSeed, status, metrics]);
const runCount = (rows) => new Set(rows.map(({ runKey }) => runKey)).size;

describe('a table', () => {
  const CLEAN = 'arm,checkpoint,seed,mAP,NDS\ndirect,1200,1,32.125,45.5\ndirect,1200,2,31.9,\nscratch,,1,30,44.25\n';
  const RECORDS = [
    ['direct', 1200, 1, 'succeeded', { mAP: 32.125, NDS: 45.5 }],
    ['direct', 1200, 2, 'succeeded', { mAP: 31.9 }],
    ['scratch', null, 1, 'succeeded', { mAP: 30, NDS: 44.25 }],
  ];
  const european = CLEAN.replaceAll(',', ';').replaceAll('.', ',');

  test.each([
    ['as it is', CLEAN],
    ['with semicolons and decimal commas', european],
    ['with those and thousands points', european.replaceAll('1200', '1.200')],
    ['with quoted thousands commas', CLEAN.replaceAll('1200', '"1,200"')],
    ['with quoted decimal commas', CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['with a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    [
      'with other case and spaces',
      CLEAN.replace('arm,checkpoint,seed,mAP,NDS', ' Arm , CHECKPOINT,Seed ,MAP, nds')
        .replace('scratch', ' Scratch ')
        .replace('\ndirect,1200,2', '\nDirect,1200,2'),
    ],
    ['with blank rows and empty columns', CLEAN.replaceAll('\n', ',,\n\n,,,,,,\n')],
    ['under a title', `Results, by arm; March\n\nsep=;\n${european}`],
    ['with a placeholder for the empty cell', CLEAN.replace('31.9,', '31.9,N/A')],
    [
      'as pandas writes it',
      CLEAN.replace(/^/gm, ',').slice(0, -1).replace(/\n,/g, '\n7,').replaceAll('1200', '1200.0'),
    ],
    ['with percent signs', CLEAN.replace('32.125', '32.125%').replace('31.9', '31.9 %')],
    ['joined from two', CLEAN.replace('scratch', 'arm,checkpoint,seed,mAP,NDS\nscratch')],
  ])('gives the same records %s', (_, text) => {
    expect(facts(rowsOf(text))).toEqual(RECORDS);
  });

  test('gives them as JSON Lines too, and keeps the line of each', () => {
    const lines = RECORDS.map(([arm, checkpoint, seed, , metrics]) =>
      JSON.stringify({ config: { arm }, checkpoint, seed, ...metrics }),
    );
    const rows = rowsOf({ 'a.jsonl': lines.join('\n\n') }, mapping({ arm: 'config.arm' }));
    expect([facts(rows), rows.map(({ line }) => line)]).toEqual([RECORDS, [1, 3, 5]]);
    expect(rowsOf('Title\narm,note,mAP\na,"two\nlines",1\n\nb,x,2').map(({ line }) => line)).toEqual([3, 6]);
  });

  test.each([
    [
      /a\.csv:2: "1\.200" in the column "checkpoint" could have a decimal mark or a thousands/,
      'arm;checkpoint;mAP\na;1.200;32',
    ],
    [/a\.csv:3: this row has 4 cells, but the header has 3/, 'arm,seed,mAP\na,1,32\na,2,32,5'],
    [/a\.csv:3: "OOM" in the column "mAP" is not a number/, 'arm,seed,mAP\na,1,32\na,2,OOM'],
    [/one row per run/, 'arm,mAP\na,32.1 ± 0.3'],
    [/a\.csv:3: this record has no arm/, 'arm,seed,mAP\na,1,32\n,2,31'],
    [/"Mean" looks like a summary/, 'arm,seed,mAP\na,1,32\nMean,,32'],
    [/"Total" looks like a summary/, 'arm,seed,mAP\na,1,32\na,2,31\nTotal,3,63'],
    [/no column "pretrain_seed", but there is "pt_seed"/, 'arm,pt_seed,seed,mAP\na,0,1,32\na,1,1,33'],
    [/no column "checkpoint", but there is "params.checkpoint"/, 'arm,params.checkpoint,metrics.mAP\na,10,32\na,20,33'],
    [/no column "track", but there is "dataset"/, 'arm,dataset,mAP\na,once,58\na,nuscenes,33'],
    [/"OOM" in the column "mAP"/, 'arm,mAP,NDS\na,OOM,1\na,failed,2\na,50,3'],
    [/"0\.009" has no percent sign/, 'arm,error\na,0.9%\na,0.009'],
    [/is a path, which would be published/, 'arm,mAP\n/home/ada/x.pth,3'],
    [/two columns are called "mAP"/, 'arm,mAP,map\na,1,2'],
    [/no column "checkpoint", but there is "epoch"/, 'arm,epoch,mAP\na,12,32'],
    [/the seed "1\.5" is not a whole number/, 'arm,seed,mAP\na,1.5,32'],
    [/the status "meh" is not known/, 'arm,status,mAP\na,meh,32'],
    [/a quotation mark is not closed/, 'arm,mAP\n"a,32\nb,31'],
    [/scratch appears at several checkpoints/, 'arm,checkpoint,mAP\nscratch,12,30\nscratch,24,30'],
    [/a\.csv:3: mAP is 0\.31, but 32 in .*a\.csv:2: fractions and percentages/, 'arm,mAP\na,32\na,0.31\nb,33'],
    [/checkpoint is 24, but 12 .* same run_id "x"/, 'run_id,arm,checkpoint,mAP\nx,a,12,32\nx,a,24,33'],
    [/not UTF-8/, Buffer.from('\uFEFFarm,mAP\na,1', 'utf16le')],
    [/no row under the header/, 'arm,mAP\n'],
    [/it is empty/, ''],
  ])('is refused: %s', (message, text) => {
    expect(() => rowsOf(text)).toThrow(message);
  });

  test('past the size limit is refused unread', () => {
    const file = join(newFolder({ 'a.csv': '' }), 'a.csv');
    truncateSync(file, 5e9);
    expect(() => prepared([file])).toThrow('the limit is 100 MB');
  });

  test('records a failed run as failed, a NaN as diverged and a missing seed as unknown', () => {
    const rows = rowsOf(
      'Name,State,Runtime,variant,val/mAP\nx,crashed,12,a,0\ny,finished,99,a,NaN\nz,running,5,a,3\nw,finished,98,a,31',
      mapping({ arm: 'variant', mAP: 'val/mAP' }),
    );
    expect(facts(rows)).toEqual([
      ['a', null, null, 'failed', {}],
      ['a', null, null, 'diverged', {}],
      ['a', null, null, 'succeeded', { mAP: 31 }],
    ]);
  });

  test("from MLflow's search_runs takes metrics and not parameters", () => {
    expect(
      facts(
        rowsOf('run_id,status,metrics.top1,params.lr,params.seed\nx,FINISHED,0.7,0.1,3', {
          set: { arm: 'a' },
          ...mapping({ seed: 'params.seed' }),
        }),
      ),
    ).toEqual([['a', null, 3, 'succeeded', { top1: 0.7 }]]);
  });
});

describe('what is a new run', () => {
  const TABLE = 'arm,seed,mAP\na,1,32\na,1,32\nb,1,31\n';

  test('equal rows of one table are repeats; a copy, a sorted version or a longer one adds only what is new', () => {
    const known = rowsOf(TABLE);
    expect(runCount(known)).toBe(3);
    expect(rowsOf(TABLE, {}, known)).toEqual([]);
    expect(rowsOf('arm;seed;mAP\nb;1;31,0\na;1;32\na;1;32', {}, known)).toEqual([]);
    expect(facts(rowsOf(`${TABLE}b,2,30`, {}, known))).toEqual([['b', null, 2, 'succeeded', { mAP: 30 }]]);
  });

  test('an export with one more column, or rounded, adds no run', () => {
    const known = rowsOf('arm,mAP\na,32.14\na,31.77\nb,31.02');
    expect(runCount([...known, ...rowsOf('arm,mAP,NDS\na,32.1,45\na,31.8,44\nb,31.0,43', {}, known)])).toBe(3);
  });

  test('tables that only overlap are refused until the user says what the equal rows are', () => {
    const [known, other] = [rowsOf(TABLE), 'arm,seed,mAP\nb,1,31\nc,1,35'];
    expect(() => rowsOf(other, {}, known)).toThrow(/a\.csv:2: this row equals .*a\.csv:4/);
    expect(['same', 'repeat'].map((overlap) => rowsOf(other, { overlap }, known).length)).toEqual([1, 2]);
    expect(runCount(rowsOf({ 'a.csv': 'run_id,arm,mAP\nx,a,1', 'b.csv': 'run_id,arm,mAP\ny,a,1' }))).toBe(2);
  });

  test('files of one run merge by run_id or by path, keeping the more precise value', () => {
    const byId = rowsOf({ 'a.csv': 'run_id,arm,mAP\nx,a,32.1', 'b.csv': 'run_id,arm,seed,mAP,NDS\nx,a,4,32.1234,45' });
    expect(facts([mergedRun(byId)])).toEqual([['a', null, 4, 'succeeded', { mAP: 32.1234, NDS: 45 }]]);

    const summary = readFileSync(join(ROOT, 'test/vectors/nuscenes/mixed/metrics_summary.json'));
    const files = {
      'out/a/ep12/seed1/eval/metrics_summary.json': summary,
      'out/a/ep12/seed1/more.csv': 'fps,x\n20,1',
      'out/a/ep12/seed2/metrics_summary.json': summary,
    };
    const byPath = rowsOf(files, { path: 'out/{arm}/ep{checkpoint}/seed{seed}/' });
    expect([
      runCount(byPath),
      byPath.map(({ arm, checkpoint, finetuneSeed }) => [arm, checkpoint, finetuneSeed]),
    ]).toEqual([
      2,
      [
        ['a', 12, 1],
        ['a', 12, 1],
        ['a', 12, 2],
      ],
    ]);
  });

  test('percentages after fractions need --scale', () => {
    const known = rowsOf('arm,mAP\na,0.32');
    expect(() => rowsOf('arm,mAP\nb,31', {}, known)).toThrow("--scale 'mAP=0.01'");
    expect(rowsOf('arm,mAP\nb,31', { scale: new Map([['map', 0.01]]) }, known)[0].metrics).toEqual({ mAP: 0.31 });
  });
});

describe('an OpenPCDet log', () => {
  const logged = (second, message) => `2024-03-01 10:00:${second},250   INFO  ${message}\n`;
  const evaluation = (epoch, map) =>
    `${logged(50, `*************** Performance of EPOCH ${epoch} *****************`)}|AP@50       |overall     |0-30m       |\n|Vehicle     |70.10       |80.00       |\n|mAP         |${map}       |70.00       |\n`;
  const log = [
    logged(10, 'epochs           2'),
    logged(10, '*****Start training x*****'),
    logged(20, 'epoch: 0/2, acc_iter=50, cur_iter=49/100'),
    logged(30, 'Train: 2/2 Acc_iter 150 Data time: 0.1'),
    evaluation(1, 58.5),
  ].join('');

  test('of ONCE is read at its last epoch, with its step times', () => {
    const [row] = rowsOf({ 'train.log': log + evaluation(2, 58.25) }, { set: { arm: 'a' } });
    expect(row).toMatchObject({ checkpoint: null, finetuneSeed: null, metrics: { mAP: 58.25, 'AP/Vehicle': 70.1 } });
    expect(row.steps.map(([step, time]) => [step, time - row.steps[0][1]])).toEqual([
      [50, 0],
      [150, 10_000],
    ]);
  });

  test('merges with an equal summary in another folder, while two summaries stay two runs', () => {
    const summary = '{"mean_ap": 58.2512, "nd_score": 1}';
    const runsIn = (files) => runCount(rowsOf(files, { set: { arm: 'a' } }));
    expect(runsIn({ 'x/train.log': log + evaluation(2, 58.25), 'x/eval/summary.json': summary })).toBe(1);
    expect(runsIn({ 'x/summary.json': summary, 'y/summary.json': summary })).toBe(2);
  });

  test('that stops early is not passed off as finished', () => {
    expect(() => rowsOf({ 'train.log': log }, { set: { arm: 'a' } })).toThrow(
      /no result for its last epoch, 2\.\nChoose one of 1 with --epoch/,
    );
  });
});

describe.skipIf(!realData('records'))('the real records', () => {
  const real = (names, options) =>
    prepared(
      names.map((name) => join(realData('records'), name)),
      { set: { arm: 'a' }, ...options },
    ).rows;

  test('an OpenPCDet log is one fine-tuning, and merges with its summary', () => {
    expect(real(['openpcdet-nuscenes.log'])).toMatchObject([
      { line: 1190, checkpoint: null, metrics: { mAP: 0.4838, NDS: 0.5469, mAVE: 0.506 } },
    ]);
    expect(real(['openpcdet-nuscenes.log'], { epoch: 18 })[0].metrics.mAP).toBe(0.4874);
    const both = real(['openpcdet-nuscenes.log', 'detection.metrics_summary.json']);
    expect([runCount(both), mergedRun(both).metrics.mAP]).toEqual([1, 0.4838142045039146]);
  });

  test('a tracking summary is refused as such', () => {
    expect(() => real(['tracking.metrics_summary.json'])).toThrow('this is a nuScenes tracking summary');
  });

  test("MLflow's failed run is failed, and its two runs with equal scores are both kept", () => {
    const rows = real(['mlflow-runs.csv'], { metrics: ['val_f1_fraud'], ...mapping({ seed: 'random_state' }) });
    expect(rows.map(({ status }) => status)).toEqual(['failed', ...Array(5).fill('succeeded')]);
    expect(rows.filter(({ metrics }) => metrics.val_f1_fraud === 0.7672955974842768)).toHaveLength(2);
  });
});

test('`ladder import` is all or nothing, adds a file once, and can be withdrawn without erasing anything', async () => {
  const cwd = newFolder({
    'good.csv': 'arm,seed,error\na,1,5\na,2,6.1\na,3,7\nb,1,4\nb,2,5\nb,3,6.1\n',
    'bad.csv': 'arm,seed,error\nc,1,4\nc,2,x',
  });
  const [home, args] = [join(cwd, '.ladder'), ['import', 'good.csv', '--study', 'mine']];
  expect(await refusal([...args, 'bad.csv'], { cwd })).toContain('bad.csv:3');
  expect((await json([...args, '--dry-run'], { cwd })).records).toHaveLength(6);
  expect(query(home, 'select * from imported_rows')).toEqual([]);

  expect(await json(args, { cwd })).toMatchObject({
    import: 1,
    added: 6,
    metrics: [{ name: 'error', better: 'lower' }],
  });
  expect(await json(args, { cwd })).toMatchObject({ import: null, added: 0, known: 6 });
  expect(await json(['compare', 'mine', 'a', 'b'], { cwd })).toMatchObject({
    unit: 'fine-tuning seed',
    n: 3,
    difference: expect.closeTo(1),
    verdict: 'behind',
  });

  // A longer version stands on its own.
  appendFileSync(join(cwd, 'good.csv'), 'c,1,3\n');
  expect(await json(args, { cwd })).toMatchObject({ import: 2, added: 1, known: 6 });
  await succeeds(['withdraw', 1], { cwd });
  expect((await json(['status', 'mine'], { cwd })).executions.succeeded).toBe(7);

  writeFileSync(join(cwd, 'good.csv'), 'arm,seed,error\na,1,5.5\n');
  expect(await refusal(args, { cwd })).toContain('`ladder withdraw 2`');
  await succeeds(['withdraw', 2], { cwd });
  await succeeds(args, { cwd });
  expect((await json(['status', 'mine'], { cwd })).executions.succeeded).toBe(1);
  expect(query(home, 'select * from imported_rows')).toHaveLength(14);
});
