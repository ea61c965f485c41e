import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { executionsIn, json, ladder, refusal, succeeds, until } from '../support/cli.ts';
import { newFolder } from '../support/machine.ts';
import { toyStudy, trainersOf } from '../support/toy.ts';

/** A run whose one trainer is waiting, with a process of its own in another process group. */
async function waitingRun() {
  const study = toyStudy({ settings: { finetune: { fault: 'stray' } } }, { files: { gate: '' } });
  const run = study.run('--arm', 'scratch', '--workers', 1);
  await until(() => trainersOf(study.home).length === 2);
  return { study, run };
}

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s stops the trainers and records them as cancelled', async (signal, code) => {
  const { study, run } = await waitingRun();
  run.child.kill(signal);
  expect((await run).code).toBe(code);
  expect(executionsIn(study.home)).toMatchObject([{ status: 'cancelled', cause: expect.stringContaining(signal) }]);
  await until(() => trainersOf(study.home).length === 0);
});

test('a trainer behind a launch script has time to save when it is stopped, and a hang-up under nohup stops nothing', async () => {
  const saver = `process.on('SIGTERM', () => setTimeout(() => process.exit(fs.writeFileSync('saved', '')), 500)); fs.writeFileSync('ready', ''); setInterval(() => {}, 99);`;
  const finetune = { command: ['sh', '-c', '"$0" -e "$1"; true', process.execPath, saver] };
  const study = toyStudy({ tracks: { main: { trainers: { finetune } } } });
  const run = study.run('--arm', 'scratch', '--workers', 1);
  await until(() => readdirSync(study.folder).includes('ready'));
  run.child.kill('SIGHUP');
  run.child.kill('SIGTERM');
  expect((await run).code).toBe(143);
  expect(readdirSync(study.folder)).toContain('saved');
});

test('`ladder cancel` stops them too', async () => {
  const { study, run } = await waitingRun();
  expect((await study.status()).executions.running).toBe(1);
  expect(await json(['cancel', '--home', study.home])).toEqual({ cancelled: [1], ending: [] });
  await run;
});

test('after SIGKILL no trainer is left, and its execution is lost', async () => {
  const { study, run } = await waitingRun();
  run.child.kill('SIGKILL');
  await until(() => trainersOf(study.home).length === 0);
  expect((await study.status()).executions).toMatchObject({ running: 0, lost: 1 });
});

test('a result that was finished when its runner died is collected', async () => {
  const study = toyStudy({ settings: { finetune: { fault: 'wait' } } }, { files: { gate: '' } });
  const run = study.run('--arm', 'scratch', '--workers', 1);
  await until(() => trainersOf(study.home).length === 1);
  run.child.kill('SIGSTOP');
  rmSync(study.gate);
  await until(() =>
    readdirSync(join(study.home, 'executions'), { recursive: true }).some((file) => file.endsWith('/exit')),
  );
  run.child.kill('SIGKILL');
  await run;
  expect((await study.status()).executions).toMatchObject({ succeeded: 1, lost: 0 });
});

test('a second host is refused until its runner has long been silent', async () => {
  const study = toyStudy();
  const home = newFolder({ 'runners/far.json': '' });
  const file = join(home, 'runners/far.json');
  writeFileSync(file, JSON.stringify({ token: 'far', study: 'toy', host: 'node-17', pid: 1 }));
  const args = ['run', study.folder, '--home', home, '--no-site', '--arm', 'scratch'];
  expect(await refusal(args)).toContain('A runner on the host node-17 is using');
  expect(readdirSync(home)).toEqual(['runners']);
  utimesSync(file, 0, 0);
  await succeeds(args);
});

test('eight runners on an empty home, with a build beside them, do each execution exactly once', async () => {
  const seeds = [0, 1].map((pretrain) => ({ pretrain, finetune: [1, 2, 3, 4].map((seed) => 10 * pretrain + seed) }));
  const study = toyStudy({ profiles: { quick: { seeds } } });
  const ends = await Promise.all([...Array.from({ length: 8 }, () => study.run()), ladder(study.args('build'))]);
  expect(ends.filter(({ code, stderr }) => code !== 0 || /locked|busy/i.test(stderr))).toEqual([]);
  const executions = executionsIn(study.home);
  expect(executions.map(({ status }) => status)).toEqual(Array(44).fill('succeeded'));
  expect(new Set(executions.map(({ identity }) => identity)).size).toBe(44);
  expect(new Set(executions.map(({ invocation_id }) => invocation_id)).size).toBeGreaterThan(1);
});
