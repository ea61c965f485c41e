// The website as `pnpm run build` makes it from the committed snapshots.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { beforeAll, expect, test } from 'vitest';
import { filesUnder } from '../../common/files.ts';
import { PUBLIC_PLAN } from '../../db/public-copy.ts';
import { readRecords } from '../../db/records.ts';
import { loadSnapshot } from '../../db/snapshot.ts';
import { textOf } from '../support/browser.ts';
import { outsideEnv } from '../support/cli.ts';
import { newFolder, ROOT } from '../support/machine.ts';
import { checkPages } from '../support/pages.ts';

const site = newFolder();
const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const snapshotOf = (study) => join(ROOT, 'content', study, 'snapshot.jsonl');
const run = (script) =>
  execFileSync('sh', ['-c', scripts[script].replaceAll('--out dist', '--out "$SITE"')], {
    cwd: ROOT,
    env: { ...outsideEnv(), SITE: site },
    stdio: 'pipe',
  });

beforeAll(() => void run('build'));

checkPages(site, '/lab/ladder/');

test('every page says that its data is simulated', () => {
  const pages = filesUnder(site).filter((file) => file.endsWith('.html'));
  expect(pages).toEqual(expect.arrayContaining(['index.html', 'results.html', 'motion/index.html']));
  for (const file of pages) expect(textOf(join(site, file)), file).toContain('Simulated data');
});

test.each(['lidar', 'motion'])('the %s snapshot has every execution that its plan asks for', (study) => {
  const { slots, executions } = readRecords(loadSnapshot(snapshotOf(study)), PUBLIC_PLAN);
  const done = new Set(executions.filter(({ status }) => status === 'succeeded').map(({ identity }) => identity));
  expect(slots.length).toBeGreaterThan(20);
  expect(slots.filter(({ identity }) => !done.has(identity))).toEqual([]);
});

test('the supplement has one table for a schedule ladder, and picks no best of one checkpoint', () => {
  const page = textOf(join(site, 'motion/supplement/index.html'));
  expect(page.match(/under the protocols that only scratch ran/g)).toHaveLength(3);
  expect(page).not.toMatch(/× schedule: minADE \(m\)\.|best checkpoint/);
  expect(textOf(join(site, 'supplement/index.html'))).toContain('standard schedule: mAP at each arm’s best checkpoint');
  expect(readFileSync(join(site, 'motion/supplement/downloads/tables.tex'), 'utf8')).toContain('tab:best-vit');
});

test('the supplement says which execution stands in for one that was cancelled', () => {
  expect(textOf(join(site, 'supplement/index.html'))).toMatch(
    /Execution 162 ?, Forecasting at step 1500 [^.]*: cancelled\. [^.]*\. Execution \d+ succeeded in its place/,
  );
});

test('regenerating the supplements changes no byte', () => {
  const bytes = () => filesUnder(site).map((file) => [file, readFileSync(join(site, file), 'base64')]);
  const before = new Map(bytes());
  run('supplement');
  expect(bytes().flatMap(([file, content]) => (before.get(file) === content ? [] : file))).toEqual([]);
});

test('the snapshots stay small enough to commit', () => {
  expect(sum(['lidar', 'motion'], (study) => statSync(snapshotOf(study)).size)).toBeLessThan(1e7);
});
