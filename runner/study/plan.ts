/** From a study, a profile and its data to every execution that they call for. */
import { greatest } from 'd3-array';
import { digestOf } from '../../common/files.ts';
import { SCRATCH, type Settings, type Stage } from '../../db/design.ts';
import type { Plan } from '../../db/plans.ts';
import type { Recipe, Slot } from '../../db/schema.ts';
import type { Resources, Study } from './define.ts';
import { designOf } from './design.ts';
import type { DataContext, Prepared, Trainer } from './parts.ts';
import { type ResolvedTrack, resolveTracks } from './resolve.ts';
import { equivalentsOf, revisionOf } from './revision.ts';

/** What the executions of one stage of one track have in common. */
export interface StageSetup {
  trainer: Trainer;
  revision: string;
  resources: Resources;
  data: unknown;
  /** Those that a result must hold. */
  metrics: string[];
}

/** A slot, with all that it takes to run it. */
export interface Task {
  slot: Slot;
  recipe: Recipe;
  setup: StageSetup;
  /** The pre-training whose checkpoint it needs. */
  parent?: Task;
}

export interface RunnablePlan extends Plan {
  tasks: Task[];
}

/** Of a recipe. Among equivalent revisions, each recipe takes the one under which most of its work is done. */
type SuccessCount = (recipe: string) => number;

export async function planStudy(
  study: Study,
  profile: string,
  context: Omit<DataContext, 'studyFolder'>,
  successesOf: SuccessCount = () => 0,
): Promise<RunnablePlan> {
  // Mistakes in the study come to light before the slow work on data.
  const resolved = resolveTracks(study, profile);
  const design = designOf(study, profile, resolved);

  let tasks: Task[] = [];
  for (const [i, each] of resolved.entries()) {
    const { source, trainers } = each.track;
    if (!source || !trainers) continue;
    const prepared = await source.prepare(each.data, { ...context, studyFolder: study.folder });
    const { input: _input, ...description } = prepared;
    design.tracks[i].data = description;
    tasks = tasks.concat(
      tasksOf(study, profile, { ...each, trainers }, prepared, design.tracks[i].checkpoints, successesOf),
    );
  }
  const recipes = [...new Map(tasks.map(({ recipe }) => [recipe.hash, recipe])).values()];
  return { design, recipes, slots: tasks.map(({ slot }) => slot), tasks };
}

function tasksOf(
  study: Study,
  profile: string,
  resolved: ResolvedTrack & { trainers: Record<Stage, Trainer> },
  data: Prepared,
  checkpoints: number[],
  successesOf: SuccessCount,
): Task[] {
  const setupOf = (stage: Stage): StageSetup => ({
    trainer: resolved.trainers[stage],
    revision: revisionOf(resolved.trainers[stage], study.folder),
    resources: resolved.resources[stage],
    data: data.input,
    metrics: stage === 'finetune' ? Object.keys(resolved.track.metrics) : [],
  });
  const setups = { pretrain: setupOf('pretrain'), finetune: setupOf('finetune') };
  const recipeOf = (stage: Stage, settings: Settings, checkpoints: number[], parent?: Recipe): Recipe => {
    const { trainer, revision: present } = setups[stage];
    // A hash of files takes in the command. A declared "v1" does not, and two trainers may both have one.
    const program = trainer.files ? null : (trainer.name ?? trainer.command);
    const candidates = equivalentsOf(present, study.equivalentRevisions).map((revision) => {
      const parts = {
        stage,
        settings,
        dataFingerprint: data.fingerprint,
        revision,
        parent: parent?.hash ?? null,
        checkpoints,
      };
      return { hash: digestOf([parts, program]), ...parts };
    });
    return greatest(candidates, ({ hash }) => successesOf(hash)) as Recipe;
  };

  const tasks: Task[] = [];
  const add = (recipe: Recipe, place: Omit<Slot, 'identity' | 'recipe' | 'stage' | 'track'>, parent?: Task): Task => {
    const identity = digestOf([recipe.hash, place.pretrainSeed, place.finetuneSeed]);
    const slot = { identity, recipe: recipe.hash, stage: recipe.stage, track: resolved.name, ...place };
    tasks.push({ slot, recipe, setup: setups[recipe.stage], parent });
    return tasks[tasks.length - 1];
  };

  for (const { pretrain: pretrainSeed, finetune: finetuneSeeds } of study.profiles[profile].seeds) {
    const finetune = (arm: string, checkpoint: number | null, parent?: Task): void => {
      for (const [protocol, settings] of resolved.protocols) {
        const recipe = recipeOf('finetune', settings, checkpoint === null ? [] : [checkpoint], parent?.recipe);
        for (const finetuneSeed of finetuneSeeds)
          add(recipe, { arm, protocol, checkpoint, pretrainSeed, finetuneSeed }, parent);
      }
    };
    finetune(SCRATCH, null);
    for (const [arm, settings] of resolved.arms) {
      const place = { arm, protocol: null, checkpoint: null, pretrainSeed, finetuneSeed: null };
      const parent = add(recipeOf('pretrain', settings, checkpoints), place);
      for (const checkpoint of checkpoints) finetune(arm, checkpoint, parent);
    }
  }
  return tasks;
}
