/** Which tasks have to run, and why. */
import type { Change } from '../../db/design.ts';
import { findPlans, type PlanFilter, readPlan } from '../../db/plans.ts';
import type { Recipe, Slot } from '../../db/schema.ts';
import type { Task } from '../study/plan.ts';
import { changesBetween } from '../study/settings.ts';
import type { Home } from './home.ts';
import { checkpointFor, resumptionFor } from './inputs.ts';

export interface Due {
  task: Task;
  /** How many successes it should have in all, and how many of those it lacks now. */
  wanted: number;
  missing: number;
  reason: string;
  /** The finished work that this makes stale. */
  replaces?: Slot;
}

/** `repeats` more executions are added to each fine-tuning. */
export function dueTasks(home: Home, tasks: readonly Task[], filter: PlanFilter, repeats: number): Due[] {
  const { ledger } = home;
  const successes = ({ slot }: Task): number => ledger.successesAt(slot.identity).length;
  const wantedOf = (task: Task): number =>
    Math.max(1, successes(task)) + (task.slot.stage === 'finetune' ? repeats : 0);
  const needed = new Set(
    tasks
      .filter((task) => wantedOf(task) > successes(task) && !checkpointFor(home, task))
      .map(({ parent }) => parent?.slot.identity),
  );
  const finished = finishedBefore(home, filter);

  return tasks.flatMap((task): Due[] => {
    const { slot } = task;
    const done = successes(task);
    const due = (wanted: number, reason: string, replaces?: Slot): Due[] => [
      { task, wanted, missing: wanted - done, reason, replaces },
    ];
    if (done > 0 && needed.has(slot.identity)) return due(done + 1, 'its checkpoint was deleted');
    if (wantedOf(task) === done) return [];
    if (done > 0) return due(wantedOf(task), 'repeat');
    const last = ledger.attemptsAt(slot.identity).at(-1);
    const resumption = last?.outcome && resumptionFor(home, task);
    if (resumption)
      return due(wantedOf(task), `${ledger.statusOf(last)} before; resumes execution ${resumption.attempt.id}`);
    if (last) return due(wantedOf(task), last.outcome ? `${ledger.statusOf(last)} before` : 'already running');
    const earlier = finished().get(placeOf(slot));
    return earlier
      ? due(wantedOf(task), whatChanged(earlier.recipe, earlier.parent, task), earlier.slot)
      : due(wantedOf(task), 'new');
  });
}

interface Finished {
  slot: Slot;
  recipe: Recipe;
  parent?: Recipe;
}

/** The latest finished work at each place of the study's earlier plans. They are read only if asked for. */
function finishedBefore({ database, ledger }: Home, filter: PlanFilter): () => Map<string, Finished> {
  let finished: Map<string, Finished> | undefined;
  return () => {
    finished ??= new Map(
      findPlans(database, filter)
        .reverse()
        .flatMap((planId) => {
          const plan = readPlan(database, planId);
          const recipes = new Map(plan.recipes.map((recipe) => [recipe.hash, recipe]));
          return plan.slots
            .filter(({ identity }) => ledger.successesAt(identity).length > 0)
            .map((slot): [string, Finished] => {
              const recipe = recipes.get(slot.recipe) as Recipe;
              return [placeOf(slot), { slot, recipe, parent: recipes.get(recipe.parent ?? '') }];
            });
        }),
    );
    return finished;
  };
}

function placeOf({ track, arm, protocol, checkpoint, pretrainSeed, finetuneSeed }: Slot): string {
  return JSON.stringify([track, arm, protocol, checkpoint, pretrainSeed, finetuneSeed]);
}

function whatChanged(before: Recipe, parentBefore: Recipe | undefined, { recipe, parent }: Task): string {
  if (before.dataFingerprint !== recipe.dataFingerprint) return 'the data changed';
  const inherited = parent && parentBefore ? differences(parentBefore, parent.recipe) : [];
  const changes = [...differences(before, recipe), ...inherited.map((change) => `in its pre-training, ${change}`)];
  return changes.join('; ') || "a trainer's command changed";
}

function differences(before: Recipe, now: Recipe): string[] {
  const show = (value: Change['from']): string => JSON.stringify(value) ?? 'nothing';
  const fromTo = (what: string, from: Change['from'], to: Change['to']): string[] =>
    show(from) === show(to) ? [] : [`${what} changed from ${show(from)} to ${show(to)}`];
  return [
    ...changesBetween(before.settings, now.settings).flatMap(({ setting, from, to }) =>
      fromTo(`setting ${setting}`, from, to),
    ),
    ...fromTo("the trainer's revision", before.revision, now.revision),
    ...fromTo('the checkpoints', before.checkpoints, now.checkpoints),
  ];
}
