import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mode } from 'd3-array';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { inputClouds, targetCloud } from '../../runner/lidar/cloud.ts';
import { describeSubset, labelledSubset, labelsOf } from '../../runner/lidar/detect/labels.ts';
import { finetune } from '../../runner/lidar/detect/train.ts';
import { mapPoint, poseOf, yawQuaternion } from '../../runner/lidar/geometry.ts';
import { onceBenchmark } from '../../runner/lidar/once/benchmark.ts';
import { sequenceFolders } from '../../runner/lidar/once/files.ts';
import { officialOverlap, scoreOnce } from '../../runner/lidar/once/metric.ts';
import { readOnce } from '../../runner/lidar/once/reader.ts';
import { readTruths, scoreOnceSubmission } from '../../runner/lidar/once/submission.ts';
import { sharedArea, volumeIou } from '../../runner/lidar/overlap.ts';
import { countPointsInBox, readPoints } from '../../runner/lidar/points.ts';
import { framesOf } from '../../runner/lidar/prepared.ts';
import { actionBetween } from '../../runner/lidar/pretrain/action.ts';
import { clipsIn, clipsOf, describeClips } from '../../runner/lidar/pretrain/clips.ts';
import { pretrain } from '../../runner/lidar/pretrain/train.ts';
import { auditRays } from '../../runner/lidar/probes/future-rays.ts';
import { batchesOf } from '../../runner/lidar/probes/job.ts';
import { boxIn, worldToEgo } from '../../runner/lidar/scene.ts';
import { json, refusal } from '../support/cli.ts';
import { ONCE_DATA, prepare, settingsOf } from '../support/lidar.ts';
import { newFolder, ROOT, realData } from '../support/machine.ts';
import { train } from '../support/training.ts';

const vectors = (name, file = '') => join(ROOT, 'test/vectors/once', name, file);
const read = (name, file) => JSON.parse(readFileSync(vectors(name, file), 'utf8'));
const boxOf = ([x, y, z, length, width, height, yaw]) => ({ centre: [x, y, z], size: [length, width, height], yaw });
const closeTo = (table) => Object.fromEntries(Object.entries(table).map(([key, ap]) => [key, expect.closeTo(ap, 9)]));
const once = (what, changes) => settingsOf(what, changes, 'tiny', 'once');

describe.each(['mixed', 'missing-classes', 'edges'])("the benchmark's vector %s", (name) => {
  const expected = read(name, 'expected.json');
  const frames = async () => {
    const truths = await readTruths(vectors(name), sequenceFolders(vectors(name)));
    return read(name, 'predictions.json').map(({ sequence_id, frame_id, name: names, score, boxes_3d }) => ({
      ...{ sequence_id, frame_id, truths: truths.get(`${sequence_id}/${frame_id}`) },
      predictions: boxes_3d.map((row, i) => ({ ...boxOf(row), name: names[i], score: score[i] })),
    }));
  };

  test('`ladder score once` gives the official table', async () => {
    expect(
      await json(['score', 'once', '--data', vectors(name), '--results', vectors(name, 'predictions.json')]),
    ).toEqual(closeTo(expected.ap));
  });

  test('every overlap is the reference’s, and there is no other', async () => {
    const ours = (await frames()).flatMap(({ sequence_id, frame_id, truths, predictions }) =>
      truths.flatMap((a, truth) =>
        predictions.map((b, prediction) => ({ sequence_id, frame_id, truth, prediction, iou: officialOverlap(a, b) })),
      ),
    );
    const theirs = read(name, 'overlaps.json').map(({ iou_float32: _, iou, ...place }) => ({
      ...place,
      iou: expect.closeTo(iou, 9),
    }));
    expect(ours.filter(({ iou }) => iou > 0)).toEqual(theirs);
  });

  test('its variants match too: the true IoU, five classes, and frames with no box kept', async () => {
    const all = await frames();
    const scored = all.filter(({ truths }) => truths.length > 0);
    const changed = (change) =>
      scored.map(({ truths, predictions }) => ({ truths: truths.map(change), predictions: predictions.map(change) }));
    expect(scored).toHaveLength(expected.frames_scored);
    expect(scoreOnce(changed((box) => ({ ...box, yaw: -box.yaw })))).toEqual(closeTo(expected.ap_counterclockwise));
    expect(scoreOnce(all)).toEqual(closeTo(expected.ap_keeping_empty_frames ?? expected.ap));
    // A vehicle class on its own is the Vehicle column with the other two named as something else.
    for (const kind of ['Car', 'Bus', 'Truck']) {
      const alone = scoreOnce(changed((box) => (box.name === kind ? box : { ...box, name: 'Cyclist' })));
      for (const band of ['overall', '0-30m', '30-50m', '50m-inf'])
        expect(alone[`AP_Vehicle/${band}`]).toBeCloseTo(expected.ap_five_classes[`AP_${kind}/${band}`], 9);
    }
  });
});

