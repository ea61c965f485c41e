import { join } from 'node:path';
import { group } from 'd3-array';
import { UserError } from '../../../common/errors.ts';
import { poseOf, type Quaternion, type Vector } from '../geometry.ts';
import type { Annotation, Frame, Recording, Sweep } from '../scene.ts';
import { type Row, readTable, type Table, tableFiles } from './tables.ts';

export const LIDAR_CHANNEL = 'LIDAR_TOP';
/** The location that the simulator writes into its log, so that its data is called simulated wherever it is copied. */
export const SIMULATED_LOCATION = 'simulated';
/** Seconds between two annotations beyond which they give no velocity; twice this for a two-sided difference. */
const LONGEST_GAP = 1.5;

/** What is held of the large tables is kept lean, with links resolved: trainval has millions of rows. */
interface Scan extends Pick<Row<'sample_data'>, 'filename' | 'timestamp' | 'is_key_frame' | 'ego_pose_token'> {
  mount: Row<'calibrated_sensor'>;
  sample: Row<'sample'>;
}

/** Joins the tables of one version into scenes whose frames each list up to `sweepCount` sweeps. Reads no point file. */
export async function readNuScenes(root: string, version: string, sweepCount = 1): Promise<Recording> {
  const folder = join(root, version);
  tableFiles(folder);
  const scenes = await readTable(folder, 'scene');
  const samples = await readTable(folder, 'sample');
  const sensors = await readTable(folder, 'sensor');
  const mounts = await readTable(folder, 'calibrated_sensor');
  const scans = await readTable(folder, 'sample_data', (row): Scan | undefined => {
    const mount = mounts.get(row.calibrated_sensor_token);
    if (sensors.get(mount.sensor_token).channel !== LIDAR_CHANNEL) return undefined;
    const { filename, timestamp, is_key_frame, ego_pose_token } = row;
    return { filename, timestamp, is_key_frame, ego_pose_token, mount, sample: samples.get(row.sample_token) };
  });
  const poseTokens = new Set([...scans.rows.values()].map((row) => row.ego_pose_token));
  const poses = await readTable(folder, 'ego_pose', ({ token, translation, rotation }) =>
    poseTokens.has(token) ? packed(...translation, ...rotation) : undefined,
  );
  const annotationsOf = await readAnnotations(folder, samples);
  const logs = await readTable(folder, 'log');

  const sweepOf = ({ mount, ...row }: Scan): Sweep => {
    const ego = poses.get(row.ego_pose_token);
    return {
      layout: 'nuscenes',
      file: row.filename,
      microseconds: row.timestamp,
      ego: poseOf(ego.slice(0, 3) as Vector, ego.slice(3) as Quaternion),
      mount: poseOf(mount.translation, mount.rotation),
    };
  };
  function* framesOf(rows: Scan[]): Generator<Frame> {
    for (const [i, { is_key_frame, sample }] of rows.sort((a, b) => a.timestamp - b.timestamp).entries()) {
      if (!is_key_frame) continue;
      const sweeps = rows.slice(Math.max(0, i + 1 - sweepCount), i + 1).reverse();
      yield { token: sample.token, hasPose: true, sweeps: sweeps.map(sweepOf), annotations: annotationsOf(sample) };
    }
  }

  const scansByScene = group(scans.rows.values(), (row) => scenes.get(row.sample.scene_token));
  const scanned = new Set([...scans.rows.values()].filter((row) => row.is_key_frame).map((row) => row.sample.token));
  const unscanned = [...samples.rows.keys()].find((token) => !scanned.has(token));
  if (unscanned !== undefined) {
    throw new UserError(
      `${scans.file} has no ${LIDAR_CHANNEL} keyframe for the sample "${unscanned}".`,
      `Every sample needs one: add its row, or name the LiDAR's channel ${LIDAR_CHANNEL} in ${sensors.file}.`,
    );
  }
  const joined = Array.from(scenes.rows.values(), (row) => ({
    name: row.name,
    frames: framesOf(scansByScene.get(row) ?? []),
  }));
  return { scenes: joined, isSimulated: [...logs.rows.values()].some((log) => log.location === SIMULATED_LOCATION) };
}

/** By sample, in the table's order, which breaks ties in the metric. */
async function readAnnotations(
  folder: string,
  samples: Table<Row<'sample'>>,
): Promise<(sample: Row<'sample'>) => Annotation[]> {
  const categories = await readTable(folder, 'category');
  const attributes = await readTable(folder, 'attribute');
  const instances = await readTable(folder, 'instance', (row) => categories.get(row.category_token));
  const boxes = await readTable(folder, 'sample_annotation', (row) => ({
    token: row.token,
    prev: row.prev,
    next: row.next,
    sample: samples.get(row.sample_token),
    category: instances.get(row.instance_token).name,
    attributes: row.attribute_tokens.map((link) => attributes.get(link).name),
    numbers: packed(
      ...row.translation,
      ...swapLengthAndWidth(row.size),
      ...row.rotation,
      row.num_lidar_pts,
      row.num_radar_pts,
    ),
  }));

  const bySample = group(boxes.rows.values(), (row) => row.sample);
  return (sample) =>
    (bySample.get(sample) ?? []).map((row) => {
      const { token, category, attributes: names, numbers, prev, next } = row;
      const [first, last] = [prev, next].map((link) => (link ? boxes.get(link) : row));
      // Each time is turned into seconds first, as the devkit does, so that the two round alike.
      const seconds = 1e-6 * last.sample.timestamp - 1e-6 * first.sample.timestamp;
      const hasVelocity = seconds > 0 && seconds <= (prev && next ? 2 : 1) * LONGEST_GAP;
      const velocity = [0, 1, 2].map((axis) => (last.numbers[axis] - first.numbers[axis]) / seconds) as Vector;
      return {
        token,
        category,
        attributes: names,
        centre: numbers.slice(0, 3) as Vector,
        size: numbers.slice(3, 6) as Vector,
        rotation: numbers.slice(6, 10) as Quaternion,
        velocity: hasVelocity ? velocity : null,
        lidarPoints: numbers[10],
        radarPoints: numbers[11],
      };
    });
}

/** An array with no room to spare, whose numbers are not boxed. */
function packed(...numbers: number[]): number[] {
  const array = new Array<number>(numbers.length);
  for (const [i, number] of numbers.entries()) array[i] = number;
  return array;
}

/** nuScenes gives a size as width, length, height. */
export function swapLengthAndWidth([a, b, height]: Vector): Vector {
  return [b, a, height];
}
