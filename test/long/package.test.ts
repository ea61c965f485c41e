// Ladder as its users get it: from a tarball, outside this repository.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/browser.ts';
import { executionsIn, outsideEnv } from '../support/cli.ts';
import { TINY, tinyStudy } from '../support/lidar.ts';
import { newFolder, ROOT, useSwiftShader } from '../support/machine.ts';

const ONE_SEED = { ...TINY, checkpoints: [6], seeds: [{ pretrain: 0, finetune: [1] }] };

function shell(script, cwd, env = {}) {
  return execFileSync('/bin/bash', ['-ec', script], {
    cwd,
    env: { ...outsideEnv(), ...env },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

test("the tutorial's commands lead from a tarball to a published site, and the installed package trains", () => {
  const folder = newFolder();
  shell(`npm pack --pack-destination '${folder}'`, ROOT);
  expect(shell('tar -tf *.tgz', folder)).not.toMatch(/package\/(test|bench)\//);

  const tutorial = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
  const commands = [...tutorial.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('\n');
  const author = {
    GIT_AUTHOR_NAME: 't',
    GIT_AUTHOR_EMAIL: 't@example.org',
    GIT_COMMITTER_NAME: 't',
    GIT_COMMITTER_EMAIL: 't@example.org',
  };
  const output = shell(commands, folder, author);
  for (const [, shown] of tutorial.matchAll(/```text\n(.*?)```/gs)) expect(output).toContain(shown);

  const project = join(folder, 'my-study');
  expect(textOf(join(project, 'dist/index.html'))).toMatch(/A projector helps\. checked/);
  expect(shell('git ls-files', project).split('\n')).toEqual(
    expect.arrayContaining(['.github/workflows/pages.yml', 'content/heads/snapshot.jsonl']),
  );
  expect(shell('git ls-files', project)).not.toMatch(/node_modules|\.ladder\/|\.astro/);

  expect(shell('npx ladder starter', project)).toMatch(/^Masked +\d/m);
  expect(existsSync(join(project, '.ladder/site/starter/supplement/index.html'))).toBe(true);
  cpSync(tinyStudy(ONE_SEED), join(project, 'content/tiny'), { recursive: true });
  expect(shell('npx ladder tiny --arm forecasting --no-site', project)).toMatch(/^Forecasting +\d/m);
});

test.skipIf(process.platform !== 'linux' || process.arch !== 'x64')(
  'the bundle runs the ladder with no Node on the machine',
  () => {
    const folder = newFolder();
    // The fastest compression: the size of the real archive is in docs/performance.md.
    shell(`node --import tsx scripts/bundle.ts --level 0 --out '${folder}/bundle.tar.xz'`, ROOT);
    shell(
      'tar -xf bundle.tar.xz && mkdir bin && for name in sh dirname readlink grep mv sleep; do ln -s "$(command -v $name)" bin; done',
      folder,
    );
    const run = `ladder-linux-x64/ladder '${tinyStudy(ONE_SEED)}'`;
    const bare = { PATH: join(folder, 'bin') };
    expect(() => shell(run, folder, bare)).toThrow('Run it with --no-site');
    shell(`${run} --no-site`, folder, bare);
    expect(executionsIn(join(folder, '.ladder')).map(({ status }) => status)).toEqual(Array(9).fill('succeeded'));
    expect(readdirSync(join(folder, 'ladder-linux-x64/node_modules'))).not.toContain('astro');
    expect(
      JSON.parse(shell('ladder-linux-x64/ladder-bench --json --no-peer --only step-quick-vit', folder, bare)).rows[0]
        .ours,
    ).toBeGreaterThan(0);
    if (!useSwiftShader()) return;
    shell(`${run} --no-site --arm direct --device webgpu --home gpu`, folder, bare);
    expect(executionsIn(join(folder, 'gpu'))).toMatchObject(Array(2).fill({ status: 'succeeded', device: 'webgpu' }));
  },
);
