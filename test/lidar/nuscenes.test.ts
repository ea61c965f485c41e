import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSON5 from 'json5';
import { describe, expect, test } from 'vitest';
import { compose, invert, poseOf, wrapAngle } from '../../runner/lidar/geometry.ts';
import { scoreDetections } from '../../runner/lidar/nuscenes/metric.ts';
import { readNuScenes } from '../../runner/lidar/nuscenes/reader.ts';
import { isScoredIn, OFFICIAL_COVERAGE, truthOf } from '../../runner/lidar/nuscenes/scored-boxes.ts';
import { OFFICIAL_VAL } from '../../runner/lidar/nuscenes/splits.ts';
import { scoreSubmission } from '../../runner/lidar/nuscenes/submission.ts';
import { countPointsInBox, readPoints } from '../../runner/lidar/points.ts';
import { boxIn, sensorToWorld } from '../../runner/lidar/scene.ts';
import { json } from '../support/cli.ts';
import { newFolder, ROOT, realData } from '../support/machine.ts';

const vectors = (name, file = '') => join(ROOT, 'test/vectors/nuscenes', name, file);
const read = (name, file) => JSON5.parse(readFileSync(vectors(name, file), 'utf8'));
const valFrames = async (name) =>
  [...(await readNuScenes(vectors(name), 'v1.0-mini')).scenes]
    .filter((scene) => scene.name !== 'scene-0061')
    .flatMap(({ frames }) => [...frames]);

function expectClose(actual, expected, path) {
  if (typeof expected === 'object') {
    expect(Object.keys(actual).sort(), path).toEqual(Object.keys(expected).sort());
    for (const key of Object.keys(expected)) expectClose(actual[key], expected[key], `${path}.${key}`);
  } else if (typeof expected !== 'number') expect(actual, path).toBe(expected);
  else if (Number.isNaN(expected)) expect(actual ?? Number.NaN, path).toBeNaN();
  else expect(Math.abs(actual - expected), path).toBeLessThan(1e-9);
}

describe.each(['mixed', 'missing-classes', 'edges'])("the devkit's vector %s", (name) => {
  test('`ladder score nuscenes` gives its metrics_summary.json', async () => {
    const { eval_time: _, ...expected } = read(name, 'metrics_summary.json');
    const args = [
      '--data',
      vectors(name),
      '--results',
      vectors(name, 'results.json'),
      '--version',
      'v1.0-mini',
      '--split',
      'mini_val',
    ];
    expectClose(await json(['score', 'nuscenes', ...args]), expected, name);
  });

  test('the same boxes are left after filtering', async () => {
    const frames = await valFrames(name);
    const { results } = read(name, 'results.json');
    const truth = frames.flatMap((frame) => truthOf(frame, OFFICIAL_COVERAGE));
    const predictions = frames.flatMap((frame) =>
      results[frame.token]
        .map((box) => ({ name: box.detection_name, centre: box.translation }))
        .filter(isScoredIn(frame, OFFICIAL_COVERAGE)),
    );
    for (const [kind, expected] of Object.entries(read(name, 'intermediate.json').boxes_after_filtering)) {
      const count = (boxes) => boxes.filter((box) => box.name === kind).length;
      expect({ truth: count(truth), predictions: count(predictions) }, kind).toEqual(expected);
    }
  });

  test("boxes have the same place in the sensor's frame, and the same velocity", async () => {
    const frames = await valFrames(name);
    for (const { sample_token, boxes } of read(name, 'intermediate.json').lidar_frame) {
      const frame = frames.find(({ token }) => token === sample_token);
      expect(frame.annotations).toHaveLength(boxes.length);
      for (const { annotation_token, center, yaw, global_velocity } of boxes) {
        const annotation = frame.annotations.find(({ token }) => token === annotation_token);
        const box = boxIn(invert(sensorToWorld(frame.sweeps[0])), annotation);
        expectClose([...box.centre, wrapAngle(box.yaw - yaw)], [...center, 0], 'pose');
        expectClose(
          annotation.velocity?.slice(0, 2) ?? [null, null],
          global_velocity.map((speed) => speed ?? Number.NaN),
          'velocity',
        );
      }
    }
  });
});

test('a subset of classes and a shorter range score only what they name', async () => {
  const frames = await valFrames('mixed');
  const coverage = { classes: ['car', 'pedestrian'], range: 25 };
  const detected = frames.map((frame) => ({
    frame,
    detections: truthOf(frame, coverage).map((box) => ({ ...box, score: 0.5 })),
  }));
  expect(scoreDetections(detected, coverage)).toMatchObject({
    mean_ap: expect.closeTo(1, 9),
    cfg: { class_range: { car: 25, pedestrian: 25 } },
  });
  expect(scoreDetections(detected, { ...coverage, range: 50 }).mean_ap).toBeLessThan(0.9);
});

test('the official validation split has 150 scenes', () => {
  expect(new Set(OFFICIAL_VAL).size).toBe(150);
});

describe('a bad results file is refused with its cause', () => {
  const first = (results) => Object.values(results)[0];
  test.each([
    [/lacks 1 of the \d+ samples/, (results) => delete results[Object.keys(results)[0]]],
    [/"elsewhere", which is repeated or not in "val"/, (results) => Object.assign(results, { elsewhere: [] })],
    [/at most 500 boxes/, (results) => first(results).push(...Array(500).fill(first(results)[0]))],
    [/"0.detection_name" is "tram"/, (results) => Object.assign(first(results)[0], { detection_name: 'tram' })],
    [/"0.detection_score" is null/, (results) => Object.assign(first(results)[0], { detection_score: Number.NaN })],
    [/"0.size.1" is 0/, (results) => Object.assign(first(results)[0], { size: [1, 0, 1] })],
    [/holds no box/, (results) => Object.values(results).map((boxes) => boxes.splice(0))],
  ])('%s', async (message, damage) => {
    const submission = read('mixed', 'results.json');
    damage(submission.results);
    const results = join(newFolder({ 'results.json': JSON.stringify(submission) }), 'results.json');
    await expect(scoreSubmission({ data: vectors('mixed'), results, split: 'val' })).rejects.toThrow(message);
  });
});

describe.each([
  ['kitti-drive', { sequences: 2, frames: 38, points: 1_159_143, boxes: 247 }],
  ['nuscenes-scene', { sequences: 1, frames: 39, points: 1_354_112, boxes: 68 }],
])('the real recording %s', (name, known) => {
  const root = realData(name);

  test.skipIf(!root)('has num_lidar_pts points inside every box', async () => {
    const { scenes } = await readNuScenes(root, 'v1.0-mini');
    const pairs = [...scenes]
      .flatMap(({ frames }) => [...frames])
      .flatMap(({ sweeps: [sweep], annotations }) => {
        const points = readPoints(root, sweep);
        const toSensor = invert(sensorToWorld(sweep));
        return annotations.map(({ centre, rotation, size, lidarPoints }) => [
          countPointsInBox(points, compose(toSensor, poseOf(centre, rotation)), size),
          lidarPoints,
        ]);
      });
    expect(pairs).toHaveLength(known.boxes);
    expect(pairs.filter(([counted, stated]) => counted !== stated)).toEqual([]);
  });

  test.skipIf(!root)('is counted and drawn by `ladder inspect`', async () => {
    const picture = join(newFolder(), 'frame.png');
    expect(await json(['inspect', root, '--picture', picture, '--home', newFolder()])).toMatchObject({
      format: 'nuscenes',
      isSimulated: false,
      ...known,
    });
    expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');
  });
});
