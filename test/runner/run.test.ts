import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { executionsIn, json, ladder, query, refusal, succeeds, until } from '../support/cli.ts';
import { toyStudy } from '../support/toy.ts';

const reasons = async (study, ...more) =>
  (await json(study.runArgs('--dry-run', ...more))).executions.map(({ reason }) => reason);

test('a run records every execution with its provenance, and a second one trains nothing', async () => {
  const study = toyStudy({ settings: { pretrain: { pause: 300 } } });
  expect(await reasons(study)).toEqual(Array(12).fill('new'));
  expect(existsSync(join(study.home, 'runs.sqlite'))).toBe(false);

  const first = await succeeds(study.runArgs(), { env: { SECRET_TOKEN: 'hunter2' } });
  expect(first.stdout).toMatch(/^b +3\.79 ± 0\.01 +6\.88 ± 0\.01$/m);
  expect(first.stdout).toContain('over 2 fine-tuning seeds');
  expect(await study.status()).toEqual({
    executions: { succeeded: 12, failed: 0, running: 0, lost: 0, cancelled: 0 },
    cells: { planned: 5, done: 5 },
  });
  const pretraining = executionsIn(study.home).find(({ finetune_seed }) => finetune_seed === null);
  expect(pretraining).toMatchObject({
    exit_code: 0,
    device: 'cpu',
    command: JSON.stringify([process.execPath, 'train.mjs']),
  });
  expect(pretraining.peak_memory).toBeGreaterThan(10e6);
  expect(readFileSync(join(study.home, 'runs.sqlite'), 'latin1')).not.toContain('hunter2');
  expect((await succeeds(['logs', pretraining.id, '--home', study.home])).stdout).toContain('training pretrain');

  expect((await succeeds(study.runArgs())).stdout).toBe(first.stdout);
  expect(executionsIn(study.home)).toHaveLength(12);
  expect(() => query(study.home, 'delete from metrics returning *')).toThrow('append-only');
});

test('--arm narrows what runs but not the plan, and --repeat adds executions but no seed', async () => {
  const study = toyStudy();
  await succeeds(study.runArgs('--arm', 'b'));
  expect((await study.status()).cells).toEqual({ planned: 5, done: 2 });
  const { cells } = await json(study.runArgs('--arm', 'b', '--repeat'));
  expect(cells.find(({ arm }) => arm === 'b').metrics.score).toMatchObject({ n: 2, seeds: 2, executions: 4 });
  expect(await refusal(study.runArgs('--arm', 'c'))).toMatch(/no arm "c"\.\nChoose one of: a, b, scratch/);
  expect(await refusal(study.runArgs('--profile', 'paper'))).toMatch(/no profile "paper"/);
});

test('--finetune-seed runs that seed and the pre-training that it needs', async () => {
  const study = toyStudy();
  const { executions } = await json(study.runArgs('--arm', 'b', '--finetune-seed', 2, '--dry-run'));
  expect(executions.map(({ stage, finetuneSeed }) => [stage, finetuneSeed])).toEqual([
    ['pretrain', null],
    ['finetune', 2],
    ['finetune', 2],
  ]);
  expect(await refusal(study.runArgs('--finetune-seed', 99))).toMatch(/plans nothing that fits/);
});

test('stale work is announced with its cause, and kept if the revisions are declared equivalent', async () => {
  const study = toyStudy({}, { files: { 'data/points.txt': 'one' }, source: "{ name: 'points', path: 'data' }" });
  await succeeds(study.runArgs());

  study.define({ arms: { b: { settings: { gain: 3 } } } });
  const dry = await json(study.runArgs('--dry-run'));
  const why = 'setting gain changed from 2 to 3';
  expect(dry.executions.map(({ reason }) => reason)).toEqual([why, ...Array(4).fill(`in its pre-training, ${why}`)]);
  expect(dry.seconds).toBeGreaterThan(0);
  const { stderr } = await succeeds(study.runArgs());
  expect(stderr).toContain(`Stale: 4 finished executions, because in its pre-training, ${why}.`);
  expect(stderr.indexOf('Stale')).toBeLessThan(stderr.indexOf('succeeded'));

  study.define({});
  appendFileSync(join(study.folder, 'train.mjs'), '// A comment.\n');
  const [, earlier, later] = /revision changed from "(\w+)" to "(\w+)"/.exec((await reasons(study))[0]);
  study.define({ equivalentRevisions: [{ earlier, later, reason: 'Only a comment was added.' }] });
  expect(await reasons(study)).toEqual([]);

  writeFileSync(join(study.folder, 'data/points.txt'), 'two');
  expect(new Set(await reasons(study))).toEqual(new Set(['the data changed']));
});

