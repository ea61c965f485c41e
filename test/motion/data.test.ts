import { cpSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { readMap } from '../../runner/motion/argoverse/map.ts';
import { readArgoverse } from '../../runner/motion/argoverse/reader.ts';
import { exampleOf } from '../../runner/motion/example.ts';
import { outOfFrame, resampled } from '../../runner/motion/polyline.ts';
import { readCatalogue, readExamples } from '../../runner/motion/prepared.ts';
import { augmentedView } from '../../runner/motion/raster/augment.ts';
import { drawAgents, drawMap } from '../../runner/motion/raster/draw.ts';
import { describeForecasting, labelledEntries, pretrainingEntries } from '../../runner/motion/subsets.ts';
import { pastBatch, roadTokens } from '../../runner/motion/tokens.ts';
import { readWaymo } from '../../runner/motion/waymo/reader.ts';
import { checksumOf } from '../../runner/motion/waymo/tfrecord.ts';
import { keyedRandom } from '../../runner/random.ts';
import { json, refusal } from '../support/cli.ts';
import { newFolder, realData } from '../support/machine.ts';
import { prepare, settingsOf } from '../support/motion.ts';

const paper = settingsOf('dual', 'standard', {}, 'paper');
let prepared;
let examples;
beforeAll(async () => {
  prepared = await prepare(undefined, settingsOf('vit', 'data', { simulator: { train: 30 } }));
  examples = readExamples(prepared.input, readCatalogue(prepared.input).labelled);
});
const scenarioFile = (root, split = 'train') => join(root, `${split}/${split}-000001/scenario_${split}-000001.parquet`);
const agent = (x, y, heading = 0, more = {}) => ({
  kind: 'vehicle',
  size: [4, 2],
  isMoving: true,
  past: Float32Array.from(range(11).flatMap((step) => [x - 10 + step, y, heading])),
  ...more,
});

describe('the simulator', () => {
  test('gives the same data for the same seed, and says that it is simulated', async () => {
    const [a, b, c] = [
      await prepare(),
      await prepare(),
      await prepare(undefined, settingsOf('vit', 'data', { simulator: { seed: 6 } })),
    ];
    expect([a.fingerprint === b.fingerprint, a.fingerprint === c.fingerprint, a.isSimulated]).toEqual([
      true,
      false,
      true,
    ]);
    expect(await json(['inspect', a.input.root])).toMatchObject({
      format: 'argoverse2',
      isSimulated: true,
      scenarios: 11,
      withoutFuture: 0,
    });
  });

  test('its traffic keeps to the lanes, turns both ways, and moves as its velocity says', () => {
    for (const { lines, future, velocity } of examples) {
      const lanes = lines.filter(({ type }) => type === 2).flatMap(({ points }) => resampled(points, 0.5));
      const [x, y] = future.subarray(-3);
      if (Math.max(Math.abs(x), Math.abs(y)) < 75)
        expect(
          Math.min(...range(0, lanes.length, 2).map((i) => Math.hypot(lanes[i] - x, lanes[i + 1] - y))),
        ).toBeLessThan(0.6);
      expect(Math.hypot(future[3] - 0.2 * velocity[0], future[4] - 0.2 * velocity[1])).toBeLessThan(0.3);
    }
    const sides = examples.map(({ future }) => future.at(-2));
    expect([sides.filter((y) => y > 15).length > 10, sides.filter((y) => y < -15).length > 10]).toEqual([true, true]);
  });
});

test('an example is the same wherever the world is moved to, and its future leads back to the world’s', async () => {
  const scenario = await readArgoverse(scenarioFile(prepared.input.root));
  const plain = exampleOf(scenario, scenario.tracks[0], 60);
  const between = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
  const numbersOf = ({ lines, agents, future, velocity }) => [
    ...lines.flatMap(({ points }) => [...points]),
    ...agents.flatMap(({ past }) => [...past]),
    ...future,
    ...velocity,
  ];
  const holds = fc.property(fc.tuple(between(5000), between(5000), between(3)), (pose) => {
    const movedState = ({ x, y, heading, vx, vy }) => {
      const [[px, py], [ux, uy]] = [outOfFrame(pose, [x, y]), outOfFrame([0, 0, pose[2]], [vx, vy])];
      return { x: px, y: py, heading: heading + pose[2], vx: ux, vy: uy };
    };
    const tracks = scenario.tracks.map((track) => ({ ...track, states: track.states.map(movedState) }));
    const lines = scenario.lines.map((line) => ({ ...line, points: outOfFrame(pose, line.points) }));
    const moved = exampleOf({ ...scenario, tracks, lines }, tracks[0], 60);
    expect(numbersOf(moved)).toEqual(numbersOf(plain).map((value) => expect.closeTo(value, 3)));
    expect(outOfFrame(moved.origin, moved.future.subarray(-3, -1))).toEqual(
      [tracks[0].states[109].x, tracks[0].states[109].y].map((value) => expect.closeTo(value, 3)),
    );
  });
  fc.assert(holds, { seed: 1, numRuns: 5 });
});

describe('the raster', () => {
  const pixel = (image, channels, column, row) => [
    ...image.subarray((224 * row + column) * channels, (224 * row + column + 1) * channels),
  ];

  test('has the published scale, centre and colours', () => {
    const lines = [
      { type: 2, points: [0, 0, 32, 0] },
      { type: 15, points: [0, 16, 0, 32] },
      { type: 2, signal: 'caution', points: [-16, -16] },
    ];
    const map = drawMap({ lines }, paper.raster);
    const at = (column, row) => pixel(map, 3, column, row).map((value) => Math.round(255 * value));
    expect([at(56, 112), at(98, 112), at(99, 112), at(70, 113), at(56, 133), at(35, 91)]).toEqual([
      [26, 0, 0],
      [26, 0, 0],
      [255, 255, 255],
      [255, 255, 255],
      [191, 0, 0],
      [255, 211, 0],
    ]);
  });

  test('has the target’s boxes oldest first, then the others’, turned, and nothing where one was not seen', () => {
    const other = agent(16, 16, Math.PI / 2, { size: [12, 2] });
    other.past.fill(Number.NaN, 0, 30);
    const boxes = drawAgents({ agents: [agent(0, 0), other] }, paper.raster);
    const lit = (column, row) => range(22).filter((channel) => pixel(boxes, 22, column, row)[channel]);
    expect([lit(58, 112), lit(41, 112), lit(77, 140), lit(84, 133)]).toEqual([[10], [0], [21], []]);
    expect(sum(boxes.filter((_, i) => i % 22 > 10 && i % 22 < 21))).toBe(0);
  });

  test('a map-suited view is never mirrored, an image’s is half the time, and with nothing asked for it is the map', () => {
    const { raster } = settingsOf('vit', 'barlow', {}, 'quick');
    const map = drawMap({ lines: range(20, 30).map((y) => ({ type: 2, points: [-20, y, 70, y] })) }, raster);
    const still = { rotation: 0, minArea: 1, jitter: 0, grey: 0 };
    const viewsOf = (arm, changes) =>
      range(40).map((i) =>
        augmentedView(
          map,
          48,
          settingsOf('vit', arm, { augmentation: { ...still, ...changes } }).augmentation,
          keyedRandom(i),
        ),
      );
    const mirrored = (views) =>
      views.filter((view) => sum(view.subarray(0, view.length / 2)) < sum(view.subarray(view.length / 2))).length;
    expect(viewsOf('barlow')[0]).toEqual(map);
    expect(mirrored(viewsOf('barlow', { rotation: 0.17 }))).toBe(0);
    expect(Math.abs(mirrored(viewsOf('barlow-image')) - 20)).toBeLessThan(9);
    const coloured = viewsOf('barlow-image', { jitter: 1, minArea: 0.1, blur: 1 });
    expect(coloured.every((view) => view.every((value) => value >= 0 && value <= 1 + 1e-6))).toBe(true);
    expect(viewsOf('barlow', { grey: 1 })[0].every((value, i, view) => value === view[i - (i % 3)])).toBe(true);
  });
});

describe('tokens', () => {
  const scene = {
    lines: [
      { type: 2, points: [-60, 0, 12, 0] },
      { type: 15, points: [0, 5, 9, 5] },
    ],
    agents: [agent(0, 0), agent(3, 4, 0, { kind: 'pedestrian', isMoving: false }), agent(30, 0)],
  };
  const listed = (road) =>
    roadTokens(scene, { ...paper.road, spacing: 20, ...road }).map(({ x, y, type }) => [x, y, type]);

  test('are lane points within reach, then near agents; past the limit the lanes thin out and the target stays', () => {
    expect(listed()).toEqual([
      [-40, 0, 2],
      [-20, 0, 2],
      [0, 0, 2],
      [12, 0, 2],
      [0, 0, 5],
      [3, 4, 6],
    ]);
    expect(listed({ tokens: 2 })).toEqual([
      [-40, 0, 2],
      [0, 0, 5],
    ]);
    const thinned = listed({ spacing: 1, tokens: 12 });
    const xs = thinned.filter(([, , type]) => type === 2).map(([x]) => x);
    expect(thinned.length).toBeLessThanOrEqual(12);
    expect(thinned.slice(-2).map(([, , type]) => type)).toEqual([5, 6]);
    expect([xs[0] < -40, xs.at(-1) > 0, xs.length > 5]).toEqual([true, true, true]);
  });

  test('a short past repeats its first point, and with no past nothing of it is left', () => {
    const target = agent(0, 0);
    target.past.fill(Number.NaN, 0, 24);
    const xs = (usesPast) =>
      [...pastBatch([{ kind: 'vehicle', agents: [target] }], usesPast).positions.filter((_, i) => i % 3 === 0)].map(
        (x) => Math.round(50 * x),
      );
    expect([xs(true), xs(false)]).toEqual([[...Array(9).fill(-2), -1, 0], Array(11).fill(0)]);
  });
});

test('a lane with no centre line gets the middle of its boundaries', () => {
  const side = (y) => [
    { x: 0, y },
    { x: 3, y },
    { x: 18, y },
  ];
  const lane = {
    lane_type: 'BIKE',
    left_lane_boundary: side(3),
    right_lane_boundary: side(1),
    left_lane_mark_type: 'SOLID_WHITE',
    right_lane_mark_type: 'NONE',
  };
  const file = join(
    newFolder({ 'map.json': JSON.stringify({ lane_segments: { 1: lane }, drivable_areas: {} }) }),
    'map.json',
  );
  expect(readMap(file)).toEqual([
    { type: 7, points: [0, 3, 3, 3, 18, 3] },
    { type: 3, points: range(10).flatMap((i) => [expect.closeTo(2 * i), 2]) },
  ]);
});

test.each([
  [
    /Missing map: .*log_map_archive_train-000001\.json/,
    (root) => rmSync(scenarioFile(root).replace('scenario_', 'log_map_archive_').replace('.parquet', '.json')),
  ],
  [
    /Cannot read .*log_map_archive_train-000001\.json/,
    (root) =>
      truncateSync(scenarioFile(root).replace('scenario_', 'log_map_archive_').replace('.parquet', '.json'), 99),
  ],
  [/Missing scenario: .*scenario_train-000001\.parquet/, (root) => rmSync(scenarioFile(root))],
  [/Cannot read .*scenario_train-000001\.parquet/, (root) => truncateSync(scenarioFile(root), 999)],
  [
    /train-000001 is in .* twice: in "train" and in "val"/,
    (root) => cpSync(join(root, 'train/train-000001'), join(root, 'val/train-000001'), { recursive: true }),
  ],
])('an Argoverse folder is refused when %s', async (message, damage) => {
  const folder = newFolder();
  cpSync(prepared.input.root, folder, { recursive: true });
  damage(folder);
  await expect(prepare(folder)).rejects.toThrow(message);
});

test('`inspect` names every layout when given one scenario’s own folder', async () => {
  expect(await refusal(['inspect', join(prepared.input.root, 'train/train-000001')])).toMatch(
    /in no layout[\s\S]*nuScenes[\s\S]*ONCE[\s\S]*Argoverse 2/,
  );
});

describe('a TFRecord', () => {
  const framed = (payload) => {
    const withChecksum = (bytes) => Buffer.concat([bytes, Buffer.from(Uint32Array.of(checksumOf(bytes)).buffer)]);
    return Buffer.concat([
      withChecksum(Buffer.from(BigUint64Array.of(BigInt(payload.length)).buffer)),
      withChecksum(Buffer.from(payload)),
    ]);
  };
  // A scenario with the id "a", one track, and a field that Ladder does not know.
  const record = framed([0x2a, 1, 0x61, 0x12, 0, 0x18, 7]);
  const flipped = (at) => record.map((byte, i) => (i === at ? byte ^ 1 : byte));

  test('has the masked CRC-32C of the standard check string', () => {
    expect(checksumOf(Buffer.from('123456789'))).toBe((((0xe3069283 >>> 15) | (0xe3069283 << 17)) + 0xa282ead8) >>> 0);
  });

  test.each([
    [record.subarray(0, -1), 'record 2 is cut short'],
    [record.subarray(0, 5), 'record 2 is cut short'],
    [flipped(2), 'record 2 has a bad checksum'],
    [flipped(14), 'record 2 has a bad checksum'],
    [framed([0x0a, 0]), 'record 2 is not a Scenario'],
  ])('that is damaged names its file and the record: %#', async (bytes, message) => {
    const folder = newFolder({ 'training/a.tfrecord-00000-of-00001': Buffer.concat([record, bytes]) });
    expect(await refusal(['inspect', folder])).toContain(`a.tfrecord-00000-of-00001: ${message}`);
  });
});

describe.skipIf(!realData('argoverse2'))('the real', () => {
  test('Argoverse scenarios are counted and drawn, and the one with no future serves pre-training alone', async () => {
    const [root, picture] = [realData('argoverse2'), join(newFolder(), 'a.png')];
    expect(await json(['inspect', root, '--picture', picture])).toMatchObject({
      format: 'argoverse2',
      isSimulated: false,
      scenarios: 6,
      withoutFuture: 1,
    });
    expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');
    const folder = newFolder();
    cpSync(join(root, 'train'), join(folder, 'train'), { recursive: true });
    cpSync(join(root, 'test'), join(folder, 'val'), { recursive: true });
    const settings = settingsOf('vit', 'standard');
    expect(describeForecasting({ data: (await prepare(folder)).input, settings })).toContain(
      'is scored on 0, leaving out 1 with none',
    );
    const { input: data } = await prepare(root);
    const scenariosOf = (entries) => [
      ...new Set(readExamples(data, entries).map(({ scenario }) => scenario.slice(0, 8))),
    ];
    expect([scenariosOf(labelledEntries(data, settings)), scenariosOf(pretrainingEntries(data)).slice(3)]).toEqual([
      ['0a0a2bb7', '0a1e6f0a', '24520ce8'],
      ['0a0af725'],
    ]);
  });

  test('Waymo record has its known tracks, map features and targets', async () => {
    const [scenario, ...rest] = readWaymo(join(realData('waymo-motion'), 'motion_data_one_scenario.tfrecord'));
    const { id, now, tracks, lines, scored } = scenario;
    expect([rest, id, now, tracks.length, lines.length, scored.map((track) => tracks.indexOf(track))]).toEqual([
      [],
      '637f20cafde22ff8',
      10,
      83,
      301,
      [72, 43, 42],
    ]);
    expect(
      lines.filter(({ signal }) => signal).every(({ type }) => type <= 3) && lines.some(({ signal }) => signal),
    ).toBe(true);
    expect(await json(['inspect', realData('waymo-motion')])).toMatchObject({
      format: 'waymo',
      scenarios: 1,
      tracks: 83,
    });
  });
});
