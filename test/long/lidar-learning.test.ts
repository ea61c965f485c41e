// The shipped models on shortened schedules: enough to tell learning from not learning.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PREDICTIONS_FILE } from '../../runner/lidar/detect/evaluate.ts';
import { labelledSubset } from '../../runner/lidar/detect/labels.ts';
import { finetune } from '../../runner/lidar/detect/train.ts';
import { readCatalogue } from '../../runner/lidar/frame-index.ts';
import { scoreDetections } from '../../runner/lidar/nuscenes/metric.ts';
import { framesOf } from '../../runner/lidar/prepared.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { prepare, settingsOf } from '../support/lidar.ts';
import { newFolder, realData } from '../support/machine.ts';
import { train } from '../support/training.ts';

const quick = (what, changes = {}, track = 'nuscenes') => settingsOf(what, changes, 'quick', track);
const scoreOf = (run) => run.of('result')[0].metrics;

describe('from scratch, on simulated scenes that it never saw,', () => {
  test('CenterPoint finds objects', async () => {
    const { input: data } = await prepare(
      undefined,
      quick('data', { simulator: { train: { scenes: 8, frames: 2 }, val: { scenes: 8 } } }),
    );
    expect(scoreOf(await train(finetune, { data, settings: quick('detector', { steps: 150 }) })).mAP).toBeGreaterThan(
      45,
    );
  });

  test('TransFusion-L finds them too, and knows their velocity better than zero does', async () => {
    const simulator = { columns: 360, train: { scenes: 32, frames: 2 }, val: { scenes: 12 } };
    const { input: data } = await prepare(undefined, quick('data', { sweeps: 10, simulator }));
    const settings = quick('transfusion', { labelledFrames: 32, learningRate: 0.01 });
    const run = await train(finetune, { data, settings });
    const { results } = JSON.parse(readFileSync(join(run.folder, PREDICTIONS_FILE), 'utf8'));
    const still = framesOf(data, 'val').map((frame) => ({
      frame,
      detections: results[frame.token].map((box) => ({
        name: box.detection_name,
        score: box.detection_score,
        centre: box.translation,
        size: box.size,
        velocity: [0, 0, 0],
      })),
    }));
    const { mAP, mAVE } = scoreOf(run);
    expect(mAP).toBeGreaterThan(60);
    expect(mAVE).toBeLessThan(0.85 * scoreDetections(still, settings).tp_errors.vel_err);
  });

  test('CenterPoint finds them in the ONCE layout, by its stricter metric', async () => {
    const [many, few] = [
      { scenes: 16, frames: 1 },
      { scenes: 1, frames: 3 },
    ];
    const { input: data } = await prepare(
      undefined,
      quick('data', { simulator: { seed: 0, columns: 720, train: many, val: many, raw_small: few } }, 'once'),
    );
    const settings = quick('detector', { labelledFrames: 16, boxWeight: 1 }, 'once');
    expect(scoreOf(await train(finetune, { data, settings })).mAP).toBeGreaterThan(5);
  });
});

describe.skipIf(!realData('kitti-drive'))('in a real drive', () => {
  test('CenterPoint finds cars', async () => {
    const { input: data } = await prepare(realData('kitti-drive'), quick('data'));
    expect(
      scoreOf(await train(finetune, { data, settings: quick('detector', { steps: 150 }) }))['AP/car'],
    ).toBeGreaterThan(30);
  });

  test.each(['detector', 'transfusion'])('%s overfits one frame', async (name) => {
    const { input: whole } = await prepare(realData('kitti-drive'), quick('data'));
    const augmentation = { flip: false, rotation: 0, scale: 0, shift: 0 };
    const settings = quick(name, { labelledFrames: 1, batchSize: 1, steps: 200, learningRate: 0.01, augmentation });
    // An index of that frame alone, as both splits.
    const [{ token }] = labelledSubset(whole, settings);
    const frames = readCatalogue(whole.index).scenes.flatMap((scene) =>
      scene.frames.filter((frame) => frame.token === token),
    );
    const index = newFolder({
      'catalogue.json': JSON.stringify({ scenes: [{ name: 'one', frames }] }),
      'frames.jsonl': readFileSync(join(whole.index, 'frames.jsonl')),
    });
    const data = { ...whole, index, splits: { train: ['one'], val: ['one'] } };
    expect(scoreOf(await train(finetune, { data, settings }))['AP/car']).toBeGreaterThan(90);
  });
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
