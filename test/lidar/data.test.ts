import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { augmentedView } from '../../runner/lidar/augment.ts';
import { inputClouds, targetCloud } from '../../runner/lidar/cloud.ts';
import { BOX_WIDTH } from '../../runner/lidar/detect/box-code.ts';
import { decodeCentres } from '../../runner/lidar/detect/centerpoint.ts';
import { labelsOf } from '../../runner/lidar/detect/labels.ts';
import { targetsOf } from '../../runner/lidar/detect/targets.ts';
import {
  compose,
  IDENTITY,
  invert,
  mapPoint,
  originOf,
  poseOf,
  scaleOf,
  wrapAngle,
  yawQuaternion,
} from '../../runner/lidar/geometry.ts';
import { voxelGrid } from '../../runner/lidar/grid.ts';
import { nuScenesBenchmark } from '../../runner/lidar/nuscenes/benchmark.ts';
import { countPointsInBox } from '../../runner/lidar/points.ts';
import { readSplit } from '../../runner/lidar/prepared.ts';
import { actionBetween } from '../../runner/lidar/pretrain/action.ts';
import { boxIn, sensorToWorld, worldToEgo } from '../../runner/lidar/scene.ts';
import { nuScenesSensor, scan } from '../../runner/lidar/simulator/sensor.ts';
import { maskBlocks, VOXEL_FEATURES, voxelise } from '../../runner/lidar/voxels.ts';
import { keyedRandom } from '../../runner/random.ts';
import { prepare, settingsOf } from '../support/lidar.ts';
import { newFolder } from '../support/machine.ts';

// Wide and deep enough that nothing is cropped.
const everything = settingsOf('detector', { grid: { halfWidth: 96, heights: [-1.2, 24] }, keepGroundInput: true });
const wild = { flip: true, rotation: Math.PI, scale: 0.2, shift: 2 };
let prepared;
let root;
let scenes;

beforeAll(async () => {
  prepared = await prepare();
  root = prepared.input.root;
  scenes = [...readSplit(prepared.input, 'train')];
});

describe('the simulator', () => {
  test('gives the same data for the same seed, and other data for another', async () => {
    expect((await prepare()).fingerprint).toBe(prepared.fingerprint);
    expect((await prepare(undefined, settingsOf('data', { simulator: { seed: 6 } }))).fingerprint).not.toBe(
      prepared.fingerprint,
    );
  });

  test.each([
    ['box', (x, y, z) => Math.max(Math.abs(x), Math.abs(y), Math.abs(z))],
    ['cylinder', (x, y, z) => Math.max(Math.hypot(x, y), Math.abs(z))],
    ['ellipsoid', Math.hypot],
  ])('returns points on the near side of a %s, or on the road', (shape, norm) => {
    const solid = { shape, centre: [6, -4, 2], size: [4, 2, 3], yaw: 0.5, reflectivity: 0.5, porosity: 0 };
    const pose = poseOf([1, 1, 1.8], yawQuaternion(2));
    const points = scan({ ...nuScenesSensor(360), noise: 0 }, pose, [solid], keyedRandom(0));
    const toSolid = compose(invert(poseOf(solid.centre, yawQuaternion(solid.yaw))), pose);
    const level = (point) => norm(...mapPoint(toSolid, point).map((value, axis) => (2 * value) / solid.size[axis]));
    let hits = 0;
    for (let i = 0; i < points.length; i += 5) {
      const point = [...points.subarray(i, i + 3)];
      if (Math.abs(mapPoint(pose, point)[2]) < 1e-4) continue;
      hits++;
      expect(level(point)).toBeCloseTo(1, 4);
      expect(level(point.map((value) => value * 0.999))).toBeGreaterThan(1);
    }
    expect(hits).toBeGreaterThan(200);
  });

  test('has all four classes, parked and moving, and things that move the way they face', () => {
    const annotations = scenes.flatMap(({ frames }) => frames[1].annotations);
    expect(new Set(annotations.map(({ category }) => category)).size).toBe(4);
    const moving = annotations.filter(({ velocity }) => Math.hypot(...velocity) > 0.2);
    expect(moving.length).toBeGreaterThan(10);
    expect(annotations.length - moving.length).toBeGreaterThan(10);
    for (const annotation of moving) {
      const { yaw, velocity } = boxIn(IDENTITY, annotation);
      expect(Math.abs(wrapAngle(Math.atan2(velocity[1], velocity[0]) - yaw))).toBeLessThan(0.21);
    }
  });
});

