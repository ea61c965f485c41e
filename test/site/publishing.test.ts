import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { filesUnder } from '../../common/files.ts';
import { redactor } from '../../db/redact.ts';
import { loadSnapshot } from '../../db/snapshot.ts';
import { textOf } from '../support/browser.ts';
import { executionsIn, json, ladder, refusal, succeeds, until } from '../support/cli.ts';
import { newFolder } from '../support/machine.ts';
import { toyStudy } from '../support/toy.ts';

const PAGE = `Arm b scores <Value arm="b" />, which is <Difference a="b" b="a" /> above a.

<Claim a="b" is="ahead" b="a">More gain is better.</Claim>

<Claim arm="a" bestAt={4}>Longer is better.</Claim>
`;
const bytesOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(join(folder, file), 'base64')]));

describe.concurrent('publishing', () => {
  test('results that reverse a gap change every number and fail the old claim', async () => {
    const study = toyStudy({}, { files: { 'index.mdx': PAGE } });
    const [out, page] = [newFolder(), join(study.folder, 'index.mdx')];
    const published = study.args('build', '--published', '--out', out);
    expect((await json(published)).claims.map(({ status }) => status)).toEqual(['not run', 'not run']);
    expect(textOf(join(out, 'index.html'))).toContain('Arm b scores not run');

    await succeeds(study.runArgs());
    expect((await json(study.args('freeze'))).changed).toHaveLength(2);
    await succeeds(published);
    const before = textOf(join(out, 'index.html'));
    expect(before).toMatch(
      /scores 6\.88 ± 0\.01 score \(± s\.d\. over 2 fine-tuning seeds\) simulated, which is \+3\.45 score \(95% interval \+3\.\d\d to \+3\.\d\d, paired over 2 fine-tuning seeds; exploratory\)/,
    );
    expect(before).toContain('More gain is better. checked');

    study.define({ arms: { b: { settings: { gain: 0.5 } } } });
    const local = await json(study.args('run'));
    expect(textOf(join(local.site, 'index.html'))).toMatch(
      /scores 1\.72 .* which is −1\.72 .*More gain is better\. not reproduced.*Longer is better\. reproduced/,
    );
    expect((await json(study.args('freeze'))).changed).toMatchObject([
      { at: `${page}:3`, was: 'reproduced', now: 'not reproduced' },
    ]);

    appendFileSync(page, '\n<Value arm="a" checkpoint={3} />\n');
    const message = await refusal(published);
    expect(message).toMatch(new RegExp(`${page}:3: the records contradict the claim .* is −1\\.72 score .* behind`));
    expect(message).toContain(`${page}:7: The profile "quick" has no checkpoint 3; it has 2, 4.`);
    expect(textOf(join(out, 'index.html'))).toBe(before);
  });

  test('a snapshot builds to the same bytes anywhere, holds nothing private, and a new home carries on from it', async () => {
    const protocols = { standard: {}, broken: { settings: { fault: 'crash' } } };
    const study = toyStudy({
      tracks: { main: { protocols } },
      settings: { shared: { root: '/home/ada/data/points' } },
      profiles: { quick: { checkpoints: [4] } },
    });
    await refusal(study.runArgs('--arm', 'a'));
    await succeeds(study.args('freeze'));
    const snapshot = readFileSync(join(study.folder, 'snapshot.jsonl'), 'utf8');
    expect(snapshot).toContain('"The trainer exited with code 1."');
    for (const secret of [study.home, study.folder, '/home/ada', 'No such file'])
      expect(snapshot).not.toContain(secret);

    const [here, there] = [newFolder(), newFolder()];
    await succeeds(study.args('build', '--published', '--out', here));
    await succeeds(['build', newFolder({ 'snapshot.jsonl': snapshot }, 'toy'), '--published', '--out', there], {
      env: { TZ: 'Asia/Tokyo', LANG: 'de_DE.UTF-8' },
    });
    expect(bytesOf(there)).toEqual(bytesOf(here));
    expect(filesUnder(here)).toEqual(
      expect.arrayContaining(['index.html', 'results.html', 'uncertainty.html', 'supplement/index.html']),
    );
    expect(textOf(join(here, 'supplement/index.html'))).toMatch(
      /5 executions: 3 succeeded and 2 failed.*exited with code 1/,
    );
    expect(textOf(join(here, 'supplement/index.html'))).not.toContain('succeeded in its place');

    // The supplement alone is put back, and a file that Ladder did not write is left.
    writeFileSync(join(there, 'supplement/index.html'), 'stale');
    for (const folder of [here, there]) writeFileSync(join(folder, 'CNAME'), 'example.org');
    await succeeds(study.args('supplement', '--published', '--out', there));
    expect(bytesOf(there)).toEqual(bytesOf(here));

    study.define({ tracks: { main: { protocols: { broken: { settings: { fault: 'noise' } } } } } });
    const home = newFolder();
    await succeeds(['run', study.folder, '--home', home, '--from-snapshot', '--no-site', '--arm', 'scratch']);
    expect(executionsIn(home).map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect((await json(['status', study.folder, '--home', home])).cells.done).toBe(3);

    const cut = join(newFolder({ 'snapshot.jsonl': snapshot.split('\n').slice(0, -9).join('\n') }), 'snapshot.jsonl');
    expect(() => loadSnapshot(cut)).toThrow('its header promises');
    writeFileSync(cut, snapshot.replace('"format":1', '"format":99'));
    expect(() => loadSnapshot(cut)).toThrow('written by a newer Ladder');
  });

  test('mistakes in a page are all named with their place, value and fix', async () => {
    const page =
      'Fine.\n\n<Value arm="c" />\n\n<Trajectory metrik="score" />\n\nSee <Ref to="nothing" /> and <Claim a="a" is="better" b="b">this</Claim>.';
    const study = toyStudy({}, { files: { 'index.mdx': page } });
    const message = await refusal(study.args('build'));
    for (const part of [
      /index\.mdx:3: The study has no arm "c"\.\nChoose one of: a, b, scratch/,
      /index\.mdx:5: <Trajectory>: unknown key "metrik"/,
      /index\.mdx:7: .*id "nothing"/,
      /index\.mdx:7: <Claim>: "is" is "better"/,
    ]) {
      expect(message).toMatch(part);
    }
    for (const [text, expected] of [
      ['One.\n\n<Valu arm="a" />', /index\.mdx:3: there is no component <Valu>/],
      ['One.\n\nTwo, where p <0.05.', /index\.mdx:3: Unexpected character/],
      ['One.\n\nSee [@nobody].', /index\.mdx:3: .*"nobody"/],
    ]) {
      writeFileSync(join(study.folder, 'index.mdx'), text);
      // With colours, as in a terminal.
      expect(await refusal(study.args('build'), { env: { FORCE_COLOR: '1' } })).toMatch(expected);
    }
    expect(await refusal(study.args('build', '--out', study.folder))).toContain(
      'is not empty, and Ladder did not write it',
    );
    expect(existsSync(join(study.folder, 'train.mjs'))).toBe(true);
  });

  test('the development server shows new results without a restart', async () => {
    const study = toyStudy({}, { files: { 'index.mdx': PAGE } });
    const server = ladder(study.args('dev', '--port', 0));
    try {
      const [url] = await until(() => /http:\S+/.exec(server.output.stderr));
      const page = async (path) => (await fetch(url + path)).text();
      expect(await page('index.html')).toContain('not run');
      await succeeds(study.runArgs());
      await until(async () => (await page('')).includes('6.88 ± 0.01'));
      await until(async () => (await page('supplement/executions-1.html')).includes('b at step 4'));
      expect(await page('supplement/downloads/cells.csv')).toContain('fine-tuning seed');
    } finally {
      server.child.kill();
      await server;
    }
  });

  test("users' text stays text in pages, figures, LaTeX and CSV", async () => {
    const names = ['<img src=x onerror=alert(1)>', '=HYPERLINK("x")', 'a_b 50% & {c}\\input $x$'];
    const rows = names.flatMap((arm, i) =>
      [1, 2].flatMap((checkpoint) =>
        [1, 2].map((seed) => ({ arm, checkpoint, seed, track: '{1/0}', '</title><b>': -i - seed / 7 })),
      ),
    );
    const cwd = newFolder({ 'a.csv': Papa.unparse(rows) });
    await succeeds(['import', 'a.csv', '--study', 'odd'], { cwd });
    const { site } = await json(['build', 'odd'], { cwd });
    const read = (file) => readFileSync(join(site, file), 'utf8');

    for (const file of filesUnder(site).filter((name) => /\.(html|svg)$/.test(name)))
      expect(read(file).replace(/="[^"]*"/g, ''), file).not.toMatch(/<img|<\/title><b>/);
    for (const name of names) expect(textOf(join(site, 'results.html'))).toContain(name);
    expect(read('supplement/downloads/tables.tex')).toContain(
      'a\\_b 50\\% \\& \\{c\\}\\textbackslash{}input \\$x\\$ & \\ensuremath{-}2.214',
    );
    const { data } = Papa.parse(read('supplement/downloads/cells.csv').trim(), { header: true });
    expect(data[2]).toMatchObject({ arm: `'${names[1]}`, mean: expect.stringMatching(/^-1\.21/) });
  });
});

test.each([
  ['/home/ada/miniconda/bin/python', '…/python'],
  ['--root=/Users/Ada Byron/data/x.bin', '--root=…/x.bin'],
  ['-I/home/grace/include ../../home/grace/x', '-I~/include ../..~/x'],
  ['cd /home/ada && ls ~ada/runs/1', 'cd ~ && ls …/1'],
  ['File "file:///scratch/ada/train.py", line 3', 'File "…/train.py", line 3'],
  ['ada@gpu7.lab.org:/data/x failed on gpu7', '[user]@[host]:…/x failed on [host]'],
  ['AP/car, 3/4 and https://example.org/a/b adapt', 'AP/car, 3/4 and https://example.org/a/b adapt'],
])('%s is published as %s', (text, expected) => {
  expect(redactor(['gpu7.lab.org'], ['ada']).text(text)).toBe(expected);
});
