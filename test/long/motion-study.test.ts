import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { finetune } from '../../runner/motion/forecast/train.ts';
import { textOf } from '../support/browser.ts';
import { executionsIn, succeeds } from '../support/cli.ts';
import { newFolder, realData } from '../support/machine.ts';
import { prepare, settingsOf, tinyStudy } from '../support/motion.ts';
import { train } from '../support/training.ts';

describe('on simulated scenarios that it never saw,', () => {
  let data;
  beforeAll(async () => {
    data = (await prepare(undefined, settingsOf('vit', 'data', { simulator: { train: 600, val: 200 } }, 'quick')))
      .input;
  });

  test.each(['vit', 'dual', 'redmotion'])(
    '%s beats constant velocity, and does worse with another map',
    async (track) => {
      const run = await train(finetune, { data, settings: settingsOf(track, 'standard', { steps: 600 }, 'quick') });
      const { metrics } = run.of('result')[0];
      expect(metrics.minADE).toBeLessThan(0.75 * metrics['constant/minADE']);
      expect(metrics['shuffled/minADE']).toBeGreaterThan(1.15 * metrics.minADE);
    },
  );
});

test('the whole ladder runs at a tiny size, on real scenarios where there are any, and fills its pages', async () => {
  const [home, out, real] = [newFolder(), newFolder(), realData('argoverse2')];
  await succeeds([tinyStudy(), '--home', home, '--out', out, ...(real ? ['--data', real] : [])]);
  expect(executionsIn(home).map(({ status }) => status)).toEqual(Array(16).fill('succeeded'));
  for (const page of ['index', 'pretraining'])
    expect(textOf(join(out, `${page}.html`)), page).not.toMatch(/Not run: |\. not run /);
});
