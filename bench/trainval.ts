/** Opening tables as large as those of nuScenes trainval. They are generated: the real ones may not be passed on. */
import { closeSync, linkSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { keyedRandom } from '../runner/random.ts';
import { timed } from './command.ts';
import { type Benchmarks, OURS } from './row.ts';

/** 2.6 million rows of sample_data and of ego_pose, and 1.2 million annotations. */
const [SCENES, SAMPLES, SWEEPS, OTHER_READINGS, OBJECTS] = [850, 40, 10, 67, 36];
const LARGE = ['scene', 'sample', 'sample_data', 'ego_pose', 'instance', 'sample_annotation'] as const;

export const trainvalBenchmarks: Benchmarks = {
  async 'open-trainval'({ folder }) {
    const root = join(folder, 'trainval');
    writeTrainval(root);
    const home = ['--home', join(folder, 'trainval-home')];
    const rows = [];
    for (const args of [
      ['inspect', root],
      ['run', '--profile', 'paper', '--data', root, '--dry-run'],
    ])
      for (const rounds of [1, 5]) rows.push(await timed(folder, rounds, () => [...args, ...home]));
    const [first, again, firstPlan, plan] = rows;
    return {
      ...again,
      details: {
        ...again.details,
        first: first.details[OURS],
        firstPlan: firstPlan.details[OURS],
        plan: plan.details[OURS],
      },
    };
  },
};

export function writeTrainval(root: string, scenes = SCENES): void {
  const tables = join(root, 'v1.0-trainval');
  for (const folder of [tables, join(root, 'samples/LIDAR_TOP'), join(root, 'sweeps/LIDAR_TOP')])
    mkdirSync(folder, { recursive: true });
  const random = keyedRandom('trainval');
  const token = (kind: number, ...key: number[]): string =>
    [kind, ...key]
      .map((part) => part.toString(16).padStart(4, '0'))
      .join('')
      .padEnd(32, 'c');
  const pose = (x: number) => ({
    translation: [x + random.next(), 900 + 40 * random.next(), random.next()],
    rotation: [1, random.next() / 99, random.next() / 99, random.next()],
  });
  const small = {
    sensor: ['LIDAR_TOP', 'CAM_FRONT'].map((channel, i) => ({ token: token(1, i), channel })),
    calibrated_sensor: [0, 1].map((i) => ({
      token: token(2, i),
      sensor_token: token(1, i),
      translation: [0.9, 0, 1.8],
      rotation: [1, 0, 0, 0],
    })),
    category: [{ token: token(3), name: 'vehicle.car' }],
    attribute: [{ token: token(4), name: 'vehicle.moving' }],
    log: [{ token: token(5), location: 'simulated' }],
  };
  for (const [name, rows] of Object.entries(small)) writeFileSync(join(tables, `${name}.json`), JSON.stringify(rows));

  const files = LARGE.map((name) => openSync(join(tables, `${name}.json`), 'w'));
  for (const scene of range(scenes)) {
    // Every scan of a scene is a link to one file of one point.
    const scan = join(root, `scan-${scene}`);
    writeFileSync(scan, new Float32Array(5));
    const rows: Record<(typeof LARGE)[number], object[]> = {
      scene: [{ token: token(6, scene), name: `scene-${String(scene + 1).padStart(4, '0')}` }],
      instance: range(OBJECTS).map((object) => ({ token: token(7, scene, object), category_token: token(3) })),
      ...{ sample: [], sample_data: [], ego_pose: [], sample_annotation: [] },
    };
    for (const sample of range(SAMPLES)) {
      const [sample_token, now] = [token(8, scene, sample), 1.53e15 + scene * 1e8 + sample * 5e5];
      rows.sample.push({ token: sample_token, timestamp: now, scene_token: token(6, scene) });
      for (const reading of range(SWEEPS + OTHER_READINGS)) {
        const [own, isLidar, timestamp] = [token(9, scene, sample, reading), reading < SWEEPS, now - reading * 5e4];
        const channel = isLidar ? 'LIDAR_TOP' : 'CAM_FRONT';
        const filename = `${reading === 0 ? 'samples' : 'sweeps'}/${channel}/n015-2018-07-24-11-22-45+0800__${channel}__${timestamp}.pcd.bin`;
        if (isLidar) linkSync(scan, join(root, filename));
        rows.ego_pose.push({ token: own, timestamp, ...pose(400) });
        rows.sample_data.push({
          ...{
            token: own,
            sample_token,
            ego_pose_token: own,
            calibrated_sensor_token: token(2, Number(!isLidar)),
            timestamp,
          },
          ...{ fileformat: 'pcd', is_key_frame: reading === 0, height: 0, width: 0, filename, prev: own, next: own },
        });
      }
      for (const object of range(OBJECTS)) {
        const at = (step: number): string =>
          sample + step >= 0 && sample + step < SAMPLES ? token(10, scene, sample + step, object) : '';
        rows.sample_annotation.push({
          ...{
            token: at(0),
            sample_token,
            instance_token: token(7, scene, object),
            visibility_token: '4',
            attribute_tokens: [token(4)],
          },
          ...{
            ...pose(380 + object),
            size: [1.9, 4.6, 1.7],
            prev: at(-1),
            next: at(1),
            num_lidar_pts: 12,
            num_radar_pts: 0,
          },
        });
      }
    }
    // Indented, as the real tables are.
    for (const [i, name] of LARGE.entries())
      writeFileSync(
        files[i],
        `${scene === 0 ? '[' : ','}${JSON.stringify(rows[name], null, 1).slice(1, -1)}${scene === scenes - 1 ? ']' : ''}`,
      );
  }
  for (const file of files) closeSync(file);
}
