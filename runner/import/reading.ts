/** What every kind of file is turned into, before its records are placed in a study. */
import { UserError } from '../../common/errors.ts';
import type { Outcome } from '../../db/schema.ts';

export const FIELDS = ['arm', 'checkpoint', 'seed', 'pretrain_seed', 'track', 'protocol', 'run_id', 'status'] as const;
export type Field = (typeof FIELDS)[number];

export interface ImportOptions {
  /** A field or a metric's name, and the column that holds it. */
  map: Map<string, string>;
  set: Partial<Record<Field, string>>;
  path?: string;
  /** Only these, in this order; if empty, all. */
  metrics: string[];
  /** Columns to pass over. */
  ignore: string[];
  scale: Map<string, number>;
  /** What equal rows of two different tables are. */
  overlap?: 'same' | 'repeat';
  decimal?: 'point' | 'comma';
  epoch?: number;
}

export interface Reading {
  format: string;
  /** The file is one run, rather than a table of many. */
  isOneRun: boolean;
  metrics: string[];
  rows: ReadRow[];
  /** How it was understood, for the user. */
  notes: string[];
}

export interface ReadRow {
  line: number;
  /** Numbers among them are written plainly, whatever the file's own way. */
  fields: Partial<Record<Field, string>>;
  /** NaN where the file says that a value is not finite. */
  metrics: Map<string, number>;
  steps?: [step: number, time: number][];
}

const STATUSES: [RegExp, Outcome['status'] | 'unfinished'][] = [
  [/^(succeeded|success(ful)?|finished|completed?|done|ok)$/, 'succeeded'],
  [/^(fail(ed|ure)?|crash(ed)?|error|oom|time_?out)$/, 'failed'],
  [/^(diverged|nan)$/, 'diverged'],
  [/^(cancell?ed|killed|stopped|aborted)$/, 'cancelled'],
  [/^(lost|preempted)$/, 'lost'],
  [/^(running|pending|scheduled|queued)$/, 'unfinished'],
];

/** What people's and trackers' words for a run's state mean. */
export function statusOf(word: string): Outcome['status'] | 'unfinished' | undefined {
  const key = normalised(word);
  return STATUSES.find(([pattern]) => pattern.test(key))?.[1];
}

export function isField(name: string): name is Field {
  return (FIELDS as readonly string[]).includes(name);
}

/** "Run ID", "run-id" and "run_id" are one name. */
export function normalised(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');
}

export function refusal(file: string, line: number | undefined, problem: string, fix: string): UserError {
  return new UserError(`${file}${line === undefined ? '' : `:${line}`}: ${problem}`, `${fix} Nothing was imported.`);
}
