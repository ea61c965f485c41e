import { named } from '../../common/choices.ts';
import type { Design, Stage } from '../../db/design.ts';
import type { RunnablePlan, Task } from './plan.ts';

/** Narrows what runs, never the plan. */
export interface Selection {
  track?: string[];
  arm?: string[];
  stage?: Stage;
}

export function checkSelection({ tracks, arms }: Design, selection: Selection): void {
  for (const name of selection.track ?? []) named('track', tracks, name);
  for (const name of selection.arm ?? []) named('arm', arms, name);
}

/** The selected tasks, each identity once, in the order that they should start. */
export function selectTasks({ tasks }: RunnablePlan, selection: Selection): Task[] {
  const selected = tasks.filter(
    ({ slot }) =>
      (selection.track?.includes(slot.track) ?? true) &&
      (selection.arm?.includes(slot.arm) ?? true) &&
      (selection.stage ?? slot.stage) === slot.stage,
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