test.each([
  [1, 1, 100],
  [1, 2, 50],
  [1, 3, 32],
  [2, 3, 66],
  [9, 10, 90],
  [1, 1000, 0],
])('%i of %i found is an AP of %i', (found, all, ap) => {
  const truths = Array.from({ length: all }, (_, i) => ({ ...boxOf([10 * i, 0, 0, 4, 2, 2, 0]), name: 'Car' }));
  const predictions = truths.slice(0, found).map((box, i) => ({ ...box, score: 1 - i / 100 }));
  expect(scoreOnce([{ truths, predictions }])['AP_Vehicle/overall']).toBeCloseTo(ap, 9);
});

describe('rotated overlap', () => {
  test('has the worked values, for collinear edges and identical boxes too', () => {
    const [a, b] = [0, 0.5 * Math.SQRT1_2].map((at) => boxOf([at, at, 0, 4, 2, 1, Math.PI / 4]));
    expect([volumeIou(a, b), officialOverlap(a, b), volumeIou(a, a)]).toEqual(
      [7 / 9, 0.6, 1].map((iou) => expect.closeTo(iou, 9)),
    );
  });

  test('is the area that a fine grid of points finds in both', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const box = fc
      .tuple(between(-2, 2), between(-2, 2), between(0.5, 5), between(0.5, 3), between(-7, 7))
      .map(([x, y, l, w, yaw]) => boxOf([x, y, 0, l, w, 1, yaw]));
    const holds = fc.property(box, box, (a, b) => {
      const pose = poseOf(a.centre, yawQuaternion(a.yaw));
      const points = Array.from({ length: 10_000 }, (_, i) => [
        ...mapPoint(pose, [((i % 100) - 49.5) * a.size[0] * 0.01, (Math.floor(i / 100) - 49.5) * a.size[1] * 0.01, 0]),
        0,
        0,
      ]);
      const share =
        countPointsInBox(Float32Array.from(points.flat()), poseOf(b.centre, yawQuaternion(b.yaw)), b.size) / 10_000;
      expect(Math.abs(sharedArea(a, b) / (a.size[0] * a.size[1]) - share)).toBeLessThan(0.015);
      expect(sharedArea(a, b)).toBeCloseTo(sharedArea(b, a), 9);
    });
    fc.assert(holds, { seed: 2, numRuns: 40 });
  });
});

describe('a bad results file is refused with its cause', () => {
  test.each([
    [/lacks 1 of the \d+ labelled frames/, (list) => list.slice(1)],
    [/entry \d+: the frame .* is listed twice/, (list) => [...list, list[0]]],
    [/entry 1: the frame 000027\/5 is not in/, ([first]) => [{ ...first, sequence_id: '000027', frame_id: 5 }]],
    [/"name.0" is "car"/, ([first]) => [{ ...first, name: first.name.with(0, 'car') }]],
    [/must be equally long/, ([first]) => [{ ...first, score: [] }]],
    [/is not a list/, (list) => ({ results: list })],
  ])('%s', async (message, damage) => {
    const results = join(newFolder({ 'r.json': JSON.stringify(damage(read('mixed', 'predictions.json'))) }), 'r.json');
    await expect(scoreOnceSubmission({ data: vectors('mixed'), results })).rejects.toThrow(message);
  });
});

