/** Running a variant of a shipped study with `ladder run`, and reading back from its database how that went. */
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { eq } from 'drizzle-orm';
import { metrics, steps } from '../db/schema.ts';
import { LOG_FILE } from '../runner/execute/contract.ts';
import { Home } from '../runner/execute/home.ts';
import { forecastBatch } from '../runner/motion/forecast/batch.ts';
import { type MotionData, readCatalogue, readExamples } from '../runner/motion/prepared.ts';
import type { ForecastSettings } from '../runner/motion/settings.ts';
import { planStudy } from '../runner/study/plan.ts';
import { openStudy, PACKAGE_ROOT } from '../src/cli/locate.ts';
import { command } from './command.ts';
import { benchFile } from './peer.ts';
import type { Variant } from './variant.ts';

export type StudyName = 'lidar' | 'motion';

export function writeStudy(folder: string, base: StudyName, variant: Variant): string {
  const study = mkdtempSync(join(folder, 'study-'));
  const lines = [
    `import study from ${JSON.stringify(join(PACKAGE_ROOT, 'content', base, 'study.ts'))};`,
    `import { variantOf } from ${JSON.stringify(benchFile('variant.ts'))};`,
    `export default variantOf(study, ${JSON.stringify(variant)});`,
  ];
  writeFileSync(join(study, 'study.ts'), lines.join('\n'));
  return study;
}

/** Simulates and indexes its data, in the cache that every run shares. */
export async function prepared(folder: string, study: string) {
  const cache = join(folder, 'cache');
  mkdirSync(cache, { recursive: true });
  return { cache, plan: await planStudy(await openStudy(study), 'quick', { cache, say: () => {} }) };
}

/** The same variant with PyTorch's trainers. MotionViT gets its rasters drawn beforehand, outside all timing. */
export async function peerVariant(
  folder: string,
  base: StudyName,
  variant: Variant,
  { python, mode, threads }: { python: string; mode: string; threads: number },
): Promise<Variant> {
  const trainer = (kind: string): string[] => [
    python,
    '-B',
    benchFile('pytorch/train.py'),
    kind,
    mode,
    String(threads),
  ];
  const commands = { pretrain: trainer('rendering'), finetune: trainer(base === 'lidar' ? 'detector' : 'forecaster') };
  if (base === 'lidar') return { ...variant, peer: { commands, metric: 'mAP' } };

  const [{ setup, recipe }] = (await prepared(folder, writeStudy(folder, base, variant))).plan.tasks;
  const [data, rasters] = [setup.data as MotionData, join(folder, 'rasters')];
  const { labelled, scored } = readCatalogue(data);
  rmSync(rasters, { recursive: true, force: true });
  mkdirSync(rasters);
  for (const [split, entries] of Object.entries({ labelled, scored })) {
    for (const start of range(0, entries.length, 64)) {
      const batch = forecastBatch(
        readExamples(data, entries.slice(start, start + 64)),
        { seed: 0, batch: 0 },
        recipe.settings as ForecastSettings,
      );
      for (const key of ['map', 'agents', 'future', 'isSeen'] as const)
        appendFileSync(join(rasters, `${split}-${key}`), new Uint8Array((batch[key] as Float32Array).buffer));
    }
  }
  const drawn = { folder: rasters, counts: { labelled: labelled.length, scored: scored.length } };
  return { ...variant, peer: { commands, metric: 'minADE', data: { drawn } } };
}

/** One execution. Times are in seconds. */
export interface Timing {
  stage: string;
  seconds: number;
  /** Until the first step has ended, so with all loading and compiling. */
  startUp: number;
  /** Of the steps after the first. */
  perStep: number;
  /** Spent waiting for batches, if the trainer says. */
  waiting: number;
  peakMB: number;
  metrics: Record<string, number>;
}

export async function runStudy(
  folder: string,
  study: string,
  args: readonly string[],
): Promise<{ seconds: number; executions: Timing[] }> {
  const [{ cache }, path] = [await prepared(folder, study), mkdtempSync(join(folder, 'home-'))];
  symlinkSync(cache, join(path, 'cache'));
  const { ms } = await command(folder, ['run', study, '--home', path, '--no-site', ...args]);
  const home = new Home(path, { mayCreate: false });
  const executions = home.ledger.all.map((attempt): Timing => {
    const [startedAt, endedAt] = [attempt.outcome?.startedAt ?? 0, attempt.outcome?.endedAt ?? 0];
    const taken = home.database.select().from(steps).where(eq(steps.executionId, attempt.id)).orderBy(steps.step).all();
    const [first, last] = [taken[0], taken.at(-1)];
    const scores = home.database.select().from(metrics).where(eq(metrics.executionId, attempt.id)).all();
    const log = readFileSync(join(home.folderOf(attempt), LOG_FILE), 'utf8');
    return {
      stage: attempt.folder.split('-')[0],
      seconds: (endedAt - startedAt) / 1000,
      startUp: (first?.time - startedAt) / 1000,
      perStep: last ? (last.time - first.time) / 1000 / (last.step - first.step) : Number.NaN,
      waiting: Number(/batches took ([\d.]+) s/.exec(log)?.[1]),
      peakMB: (attempt.outcome?.peakMemory ?? 0) / 2 ** 20,
      metrics: Object.fromEntries(scores.map(({ name, value }) => [name, value])),
    };
  });
  rmSync(path, { recursive: true });
  return { seconds: ms / 1000, executions };
}
