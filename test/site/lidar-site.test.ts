// The whole product at a tiny size: simulate, train four arms and scratch, and read the shipped pages in a real browser.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { filesUnder } from '../../common/files.ts';
import { chromiumPath, launch, serve, textOf } from '../support/browser.ts';
import { executionsIn, json, refusal, succeeds } from '../support/cli.ts';
import { tinyStudy } from '../support/lidar.ts';
import { newFolder, ROOT } from '../support/machine.ts';

const BASE = '/lab/study/';
const [study, home, site] = [tinyStudy(), newFolder(), newFolder()];
const pages = () => filesUnder(site).filter((file) => file.endsWith('.html'));
let first;

beforeAll(async () => {
  for (const file of ['index.mdx', 'results.mdx', 'references.bib', 'cited.json'])
    cpSync(join(ROOT, 'content/lidar', file), join(study, file));
  first = await succeeds([study, '--home', home, '--no-site']);
  await succeeds(['build', study, '--home', home, '--out', site, '--base', BASE]);
});

test('the ladder trains every arm, prints its table, and trains nothing the second time', async () => {
  for (const arm of ['Direct', 'Projection', 'Recurrent Projection', 'Forecasting', 'Scratch'])
    expect(first.stdout).toMatch(new RegExp(`^${arm} +\\d+\\.\\d\\d ± `, 'm'));
  expect((await json([study, '--home', home, '--no-site'])).due).toBe(0);
  expect(executionsIn(home).map(({ status }) => status)).toEqual(Array(22).fill('succeeded'));
});

test('bad data stops the run before anything trains', async () => {
  const [data, other] = [newFolder(), newFolder()];
  cpSync(
    join(
      home,
      'cache',
      filesUnder(join(home, 'cache'))
        .find((file) => file.startsWith('simulated'))
        .split('/')[0],
    ),
    data,
    { recursive: true },
  );
  const file = join(
    data,
    filesUnder(data).find((name) => name.includes('val-0001')),
  );
  rmSync(file);
  expect(await refusal([study, '--home', other, '--data', data])).toContain(`Missing point file: ${file}`);
  expect(filesUnder(other).filter((name) => !name.startsWith('cache/'))).toEqual([]);
});

test('the site says what was computed, on what, and what was not measured', () => {
  const text = textOf(join(site, 'index.html'));
  expect(text).toContain('Profile: quick · Simulated data');
  expect(text).toMatch(
    /1 change: the head.*2 changes, bundled: the head and ego-motion conditioning.*1 change: the future loss/,
  );
  expect(text).toMatch(
    /Simulated data: ray-cast streets\. Fine-tuned on 3 labelled frames and scored only on 4 of the 10 classes .* within 19\.2 m/,
  );
  expect(text).toMatch(/Fine-tuning seed measured.*Pre-training run not measured/);
  expect(text).toMatch(/cited from Chen et al\., 2025 and not run here/);
  expect(text).not.toMatch(/[a-z]\.[A-Z][a-z]+ /);
  expect(textOf(join(site, 'supplement/executions-1.html')).match(/ succeeded /g)).toHaveLength(22);
});

test('nothing published carries a folder or the host', () => {
  for (const file of filesUnder(site)) {
    const content = readFileSync(join(site, file), 'latin1');
    expect(
      [home, study, ROOT, process.execPath].filter((secret) => content.includes(secret)),
      file,
    ).toEqual([]);
    if (hostname().length > 5) expect(content, file).not.toContain(hostname());
  }
});

test('a page is light, and has no script', () => {
  for (const file of pages()) {
    const html = readFileSync(join(site, file), 'utf8');
    expect(gzipSync(html).length, file).toBeLessThan(100_000);
    expect(html, file).not.toMatch(/<script|<link[^>]+stylesheet/);
  }
});

describe.skipIf(!chromiumPath)('in Chromium', () => {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = [await launch(), await serve(site, BASE)];
  });
  afterAll(async () => {
    server.close();
    await browser.close();
  });

  test.each([
    ['light', 1200],
    ['dark', 360],
  ])('axe finds nothing in %s mode at %i px, and the page does not scroll sideways', async (colorScheme, width) => {
    const page = await (await browser.newContext({ colorScheme, viewport: { width, height: 800 } })).newPage();
    for (const file of pages()) {
      await page.goto(server.url + file);
      await page.$$eval('details', (all) => all.slice(0, 6).map((details) => details.setAttribute('open', '')));
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        file,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(width);
    }
  });

  test('with JavaScript off every link and download works under the base, and no request leaves the host', async () => {
    const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    const [requests, links] = [[], new Set()];
    page.on('request', (request) => requests.push(request.url()));
    for (const file of pages()) {
      await page.goto(server.url + file);
      for (const link of await page.$$eval('a[href]', (all) => all.map(({ href }) => href))) links.add(link);
    }
    expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
    const own = [...links].filter((link) => !link.startsWith('https://'));
    expect(own.length).toBeGreaterThan(60);
    for (const link of own) {
      const [response, { hash }] = [await fetch(link), new URL(link)];
      expect(response.status, link).toBe(200);
      expect(await response.text(), link).toContain(hash && `id="${decodeURIComponent(hash.slice(1))}"`);
    }
  });

  test('a number leads to the executions that it is the mean of', async () => {
    const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    await page.goto(`${server.url}results.html`);
    const link = page.locator('#map tr', { hasText: 'Forecasting' }).locator('a').first();
    const mean = Number.parseFloat(await link.innerText());
    await link.click();
    expect(await page.locator(':target h2').innerText()).toBe('Forecasting at step 3');
    const scores = (await page.locator(':target tbody tr:first-child td:nth-of-type(4)').allInnerTexts()).map(Number);
    expect(Math.abs((scores[0] + scores[1]) / 2 - mean)).toBeLessThan(0.011);
  });
});
