/** The runner's own files in an execution's folder. With them, any later process can tell how the execution went. */
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../common/files.ts';
import type { Status } from '../../db/schema.ts';
import type { Job } from './contract.ts';
import { orNothing } from './processes.ts';

/** How to run an execution, and what it owes. */
export interface Launch {
  job: Job;
  command: string[];
  studyFolder: string;
  /** If the revision is a hash of files, those files. */
  files?: string[];
  minutes?: number;
  owes: { metrics: string[]; checkpoints: number[]; tensors: string[] | null };
  /** For a fine-tuning queued before its checkpoint exists: the pre-training that will save it. */
  awaits?: { folder: string; checkpoint: number };
}

/** Why an execution did not succeed. */
export interface Fault {
  status: Exclude<Status, 'succeeded' | 'running'>;
  cause: string;
  /** It did not run what it was asked to. */
  isVoid?: boolean;
}

export interface Ending {
  /** Null if the trainer was stopped, or never started. */
  code: number | null;
  fault?: Fault;
  endedAt: number;
  startedAt?: number;
  host?: string;
  peakMemory?: number;
}

const LAUNCH_FILE = 'launch.json';
const ENDING_FILE = 'ending.json';
/** The bare exit code, which the shell around the trainer writes even if its supervisor is gone. */
export const EXIT_FILE = 'exit';

export function writeLaunch(folder: string, launch: Launch): void {
  mkdirSync(folder, { recursive: true });
  writeAtomically(join(folder, LAUNCH_FILE), JSON.stringify(launch));
}

export function readLaunch(folder: string): Launch | undefined {
  return readJson(join(folder, LAUNCH_FILE));
}

export function writeEnding(folder: string, ending: Ending): void {
  writeAtomically(join(folder, ENDING_FILE), JSON.stringify(ending));
}

export function readEnding(folder: string): Ending | undefined {
  const [ending, code] = [readJson<Ending>(join(folder, ENDING_FILE)), readJson<number>(join(folder, EXIT_FILE))];
  if (ending || code === undefined) return ending;
  return { code, endedAt: Math.round(statSync(join(folder, EXIT_FILE)).mtimeMs) };
}

export function clearEnding(folder: string): void {
  for (const file of [ENDING_FILE, EXIT_FILE]) rmSync(join(folder, file), { force: true });
}

/** After a power cut even a renamed file can be empty, which is as good as absent. */
function readJson<Value>(file: string): Value | undefined {
  return orNothing(() => JSON.parse(readFileSync(file, 'utf8')));
}
