import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openDatabase } from '../../db/open.ts';
import { executionsIn, json, query, refusal, succeeds, until } from '../support/cli.ts';
import { newFolder } from '../support/machine.ts';
import { toyStudy, trainersOf } from '../support/toy.ts';

const oneSeed = { quick: { checkpoints: [4], seeds: [{ pretrain: 0, finetune: [1] }] } };

test('each way that a trainer goes wrong is recorded with its cause, and stops no other execution', async () => {
  const expected = {
    '': ['succeeded', null],
    noise: ['succeeded', null],
    garbage: ['failed', /Line 1 of events.jsonl is cut short or is not JSON\. It last wrote: "Epoch 3/],
    cut: ['failed', /Line 1 of events.jsonl is cut short/],
    nan: ['diverged', /"loss" is NaN at step 9/],
    infinity: ['diverged', /"score" is -Infinity in the result/],
    text: ['failed', /"metrics.score" is "0.5" \(expected a number\)/],
    silent: ['failed', /exited 0 without reporting a result/],
    misnamed: ['failed', /lacks the track's metric score; it has Score/],
    crash: ['failed', /exited with code 1\. It last wrote: .*No such file/],
    killed: ['failed', /killed by SIGKILL/],
    endless: ['failed', /Line 1 of events.jsonl is over 1 MiB/],
    seed: ['failed', /used seed 666, but its job asks for 1/],
    skips: ['failed', /skipped 1 of the encoder's 2 tensors, such as bias/],
  };
  const protocols = Object.fromEntries(
    Object.keys(expected).map((fault) => [`with ${fault}`, { settings: { fault } }]),
  );
  const study = toyStudy({
    tracks: { main: { protocols } },
    profiles: oneSeed,
  });
  const stderr = await refusal(study.runArgs('--arm', 'a', '--workers', 2));
  expect(stderr).toMatch(/fine-tune a from step 4, with crash, seed 1: execution \d+ failed/);

  const [pretraining, ...executions] = executionsIn(study.home);
  expect(pretraining.status).toBe('succeeded');
  expect(executions.map(({ status, cause }) => [status, cause])).toEqual(
    Object.values(expected).map(([status, cause]) => [status, cause && expect.stringMatching(cause)]),
  );
  expect(query(study.home, 'select * from metrics')).toHaveLength(2);
  expect(trainersOf(study.home)).toEqual([]);
});

test('a trainer that runs past its time limit is stopped', async () => {
  const study = toyStudy({
    settings: { finetune: { fault: 'hang' } },
    profiles: oneSeed,
    resources: { finetune: { minutes: 0.02 } },
  });
  expect(await refusal(study.runArgs('--arm', 'scratch'))).toContain('past its time limit of 1.2 s');
  expect(trainersOf(study.home)).toEqual([]);
});

test('a rerun does only what is missing, keeps the failed attempt and resumes from its state', async () => {
  const study = toyStudy({ arms: { b: { settings: { fault: 'once' } } } }, { files: { gate: '' } });
  expect(await refusal(study.runArgs())).toMatch(
    /pre-train b, seed 0: execution \d+ failed.*code 3[\s\S]*b from step 4, seed 1: not started/,
  );
  expect(await study.status()).toMatchObject({ executions: { succeeded: 9, failed: 1 }, cells: { done: 4 } });
  expect((await json(study.runArgs('--dry-run'))).executions.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^failed before; resumes execution \d+$/),
    'new',
    'new',
  ]);

  rmSync(study.gate);
  const { cells } = await json(study.runArgs());
  expect(cells).toEqual((await json(toyStudy().runArgs())).cells);
  const [failed, resumed] = ['failed', 'resumed'].map((kind) =>
    executionsIn(study.home).find((each) => (kind === 'failed' ? each.status === kind : each.resumes_id)),
  );
  expect(resumed.resumes_id).toBe(failed.id);
  expect(query(study.home, `select step from steps where execution_id = ${resumed.id}`)).toEqual([{ step: 4 }]);
});

test('nothing counts that was made from a pre-training that ran on the wrong seed', async () => {
  const study = toyStudy(
    { settings: { pretrain: { fault: 'lateSeed' } }, profiles: { quick: { checkpoints: [1, 4] } } },
    { files: { gate: '' } },
  );
  const run = refusal(study.runArgs('--arm', 'a', '--workers', 3));
  await until(() => query(study.home, 'select * from metrics').length > 0);
  rmSync(study.gate);
  await run;
  expect(await study.status()).toMatchObject({ executions: { succeeded: 0 }, cells: { done: 0 } });
});

test('a command that does not exist fails with its name', async () => {
  const study = toyStudy({
    tracks: { main: { trainers: { finetune: { command: ['no such $program'] } } } },
    profiles: oneSeed,
  });
  expect(await refusal(study.runArgs('--arm', 'scratch'))).toMatch(/code 127.*no such \$program/);
});

const canMount = spawnSync('unshare', ['--mount', 'true']).status === 0;

test.skipIf(!canMount)('a trainer that fills the disk fails with that cause, and the other records stand', async () => {
  const protocols = { first: {}, filling: { settings: { fault: 'fill' } }, last: { settings: { pause: 1 } } };
  const study = toyStudy({ tracks: { main: { protocols } }, profiles: oneSeed });
  // The small disk exists only for this command, so the database is copied off it afterwards.
  const copy = newFolder();
  mkdirSync(study.home);
  const script =
    'mount -t tmpfs -o size=8m tmpfs "$SMALL" && "$@"; code=$?; cp "$SMALL/runs.sqlite" "$COPY"; exit $code';
  const options = { prefix: ['unshare', '--mount', 'sh', '-c', script, 'sh'], env: { SMALL: study.home, COPY: copy } };
  expect(await refusal(study.runArgs('--arm', 'scratch', '--workers', 1), options)).toMatch(
    /disk that holds .* is full/,
  );
  expect(executionsIn(copy)).toMatchObject([
    { status: 'succeeded' },
    { status: 'failed', cause: expect.stringContaining('The disk is full.') },
  ]);
  expect(query(copy, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test.each([
  [
    'from a newer version',
    /written by a newer Ladder/,
    (file) => openDatabase(file).$client.exec('pragma user_version = 99').close(),
  ],
  [
    "that is another program's",
    /another program's database/,
    (file) => new Sqlite(file).exec('create table notes (text)').close(),
  ],
  ['that is not one', /Cannot open .*not a database/, (file) => writeFileSync(file, 'arm,seed\n'.repeat(100))],
])('a database %s is refused untouched', async (_, message, make) => {
  const study = toyStudy();
  const file = join(study.home, 'runs.sqlite');
  mkdirSync(study.home);
  make(file);
  const before = readFileSync(file);
  expect(await refusal(study.runArgs())).toMatch(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('the commit is recorded, and whether the tree was clean', async () => {
  const study = toyStudy({ profiles: oneSeed });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.org', ...args], {
      cwd: study.folder,
      encoding: 'utf8',
    }).trim();
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start');
  const home = join(study.folder, 'home');
  const run = () => succeeds(['run', study.folder, '--home', home, '--no-site', '--arm', 'scratch']);
  await run();
  writeFileSync(join(study.folder, 'notes.txt'), '');
  await run();
  const commit = git('rev-parse', 'HEAD');
  expect(query(home, 'select git_commit, is_dirty from invocations')).toEqual(
    [0, 1].map((dirty) => ({ git_commit: commit, is_dirty: dirty })),
  );
});
