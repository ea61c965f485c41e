/**
 * Rows are only ever added, which triggers enforce: an execution is running until it has an outcome. After a change
 * here, `pnpm exec drizzle-kit generate` writes the migration.
 */
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Design, Metric, Settings, Stage } from './design.ts';
import type { FigureData } from './figure-data.ts';

export const ENDINGS = ['succeeded', 'failed', 'diverged', 'cancelled', 'lost'] as const;
export type Status = (typeof ENDINGS)[number] | 'running';

const id = () => integer('id').primaryKey({ autoIncrement: true });
const json = <Value>(name: string) => text(name, { mode: 'json' }).$type<Value>().notNull();
const executionId = () =>
  integer('execution_id')
    .notNull()
    .references(() => executions.id);
type Numbers = Record<string, number>;

export const plans = sqliteTable('plans', {
  id: id(),
  /** Of the design and the slots. */
  digest: text('digest').notNull().unique(),
  study: text('study').notNull(),
  profile: text('profile').notNull(),
  design: json<Design>('design'),
});

/** Everything but the seeds that decides what an execution computes. */
export const recipes = sqliteTable('recipes', {
  hash: text('hash').primaryKey(),
  stage: text('stage').$type<Stage>().notNull(),
  settings: json<Settings>('settings'),
  dataFingerprint: text('data_fingerprint').notNull(),
  revision: text('revision').notNull(),
  /** The pre-training that a fine-tuning or a probe starts from. */
  parent: text('parent'),
  /** Those that a pre-training saves, or the one that a fine-tuning starts from. */
  checkpoints: json<number[]>('checkpoints'),
});

/** The executions that a plan needs, and the place of each in the study. */
export const slots = sqliteTable(
  'slots',
  {
    id: id(),
    planId: integer('plan_id')
      .notNull()
      .references(() => plans.id),
    /** A hash of the recipe and the seeds. */
    identity: text('identity').notNull(),
    recipe: text('recipe')
      .notNull()
      .references(() => recipes.hash),
    stage: text('stage').$type<Stage>().notNull(),
    track: text('track').notNull(),
    arm: text('arm').notNull(),
    /** Of a probe, its name. */
    protocol: text('protocol'),
    checkpoint: integer('checkpoint'),
    pretrainSeed: integer('pretrain_seed').notNull(),
    finetuneSeed: integer('finetune_seed'),
  },
  (table) => [index('slots_by_plan').on(table.planId, table.identity)],
);

/** One use of `ladder run`. Times are milliseconds since 1970 throughout. */
export const invocations = sqliteTable('invocations', {
  id: id(),
  planId: integer('plan_id')
    .notNull()
    .references(() => plans.id),
  /** The name of its file under runners/ while it lives. */
  token: text('token').notNull(),
  startedAt: integer('started_at').notNull(),
  executor: text('executor', { enum: ['local', 'slurm'] }).notNull(),
  commit: text('git_commit'),
  isDirty: integer('is_dirty', { mode: 'boolean' }),
  versions: json<Record<string, string>>('versions'),
  /** These three are never published. */
  dataFolder: text('data_folder'),
  host: text('host').notNull(),
  user: text('user').notNull(),
});

export const executions = sqliteTable(
  'executions',
  {
    id: id(),
    invocationId: integer('invocation_id')
      .notNull()
      .references(() => invocations.id),
    identity: text('identity').notNull(),
    recipe: text('recipe')
      .notNull()
      .references(() => recipes.hash),
    pretrainSeed: integer('pretrain_seed').notNull(),
    finetuneSeed: integer('finetune_seed'),
    /** The pre-training whose checkpoint it starts from, and the earlier attempt whose state it resumes. */
    parentId: integer('parent_id'),
    resumesId: integer('resumes_id'),
    /** The trainer's own; the recipe's is older if the two were declared equivalent. */
    revision: text('revision').notNull(),
    command: json<string[]>('command'),
    device: text('device').notNull(),
    /** How many GPUs it was given, or else CPU cores; and which GPUs, where the runner chose. */
    deviceCount: integer('device_count').notNull(),
    gpus: json<string[]>('gpus'),
    /** Under executions/ in the home. */
    folder: text('folder').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('executions_by_identity').on(table.identity)],
);

