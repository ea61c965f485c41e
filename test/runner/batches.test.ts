import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { UserError } from '../../common/errors.ts';
import { batchMaker as detection } from '../../runner/lidar/detect/batches.ts';
import { batchMaker as rendering } from '../../runner/lidar/pretrain/batches.ts';
import { forecastBatch } from '../../runner/motion/forecast/batch.ts';
import { batchMaker as forecasting } from '../../runner/motion/forecast/batches.ts';
import { readExamples } from '../../runner/motion/prepared.ts';
import { batchMaker as views } from '../../runner/motion/pretrain/batches.ts';
import { labelledEntries } from '../../runner/motion/subsets.ts';
import { batchesOf } from '../../runner/training/batches.ts';
import { batchOrder } from '../../runner/training/order.ts';
import * as lidar from '../support/lidar.ts';
import { newFolder } from '../support/machine.ts';
import * as motion from '../support/motion.ts';

const [streets, roads] = [(await lidar.prepare()).input, (await motion.prepare()).input];
const seeds = { pretrain: 3, finetune: 4 };
const textOf = (batch) => JSON.stringify(batch, (_, value) => (ArrayBuffer.isView(value) ? value.join() : value));

async function taken(maker, job, [first, end]) {
  const [batches, all] = [batchesOf(maker, job, [first, end]), []];
  try {
    for (const _ of range(first, end)) all.push(textOf(await batches.next()));
  } finally {
    await batches.close();
  }
  return all;
}

test.each([
  ['rendering', rendering, streets, lidar.settingsOf('forecasting', { globalBatch: 4 })],
  [
    'detection',
    detection,
    streets,
    lidar.settingsOf('detector', { globalBatch: 4, pasting: { quotas: { car: 30 }, until: 0.7 } }),
  ],
  ['views', views, roads, motion.settingsOf('vit', 'barlow')],
  ['forecasting', forecasting, roads, motion.settingsOf('redmotion', 'standard')],
])(
  'beside a GPU, threads make the batches that the CPU would for %s, from any on',
  async (_, maker, data, settings) => {
    const inline = await taken(maker, { device: 'cpu', data, settings, seeds }, [0, 11]);
    expect(new Set(inline).size).toBe(11);
    expect(await taken(maker, { device: 'webgpu', data, settings, seeds }, [2, 11])).toEqual(inline.slice(2));
  },
);

test("bad data that a thread meets is the same user's error", async () => {
  const root = newFolder();
  cpSync(streets.root, root, { recursive: true });
  rmSync(join(root, 'samples'), { recursive: true });
  const job = { device: 'webgpu', data: { ...streets, root }, settings: lidar.settingsOf('direct'), seeds };
  const error = await taken(rendering, job, [0, 4]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(/^Missing point file: .*\nUnpack/);
});

test.each(['vit', 'redmotion'])(
  "%s's batches are the same from the cache as drawn afresh, epoch after epoch",
  (track) => {
    const settings = motion.settingsOf(track, 'standard', { labelledTracks: 7 });
    const [cached, entriesAt] = [
      forecasting.start({ data: roads, settings, seeds }),
      batchOrder(labelledEntries(roads, settings), settings.batchSize, 4),
    ];
    for (const batch of range(8))
      expect(JSON.parse(textOf(cached(batch)))).toEqual(
        JSON.parse(textOf(forecastBatch(readExamples(roads, entriesAt(batch)), { seed: 4, batch }, settings))),
      );
  },
);
