// The shipped study, shrunk until a step takes milliseconds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import definition from '../../content/lidar/study.ts';
import { Model } from '../../runner/engine/model.ts';
import { compileGradient } from '../../runner/engine/objective.ts';
import { download } from '../../runner/engine/program.ts';
import { reporterFor } from '../../runner/execute/trainer-process.ts';
import { nuScenesLayout } from '../../runner/lidar/source.ts';
import { checkedStudy } from '../../runner/study/load.ts';
import { resolveTracks } from '../../runner/study/resolve.ts';
import { merged } from '../../runner/study/settings.ts';
import { newFolder, ROOT } from './machine.ts';

export const ARMS = definition.ladder;

export const TINY = {
  checkpoints: [3, 6],
  seeds: [{ pretrain: 0, finetune: [1, 2] }],
  settings: {
    data: { simulator: { seed: 5, columns: 180, train: { scenes: 3, frames: 4 }, val: { scenes: 2, frames: 2 } } },
    shared: {
      grid: { voxel: [1.2, 0.6] },
      encoder: {
        stages: [
          { channels: 4, blocks: 0 },
          { channels: 8, blocks: 1 },
        ],
      },
    },
    pretrain: {
      steps: 6,
      mask: { block: 2 },
      projector: { channels: 8 },
      recurrent: { actionChannels: 4 },
      rays: { count: 16, samples: 8 },
      field: { channels: 8 },
      heldOutFrames: 1,
    },
    finetune: { steps: 6, labelledFrames: 3, neck: { channels: 8 } },
  },
};

const study = checkedStudy(
  { ...definition, profiles: { ...definition.profiles, tiny: TINY } },
  join(ROOT, 'content/lidar'),
);

export function settingsOf(what, changes = {}, profile = 'tiny') {
  const [track] = resolveTracks(study, profile);
  return merged(what === 'data' ? track.data : (track.arms.get(what) ?? track.protocols.get('standard')), changes);
}

export async function prepare(folder = undefined, settings = settingsOf('data')) {
  return nuScenesLayout.prepare(settings, { folder, studyFolder: '.', cache: newFolder(), say: () => {} });
}

/** A study folder that is the shipped one with the tiny profile as its only one. */
export function tinyStudy(profile = TINY, change = '{}') {
  const source = readFileSync(join(ROOT, 'content/lidar/study.ts'), 'utf8');
  const text = `import shipped from './shipped.ts';\nexport default { ...shipped, profiles: { quick: ${JSON.stringify(profile)} }, ...${change} };`;
  return newFolder({ 'shipped.ts': source, 'study.ts': text }, 'tiny');
}

/** Runs a trainer in this process, as the runner would in its own. */
export async function train(trainer, job) {
  const folder = newFolder();
  await trainer(
    { device: 'cpu', resume: null, checkpoint: null, seeds: { pretrain: 0, finetune: 1 }, ...job },
    reporterFor(folder),
  );
  const events = readFileSync(join(folder, 'events.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  return {
    folder,
    events,
    of: (name) => events.filter(({ event }) => event === name),
    bytes: (file) => readFileSync(join(folder, file)),
  };
}

export async function lossAndGradient(target, objectiveOf, batch) {
  const model = new Model();
  const objective = objectiveOf(model.trace('training'));
  model.initialise(() => 0);
  const step = await compileGradient(target, objective);
  const { losses, gradient } = await step.run(batch);
  const result = { losses, gradient: await download(gradient), named: await model.parameters.unpack(gradient) };
  await step.release();
  return result;
}
