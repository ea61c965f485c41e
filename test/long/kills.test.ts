import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keyedRandom } from '../../runner/random.ts';
import { openHome } from '../../src/cli/locate.ts';
import { executionsIn, json, query, until } from '../support/cli.ts';
import { toyStudy, trainersOf } from '../support/toy.ts';

test('killing the runner or a trainer at 50 random moments loses nothing', async () => {
  const random = keyedRandom('kills');
  const seeds = [{ pretrain: 0, finetune: [1, 2, 3] }];
  const shape = (pause) => ({
    settings: { pretrain: { steps: 12, pause, fault: 'wait' }, finetune: { pause } },
    profiles: { quick: { checkpoints: [3, 7, 12], seeds } },
  });
  const { cells: undisturbed } = await json(toyStudy(shape(0)).runArgs());
  const succeeded = (home) =>
    executionsIn(home)
      .filter(({ status }) => status === 'succeeded')
      .map(({ id }) => id);
  const hasState = (home) => {
    const pretrainings = executionsIn(home).filter(
      ({ status, finetune_seed }) => status === 'running' && finetune_seed === null,
    );
    const eventsOf = ({ folder }) => readFileSync(join(home, 'executions', folder, 'events.jsonl'), 'utf8');
    return pretrainings.some((each) => eventsOf(each).includes('"state"'));
  };
  const seen = new Set();

  let study = toyStudy(shape(25), { files: { gate: '' } });
  const finish = async () => {
    expect((await json(study.runArgs())).cells).toEqual(undisturbed);
    expect(succeeded(study.home)).toHaveLength(23);
    for (const { status, resumes_id } of executionsIn(study.home)) seen.add(status).add(resumes_id && 'resumed');
    study = toyStudy(shape(25));
  };
  for (let kills = 0; kills < 50; ) {
    const run = study.run('--workers', 2);
    await until(() => /to run/.test(run.output.stderr));
    const before = succeeded(study.home);
    // Trainers may be killed several times in one run; the runner's death ends it.
    for (let isAlive = true; isAlive && run.child.exitCode === null; ) {
      // The first kill waits for something to resume from, which a slow machine might otherwise never save.
      await (kills > 0 ? sleep(random.between(0, 220)) : until(() => hasState(study.home)));
      const [trainer] = trainersOf(study.home);
      isAlive = random.chance(0.5) && kills > 0 && trainer !== undefined;
      try {
        process.kill(isAlive ? trainer : run.child.pid, 'SIGKILL');
        kills++;
      } catch {
        // It had just ended by itself.
      }
      expect(query(study.home, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    }
    await run;
    await until(() => trainersOf(study.home).length === 0);
    rmSync(study.gate, { force: true });

    // What every command does first.
    openHome(study).database.$client.close();
    expect(executionsIn(study.home).filter(({ status }) => status === 'running')).toEqual([]);
    expect(succeeded(study.home)).toEqual(expect.arrayContaining(before));
    if (succeeded(study.home).length > 18) await finish();
  }
  await finish();
  expect([...seen]).toEqual(expect.arrayContaining(['failed', 'lost', 'resumed']));
});