export const outcomes = sqliteTable('outcomes', {
  id: id(),
  executionId: executionId().unique(),
  status: text('status', { enum: ENDINGS }).notNull(),
  cause: text('cause'),
  /** It did not run what its identity says, so nothing that it saved or that was made from it counts. */
  isVoid: integer('is_void', { mode: 'boolean' }).notNull(),
  exitCode: integer('exit_code'),
  startedAt: integer('started_at'),
  endedAt: integer('ended_at').notNull(),
  peakMemory: integer('peak_memory'),
  /** What the trainer said of its schedule and its libraries. */
  plannedSteps: integer('planned_steps'),
  phases: integer('phases').notNull(),
  versions: json<Record<string, string>>('versions'),
  host: text('host'),
});

export const metrics = sqliteTable(
  'metrics',
  { executionId: executionId(), name: text('name').notNull(), value: real('value').notNull() },
  (table) => [primaryKey({ columns: [table.executionId, table.name] })],
);

/** Recorded as soon as they are saved, while their pre-training runs on. */
export const checkpoints = sqliteTable(
  'checkpoints',
  {
    id: id(),
    executionId: executionId(),
    checkpoint: integer('checkpoint').notNull(),
    /** In the execution's folder. */
    file: text('file').notNull(),
    digest: text('digest').notNull(),
    /** The names that a fine-tuning must load, if the trainer gave them. */
    tensors: text('tensors', { mode: 'json' }).$type<string[]>(),
    metrics: json<Numbers>('metrics'),
  },
  (table) => [index('checkpoints_by_execution').on(table.executionId)],
);

export const figures = sqliteTable(
  'figures',
  { executionId: executionId(), name: text('name').notNull(), data: json<FigureData>('data') },
  (table) => [primaryKey({ columns: [table.executionId, table.name] })],
);

export const steps = sqliteTable(
  'steps',
  {
    executionId: executionId(),
    step: integer('step').notNull(),
    time: integer('time').notNull(),
    values: json<Numbers>('step_values'),
  },
  (table) => [primaryKey({ columns: [table.executionId, table.step] })],
);

/** One use of `ladder import`. */
export const imports = sqliteTable('imports', {
  id: id(),
  /** Random: it tells an import from any other, in any home. */
  token: text('token').notNull(),
  study: text('study').notNull(),
  importedAt: integer('imported_at').notNull(),
  files: json<string[]>('files'),
  /** In order; a direction only where the user gave one. */
  metrics: json<{ name: string; better?: Metric['better'] }[]>('metrics'),
  isSimulated: integer('is_simulated', { mode: 'boolean' }).notNull(),
});

const importId = () =>
  integer('import_id')
    .notNull()
    .references(() => imports.id);

/** What one line or file said of a fine-tuning that was run elsewhere. Null is unknown. */
export const importedRows = sqliteTable(
  'imported_rows',
  {
    id: id(),
    importId: importId(),
    /** Rows with the same key speak of the same run. */
    runKey: text('run_key').notNull(),
    runId: text('run_id'),
    file: text('file').notNull(),
    line: integer('line').notNull(),
    /** A hash of the file's path from the home, which tells files of the same name apart. */
    fileKey: text('file_key').notNull(),
    track: text('track'),
    protocol: text('protocol'),
    arm: text('arm').notNull(),
    checkpoint: integer('checkpoint'),
    pretrainSeed: integer('pretrain_seed'),
    finetuneSeed: integer('finetune_seed'),
    status: text('status', { enum: ENDINGS }).notNull(),
    metrics: json<Numbers>('metrics'),
    /** [step, time] where a log has them. */
    steps: json<[number, number][]>('steps'),
  },
  (table) => [index('imported_rows_by_import').on(table.importId)],
);

/** An import that was a mistake. Its rows stay, but no longer count. */
export const withdrawals = sqliteTable('withdrawals', {
  importId: importId().primaryKey(),
  withdrawnAt: integer('withdrawn_at').notNull(),
  reason: text('reason').notNull(),
});

export type Import = typeof imports.$inferSelect;
export type ImportedRow = typeof importedRows.$inferSelect;
export type Recipe = typeof recipes.$inferSelect;
export type Slot = Omit<typeof slots.$inferSelect, 'id' | 'planId'>;
export type Invocation = typeof invocations.$inferSelect;
export type Execution = typeof executions.$inferSelect;
export type Outcome = Omit<typeof outcomes.$inferSelect, 'id'>;
export type Checkpoint = Omit<typeof checkpoints.$inferSelect, 'id'>;
export type Step = Omit<typeof steps.$inferSelect, 'executionId'>;
