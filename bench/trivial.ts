/** Studies of many executions that do nothing. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { recordInvocation } from '../db/plans.ts';
import type { Execution, Outcome } from '../db/schema.ts';
import { Home } from '../runner/execute/home.ts';
import { provenanceOf } from '../runner/execute/provenance.ts';
import { planStudy } from '../runner/study/plan.ts';
import { openStudy } from '../src/cli/locate.ts';

export const STEPS = 20;
export const [ARMS, CHECKPOINTS] = [11, 9];
/** With scratch, 100 fine-tunings for each seed. */
const CELLS = ARMS * CHECKPOINTS + 1;
const TRAINER = `
cd "$LADDER_EXECUTION"
if [ "$1" = pretrain ]; then
  for n in ${range(1, CHECKPOINTS + 1).join(' ')}; do : >$n; echo '{"event": "checkpoint", "checkpoint": '$n', "file": "'$n'"}'; done
else echo '{"event": "result", "metrics": {"score": 1}}'; fi >events.jsonl`;

export function trivialStudy(folder: string, count: number): string {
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

interface PlannedHome {
  home: Home;
  planId: number;
  /** How long storing the plan took. */
  planMs: number;
  /** What to record for each, had it run. */
  executions: { execution: Omit<Execution, 'id'>; outcome: Omit<Outcome, 'executionId'> }[];
}

export async function plannedHome(folder: string, count: number, path: string): Promise<PlannedHome> {
  const [study, home] = [trivialStudy(folder, count), new Home(path, { mayCreate: true })];
  const plan = await planStudy(await openStudy(study), 'quick', { cache: home.cache, say: () => {} });
  const [provenance, start] = [provenanceOf(study, path), performance.now()];
  const invocation = recordInvocation(home.database, plan, {
    ...provenance,
    ...{ token: 'bench', startedAt: 0, executor: 'local', dataFolder: null },
  });
  const planMs = performance.now() - start;
  const executions = plan.tasks.map(({ slot, setup }, i): PlannedHome['executions'][number] => ({
    execution: {
      ...{
        ...slot,
        invocationId: invocation.id,
        revision: setup.revision,
        command: setup.trainer.command,
        createdAt: 0,
      },
      ...{ parentId: null, resumesId: null, device: 'cpu', deviceCount: 1, gpus: [], folder: `bench-${i}` },
    },
    outcome: {
      ...{ status: 'succeeded', isVoid: false, cause: null, exitCode: 0, startedAt: 0, endedAt: 1000 * STEPS },
      ...{ peakMemory: 1e8, plannedSteps: STEPS, phases: 1, versions: {}, host: null },
    },
  }));
  return { home, planId: invocation.planId, planMs, executions };
}
