/** From a study, a profile and its data to every execution that they call for. */
import { greatest, group, sort } from 'd3-array';
import { digestOf } from '../../common/files.ts';
import type { Settings, Stage } from '../../db/design.ts';
import type { Plan } from '../../db/plans.ts';
import type { Recipe, Slot } from '../../db/schema.ts';
import type { Place } from './cells.ts';
import type { Resources, Study } from './define.ts';
import { designOf } from './design.ts';
import { type DataFolder, foldersByTrack } from './folders.ts';
import type { DataContext, Prepared, Trainer } from './parts.ts';
import { type ResolvedTrack, resolveTracks } from './resolve.ts';
import { equivalentsOf, revisionOf } from './revision.ts';

/** What the executions of one trainer on one track have in common. */
export interface StageSetup {
  stage: Stage;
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
  { folders: given = [], ...context }: Pick<DataContext, 'cache' | 'say'> & { folders?: DataFolder[] },
  successesOf: SuccessCount = () => 0,
): Promise<RunnablePlan> {
  // Mistakes in the study come to light before the slow work on data.
  const all = resolveTracks(study, profile);
  const folders = foldersByTrack(all, given);
  // The first track is the default, so it should not be one that is left out.
  const resolved = sort(all, ({ name, track }) => track.source !== undefined && !folders.has(name));
  const design = designOf(study, profile, resolved);

  let tasks: Task[] = [];
  for (const [i, each] of resolved.entries()) {
    const { source, trainers } = each.track;
    if (!source || !trainers || !folders.has(each.name)) continue;
    const folder = folders.get(each.name);
    const prepared = await source.prepare(each.data, { ...context, folder, studyFolder: study.folder });
    const own = tasksOf(study, { ...each, trainers }, prepared, successesOf);
    const { input: data, ...description } = prepared;
    const uses = [...new Map(own.map(({ recipe, setup }) => [recipe.settings, setup.trainer]))].flatMap(
      ([settings, trainer]) => trainer.describeUse?.({ settings, data }) ?? [],
    );
    design.tracks[i].data = { ...description, uses: [...new Set(uses)] };
    tasks = tasks.concat(own);
  }
  const recipes = [...new Map(tasks.map(({ recipe }) => [recipe.hash, recipe])).values()];
  return { design, recipes, slots: tasks.map(({ slot }) => slot), tasks };
}

function tasksOf(
  study: Study,
  resolved: ResolvedTrack & { trainers: Record<'pretrain' | 'finetune', Trainer> },
  data: Prepared,
  successesOf: SuccessCount,
): Task[] {
  const { track, trainers, arms, protocols, probes, checkpoints } = resolved;
  const setupOf = (stage: Stage, trainer: Trainer): StageSetup => ({
    stage,
    trainer,
    revision: revisionOf(trainer, study.folder),
    resources: resolved.resources[stage],
    data: data.input,
    metrics: stage === 'finetune' ? Object.keys(track.metrics) : [],
  });
  const [pretraining, finetuning] = [setupOf('pretrain', trainers.pretrain), setupOf('finetune', trainers.finetune)];
  const probing = new Map(Object.entries(track.probes).map(([name, { trainer }]) => [name, setupOf('probe', trainer)]));

  const recipeOf = (setup: StageSetup, settings: Settings, checkpoints: number[], parent?: Recipe): Recipe => {
    const { stage, trainer, revision: present } = setup;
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
  const add = (
    setup: StageSetup,
    recipe: Recipe,
    place: Omit<Slot, 'identity' | 'recipe' | 'stage' | 'track'>,
    parent?: Task,
  ): Task => {
    const identity = digestOf([recipe.hash, place.pretrainSeed, place.finetuneSeed]);
    const slot = { identity, recipe: recipe.hash, stage: recipe.stage, track: resolved.name, ...place };
    tasks.push({ slot, recipe, setup, parent });
    return tasks[tasks.length - 1];
  };

  const cellKey = ({ protocol, checkpoint }: Place): string => JSON.stringify([protocol, checkpoint]);
  for (const [pretrainSeed, ofSeed] of group(resolved.places, (place) => place.pretrainSeed)) {
    for (const [arm, cells] of group(ofSeed, (place) => place.arm, cellKey)) {
      const settings = arms.get(arm);
      const own = { arm, protocol: null, checkpoint: null, pretrainSeed, finetuneSeed: null };
      const parent = settings && add(pretraining, recipeOf(pretraining, settings, checkpoints), own);
      for (const places of cells.values()) {
        const [{ protocol, checkpoint }] = places;
        const setup = probing.get(protocol) ?? finetuning;
        const settings = (probes.get(protocol) ?? protocols.get(protocol)) as Settings;
        const recipe = recipeOf(setup, settings, checkpoint === null ? [] : [checkpoint], parent?.recipe);
        for (const place of places) add(setup, recipe, place, parent);
      }
    }
  }
  return tasks;
}
