/** Recording executions one by one and reading them back, as the runner and the site do, beside MLflow on SQLite. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { readRecords } from '../db/records.ts';
import { keyedRandom } from '../runner/random.ts';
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

export const recordingBenchmarks: Benchmarks = Object.fromEntries(
  [1000, 5000].map((count) => [`record-${count}`, (options: BenchOptions) => measure(count, options)]),
);

async function measure(count: number, options: BenchOptions): Promise<Row> {
  const { folder, rounds = count > 1000 ? 1 : 3 } = options;
  const sides: Record<string, () => Promise<Figures>> = { [OURS]: () => recordAndRead(folder, count) };
  const python = options.python();
  if (python && hasModule(python, 'mlflow')) {
    // It would otherwise report its use to its makers.
    const env = { ...process.env, MLFLOW_DISABLE_TELEMETRY: 'true' };
    sides.mlflow = async () => {
      const args = [
        '-B',
        benchFile('mlflow_peer.py'),
        mkdtempSync(join(folder, 'mlflow-')),
        String(count),
        String(STEPS),
      ];
      return JSON.parse(execFileSync(python, args, { encoding: 'utf8', stdio: 'pipe', env }));
    };
  }
  return interleaved(sides, { rounds, key: 'record', unit: 'ms' });
}

async function recordAndRead(folder: string, count: number): Promise<Figures> {
  const { home, planId, executions } = await plannedHome(folder, count, mkdtempSync(join(folder, 'record-')));
  const random = keyedRandom('bench');
  const record = await millisecondsOf(() => {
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
  return { record, query: await millisecondsOf(() => readRecords(home.database, planId)) };
}
