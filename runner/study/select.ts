import { named, oneOf } from '../../common/choices.ts';
import { UserError } from '../../common/errors.ts';
import type { Design, Stage } from '../../db/design.ts';
import type { RunnablePlan, Task } from './plan.ts';

/** Narrows what runs, never the plan. */
export interface Selection {
  track?: string[];
  arm?: string[];
  /** Protocols and probes. The pre-trainings that they need are selected with them. */
  protocol?: string[];
  /** Likewise. */
  finetuneSeed?: number[];
  stage?: Stage;
}

export function checkSelection({ tracks, arms }: Design, selection: Selection): void {
  const protocols = new Set(tracks.flatMap((track) => [...track.protocols, ...track.probes].map(({ name }) => name)));
  for (const name of selection.protocol ?? []) oneOf('protocol or probe', [...protocols], name);
  for (const name of selection.track ?? []) named('track', tracks, name);
  for (const name of selection.arm ?? []) named('arm', arms, name);
}

/** The selected tasks, each identity once, in the order that they should start. */
export function selectTasks({ design, tasks }: RunnablePlan, selection: Selection): Task[] {
  const chosen = tasks.filter(
    ({ slot }) =>
      (selection.protocol?.includes(slot.protocol ?? '') ?? true) &&
      (selection.finetuneSeed?.some((seed) => seed === slot.finetuneSeed) ?? true),
  );
  const needed = new Set(chosen.flatMap((task) => [task, task.parent]));
  const selected = tasks
    .filter((task) => needed.has(task))
    .filter(
      ({ slot }) =>
        (selection.track?.includes(slot.track) ?? true) &&
        (selection.arm?.includes(slot.arm) ?? true) &&
        (selection.stage ?? slot.stage) === slot.stage,
    );
  const absent = selection.track?.find((name) => !tasks.some(({ slot }) => slot.track === name));
  if (absent !== undefined && !design.tracks.some(({ name, isImported }) => name === absent && isImported))
    throw new UserError(
      `The track "${absent}" has no data at the profile "${design.profile}".`,
      'Give its folder with --data, or choose another --profile.',
    );
  if (selected.length === 0 && tasks.length > 0)
    throw new UserError(
      `The profile "${design.profile}" plans nothing that fits this selection.`,
      'Widen it, or choose another --profile.',
    );
  // Pre-trainings are the long path, so they go early. One fine-tuning that needs none goes before them: it shows at
  // once whether the second stage works, and how long it takes.
  const scout = selected.find(({ slot, parent }) => slot.stage === 'finetune' && !parent);
  const rank = (task: Task): number => (task === scout ? 0 : task.slot.stage === 'pretrain' ? 1 : 2);
  const seen = new Set<string>();
  return selected.filter(({ slot }) => seen.size < seen.add(slot.identity).size).sort((a, b) => rank(a) - rank(b));
}

/** Lets each trainer refuse a job that cannot succeed, before any is started. */
export function checkTasks(tasks: readonly Task[]): void {
  // A fine-tuning's check does not depend on the checkpoint that it starts from.
  for (const { setup, recipe } of new Map(tasks.map((task) => [task.recipe.settings, task])).values()) {
    setup.trainer.check?.({
      settings: recipe.settings,
      data: setup.data,
      checkpoints: recipe.checkpoints,
      metrics: setup.metrics,
    });
  }
  for (const { setup, recipe, slot, parent } of new Map(tasks.map((task) => [task.recipe, task])).values()) {
    if (parent) setup.trainer.checkTransfer?.(recipe.settings, { name: slot.arm, settings: parent.recipe.settings });
  }
}