describe('under any augmentation', () => {
  const forViews = (check) =>
    fc.assert(
      fc.property(fc.nat(2), fc.nat(), (scene, seed) =>
        check(scenes[scene].frames, augmentedView(scenes[scene].frames[1], wild, keyedRandom(seed))),
      ),
      { seed: 3, numRuns: 12 },
    );

  test('each box still holds its own points, in the present and in a future frame', () =>
    forViews((frames, view) => {
      for (const frame of [frames[1], frames[3]]) {
        const [{ points }] = inputClouds(root, frame, view, everything);
        const counts = frame.annotations.map((annotation) => {
          const { centre, yaw, size } = boxIn(view, annotation);
          return Math.abs(countPointsInBox(points, poseOf(centre, yawQuaternion(yaw)), size) - annotation.lidarPoints);
        });
        // Rounding to float32 can move a point across a face.
        expect(counts.reduce((a, b) => a + b)).toBeLessThanOrEqual(1);
      }
    }));

  test('a future ray starts where the sensor then was, and leaves at its beam’s angle', () =>
    forViews((frames, view) => {
      const { points, origin } = targetCloud(root, frames[3], view, everything);
      expect(origin).toEqual(
        mapPoint(view, originOf(sensorToWorld(frames[3].sweeps[0]))).map((value) => expect.closeTo(value, 6)),
      );
      for (let i = 0; i < points.length; i += 5 * 37) {
        const elevation = Math.atan2(
          points[i + 2] - origin[2],
          Math.hypot(points[i] - origin[0], points[i + 1] - origin[1]),
        );
        expect((elevation * 180) / Math.PI).toBeCloseTo(-30.67 + (41.34 * points[i + 4]) / 31, 2);
      }
    }));

  test('the action scales, turns and mirrors with the points', () =>
    forViews((frames, view) => {
      const change = compose(view, invert(worldToEgo(frames[1])));
      const [plain, changed] = [worldToEgo(frames[1]), view].map((each) => actionBetween(frames[1], frames[2], each));
      const [from, to] = [
        [0, 0, 0],
        [plain.dx, plain.dy, 0],
      ].map((point) => mapPoint(change, point));
      const handedness = Math.sign(change[0] * change[5] - change[1] * change[4]);
      expect([changed.dx, changed.dy]).toEqual([
        expect.closeTo(to[0] - from[0], 6),
        expect.closeTo(to[1] - from[1], 6),
      ]);
      expect(wrapAngle(changed.turn)).toBeCloseTo(handedness * wrapAngle(plain.turn), 6);
      expect(Math.hypot(changed.dx, changed.dy)).toBeCloseTo(scaleOf(view) * Math.hypot(plain.dx, plain.dy), 6);
    }));

  test("a box's velocity leads to where the box is in the frames around it", () =>
    forViews((frames, view) => {
      const [before, now, after] = frames.map(({ annotations }) =>
        annotations.map((annotation) => boxIn(view, annotation)),
      );
      for (const [i, { velocity }] of now.entries()) {
        expect(velocity).toEqual(
          after[i].centre.map((value, axis) => expect.closeTo(value - before[i].centre[axis], 5)),
        );
      }
    }));
});

test('an earlier sweep is moved into the present frame and carries its age', () => {
  const frame = scenes.map(({ frames }) => frames[1]).find(({ sweeps }) => sweeps[0].ego[12] !== sweeps[1].ego[12]);
  const clouds = inputClouds(root, frame, worldToEgo(frame), everything);
  expect(clouds.map(({ lag }) => lag)).toEqual([0, 0.05]);
  expect(clouds[1].origin[0]).toBeLessThan(clouds[0].origin[0] - 0.05);
});

test('rays never aim at the ground', () => {
  const [frame] = scenes[0].frames;
  const heights = (cloud) => cloud.points.filter((_, i) => i % 5 === 2);
  expect(Math.min(...heights(inputClouds(root, frame, worldToEgo(frame), everything)[0]))).toBeLessThan(0.01);
  expect(Math.min(...heights(targetCloud(root, frame, worldToEgo(frame), everything)))).toBeGreaterThanOrEqual(0.25);
});

test('a voxel describes the mean of its points', () => {
  const grid = { min: [-2, -2, 0], max: [2, 2, 2], cell: [1, 1, 1], extent: [4, 4, 2] };
  const clouds = [
    { points: Float32Array.of(0.25, -1.5, 1.5, 0.2, 0, -1.5, -1.5, 0.5, 1, 0), lag: 0 },
    { points: Float32Array.of(0.25, -1, 1.5, 0.4, 0, 0.25, -1.25, 1, 0.6, 0), lag: 0.1 },
  ];
  const { cells, features } = voxelise(clouds, grid);
  expect([...cells]).toEqual([0, 17, 19]);
  const expected = [-0.25, 0.125, -0.25, 0.625, Math.hypot(0.25, 1.375) / 2, 0.4, 0.5, Math.log(3) / 2];
  expect([...features.subarray(VOXEL_FEATURES, 2 * VOXEL_FEATURES)]).toEqual(
    expected.map((value) => expect.closeTo(value, 6)),
  );
});