test('a pose is scalar last and leads to the first frame, and the car drives along -y', async () => {
  // A quarter turn to the left, after 4 m forward and 1 m to the left.
  const frames = [
    {
      frame_id: '1500',
      pose: [0, 0, Math.SQRT1_2, Math.SQRT1_2, 1, -4, 0],
      annos: { names: ['Car'], boxes_3d: [[2, -10, -1, 4, 2, 1.4, -Math.PI / 2]] },
    },
    { frame_id: '1000', pose: [0, 0, 0, 1, 0, 0, 0] },
  ];
  const [
    {
      frames: [first, second],
    },
  ] = (await readOnce(newFolder({ 'data/000001/000001.json': JSON.stringify({ frames }) }), ['000001'])).scenes;
  const near = (values) => values.map((value) => expect.closeTo(value, 9));
  expect(Object.values(actionBetween(first, second, worldToEgo(first)))).toEqual(near([4, 1, Math.PI / 2]));
  const [own, earlier] = [second, first].map((frame) => boxIn(worldToEgo(frame), second.annotations[0]));
  expect([...own.centre, own.yaw, ...earlier.centre, earlier.yaw]).toEqual(
    near([10, 2, 0.7, 0, 2, 11, 0.7, Math.PI / 2]),
  );
});

describe('simulated sequences', () => {
  let prepared;
  beforeAll(async () => {
    prepared = await prepare(undefined, ONCE_DATA);
  });
  const copy = (change) => {
    const folder = newFolder();
    cpSync(prepared.input.root, folder, { recursive: true });
    change(folder);
    return folder;
  };
  const edit = (folder, id, change) => {
    const file = join(folder, `data/${id}/${id}.json`);
    const sequence = JSON.parse(readFileSync(file, 'utf8'));
    change(sequence.frames);
    writeFileSync(file, JSON.stringify(sequence));
  };

  test('are called simulated, pre-train on the unlabelled split, and hold points in every box', async () => {
    const { input: data, isSimulated, summary } = prepared;
    expect([isSimulated, summary]).toEqual([
      true,
      '12 pre-training frames in 2 scenes, 12 training frames in 3 scenes and 4 validation frames in 2 scenes',
    ]);
    expect(framesOf(data, 'pretrain').flatMap(({ annotations }) => annotations)).toEqual([]);
    const wide = once('detector', { grid: { halfWidth: 96 }, keepGroundInput: true });
    for (const frame of framesOf(data, 'val')) {
      const [{ points }] = inputClouds(data.root, frame, worldToEgo(frame), wide);
      const counts = labelsOf(frame, worldToEgo(frame), wide).map(({ centre, yaw, size }) =>
        countPointsInBox(points, poseOf(centre, yawQuaternion(yaw)), size),
      );
      expect(Math.min(...counts)).toBeGreaterThan(0);
    }
    expect(await json(['inspect', data.root, '--home', newFolder()])).toMatchObject({
      format: 'once',
      sequences: 7,
      frames: 28,
      labelledFrames: 16,
      splits: { raw_small: 2 },
    });
  });

  test('their poses set a later scan on the same surfaces', () => {
    const arm = once('forecasting', { rays: { count: 128 } });
    const audit = auditRays(
      prepared.input.root,
      batchesOf(
        clipsIn(prepared.input, 'train', 1).filter(({ frames }) => frames[1]),
        8,
        2,
      ),
      arm,
    );
    expect(audit['alignment/no ego motion']).toBeGreaterThan(2 * audit.alignment);
  });

  test('the truth scores 100, and a detector’s file scores what it reported', async () => {
    const { input: data } = prepared;
    const settings = once('detector', { range: null, grid: { halfWidth: 96 }, centerPoint: { minScore: 0 } });
    const perfect = framesOf(data, 'val').map((frame) => ({
      frame,
      found: labelsOf(frame, worldToEgo(frame), settings).map((box) => ({
        ...box,
        name: settings.classes[box.classIndex],
        score: 1,
      })),
    }));
    expect((await onceBenchmark.score(perfect, settings, data)).mAP).toBe(100);
    const half = perfect.map(({ frame, found }) => ({ frame, found: found.filter((_, i) => i % 2) }));
    const results = join(newFolder({ 'r.json': [...onceBenchmark.submission(half)].join('') }), 'r.json');
    const { mAP } = await onceBenchmark.score(half, settings, data);
    expect([mAP > 30, mAP < 70, mAP]).toEqual([
      true,
      true,
      (await scoreOnceSubmission({ data: data.root, results }))['AP_mean/overall'],
    ]);
  });

  test('label fractions are shares of the labelled frames', () => {
    const sizes = ['5%', '50 %', '100%', '1 in 4', 5].map(
      (labelledFrames) => labelledSubset(prepared.input, once('detector', { labelledFrames })).length,
    );
    expect(sizes).toEqual([1, 6, 12, 3, 5]);
  });

  test('a frame with no pose, no points, no boxes or a gap after it is skipped and counted, and training stays finite', async () => {
    const folder = copy((root) => {
      edit(root, '300000', (frames) => frames[3].pose.fill(0));
      edit(root, '300001', (frames) => frames.splice(2, 1));
      edit(root, '100000', (frames) =>
        Object.assign(frames[0], { pose: undefined, annos: { names: [], boxes_3d: [] } }),
      );
      for (const id of ['300001', '100001', '200000'])
        truncateSync(join(root, `data/${id}/lidar_roof/1600000000000.bin`), 0);
    });
    const { input: data, summary } = await prepare(folder, ONCE_DATA);
    const [arm, detector] = [once('forecasting', { heldOutFrames: 0 }), once('detector', { labelledFrames: '100%' })];
    const starts = clipsOf(data, arm).training.map(({ frames }) => frames[0].token);
    expect(starts).toEqual(['300000/1600000000000', '300001/1600000001500']);
    expect([
      summary.split('; ')[1],
      describeClips({ data, settings: arm }),
      describeSubset({ data, settings: detector }),
    ]).toEqual([
      '3 frames with no points',
      'Pre-training starts from 2 of 11 frames, holds out 0, and skips 8 with no usable future and 1 with no points.',
      'Fine-tuning takes 10 of 10 labelled frames, and skips 1 with no box and 1 with no points.',
    ]);
    const runs = [
      await train(pretrain, { data, settings: arm, checkpoints: [6] }),
      await train(finetune, { data, settings: detector }),
    ];
    const numbers = runs.flatMap(({ events }) =>
      events.flatMap(({ values, metrics }) => Object.values({ ...values, ...metrics })),
    );
    expect(numbers.length).toBeGreaterThan(15);
    expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
  });

  test('the unlabelled split alone will do for pre-training', async () => {
    const folder = copy((root) =>
      ['100000', '100001', '100002', '200000', '200001'].map((id) =>
        rmSync(join(root, 'data', id), { recursive: true }),
      ),
    );
    expect((await prepare(folder, ONCE_DATA)).input.splits).toEqual({
      pretrain: ['300000', '300001'],
      train: [],
      val: [],
    });
    expect(await refusal(['--data', join(folder, 'data'), '--home', newFolder()])).toMatch(
      /no layout .*\n.*\(nuScenes\); or .*\(ONCE\)/,
    );
  });

  test('a list saved with a byte-order mark, CRLF, blank lines and a repeat gives the same data', async () => {
    const folder = copy((root) =>
      writeFileSync(join(root, 'ImageSets/val.txt'), '\uFEFF200001\r\n\r\n200000 \r\n200001'),
    );
    expect((await prepare(folder, ONCE_DATA)).fingerprint).toBe(prepared.fingerprint);
  });

  test.each([
    [
      /val: no data\/ID\/ID.json \(poses and labels\) for 1 of 2 sequences: 200001\n/,
      (root) => rmSync(join(root, 'data/200001/200001.json')),
    ],
    [
      /raw_small: no scans in data\/ID\/lidar_roof\/ for 1 of 2 sequences: 300000\n/,
      (root) => rmSync(join(root, 'data/300000/lidar_roof'), { recursive: true }),
    ],
    [
      /Missing point file: .*100002\/lidar_roof\/1600000000500.bin/,
      (root) => rmSync(join(root, 'data/100002/lidar_roof/1600000000500.bin')),
    ],
    [
      /not a whole number of 16-byte points/,
      (root) => truncateSync(join(root, 'data/100002/lidar_roof/1600000000500.bin'), 20),
    ],
    [/Cannot read .*100000.json/, (root) => truncateSync(join(root, 'data/100000/100000.json'), 99)],
    [/as many names as boxes_3d/, (root) => edit(root, '100000', (frames) => frames[0].annos.names.pop())],
    [
      /"frames.0.annos.names.0" is "car"/,
      (root) => edit(root, '100000', (frames) => frames[0].annos.names.fill('car')),
    ],
    [/frame_id is there twice/, (root) => edit(root, '100000', (frames) => frames.push(frames[0]))],
    [/"200000" is in both/, (root) => writeFileSync(join(root, 'ImageSets/raw_small.txt'), '200000')],
    [/lists "76", which is not a sequence/, (root) => writeFileSync(join(root, 'ImageSets/train.txt'), '76')],
    [
      /There is no .*raw_small.txt.\nThe splits there are train, val/,
      (root) => rmSync(join(root, 'ImageSets/raw_small.txt')),
    ],
  ])('are refused when %s', async (message, damage) => {
    await expect(prepare(copy(damage), ONCE_DATA)).rejects.toThrow(message);
  });
});

