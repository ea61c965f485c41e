import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, test } from 'vitest';
import { merged } from '../../runner/study/settings.ts';
import { executionsIn, json, ladder, query, refusal, succeeds, until } from '../support/cli.ts';
import { TINY, tinyStudy } from '../support/lidar.ts';
import { newFolder, ROOT } from '../support/machine.ts';
import { hasSlurm, slurm, startSlurm } from '../support/slurm.ts';
import { toyStudy, trainersOf } from '../support/toy.ts';

const ON_SLURM = ['--executor', 'slurm'];
const oneSeed = { quick: { seeds: [{ pretrain: 0, finetune: [1] }] } };
const jobOf = (home, { folder }) => readFileSync(join(home, 'executions', folder, 'slurm-job'), 'utf8');
const waiting = (changes = {}) =>
  toyStudy({ settings: { pretrain: { fault: 'wait' } }, profiles: oneSeed, ...changes }, { files: { gate: '' } });
/** Until the pre-training waits at the gate, and so many jobs are submitted. */
const reachesGate = (study, jobs = 3) =>
  until(() => {
    const executions = executionsIn(study.home);
    const state = readFileSync(join(study.home, 'executions', executions[0].folder, 'state.json'), 'utf8');
    return state.includes('"step":3') && executions.filter((each) => jobOf(study.home, each)).length === jobs;
  });

describe.skipIf(!hasSlurm).concurrent('on a real Slurm', () => {
  beforeAll(startSlurm);

  test.for([
    ['the starter study', () => join(ROOT, 'examples/starter'), ['--arm', 'masked']],
    [
      'a small LiDAR ladder with a probe',
      () => {
        const cells = [{ arms: ['scratch', 'direct', 'forecasting'] }, { probes: ['audit'], arms: ['forecasting'] }];
        return tinyStudy(
          merged(TINY, { checkpoints: [6], seeds: [{ pretrain: 0, finetune: [1] }], tracks: { nuscenes: { cells } } }),
        );
      },
      [],
    ],
  ])(
    '%s gives the local results, after one job is cancelled from outside',
    async ([, folderOf, selection], { expect }) => {
      const [folder, home] = [folderOf(), newFolder()];
      const args = ['run', folder, '--no-site', ...selection];
      const first = ladder([...args, '--home', home, ...ON_SLURM]);
      const victim = await until(() =>
        executionsIn(home).find((execution) => execution.parent_id && jobOf(home, execution)),
      );
      slurm('scancel', jobOf(home, victim));
      const { code, stderr } = await first;
      expect([code, stderr]).toEqual([1, expect.stringContaining(`execution ${victim.id} cancelled`)]);

      const { due, cells } = await json([...args, '--home', home, ...ON_SLURM]);
      expect(due).toBe(1);
      expect(cells).toEqual((await json([...args, '--home', newFolder()])).cells);
    },
  );

  test('jobs wait for their pre-training, outlive the runner, resume after a requeue and are collected later', async ({
    expect,
  }) => {
    const study = waiting();
    const run = study.run('--arm', 'a', ...ON_SLURM);
    await reachesGate(study);
    const [pretraining, child] = executionsIn(study.home).map((execution) => jobOf(study.home, execution));
    expect(slurm('squeue', '--noheader', '--jobs', child, '--format=%E')).toContain(`afterok:${pretraining}`);
    run.child.kill('SIGKILL');
    await run;
    expect((await study.status()).executions).toMatchObject({ running: 3, lost: 0 });

    const interrupted = trainersOf(study.home);
    slurm('scontrol', 'requeue', pretraining);
    await until(() => !trainersOf(study.home).some((pid) => interrupted.includes(pid)));
    // Slurm starts it again after a wait of its own. Hurried into the second of the requeue, the node would refuse it.
    rmSync(study.gate);

    const { cells } = await json(study.runArgs('--arm', 'a', ...ON_SLURM));
    expect(cells).toEqual((await json(toyStudy({ profiles: oneSeed }).runArgs('--arm', 'a'))).cells);
    const executions = executionsIn(study.home);
    expect(executions.map(({ status }) => status)).toEqual(Array(3).fill('succeeded'));
    const events = readFileSync(join(study.home, 'executions', executions[0].folder, 'events.jsonl'), 'utf8');
    expect(events.match(/"step":\d/g)).toEqual([1, 2, 3, 4].map((step) => `"step":${step}`));
  });

  test('a job whose trainer changed while it waited fails', async ({ expect }) => {
    const study = waiting();
    const run = study.run('--arm', 'a', ...ON_SLURM);
    await reachesGate(study);
    appendFileSync(join(study.folder, 'train.mjs'), '// Edited.\n');
    rmSync(study.gate);
    await run;
    expect(executionsIn(study.home).slice(1)).toMatchObject(
      Array(2).fill({ status: 'failed', cause: expect.stringContaining('changed after it was planned') }),
    );
    expect(query(study.home, 'select * from metrics')).toEqual([]);
  });

  test('the cap on queued jobs holds, and `ladder cancel` ends them', async ({ expect }) => {
    const study = waiting();
    const run = study.run('--arm', 'a', '--workers', 2, ...ON_SLURM);
    await reachesGate(study, 2);
    expect(await json(['cancel', '--home', study.home])).toEqual({ cancelled: [1, 2], ending: [] });
    await run;
    expect(trainersOf(study.home)).toEqual([]);
  });

  test('resources reach sbatch, names and paths stay text, and a time-out fails what waits on it', async ({
    expect,
  }) => {
    const name = `it's "$(touch pwned)" 100%j; \`touch pwned\``;
    const resources = {
      pretrain: {
        minutes: 0.05,
        cpus: 2,
        memory: '1G',
        partition: 'main',
        account: 'lab',
        setup: ['echo "set up in $PWD"'],
      },
    };
    const study = toyStudy(
      { arms: { [name]: { settings: { fault: 'hang' } } }, profiles: oneSeed, resources },
      { name },
    );
    const stderr = await refusal(study.runArgs('--arm', name, ...ON_SLURM));
    expect(stderr).toContain(`pre-train ${name}, seed 0: execution 1 failed. It ran past its time limit`);
    const executions = executionsIn(study.home);
    expect(executions.map(({ status }) => status)).toEqual(['failed', 'cancelled', 'cancelled']);
    expect(
      slurm(
        'squeue',
        '--noheader',
        '--states=all',
        '--jobs',
        jobOf(study.home, executions[0]),
        '--format=%c %m %l %P %a',
      ),
    ).toBe('2 1G 1:00 main lab');
    expect((await succeeds(['logs', 1, '--home', study.home])).stdout).toContain(`set up in ${study.folder}`);
    expect([readdirSync(study.folder).includes('pwned'), existsSync(join(ROOT, 'pwned'))]).toEqual([false, false]);
  });

  test('a partition that does not exist is refused before anything is queued, and a failed set-up line is named', async ({
    expect,
  }) => {
    const study = toyStudy({ resources: { finetune: { partition: 'gpu' } }, profiles: oneSeed });
    expect(await refusal(study.runArgs(...ON_SLURM))).toMatch(/sbatch failed: .*partition/i);
    expect(executionsIn(study.home)).toEqual([]);
    study.define({ resources: { finetune: { partition: 'main', setup: ['modul load cuda'] } } });
    expect(await refusal(study.runArgs('--arm', 'scratch', ...ON_SLURM))).toMatch(
      /failed before the trainer could end.*modul: command not found/,
    );
  });
});
