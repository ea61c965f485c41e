// The shipped study, shrunk until a step takes milliseconds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import definition from '../../content/lidar/study.ts';
import { nuScenesLayout, onceLayout } from '../../runner/lidar/index.ts';
import { checkedStudy } from '../../runner/study/load.ts';
import { resolveTracks } from '../../runner/study/resolve.ts';
import { merged } from '../../runner/study/settings.ts';
import { newFolder, ROOT } from './machine.ts';

export const ARMS = definition.ladder;
export const SIDE_CHECKS = Object.keys(definition.arms).filter((arm) => !ARMS.includes(arm));

const simulator = { seed: 5, columns: 180, train: { scenes: 3, frames: 4 }, val: { scenes: 2, frames: 2 } };

export const TINY = {
  checkpoints: [3, 6],
  seeds: [{ pretrain: 0, finetune: [1, 2] }],
  settings: {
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
      recurrent: { actionChannels: 4 },
      rays: { count: 16, samples: 8 },
      field: { channels: 8 },
      heldOutFrames: 1,
    },
    finetune: {
      steps: 6,
      labelledFrames: 3,
      neck: { channels: 8 },
      transFusion: { queries: 12, channels: 8, feedForward: 8, branchChannels: 8 },
    },
    probe: { frames: 6 },
  },
  tracks: {
    nuscenes: {
      label: 'CenterPoint',
      cells: [{ arms: ['scratch', ...ARMS] }],
      settings: { data: { simulator }, finetune: { detector: 'centerpoint' } },
    },
    once: { cells: [{ arms: ['scratch', 'forecasting'], checkpoints: [6] }] },
  },
};

export const ONCE_DATA = {
  pretrainSplit: 'raw_small',
  simulator: { ...simulator, raw_small: { scenes: 2, frames: 6 } },
};

const study = checkedStudy(
  { ...definition, profiles: { ...definition.profiles, tiny: TINY } },
  join(ROOT, 'content/lidar'),
);

/** Of "data", an arm, a protocol, a probe, or a detector: "detector" is the track's own. */
export function settingsOf(what, changes = {}, profile = 'tiny', trackName = 'nuscenes') {
  const { data, arms, protocols, probes } = resolveTracks(study, profile).find(({ name }) => name === trackName);
  const own =
    what === 'data' ? data : (arms.get(what) ?? probes.get(what) ?? protocols.get(what) ?? protocols.get('standard'));
  return merged(own, what === 'transfusion' ? { detector: what } : {}, changes);
}

export async function prepare(folder = undefined, settings = settingsOf('data')) {
  return (settings.pretrainSplit ? onceLayout : nuScenesLayout).prepare(settings, {
    folder,
    studyFolder: '.',
    cache: newFolder(),
    say: () => {},
  });
}

/** A study folder that is the shipped one with the tiny profile as its only one. */
export function tinyStudy(profile = TINY, change = '{}') {
  const read = (file) => readFileSync(join(ROOT, 'content/lidar', file), 'utf8');
  const text = `import shipped from './shipped.ts';\nexport default { ...shipped, profiles: { quick: ${JSON.stringify(profile)} }, ...${change} };`;
  return newFolder(
    {
      'shipped.ts': read('study.ts'),
      'paper.ts': read('paper.ts'),
      'published.ts': read('published.ts'),
      'study.ts': text,
    },
    'tiny',
  );
}