describe.skipIf(!realData('once-scans'))('the real, incomplete download', () => {
  const root = realData('once-scans');

  test.each([[['inspect', root]], [['--data', root]]])(
    'is refused by `ladder %s` with all that it lacks',
    async (args) => {
      expect((await refusal([...args, '--home', newFolder()])).split('\n').slice(1, 5)).toEqual([
        '  train: no data/ID/ID.json (poses and labels) for 6 of 6 sequences: 000076, 000080, 000092, 000104, 000113, 000121',
        '  train: no scans in data/ID/lidar_roof/ for 5 of 6 sequences: 000076, 000080, 000092, 000104, 000121',
        '  val: no data/ID/ID.json (poses and labels) for 4 of 4 sequences: 000027, 000028, 000112, 000201',
        '  val: no scans in data/ID/lidar_roof/ for 3 of 4 sequences: 000028, 000112, 000201',
      ]);
    },
  );

  test('has scans of 40 beams, whose road lies at height 0', async () => {
    const folder = newFolder({ 'data/000113/000113.json': '{"frames": [{"frame_id": "1616536785200"}]}' });
    const [
      {
        frames: [frame],
      },
    ] = (await readOnce(folder, ['000113'])).scenes;
    const points = readPoints(root, frame.sweeps[0]);
    expect([62_530, 62_623, 62_755]).toContain(points.length / 5);
    expect(new Set(points.filter((_, i) => i % 5 === 4)).size).toBe(40);
    const cloud = targetCloud(
      root,
      frame,
      worldToEgo(frame),
      once('direct', { groundHeight: -9, grid: { heights: [-3, 0.6] } }),
    );
    const decimetres = cloud.points.filter((_, i) => i % 5 === 2).map((z) => Math.round(10 * z));
    expect(Math.abs(mode(decimetres))).toBe(0);
  });
});
