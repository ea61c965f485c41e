/** The two things that a study plugs in: where data comes from, and what trains on it. */
import type { z } from 'zod';

export interface Trainer<Settings = unknown, Data = unknown> {
  /** The program and its arguments. It starts in the study's folder, with no shell. */
  command: string[];
  /** The files and folders that define it, relative to the study. With the command, they make its revision. */
  files?: string[];
  /** Instead of `files`: a name that you change whenever the same job would give another result. */
  revision?: string;
  /** With `revision`: stands for the command in recipes, where that holds paths which differ between machines. */
  name?: string;
  settings?: z.ZodType<Settings>;
  /** Throws a UserError if the job cannot succeed. It runs before anything trains. */
  check?(job: { settings: Settings; data: Data; checkpoints: number[]; metrics: string[] }): void;
  /** The same, for starting from the checkpoints of an arm with these settings. */
  checkTransfer?(settings: Settings, arm: { name: string; settings: unknown }): void;
  /** Sentences that must accompany the results, such as that only some classes were scored. */
  notes?(settings: Settings): string[];
  /** A sentence on how much of the data it uses, and what it skips. */
  describeUse?(job: { settings: Settings; data: Data }): string;
}

export interface DataSource<Settings = unknown, Data = unknown> {
  settings?: z.ZodType<Settings>;
  /** Whether a folder is of its kind, or with none whether it has data of its own. Left out, it always accepts. */
  accepts?(settings: Settings, folder?: string): boolean;
  /** What a folder that it accepts holds, for messages. */
  layout?: string;
  prepare(settings: Settings, context: DataContext): Promise<Prepared<Data>>;
}

export interface DataContext {
  /** The track's folder, if it was given one with --data. */
  folder?: string;
  studyFolder: string;
  /** A folder for whatever is worth keeping between runs. */
  cache: string;
  say(line: string): void;
}

export interface Prepared<Data = unknown> {
  /** Passed to the trainers as the job's `data`. */
  input: Data;
  /** Part of every recipe: it changes when the data does. */
  fingerprint: string;
  isSimulated: boolean;
  /** These two are published, so they hold no path. */
  name: string;
  summary: string;
}
