/** The commands that users call, as whole processes, on studies of many trivial executions. */
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { max, range } from 'd3-array';
import { filesUnder } from '../common/files.ts';
import { exclusively } from '../db/open.ts';
import { insertAll } from '../db/plans.ts';
import { executions, metrics, outcomes } from '../db/schema.ts';
import { keyedRandom } from '../runner/random.ts';
import { command, timed } from './command.ts';
import { type Benchmarks, millisecondsOf, type Row } from './row.ts';
import { ARMS, plannedHome, STEPS, trivialStudy } from './trivial.ts';

export const commandBenchmarks: Benchmarks = {
  'run-1000': ({ folder }) => runnerCost(folder, 1000),
  'run-10000': ({ folder }) => runnerCost(folder, 10_000),
  ...Object.fromEntries(
    [10_000, 100_000].flatMap((count): [string, Benchmarks[string]][] => [
      [`status-${count}`, ({ folder, rounds = 5 }) => readingCost(folder, count, rounds, ['status'])],
      [
        `supplement-${count}`,
        ({ folder }) => readingCost(folder, count, 1, ['supplement', '--out', `supplement-${count}`]),
      ],
      [`build-${count}`, ({ folder }) => siteCost(folder, count)],
    ]),
  ),
};

/** One worker, so nothing overlaps: the whole command, less the time that the same trainers take in a shell loop. */
async function runnerCost(folder: string, count: number): Promise<Row> {
  const study = trivialStudy(folder, count);
  const total = count + 5 * ARMS;
  const whole = await command(folder, ['run', study, '--home', `run-${count}`, '--workers', '1', '--no-site']);
  const env = { ...process.env, LADDER_EXECUTION: folder };
  const bare = await millisecondsOf(() =>
    execFileSync('sh', ['-c', `for i in $(seq ${total}); do sh train.sh finetune; done`], { cwd: study, env }),
  );
  return {
    ours: (whole.ms - bare) / total,
    peer: null,
    unit: 'ms per execution',
    details: { executions: total, bareMs: Number((bare / total).toFixed(1)), peakMB: whole.peakMB },
  };
}

/** A home whose records are written directly. Returns the arguments that name it. */
async function recorded(folder: string, count: number): Promise<string[]> {
  const [studyFolder, path] = [trivialStudy(folder, count), join(folder, `recorded-${count}`)];
  const args = [studyFolder, '--home', path];
  if (existsSync(path)) return args;
  const {
    home: { database },
    executions: planned,
  } = await plannedHome(folder, count, path);
  const random = keyedRandom('bench');
  exclusively(database, () => {
    const insertStep = database.$client.prepare('insert into steps values (?, ?, ?, ?)');
    for (const [i, { execution, outcome }] of planned.entries()) {
      const executionId = i + 1;
      insertAll(database, executions, [execution]);
      insertAll(database, outcomes, [{ ...outcome, executionId }]);
      if (execution.finetuneSeed !== null)
        insertAll(database, metrics, [{ executionId, name: 'score', value: 50 + random.normal() }]);
      for (const step of range(1, STEPS + 1))
        insertStep.run(executionId, step, 1000 * step, `{"loss":${random.next()}}`);
    }
  });
  return args;
}

async function readingCost(folder: string, count: number, rounds: number, [name, ...flags]: string[]): Promise<Row> {
  const args = await recorded(folder, count);
  return timed(folder, rounds, () => [name, ...args, ...flags]);
}

async function siteCost(folder: string, count: number): Promise<Row> {
  const out = join(folder, `site-${count}`);
  const row = await readingCost(folder, count, 1, ['build', '--out', out]);
  const pages = filesUnder(out).filter((file) => file.endsWith('.html'));
  return {
    ...row,
    details: {
      ...row.details,
      pages: pages.length,
      largestPageKB: Math.round((max(pages, (file) => statSync(join(out, file)).size) ?? 0) / 1000),
    },
  };
}
