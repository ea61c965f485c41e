import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import shipped from '../../content/lidar/study.ts';
import { dataFolder } from '../../runner/index.ts';
import { designOf } from '../../runner/study/design.ts';
import { checkedStudy, loadStudy } from '../../runner/study/load.ts';
import { planStudy } from '../../runner/study/plan.ts';
import { newFolder } from '../support/machine.ts';

// One track and one profile, which the tests can replace.
const {
  tracks: { nuscenes: quickTrack },
  ...quick
} = shipped.profiles.quick;
const lidar = {
  ...shipped,
  tracks: { nuscenes: shipped.tracks.nuscenes },
  profiles: { quick: { ...quick, tracks: { nuscenes: quickTrack } } },
};
const design = (changes = {}) => designOf(checkedStudy({ ...lidar, ...changes }, '/studies/lidar'), 'quick');
const withArm = (name, settings) => ({
  arms: { ...lidar.arms, [name]: { settings: { ...lidar.arms[name].settings, ...settings } } },
});
const withProfile = (changes) => ({ profiles: { quick: { ...lidar.profiles.quick, ...changes } } });

const trainers = Object.fromEntries(
  Object.entries(lidar.tracks.nuscenes.trainers).map(([stage, { check, describeUse, ...trainer }]) => [stage, trainer]),
);

function plan(changes = {}) {
  // With no data, the trainers have none to check or describe.
  const tracks = { nuscenes: { ...lidar.tracks.nuscenes, source: dataFolder({ name: 'none' }), trainers } };
  return planStudy(checkedStudy({ ...lidar, tracks, ...changes }, '/studies/lidar'), 'quick', {
    cache: newFolder(),
    say: () => {},
  });
}

test('the edges of the LiDAR ladder change 1, 2 and 1 factors', () => {
  expect(design().edges.map(({ factors }) => factors.map(({ name }) => name))).toEqual([
    ['head'],
    ['head', 'action'],
    ['future'],
  ]);
});

test('an edge follows the settings, not what the arm is called', () => {
  const { edges } = design({ ...withArm('recurrent', { action: false }), sideEdges: [] });
  expect(edges.map(({ factors }) => factors.length)).toEqual([1, 1, 2]);
});

describe('a study is refused, naming the place and the fix, for', () => {
  test.each([
    ['an unknown key', { ladders: [] }, /study\.ts: unknown key "ladders" \(known there: .*ladder,/],
    [
      'an unknown setting',
      withArm('direct', { mask: { rato: 0.5 } }),
      /arm "direct".*unknown key "mask\.rato" \(known there: ratio, block\)/,
    ],
    ['a value of the wrong kind', withArm('direct', { steps: '500' }), /"steps" is "500" \(expected number/],
    ['a setting that is not JSON', withArm('direct', { steps: Number.NaN }), /"arms\.direct\.settings\.steps" is NaN/],
    [
      'an arm that does not exist',
      { ladder: ['direct', 'projektion'] },
      /"projektion", which does not exist\.\nAdd it .* direct, projection/,
    ],
    [
      'a comparison with an arm that does not exist',
      { primary: [{ pairs: [['direct', 'x']] }] },
      /"primary": The study has no arm "x"/,
    ],
    [
      'a difference that no factor owns',
      withArm('projection', { mask: { ratio: 0.9 } }),
      /differ in the setting "mask\.ratio", which no factor owns/,
    ],
    [
      'neighbours that do not differ',
      withArm('projection', { head: 'none' }),
      /"direct" and "projection" have the same settings/,
    ],
    [
      'a factor that owns nothing',
      { factors: { ...lidar.factors, x: { settings: ['haed'] } } },
      /owns "haed", which is not a pre-training setting/,
    ],
    [
      'a future with no head to reach it',
      withArm('direct', { futureWeight: 1 }),
      /"futureWeight" \(it needs head: "recurrent"\)/,
    ],
    [
      'fine-tuning seeds shared between runs',
      withProfile({ seeds: [0, 1].map((pretrain) => ({ pretrain, finetune: [7] })) }),
      /seed 7 serves under the pre-training seeds 0 and 1/,
    ],
    ['an arm called scratch', { arms: { ...lidar.arms, scratch: {} } }, /"scratch" is the reference/],
  ])('%s', (_, changes, message) => {
    expect(() => design(changes)).toThrow(message);
  });

  test('a syntax error, an error when it runs, or no default export', async () => {
    const load = (text) => loadStudy(newFolder({ 'study.ts': text }), {});
    await expect(load('export default {\n  title: "a"\n  arms: {} }')).rejects.toThrow(/study\.ts:3/);
    await expect(load('\nexport default { arms };')).rejects.toThrow(/study\.ts:2.*arms is not defined/);
    await expect(load('export const a = 1;')).rejects.toThrow('exports no study');
    await expect(loadStudy(join(newFolder(), 'absent'), {})).rejects.toThrow(/There is no .*absent\/study\.ts/);
  });
});

describe('the plan', () => {
  test('nests fine-tuning seeds under pre-training seeds, for every arm and for scratch', async () => {
    const { slots } = await plan(
      withProfile({
        seeds: [
          { pretrain: 0, finetune: [1, 2] },
          { pretrain: 5, finetune: [3] },
        ],
      }),
    );
    const seedsOf = (arm, checkpoint) =>
      slots
        .filter((slot) => slot.stage === 'finetune' && slot.arm === arm && slot.checkpoint === checkpoint)
        .map((slot) => [slot.pretrainSeed, slot.finetuneSeed]);
    expect(seedsOf('scratch', null)).toEqual([
      [0, 1],
      [0, 2],
      [5, 3],
    ]);
    expect(seedsOf('forecasting', 500)).toEqual(seedsOf('scratch', null));
    expect(new Set(slots.map(({ identity }) => identity)).size).toBe(2 * 4 + 3 * 9);
  });

  test('keeps two trainers apart that declare the same revision', async () => {
    const trackOf = (script) => ({
      source: dataFolder({ name: 'none' }),
      metrics: { score: {} },
      trainers: { pretrain: trainers.pretrain, finetune: { command: [script], revision: 'v1' } },
    });
    const { slots } = await plan({
      ...withProfile({ tracks: { one: { cells: quickTrack.cells }, two: { cells: quickTrack.cells } } }),
      tracks: { one: trackOf('one.py'), two: trackOf('two.py') },
    });
    expect(new Set(slots.map(({ identity }) => identity)).size).toBe(4 + 2 * 18);
  });

  test('changes the identity of just the work that a change touches', async () => {
    const before = new Set((await plan()).slots.map(({ identity }) => identity));
    const changed = async (changes) =>
      (await plan(changes)).slots
        .filter(({ identity }) => !before.has(identity))
        .map(({ arm, stage }) => `${stage} ${arm}`);
    expect(await changed({ title: 'Another', arms: { ...lidar.arms, direct: { label: 'Straight' } } })).toEqual([]);
    expect(await changed(withProfile({ resources: { pretrain: { minutes: 5 } } }))).toEqual([]);
    expect(await changed(withArm('forecasting', { futureWeight: 2 }))).toEqual([
      'pretrain forecasting',
      ...Array(4).fill('finetune forecasting'),
    ]);
    const longer = await changed(
      withProfile({ settings: { ...lidar.profiles.quick.settings, finetune: { steps: 9 } } }),
    );
    expect([longer.length, longer.some((name) => name.startsWith('pretrain'))]).toEqual([18, false]);
  });
});
