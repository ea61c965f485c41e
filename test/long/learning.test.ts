// The shipped models on shortened schedules: enough to tell learning from not learning.
import { expect, test } from 'vitest';
import { finetune } from '../../runner/lidar/detect/train.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { prepare, settingsOf, train } from '../support/lidar.ts';
import { realData } from '../support/machine.ts';

const quick = (what, changes = {}) => settingsOf(what, changes, 'quick');

test('from scratch, the detector finds objects in simulated scenes that it never saw', async () => {
  const { input: data } = await prepare(
    undefined,
    quick('data', { simulator: { train: { scenes: 8, frames: 2 }, val: { scenes: 8 } } }),
  );
  const run = await train(finetune, { data, settings: quick('detector', { steps: 150 }) });
  expect(run.of('result')[0].metrics.mAP).toBeGreaterThan(45);
});

test.skipIf(!realData('kitti-drive'))('and cars in a real drive', async () => {
  const { input: data } = await prepare(realData('kitti-drive'), quick('data'));
  const run = await train(finetune, { data, settings: quick('detector', { steps: 150 }) });
  expect(run.of('result')[0].metrics['AP/car']).toBeGreaterThan(30);
});

test.skipIf(!realData('nuscenes-scene'))(
  "pre-training on real sweeps comes to beat each beam's mean range on held-out frames",
  async () => {
    const { input: data } = await prepare(realData('nuscenes-scene'), quick('data'));
    const run = await train(pretrain, { data, settings: quick('direct', { steps: 250 }), checkpoints: [1, 250] });
    const [before, after] = run.of('checkpoint').map(({ metrics }) => metrics);
    expect(before.rangeError).toBeGreaterThan(before.beamMeanError);
    expect(after.rangeError).toBeLessThan(after.beamMeanError);
  },
);
