/** What a study.ts may say. docs/studies.md explains each key. */
import { z } from 'zod';
import { isRecord } from '../../common/files.ts';
import { DEFAULT_PROTOCOL } from '../../db/design.ts';
import type { DataSource, Trainer } from './parts.ts';

const name = z.string().regex(/^[^\p{Cc}]{1,100}$/u, 'a name is 1 to 100 characters on one line');
const line = z.string().regex(/^[^\p{Cc}]+$/u, 'expected one line of text');
const seed = z.int().nonnegative();
const settings = z.record(z.string(), z.json());
const someOf = <Value extends z.ZodType>(value: Value) =>
  z.record(name, value).refine((record) => Object.keys(record).length > 0, 'expected at least one');
const callable = z.custom((value) => typeof value === 'function', 'expected a function');

const trainer = z
  .strictObject({
    command: z.array(z.string()).min(1),
    files: z.array(line).min(1).optional(),
    revision: line.optional(),
    settings: z.unknown().optional(),
    name: line.optional(),
    check: callable.optional(),
    checkTransfer: callable.optional(),
    notes: callable.optional(),
    describeUse: callable.optional(),
  })
  .refine(
    ({ files, revision }) => (files === undefined) !== (revision === undefined),
    'give either "files" or "revision"',
  );

const resources = z.strictObject({
  gpus: z.int().nonnegative().optional(),
  minutes: z.number().positive().optional(),
  cpus: z.int().positive().optional(),
  memory: z
    .string()
    .regex(/^\d+[KMGT]$/, 'expected a size such as "32G"')
    .optional(),
  partition: line.optional(),
  account: line.optional(),
  setup: z.array(z.string()).optional(),
});

/** The study, a track and a profile may each give these; the later overrides the earlier, key by key. */
const layer = {
  settings: z
    .strictObject({ data: settings, shared: settings, pretrain: settings, finetune: settings, probe: settings })
    .partial()
    .default({}),
  resources: z.strictObject({ pretrain: resources, finetune: resources, probe: resources }).partial().default({}),
};

const difference = { label: line.optional(), settings: settings.default({}) };

const metric = z.strictObject({
  label: line.optional(),
  decimals: z.int().min(0).max(10).default(2),
  better: z.enum(['higher', 'lower']).default('higher'),
  effect: z.number().positive().optional(),
  margin: z.number().positive().optional(),
});

/** Each pair is [a, b], for a minus b. What is left out is the first track, protocol and metric, and the last checkpoint. */
const primary = z.strictObject({
  pairs: z.array(z.tuple([name, name])).min(1),
  track: name.optional(),
  protocol: name.optional(),
  metric: name.optional(),
  checkpoint: z.int().positive().optional(),
});

const anyTrainer = trainer as unknown as z.ZodType<Trainer, Trainer>;

export const metricsByName = z.record(name, metric);
/** From the resolved settings of the probe, and those of every arm. */
type MetricsOf = (settings: never, arms: never[]) => z.input<typeof metricsByName>;

const probe = z.strictObject({
  ...difference,
  trainer: anyTrainer,
  metrics: z.union([metricsByName, callable as z.ZodType<MetricsOf, MetricsOf>]).default({}),
});

const track = z
  .strictObject({
    label: line.optional(),
    source: z
      .custom<DataSource>(
        (value) => isRecord(value) && typeof value.prepare === 'function',
        'expected a data source, such as dataFolder({...})',
      )
      .optional(),
    trainers: z.strictObject({ pretrain: anyTrainer, finetune: anyTrainer }).optional(),
    metrics: someOf(metric),
    checkpointMetrics: metricsByName.default({}),
    protocols: someOf(z.strictObject(difference)).default({ [DEFAULT_PROTOCOL]: { settings: {} } }),
    probes: z.record(name, probe).default({}),
    ...layer,
  })
  .refine(
    ({ source, trainers }) => !source === !trainers,
    'give both "source" and "trainers", or neither if its results are imported',
  )
  .refine(({ protocols, probes }) => Object.keys(probes).every((each) => !Object.hasOwn(protocols, each)), {
    path: ['probes'],
    error: 'a probe may not have the name of a protocol',
  });

const distinct = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .min(1)
    .refine((list) => new Set(list).size === list.length, 'expected each once');
const checkpoints = distinct(z.int().positive());
const seeds = z
  .array(z.strictObject({ pretrain: seed, finetune: distinct(seed) }))
  .min(1)
  .refine(
    (runs) => new Set(runs.map(({ pretrain }) => pretrain)).size === runs.length,
    'expected each pre-training seed once',
  );

const cellBlock = z
  .strictObject({ protocols: distinct(name), probes: distinct(name), arms: distinct(name), checkpoints, seeds })
  .partial();

/** What a profile says of one track. */
const trackAtProfile = z.strictObject({
  label: line.optional(),
  checkpoints: checkpoints.optional(),
  seeds: seeds.optional(),
  cells: z.array(cellBlock).optional(),
  ...layer,
});

const profile = z.strictObject({
  checkpoints,
  checkpointUnit: line.optional(),
  primary: z.array(primary).optional(),
  seeds,
  tracks: z.record(name, trackAtProfile).default({}),
  ...layer,
});

export const studySchema = z.strictObject({
  title: line,
  question: z.string().default(''),
  authors: z.array(line).default([]),
  year: z.int().optional(),
  url: z.httpUrl().optional(),
  factors: z.record(name, z.strictObject({ label: line.optional(), settings: z.array(line).min(1) })).default({}),
  arms: someOf(z.strictObject({ ...difference, description: z.string().default('') })),
  ladder: distinct(name),
  sideEdges: z.array(z.tuple([name, name])).default([]),
  tracks: someOf(track),
  profiles: z.record(name, profile).default({}),
  primary: z.array(primary).default([]),
  checkpointUnit: line.default('step'),
  equivalentRevisions: z.array(z.strictObject({ earlier: line, later: line, reason: z.string().min(1) })).default([]),
  ...layer,
});

export type StudyDefinition = z.input<typeof studySchema>;
export type ProfileDefinition = z.input<typeof profile>;
export type Seeds = z.output<typeof seeds>;
export type CellBlock = z.output<typeof cellBlock>;
export type Resources = z.output<typeof resources>;

/** A checked definition, and where it came from. */
export interface Study extends z.output<typeof studySchema> {
  name: string;
  folder: string;
  file: string;
}

/** Gives a study.ts its types. The definition is checked when it is loaded. */
export function defineStudy(definition: StudyDefinition): StudyDefinition {
  return definition;
}
