// Every cell of the published profile at a tiny size, through the command, and the shipped pages built from it.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { published } from '../../content/lidar/published.ts';
import { merged } from '../../runner/study/settings.ts';
import { textOf } from '../support/browser.ts';
import { executionsIn, succeeds } from '../support/cli.ts';
import { ONCE_DATA, TINY, tinyStudy } from '../support/lidar.ts';
import { newFolder, ROOT } from '../support/machine.ts';

test('every track, arm, protocol and probe runs, and gives the pages all that they ask for', async () => {
  const seeds = [{ pretrain: 0, finetune: [1] }];
  const shrunk = (name, data) => ({
    cells: published.tracks[name].cells.map((block) => ({ ...block, checkpoints: [6], seeds })),
    settings: { data },
  });
  const tracks = { nuscenes: shrunk('nuscenes', TINY.tracks.nuscenes.settings.data), once: shrunk('once', ONCE_DATA) };
  const [study, home] = [tinyStudy({ ...merged(TINY, { checkpoints: [6] }), tracks }), newFolder()];
  const content = join(ROOT, 'content/lidar');
  for (const file of readdirSync(content).filter((name) => /\.(mdx|bib|json)$/.test(name)))
    cpSync(join(content, file), join(study, file));

  const out = newFolder();
  await succeeds([study, '--home', home, '--out', out]);
  expect(new Set(executionsIn(home).map(({ status }) => status))).toEqual(new Set(['succeeded']));
  for (const page of ['results', 'controls', 'audit', 'probes'])
    expect(textOf(join(out, `${page}.html`)), page).not.toMatch(/Not run: |\. not run /);
});