test('a deleted checkpoint is trained again only when something needs it', async () => {
  const study = toyStudy();
  await succeeds(study.runArgs('--arm', 'a'));
  rmSync(join(study.home, 'executions'), { recursive: true });
  expect(await reasons(study, '--arm', 'a')).toEqual([]);
  expect(await reasons(study, '--arm', 'a', '--repeat')).toEqual([
    'its checkpoint was deleted',
    ...Array(4).fill('repeat'),
  ]);
  await succeeds(study.runArgs('--arm', 'a', '--repeat'));
  expect((await study.status()).executions.succeeded).toBe(10);
});

test('a fine-tuning starts as soon as its checkpoint exists, and one whose files changed meanwhile does not', async () => {
  const study = toyStudy({ settings: { pretrain: { fault: 'wait' } } }, { files: { gate: '' } });
  const run = study.run('--arm', 'a', '--workers', 2);
  await until(() => executionsIn(study.home).filter(({ status }) => status === 'succeeded').length === 2);
  expect(executionsIn(study.home).map(({ status }) => status)).toEqual(['running', 'succeeded', 'succeeded']);

  appendFileSync(join(study.folder, 'train.mjs'), '// Edited during the run.\n');
  rmSync(study.gate);
  expect((await run).stderr).toMatch(/files \(train.mjs\) changed after it was planned/);
  expect(executionsIn(study.home).map(({ status }) => status)).toEqual(Array(3).fill('succeeded'));
});

test('executions are spread over the GPUs present', async () => {
  const study = toyStudy(
    { settings: { finetune: { fault: 'wait' } }, resources: { finetune: { gpus: 1 } } },
    { files: { gate: '' } },
  );
  const run = ladder(study.runArgs('--arm', 'a', '--workers', 5), { env: { CUDA_VISIBLE_DEVICES: '4,7' } });
  await until(() => executionsIn(study.home).length === 5);
  rmSync(study.gate);
  expect((await run).code).toBe(0);
  const seen = executionsIn(study.home)
    .slice(1)
    .map(
      ({ folder }) => /\[(.*)\]/.exec(readFileSync(join(study.home, 'executions', folder, 'output.log'), 'utf8'))[1],
    );
  expect(seen.sort()).toEqual(['4', '4', '7', '7']);
  expect(await refusal(study.runArgs(), { env: { CUDA_VISIBLE_DEVICES: '' } })).toContain(
    'asks for 1 GPU, but this machine shows 0',
  );
});

test('by default each GPU holds one execution, whichever runner started it', async () => {
  const study = toyStudy({ settings: { finetune: { pause: 200 } }, resources: { finetune: { gpus: 1 } } });
  await Promise.all(
    ['a', 'b'].map((arm) => succeeds(study.runArgs('--arm', arm), { env: { CUDA_VISIBLE_DEVICES: '0' } })),
  );
  const onGpu = executionsIn(study.home).filter(({ gpus }) => gpus === '["0"]');
  expect(onGpu).toHaveLength(8);
  expect(onGpu.slice(1).filter((execution, i) => execution.created_at < onGpu[i].ended_at)).toEqual([]);
});

test('work under either of two equivalent revisions is kept', async () => {
  const study = toyStudy();
  await succeeds(study.runArgs('--arm', 'a'));
  appendFileSync(join(study.folder, 'train.mjs'), '// A comment.\n');
  await succeeds(study.runArgs('--arm', 'b'));
  const [earlier, later] = new Set(executionsIn(study.home).map(({ revision }) => revision));
  study.define({ equivalentRevisions: [{ earlier, later, reason: 'Only a comment was added.' }] });
  expect(await reasons(study)).toEqual(['new', 'new']);
});

test('scores from two different trainings of one seed are not passed off as one trajectory', async () => {
  const study = toyStudy({ settings: { pretrain: { fault: 'once' } } }, { files: { gate: '' } });
  await refusal(study.runArgs('--arm', 'a'));
  rmSync(study.gate);
  rmSync(join(study.home, 'executions', executionsIn(study.home)[0].folder, 'state.json'));
  const { stdout } = await succeeds(study.runArgs('--arm', 'a'), { env: { TOY_DRIFT: '0.5' } });
  expect(stdout).toContain('A pre-training of a was started afresh and came out differently');
});
