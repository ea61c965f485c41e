/** The commands that users call, as whole processes, on studies of many trivial executions. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { max, range } from 'd3-array';
import { filesUnder } from '../common/files.ts';
import { exclusively } from '../db/open.ts';
import { insertAll, recordInvocation } from '../db/plans.ts';
import { executions, metrics, outcomes } from '../db/schema.ts';
import { Home } from '../runner/execute/home.ts';
import { provenanceOf } from '../runner/execute/provenance.ts';
import { keyedRandom } from '../runner/random.ts';
import { planStudy } from '../runner/study/plan.ts';
import { openStudy } from '../src/cli/locate.ts';
import { timed } from './command.ts';
import { type Benchmarks, millisecondsOf, type Row } from './row.ts';

const [ARMS, CHECKPOINTS] = [11, 9];
/** With scratch, 100 fine-tunings for each seed. */
const CELLS = ARMS * CHECKPOINTS + 1;
const TRAINER = `
cd "$LADDER_EXECUTION"
if [ "$1" = pretrain ]; then
  for n in ${range(1, CHECKPOINTS + 1).join(' ')}; do : >$n; echo '{"event": "checkpoint", "checkpoint": '$n', "file": "'$n'"}'; done
else echo '{"event": "result", "metrics": {"score": 1}}'; fi >events.jsonl`;

export const commandBenchmarks: Benchmarks = {
  'run-1000': ({ folder }) => runnerCost(folder, 1000),
  'run-10000': ({ folder }) => runnerCost(folder, 10_000),
  ...Object.fromEntries(
    [10_000, 100_000].flatMap((count): [string, Benchmarks[string]][] => [
      [
        `status-${count}`,
        async ({ folder }) => timed(folder, 5, () => [], ['status', ...(await recorded(folder, count))]),
      ],
      [`build-${count}`, ({ folder }) => siteCost(folder, count)],
      [`import-${count}`, ({ folder }) => importCost(folder, count)],
    ]),
  ),
};

function trivialStudy(folder: string, count: number): string {
  const study = join(folder, `trivial-${count}`);
  const names = range(ARMS).map((arm) => `arm${arm}`);
  const seeds = range(5).map((pretrain) => ({
    pretrain,
    finetune: range(count / CELLS / 5).map((seed) => 5 * seed + pretrain),
  }));
  const trainer = (stage: string) => ({ command: ['sh', 'train.sh', stage], files: ['train.sh'] });
  const definition = {
    title: 'Trivial executions',
    factors: { width: { settings: ['width'] } },
    arms: Object.fromEntries(names.map((name, width) => [name, { settings: { width } }])),
    ladder: names,
    settings: { pretrain: { width: 0 } },
    tracks: {
      main: {
        source: 'SOURCE',
        trainers: { pretrain: trainer('pretrain'), finetune: trainer('finetune') },
        metrics: { score: {} },
      },
    },
    profiles: { quick: { checkpoints: range(1, CHECKPOINTS + 1), seeds } },
  };
  mkdirSync(study, { recursive: true });
  writeFileSync(join(study, 'train.sh'), TRAINER);
  const text = JSON.stringify(definition).replace('"SOURCE"', "dataFolder({ name: 'none', isSimulated: true })");
  writeFileSync(join(study, 'study.ts'), `import { dataFolder } from 'study-ladder';\nexport default ${text};`);
  return study;
}

/** One worker, so nothing overlaps: the whole command, less the time that the same trainers take in a shell loop. */
async function runnerCost(folder: string, count: number): Promise<Row> {
  const study = trivialStudy(folder, count);
  const total = count + 5 * ARMS;
  const whole = await timed(folder, 1, () => [], [
    'run',
    study,
    '--home',
    `run-${count}`,
    '--workers',
    '1',
    '--no-site',
  ]);
  const env = { ...process.env, LADDER_EXECUTION: folder };
  const bare = await millisecondsOf(() =>
    execFileSync('sh', ['-c', `for i in $(seq ${total}); do sh train.sh finetune; done`], { cwd: study, env }),
  );
  return {
    ...whole,
    ours: (whole.ours - bare) / total,
    unit: 'ms per execution',
    details: { executions: total, bareMs: Number((bare / total).toFixed(1)), peakMB: whole.details.peakMB },
  };
}

/** A home whose records are written directly, each with twenty steps. Returns the arguments that name it. */
async function recorded(folder: string, count: number): Promise<string[]> {
  const [studyFolder, path] = [trivialStudy(folder, count), join(folder, `recorded-${count}`)];
  const args = [studyFolder, '--home', path];
  if (existsSync(path)) return args;
  const { database, cache } = new Home(path, { mayCreate: true });
  const plan = await planStudy(await openStudy(studyFolder), 'quick', { cache, say: () => {} });
  const invocation = recordInvocation(database, plan, {
    ...provenanceOf(studyFolder, path),
    token: 'bench',
    startedAt: 0,
    executor: 'local',
    dataFolder: null,
  });
  const random = keyedRandom('bench');
  exclusively(database, () => {
    const insertStep = database.$client.prepare('insert into steps values (?, ?, ?, ?)');
    for (const [i, { slot, setup }] of plan.tasks.entries()) {
      const executionId = i + 1;
      const started = {
        invocationId: invocation.id,
        revision: setup.revision,
        command: setup.trainer.command,
        createdAt: 0,
      };
      insertAll(database, executions, [
        { ...slot, ...started, device: 'cpu', deviceCount: 1, gpus: [], folder: `bench-${i}` },
      ]);
      const ended = { exitCode: 0, startedAt: 0, endedAt: 20_000, peakMemory: 1e8, phases: 1, versions: {} };
      insertAll(database, outcomes, [{ executionId, status: 'succeeded', isVoid: false, ...ended }]);
      if (slot.stage === 'finetune')
        insertAll(database, metrics, [{ executionId, name: 'score', value: 50 + random.normal() }]);
      for (const step of range(1, 21)) insertStep.run(executionId, step, 1000 * step, `{"loss":${random.next()}}`);
    }
  });
  return args;
}

async function siteCost(folder: string, count: number): Promise<Row> {
  const out = join(folder, `site-${count}`);
  const row = await timed(folder, 1, () => [], ['build', ...(await recorded(folder, count)), '--out', out]);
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

function importCost(folder: string, count: number): Promise<Row> {
  const random = keyedRandom('bench');
  const rows = range(count).map(
    (i) =>
      `arm${i % 10},${1 + (Math.floor(i / 10) % 10)},${Math.floor(i / 100)},${50 + random.normal()},${60 + random.normal()}`,
  );
  writeFileSync(join(folder, 'table.csv'), ['arm,checkpoint,seed,mAP,NDS', ...rows].join('\n'));
  return timed(folder, 3, (round) => ['--home', `import-${count}-${round}`], [
    'import',
    'table.csv',
    '--study',
    'imported',
  ]);
}
