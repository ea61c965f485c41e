/** The one read path from the database to anything that is shown. */
import { group } from 'd3-array';
import { and, eq, inArray, type SQLWrapper } from 'drizzle-orm';
import type { Design, Stage } from './design.ts';
import type { FigureData } from './figure-data.ts';
import { withImported } from './imported-records.ts';
import { type ImportRecord, readImports, standingRows } from './imports.ts';
import { Ledger } from './ledger.ts';
import { consistently, type Database } from './open.ts';
import { readPlan } from './plans.ts';
import {
  type Checkpoint,
  executions,
  figures,
  type ImportedRow,
  metrics,
  type Recipe,
  type Slot,
  type Status,
  type Step,
  slots,
  steps,
} from './schema.ts';

export interface ExecutionRecord {
  /** As it is printed. */
  id: string;
  identity: string;
  stage: Stage;
  /** Null where a seed is not known, or does not apply. */
  pretrainSeed: number | null;
  finetuneSeed: number | null;
  status: Status;
  cause: string | null;
  /** Empty unless it succeeded. */
  metrics: Record<string, number>;
  checkpoints: Pick<Checkpoint, 'checkpoint' | 'digest' | 'metrics'>[];
  /** The steps that it reported, in order. They are read when asked for. */
  steps(): Step[];
  /** Likewise, and only of a success. */
  figure(name: string): FigureData | undefined;
  plannedSteps: number | null;
  phases: number;
  deviceCount: number;
  resumesId: string | null;
  provenance: RunProvenance | ImportProvenance;
}

export interface ImportProvenance {
  kind: 'imported';
  runId: string | null;
  sources: Pick<ImportedRow, 'importId' | 'file' | 'line'>[];
}

export interface RunProvenance {
  kind: 'run';
  recipe: Recipe;
  parentId: string | null;
  command: string[];
  revision: string;
  commit: string | null;
  isDirty: boolean | null;
  versions: Record<string, string>;
  executor: string;
  device: string;
  startedAt: number | null;
  endedAt: number | null;
  peakMemory: number | null;
  exitCode: number | null;
}

/** A plan, and every attempt at any of its slots. */
export interface Records {
  design: Design;
  slots: Pick<Slot, 'identity' | 'stage' | 'track' | 'arm' | 'protocol' | 'checkpoint'>[];
  executions: ExecutionRecord[];
  /** Withdrawn ones too. */
  imports: ImportRecord[];
}

/** A query for the ids of a plan's executions. */
function executionsOfPlan(database: Database, planId: number): SQLWrapper {
  const identities = database.select({ identity: slots.identity }).from(slots).where(eq(slots.planId, planId));
  return database.select({ id: executions.id }).from(executions).where(inArray(executions.identity, identities));
}

export function readRecords(database: Database, planId: number): Records {
  return consistently(database, () => {
    const plan = readPlan(database, planId);
    const ledger = new Ledger(database);
    const rows = database
      .select()
      .from(metrics)
      .where(inArray(metrics.executionId, executionsOfPlan(database, planId)))
      .all();
    const measured = group(rows, (row) => row.executionId);
    const identities = new Set(plan.slots.map(({ identity }) => identity));
    const recipes = new Map(plan.recipes.map((recipe) => [recipe.hash, recipe]));

    const records = ledger.all
      .filter(({ identity }) => identities.has(identity))
      .map((attempt): ExecutionRecord => {
        const {
          id,
          identity,
          pretrainSeed,
          finetuneSeed,
          deviceCount,
          command,
          revision,
          device,
          invocation,
          outcome,
        } = attempt;
        const [recipe, status] = [recipes.get(attempt.recipe) as Recipe, ledger.statusOf(attempt)];
        const own = (status === 'succeeded' && measured.get(id)) || [];
        const saved = outcome?.isVoid ? [] : attempt.checkpoints;
        return {
          ...{ id: String(id), identity, stage: recipe.stage, pretrainSeed, finetuneSeed, status, deviceCount },
          cause: ledger.causeOf(attempt),
          metrics: Object.fromEntries(own.map(({ name, value }) => [name, value])),
          checkpoints: saved.map(({ checkpoint, digest, metrics }) => ({ checkpoint, digest, metrics })),
          steps: () => database.select().from(steps).where(eq(steps.executionId, id)).orderBy(steps.step).all(),
          figure: (name) =>
            status === 'succeeded'
              ? database
                  .select()
                  .from(figures)
                  .where(and(eq(figures.executionId, id), eq(figures.name, name)))
                  .get()?.data
              : undefined,
          plannedSteps: outcome?.plannedSteps ?? null,
          phases: outcome?.phases ?? 1,
          resumesId: attempt.resumesId?.toString() ?? null,
          provenance: {
            kind: 'run',
            ...{ recipe, command, revision, device },
            parentId: attempt.parentId?.toString() ?? null,
            commit: invocation.commit,
            isDirty: invocation.isDirty,
            versions: { ...invocation.versions, ...outcome?.versions },
            executor: invocation.executor,
            startedAt: outcome?.startedAt ?? null,
            endedAt: outcome?.endedAt ?? null,
            peakMemory: outcome?.peakMemory ?? null,
            exitCode: outcome?.exitCode ?? null,
          },
        };
      });
    const { study } = plan.design;
    const own = { design: plan.design, slots: plan.slots, executions: records, imports: readImports(database, study) };
    return withImported(own, standingRows(database, study));
  });
}
