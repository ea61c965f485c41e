/** The trainer's side of the contract, for trainers written in TypeScript. */
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { EVENTS_FILE, FOLDER_VARIABLE, JOB_FILE, type Job, type TrainerEvent } from './contract.ts';

export interface Reporter {
  /** The execution's folder, where the trainer's files belong. */
  folder: string;
  emit(event: TrainerEvent): void;
  /** Call it after every step, with the values of each of its batches. They are averaged over a few steps and written together. */
  step(done: number, steps: number, ...values: Record<string, number>[]): void;
}

const STEPS_PER_EVENT = 10;

export function reporterFor(folder: string): Reporter {
  const emit = (event: TrainerEvent): void => appendFileSync(join(folder, EVENTS_FILE), `${JSON.stringify(event)}\n`);
  let pending: Record<string, number>[] = [];
  let isFirst = true;
  return {
    folder,
    emit,
    step(step, steps, ...values) {
      pending.push(...values);
      const hasDiverged = !values.flatMap(Object.values).every(Number.isFinite);
      // The first step is written alone: it marks where start-up ends.
      if (!isFirst && !hasDiverged && step < steps && step % STEPS_PER_EVENT !== 0) return;
      const meanOf = (name: string): number => pending.reduce((total, each) => total + each[name], 0) / pending.length;
      const means = Object.fromEntries(Object.keys(values[0]).map((name) => [name, meanOf(name)]));
      emit({ event: 'step', step, steps, time: Date.now() / 1000, values: means });
      [pending, isFirst] = [[], false];
      if (hasDiverged)
        throw new UserError(`The loss is not finite at step ${step}.`, 'Lower the setting "learningRate".');
    },
  };
}

/** Runs `train` on the job that the runner started this process for. */
export async function runTrainer<Stage extends Job>(
  train: (job: Stage, report: Reporter) => Promise<unknown>,
): Promise<void> {
  const folder = process.env[FOLDER_VARIABLE] ?? '.';
  try {
    await train(JSON.parse(readFileSync(join(folder, JOB_FILE), 'utf8')), reporterFor(folder));
  } catch (error) {
    console.error(error instanceof UserError ? error.message : error);
    process.exitCode = 1;
  }
}
