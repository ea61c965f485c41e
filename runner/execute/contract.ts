/** What passes between the runner and a trainer. docs/trainers.md describes it for authors of trainers. */
import { z } from 'zod';
import { figureData } from '../../db/figure-data.ts';
import type { Device } from '../device.ts';

/** Holds the path of the execution's folder. */
export const FOLDER_VARIABLE = 'LADDER_EXECUTION';
export const JOB_FILE = 'job.json';
export const EVENTS_FILE = 'events.jsonl';
export const LOG_FILE = 'output.log';

interface CommonJob<Settings, Data> {
  settings: Settings;
  /** Whatever the track's data source prepared. */
  data: Data;
  revision: string;
  device: Device;
  /** The GPUs that it was given, as listed in its CUDA_VISIBLE_DEVICES. */
  gpus: string[];
  /** The state that an earlier attempt last saved, to carry on from. */
  resume: string | null;
}

export interface PretrainJob<Settings = unknown, Data = unknown> extends CommonJob<Settings, Data> {
  stage: 'pretrain';
  seeds: { pretrain: number };
  /** When to save a checkpoint, in the study's unit. */
  checkpoints: number[];
}

export interface FinetuneJob<Settings = unknown, Data = unknown> extends CommonJob<Settings, Data> {
  stage: 'finetune';
  seeds: { pretrain: number; finetune: number };
  /** The file to start from; null for scratch. */
  checkpoint: string | null;
}

export interface ProbeJob<Settings = unknown, Data = unknown, ArmSettings = unknown> extends CommonJob<Settings, Data> {
  stage: 'probe';
  seeds: { pretrain: number };
  /** The file to read, and the settings that it was pre-trained with. */
  checkpoint: string;
  arm: ArmSettings;
}

export type Job = PretrainJob | FinetuneJob | ProbeJob;

// Python writes NaN and Infinity bare, and JavaScript writes them as null. All are read, as a sign of divergence.
const measured = z.custom<number | null>((value) => value === null || typeof value === 'number', 'expected a number');
const numbers = z.record(
  z.string(),
  measured.transform((value) => value ?? Number.NaN),
);
const names = z.array(z.string());

export const trainerEvent = z.discriminatedUnion('event', [
  z.strictObject({
    event: z.literal('setup'),
    /** The seed really used, and the names of the tensors really loaded from the checkpoint. */
    seed: z.number().optional(),
    loaded: names.optional(),
    /** Into how many stretches of different cost per step its schedule falls, as under a curriculum. */
    phases: z.int().positive().optional(),
    versions: z.record(z.string(), z.string()).optional(),
  }),
  z.strictObject({
    event: z.literal('step'),
    /** Steps done, of `steps` in all, at `time` in seconds since 1970. */
    step: z.int().nonnegative(),
    steps: z.int().positive().optional(),
    time: z.number().nonnegative().max(1e11, 'expected seconds since 1970'),
    values: numbers.default({}),
  }),
  z.strictObject({
    event: z.literal('checkpoint'),
    checkpoint: z.int().nonnegative(),
    file: z.string(),
    /** The names that a fine-tuning must load from it. */
    tensors: names.optional(),
    metrics: numbers.default({}),
  }),
  z.strictObject({ event: z.literal('state'), file: z.string() }),
  z.strictObject({ event: z.literal('figure'), name: z.string().min(1), data: figureData }),
  z.strictObject({ event: z.literal('result'), metrics: numbers }),
]);

export type TrainerEvent = z.output<typeof trainerEvent>;
export type { Layer, Picture } from '../../db/figure-data.ts';
