// Probes, chosen cells and several data folders, for any study.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSnapshot } from '../../db/snapshot.ts';
import { textOf } from '../support/browser.ts';
import { executionsIn, json, refusal, succeeds } from '../support/cli.ts';
import { newFolder } from '../support/machine.ts';
import { toyStudy, trainer } from '../support/toy.ts';

const seeds = [0, 1].map((pretrain) => ({ pretrain, finetune: [10 * pretrain + 1] }));
const look = { trainer, settings: { fault: '' }, metrics: { 'weight@0': {}, 'weight@1': {} } };
const withProbe = (cells, options = undefined) =>
  toyStudy(
    {
      tracks: { main: { probes: { look }, protocols: { standard: {}, slow: { settings: { pause: 1 } } } } },
      profiles: { quick: { seeds, tracks: { main: { cells } } } },
    },
    options,
  );
const planned = async (study, ...args) =>
  (await json(study.args('run', '--dry-run', ...args))).executions
    .map(({ stage, arm, protocol, checkpoint, pretrainSeed }) =>
      [stage, arm, protocol, checkpoint, pretrainSeed].filter((part) => part !== null).join(' '),
    )
    .sort();

const PAGE = `<ProbeTable probe="look" />

<ProbeDepths probe="look" readout="weight" />

<Similarity probe="look" name="units" />

<Picture probe="look" name="spot" arm="b" />

<Protocols protocols={['standard', 'slow']} against="scratch" />

<ScheduleLadder protocols={['standard', 'slow']} />

It reads <Value probe="look" arm="b" metric="weight@1" />.
`;

describe.concurrent('probes and cells', () => {
  test('a probe’s metrics and figures reach the page through a snapshot, with their unit', async () => {
    const study = withProbe([{ protocols: ['standard', 'slow'], probes: ['look'], checkpoints: [4] }], {
      files: { 'index.mdx': PAGE },
    });
    const out = newFolder();
    expect((await succeeds(study.runArgs())).stdout).not.toContain('not run');
    await succeeds(study.args('freeze'));
    await succeeds(study.args('build', '--published', '--out', out));
    const text = textOf(join(out, 'index.html'));
    expect(text).toMatch(/Weight@0 3\.48 ± 0\.06 6\.92 ± 0\.06 Weight@1 – 13\.84 ± 0\.12 .* over 2 pre-training runs/);
    expect(text).toMatch(/a 1\.00 2 seeds 0\.9\d ± 0\.00/);
    expect(text).toContain('It reads 13.84 ± 0.12 weight@1 (± s.d. over 2 pre-training runs)');
    expect(text).toMatch(/b \+6\.9\d \+.* paired over 2 pre-training runs/);
    expect(text).toContain('the best rung is “standard”');
    // The picture is the lowest seed's, its label is text, and its caption has lost the folder.
    expect(text).toMatch(/<b>seed 0<\/b>.*From …\/x\./);
    expect(
      loadSnapshot(join(study.folder, 'snapshot.jsonl'))
        .$client.prepare('select name, count(*) from figures group by 1')
        .raw()
        .all(),
    ).toEqual([
      ['spot', 2],
      ['units', 4],
    ]);
    expect(await json(study.args('compare', 'b', 'a', '--protocol', 'look'))).toMatchObject({
      unit: 'pre-training run',
      n: 2,
      difference: expect.closeTo(3.439),
    });
  });

  test('only the cells of some block are planned, and --protocol takes the pre-trainings that it needs', async () => {
    const study = withProbe([
      { arms: ['scratch'] },
      { probes: ['look'], arms: ['b'], checkpoints: [2], seeds: [seeds[1]] },
      { arms: ['scratch', 'a'], checkpoints: [4], seeds: [seeds[0]] },
    ]);
    expect(await planned(study)).toEqual([
      'finetune a standard 4 0',
      'finetune scratch standard 0',
      'finetune scratch standard 1',
      'pretrain a 0',
      'pretrain b 1',
      'probe b look 2 1',
    ]);
    expect(await planned(study, '--protocol', 'look')).toEqual(['pretrain b 1', 'probe b look 2 1']);
    expect(await refusal(study.runArgs('--protocol', 'slow'))).toContain('plans nothing that fits');
  });

  test.each([
    [[{ probes: ['lok'] }], /profile "quick", track "main": The study has no probe "lok"/],
    [[{ checkpoints: [3] }], /no checkpoint 3/],
    [[{}, { seeds: [{ pretrain: 5, finetune: [1] }] }], /seed 1 serves under the pre-training seeds 0 and 5/],
  ])('a wrong block is refused: %j', async (cells, message) => {
    expect(await refusal(withProbe(cells).runArgs())).toMatch(message);
  });

  test('a probe that reports nothing fails', async () => {
    const study = withProbe([{ probes: ['look'], arms: ['a'], checkpoints: [2], seeds: [seeds[0]] }]);
    study.define({ tracks: { main: { probes: { look: { settings: { fault: 'silent' } } } } } });
    expect(await refusal(study.runArgs())).toContain('without reporting a result or a figure');
    expect(executionsIn(study.home).map(({ status }) => status)).toEqual(['succeeded', 'failed']);
  });

  test('each track takes its own folder, and one with none is left out', async () => {
    const other = { source: 'SOURCE', trainers: { pretrain: trainer, finetune: trainer }, metrics: { score: {} } };
    const study = toyStudy({ tracks: { other } });
    const [x, y] = [newFolder({ 'x.bin': 'x' }), newFolder({ 'y.bin': 'y' })];
    const tracks = async (...data) => [
      ...new Set(
        (await json(study.args('run', '--dry-run', ...data.flatMap((each) => ['--data', each])))).executions.map(
          ({ track }) => track,
        ),
      ),
    ];
    expect([await tracks(`other=${x}`), await tracks(`main=${x}`, `other=${y}`)]).toEqual([
      ['other'],
      ['main', 'other'],
    ]);
    expect(await refusal(study.runArgs('--data', x, '--data', `${y}y`))).toContain(`There is no folder ${y}y.`);
    expect(await refusal(study.runArgs('--data', x, '--data', y))).toContain('--data TRACK=DIR');
    expect(await refusal(study.runArgs('--data', `other=${x}`, '--track', 'main'))).toContain('"main" has no data');
  });
});
