/** Taking one task: the record that claims it, and the files that tell a trainer what to do. */
import { randomBytes } from 'node:crypto';
import type { Attempt } from '../../db/ledger.ts';
import type { Execution, Invocation } from '../../db/schema.ts';
import type { Device } from '../device.ts';
import type { Task } from '../study/plan.ts';
import type { Job } from './contract.ts';
import type { Executor } from './executor.ts';
import { gpusNeeded } from './gpus.ts';
import type { Home } from './home.ts';
import { checkpointFor, resumptionFor } from './inputs.ts';
import type { Launch } from './launch.ts';

export interface RunContext {
  home: Home;
  invocation: Invocation;
  executor: Executor;
  device: Device;
  studyFolder: string;
}

/** The pre-training that a task can start from or queue behind now. */
export function sourceFor({ home, executor }: RunContext, task: Task): Attempt | undefined {
  const pretrainings = task.parent ? home.ledger.attemptsAt(task.parent.slot.identity) : [];
  return (
    checkpointFor(home, task)?.attempt ??
    pretrainings.find((attempt) => !attempt.outcome && executor.canQueueBehind(attempt))
  );
}

export function describeStart(context: RunContext, task: Task): { execution: Omit<Execution, 'id'>; launch: Launch } {
  const { home, invocation, executor, device, studyFolder } = context;
  const { slot, recipe, setup } = task;
  const { command, files } = setup.trainer;
  const [checkpoint, source, resumption] = [
    checkpointFor(home, task),
    sourceFor(context, task),
    resumptionFor(home, task),
  ];
  const gpus = executor.gpusFor(task);

  const common = {
    settings: recipe.settings,
    data: setup.data,
    revision: setup.revision,
    device,
    gpus,
    resume: resumption?.path ?? null,
  };
  const seeds = { pretrain: slot.pretrainSeed };
  // On Slurm the checkpoint may not be saved yet; the job then fills it in.
  const file = checkpoint?.path ?? null;
  const job: Job =
    slot.stage === 'pretrain'
      ? { stage: 'pretrain', seeds, checkpoints: recipe.checkpoints, ...common }
      : slot.finetuneSeed === null
        ? { stage: 'probe', seeds, checkpoint: file ?? '', arm: task.parent?.recipe.settings, ...common }
        : { stage: 'finetune', seeds: { ...seeds, finetune: slot.finetuneSeed }, checkpoint: file, ...common };
  const owed =
    job.stage === 'pretrain' ? job.checkpoints.filter((each) => !resumption?.checkpoints.includes(each)) : [];
  return {
    execution: {
      invocationId: invocation.id,
      identity: slot.identity,
      recipe: recipe.hash,
      pretrainSeed: slot.pretrainSeed,
      finetuneSeed: slot.finetuneSeed,
      parentId: source?.id ?? null,
      resumesId: resumption?.attempt.id ?? null,
      revision: setup.revision,
      command,
      device: setup.resources.gpus && device === 'cpu' ? 'gpu' : device,
      deviceCount: gpusNeeded(task, device) || (setup.resources.cpus ?? 1),
      gpus,
      // Random, so that a folder or a Slurm job left from a deleted database is never taken for this one.
      folder: `${slot.stage}-${randomBytes(6).toString('hex')}`,
      createdAt: Date.now(),
    },
    launch: {
      job,
      command,
      studyFolder,
      files,
      minutes: setup.resources.minutes,
      owes: { metrics: setup.metrics, checkpoints: owed, tensors: checkpoint?.tensors ?? null },
      awaits: source && !checkpoint ? { folder: home.folderOf(source), checkpoint: recipe.checkpoints[0] } : undefined,
    },
  };
}
