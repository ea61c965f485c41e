import { join } from 'node:path';
import { range } from 'd3-array';
import { digestOf } from '../../../common/files.ts';
import { keyedRandom } from '../../random.ts';
import { writeWithFolders } from '../../training/simulated-folder.ts';
import { compose, invert, poseOf, type Vector, yawQuaternion } from '../geometry.ts';
import { ATTRIBUTES, classOf, likelyAttribute } from '../nuscenes/classes.ts';
import { LIDAR_CHANNEL, SIMULATED_LOCATION, swapLengthAndWidth } from '../nuscenes/reader.ts';
import { SPLITS_FILE } from '../nuscenes/splits.ts';
import { countPointsInBox } from '../points.ts';
import type { SimulatorSettings } from '../settings.ts';
import { nuScenesSensor, type Sensor, scan } from './sensor.ts';
import { boxOf, layOutStreet, solidsAt } from './street.ts';

const VERSION = 'v1.0-simulated';
const KEYFRAME_SECONDS = 0.5;
const SWEEP_SECONDS = 0.05;
const EPOCH_MICROSECONDS = 1.6e15;

type Row = { token: string } & Record<string, unknown>;
type Tables = Record<'scene' | 'sample' | 'sample_data' | 'ego_pose' | 'instance' | 'sample_annotation', Row[]>;

interface Drive {
  name: string;
  seed: number;
  frames: number;
  sweeps: number;
  sensor: Sensor;
}

/** Writes seeded scenes in the nuScenes layout, each keyframe with the `sweeps` - 1 sweeps that precede it. */
export function writeSimulatedNuScenes(root: string, settings: SimulatorSettings, sweeps: number): void {
  const sensor = nuScenesSensor(settings.columns);
  const tables: Tables = { scene: [], sample: [], sample_data: [], ego_pose: [], instance: [], sample_annotation: [] };
  const splits = { train: [] as string[], val: [] as string[] };
  const categories = new Set<string>();
  for (const split of ['train', 'val'] as const) {
    for (const index of range(settings[split].scenes)) {
      const name = `${split}-${String(index).padStart(4, '0')}`;
      splits[split].push(name);
      recordDrive(
        root,
        { name, seed: settings.seed, frames: settings[split].frames, sweeps, sensor },
        tables,
        categories,
      );
    }
  }

  const named = (name: string): Row => ({ token: tokenOf(name), name, description: '' });
  const mount = { translation: sensor.position, rotation: yawQuaternion(sensor.yaw), camera_intrinsic: [] };
  const all = {
    ...tables,
    attribute: ATTRIBUTES.map(named),
    category: [...categories].map(named),
    sensor: [{ token: tokenOf('sensor'), channel: LIDAR_CHANNEL, modality: 'lidar' }],
    calibrated_sensor: [{ token: tokenOf('mount'), sensor_token: tokenOf('sensor'), ...mount }],
    log: [
      {
        token: tokenOf('log'),
        logfile: `seed-${settings.seed}`,
        vehicle: 'ladder',
        date_captured: '',
        location: SIMULATED_LOCATION,
      },
    ],
    map: [{ token: tokenOf('map'), category: 'semantic_prior', filename: '', log_tokens: [tokenOf('log')] }],
    visibility: [],
  };
  for (const [name, rows] of Object.entries(all))
    writeWithFolders(join(root, VERSION, `${name}.json`), JSON.stringify(rows));
  writeWithFolders(join(root, VERSION, SPLITS_FILE), JSON.stringify(splits));
}

function recordDrive(root: string, drive: Drive, tables: Tables, categories: Set<string>): void {
  const { name, seed, frames, sensor } = drive;
  const street = layOutStreet(keyedRandom(seed, name, 'street'), frames * KEYFRAME_SECONDS);
  const labelled = street.actors.flatMap((actor) =>
    actor.category ? { ...actor, category: actor.category, boxes: [] as Row[] } : [],
  );
  const mount = poseOf(sensor.position, yawQuaternion(sensor.yaw));
  const samples: Row[] = [];
  const scans: Row[] = [];
  // Later sweeps of a long aggregate are the previous keyframe's own.
  const sweeps = Math.min(drive.sweeps, KEYFRAME_SECONDS / SWEEP_SECONDS);

  for (const frame of range(frames)) {
    const sampleToken = tokenOf(name, frame);
    for (const age of range(sweeps).reverse()) {
      const seconds = frame * KEYFRAME_SECONDS - age * SWEEP_SECONDS;
      const timestamp = EPOCH_MICROSECONDS + Math.round(seconds * 1e6);
      const { x, y, yaw } = street.ego(seconds);
      const ego = { translation: [x, y, 0] as Vector, rotation: yawQuaternion(yaw) };
      const pose = compose(poseOf(ego.translation, ego.rotation), mount);
      const points = scan(sensor, pose, solidsAt(street, seconds), keyedRandom(seed, name, 'scan', timestamp));
      const filename = `${age === 0 ? 'samples' : 'sweeps'}/${LIDAR_CHANNEL}/${name}__${LIDAR_CHANNEL}__${timestamp}.pcd.bin`;
      const token = tokenOf(filename);
      writeWithFolders(join(root, filename), points);
      tables.ego_pose.push({ token, timestamp, ...ego });
      const links = { sample_token: sampleToken, ego_pose_token: token, calibrated_sensor_token: tokenOf('mount') };
      scans.push({
        token,
        ...links,
        timestamp,
        fileformat: 'pcd',
        is_key_frame: age === 0,
        height: 0,
        width: 0,
        filename,
      });
      if (age > 0) continue;

      samples.push({ token: sampleToken, timestamp, scene_token: tokenOf(name) });
      for (const [index, actor] of labelled.entries()) {
        const { centre, size, rotation } = boxOf(actor, seconds);
        actor.boxes.push({
          token: tokenOf(name, frame, index),
          sample_token: sampleToken,
          instance_token: tokenOf(name, 'instance', index),
          visibility_token: '',
          attribute_tokens: [tokenOf(likelyAttribute(classOf(actor.category) ?? 'car', actor.speed))],
          translation: centre,
          rotation,
          size: swapLengthAndWidth(size),
          num_lidar_pts: countPointsInBox(points, compose(invert(pose), poseOf(centre, rotation)), size),
          num_radar_pts: 0,
        });
      }
    }
  }

  tables.sample.push(...chained(samples));
  tables.sample_data.push(...chained(scans));
  tables.scene.push({
    token: tokenOf(name),
    name,
    description: 'Simulated',
    log_token: tokenOf('log'),
    nbr_samples: frames,
    first_sample_token: samples[0].token,
    last_sample_token: samples[frames - 1].token,
  });
  for (const [index, { category, boxes }] of labelled.entries()) {
    categories.add(category);
    tables.sample_annotation.push(...chained(boxes));
    tables.instance.push({
      token: tokenOf(name, 'instance', index),
      category_token: tokenOf(category),
      nbr_annotations: frames,
      first_annotation_token: boxes[0].token,
      last_annotation_token: boxes[frames - 1].token,
    });
  }
}

function chained(rows: Row[]): Row[] {
  return rows.map((row, i) => ({ ...row, prev: rows[i - 1]?.token ?? '', next: rows[i + 1]?.token ?? '' }));
}

function tokenOf(...key: (string | number)[]): string {
  return digestOf(key);
}