test('masking removes whole blocks, and the stated share of them', () => {
  const settings = settingsOf('direct', {}, 'quick');
  const [[frame], grid] = [scenes[0].frames, voxelGrid(settings)];
  const voxels = voxelise(inputClouds(root, frame, worldToEgo(frame), settings), grid);
  const kept = maskBlocks(voxels, grid, { ratio: 0.6, block: 4 }, keyedRandom(0));
  const blockOf = (cell) =>
    [Math.floor(cell / (128 * 12)), Math.floor(cell / 12) % 128, cell % 12].map((index) => index >> 2).join();
  const [before, after] = [voxels, kept].map(({ cells }) => new Set([...cells].map(blockOf)));
  expect(after.size).toBe(Math.round(0.4 * before.size));
  expect([...kept.cells]).toEqual([...voxels.cells].filter((cell) => after.has(blockOf(cell))));
});

test("decoding a frame's own targets gives its boxes back", () => {
  const settings = settingsOf('detector', { grid: { voxel: [0.15, 0.3] } }, 'quick');
  const frame = scenes[0].frames[1];
  const labels = labelsOf(frame, worldToEgo(frame), settings);
  const { peaks, cells, boxes } = targetsOf([labels], settings);
  const dense = new Float32Array((peaks.length / settings.classes.length) * BOX_WIDTH);
  for (const [i, cell] of cells.entries())
    dense.set(boxes.subarray(i * BOX_WIDTH, (i + 1) * BOX_WIDTH), cell * BOX_WIDTH);
  const text = [
    ...nuScenesBenchmark.submission([{ frame, found: decodeCentres({ scores: peaks, boxes: dense }, settings) }]),
  ].join('');
  const found = JSON.parse(text).results[frame.token];
  expect(labels.length).toBeGreaterThan(5);
  expect(found).toHaveLength(labels.length);
  for (const box of found) {
    const truth = frame.annotations.find(
      ({ centre }) => Math.hypot(...centre.map((value, axis) => value - box.translation[axis])) < 1e-4,
    );
    const { size, yaw, velocity } = boxIn(IDENTITY, truth);
    expect([
      box.size[1],
      box.size[0],
      box.size[2],
      wrapAngle(2 * Math.atan2(box.rotation[3], box.rotation[0]) - yaw),
      ...box.velocity,
      0,
    ]).toEqual([...size, 0, ...velocity].map((value) => expect.closeTo(value, 4)));
    expect(box.attribute_name).toBe(truth.attributes[0]);
  }
});

describe('a data folder', () => {
  const copy = () => {
    const folder = newFolder();
    cpSync(root, folder, { recursive: true });
    return folder;
  };
  const table = (folder, name) => join(folder, 'v1.0-simulated', `${name}.json`);
  const points = (folder) => join(folder, scenes[1].frames[2].sweeps[1].file);

  test('keeps its fingerprint and stays simulated when it is moved, and loses it when one point changes', async () => {
    const folder = copy();
    expect(await prepare(folder)).toMatchObject({ fingerprint: prepared.fingerprint, isSimulated: true });
    const bytes = readFileSync(points(folder));
    bytes[bytes.length - 20] ^= 1;
    writeFileSync(points(folder), bytes);
    expect((await prepare(folder)).fingerprint).not.toBe(prepared.fingerprint);
  });

  test("follows the user's scene lists", async () => {
    const { input } = await prepare(
      root,
      settingsOf('data', { scenes: { train: ['val-0001', 'train-0002'], val: ['train-0000'] } }),
    );
    expect(['train', 'val'].map((split) => [...readSplit(input, split)].map(({ name }) => name))).toEqual([
      ['train-0002', 'val-0001'],
      ['train-0000'],
    ]);
  });

  test.each([
    [/Missing table: .*ego_pose\.json/, (folder) => rmSync(table(folder, 'ego_pose'))],
    [/Cannot read .*sample_data\.json/, (folder) => truncateSync(table(folder, 'sample_data'), 999)],
    [/Cannot read .*sensor\.json/, (folder) => truncateSync(table(folder, 'sensor'), 0)],
    [/instance\.json has no row with the token/, (folder) => writeFileSync(table(folder, 'instance'), '[]')],
    [/scene\.json, row 1: "name" is missing/, (folder) => writeFileSync(table(folder, 'scene'), '[{"token": "a"}]')],
    [/Missing point file: .*\.pcd\.bin/, (folder) => rmSync(points(folder))],
    [/\.pcd\.bin is truncated: 1001 bytes/, (folder) => truncateSync(points(folder), 1001)],
    [
      /"train-0000" is in both/,
      (folder) => writeFileSync(table(folder, 'splits'), '{"train": ["train-0000"], "val": ["train-0000"]}'),
    ],
    [/puts "scene-9" in "val"/, (folder) => writeFileSync(table(folder, 'splits'), '{"val": ["scene-9"]}')],
    [/not in the nuScenes layout/, (folder) => rmSync(join(folder, 'v1.0-simulated'), { recursive: true })],
  ])('is refused when %s', async (message, damage) => {
    const folder = copy();
    damage(folder);
    await expect(prepare(folder)).rejects.toThrow(message);
  });
});
