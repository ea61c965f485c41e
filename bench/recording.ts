/** Recording executions, one by one as the runner does and all at once by `ladder import`, beside MLflow on SQLite. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { readRecords } from '../db/records.ts';
import { keyedRandom } from '../runner/random.ts';
import { command } from './command.ts';
import { benchFile, hasModule } from './peer.ts';
import {
  type Benchmarks,
  type BenchOptions,
  type Figures,
  interleaved,
  millisecondsOf,
  OURS,
  type Row,
} from './row.ts';
import { plannedHome, STEPS } from './trivial.ts';

export const recordingBenchmarks: Benchmarks = {
  'record-1000': (options) => besideMlflow(() => recordAndRead(options.folder, 1000), 1000, STEPS, options),
  'record-10000': (options) => besideMlflow(() => recordAndRead(options.folder, 10_000), 10_000, STEPS, options),
  ...Object.fromEntries(
    [1000, 10_000, 100_000].map((count) => [
      `import-${count}`,
      (options: BenchOptions) => besideMlflow(() => importTable(options.folder, count), count, 0, options),
    ]),
  ),
};

/** MLflow would take a quarter of an hour over the largest. */
const MOST_FOR_MLFLOW = 10_000;

function besideMlflow(ours: () => Promise<Figures>, count: number, steps: number, options: BenchOptions): Promise<Row> {
  const { folder, rounds = count > 1000 ? 1 : 3 } = options;
  const sides: Record<string, () => Promise<Figures>> = { [OURS]: ours };
  const python = count <= MOST_FOR_MLFLOW && options.python();
  if (python && hasModule(python, 'mlflow')) {
    // It would otherwise report its use to its makers.
    const env = { ...process.env, MLFLOW_DISABLE_TELEMETRY: 'true' };
    sides.mlflow = async () => {
      const args = [
        '-B',
        benchFile('mlflow_peer.py'),
        mkdtempSync(join(folder, 'mlflow-')),
        String(count),
        String(steps),
      ];
      return JSON.parse(execFileSync(python, args, { encoding: 'utf8', stdio: 'pipe', env }));
    };
  }
  return interleaved(sides, { rounds, key: 'ms', unit: 'ms' });
}

function importTable(folder: string, count: number): Promise<Figures> {
  const random = keyedRandom('bench');
  const rows = range(count).map(
    (i) => `arm${i % 10},${1 + (Math.floor(i / 10) % 10)},${Math.floor(i / 100)},${50 + random.normal()}`,
  );
  writeFileSync(join(folder, 'table.csv'), ['arm,checkpoint,seed,score', ...rows].join('\n'));
  return command(folder, [
    'import',
    'table.csv',
    '--study',
    'imported',
    '--home',
    mkdtempSync(join(folder, 'import-')),
  ]);
}

async function recordAndRead(folder: string, count: number): Promise<Figures> {
  const { home, planId, planMs, executions } = await plannedHome(folder, count, mkdtempSync(join(folder, 'record-')));
  const random = keyedRandom('bench');
  const ms = await millisecondsOf(() => {
    for (const { execution, outcome } of executions.filter(({ execution }) => execution.finetuneSeed !== null)) {
      const attempt = home.ledger.claim(() => execution);
      if (!attempt) throw new Error('The execution was not recorded.');
      home.ledger.end(attempt, {
        outcome: { ...outcome, executionId: attempt.id },
        metrics: { score: 50 + random.normal() },
        figures: new Map(),
        steps: range(1, STEPS + 1).map((step) => ({ step, time: 1000 * step, values: { loss: random.next() } })),
      });
    }
  });
  return { ms: planMs + ms, queryMs: await millisecondsOf(() => readRecords(home.database, planId)) };
}
