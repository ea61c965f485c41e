import { join } from 'node:path';
import type { Model } from '../engine/model.ts';
import type { Optimiser } from '../engine/optimiser.ts';
import { writeSafetensors } from '../engine/safetensors.ts';
import { saveState } from '../engine/training-state.ts';
import type { PretrainJob } from '../execute/contract.ts';
import type { Reporter } from '../execute/trainer-process.ts';
import type { Length } from './order.ts';
import type { Optimisation } from './settings.ts';

const STATE_FILE = 'state.safetensors';
const STATE_INTERVAL_MS = 20_000;
/** A large state is saved less often, so that saving takes no more than this share of the time. */
const SAVING_SHARE = 0.02;

interface Training extends Pick<Length, 'stepAt'> {
  model: Model;
  optimiser: Optimiser;
  /** The names of the weights that transfer start with one of these. */
  prefixes: readonly string[];
  measure(): Promise<Record<string, number>>;
}

/** Call the result after each step of a pre-training: it saves the checkpoints that are due, and now and then the state. */
export function saver(
  job: PretrainJob<Optimisation>,
  report: Reporter,
  training: Training,
): (done: number) => Promise<void> {
  const { model, optimiser, stepAt, prefixes, measure } = training;
  let dueAt = Date.now() + STATE_INTERVAL_MS;
  return async (done) => {
    const reached = job.checkpoints.filter((checkpoint) => stepAt(checkpoint) === done);
    for (const checkpoint of reached) {
      const [file, arrays] = [
        `${job.settings.epochs ? 'epoch' : 'step'}-${checkpoint}.safetensors`,
        await model.arrays(),
      ];
      writeSafetensors(join(report.folder, file), arrays);
      const tensors = [...arrays.keys()].filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
      report.emit({ event: 'checkpoint', checkpoint, file, tensors, metrics: await measure() });
    }
    // After the checkpoint, so that no state ever lies beyond a checkpoint that was not reported.
    const start = Date.now();
    if (reached.length === 0 && start < dueAt) return;
    await saveState(join(report.folder, STATE_FILE), done, model, optimiser);
    report.emit({ event: 'state', file: STATE_FILE });
    dueAt = Date.now() + Math.max(STATE_INTERVAL_MS, (Date.now() - start) / SAVING_SHARE);
  };
}
