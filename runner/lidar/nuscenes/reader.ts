import { join } from 'node:path';
import { group } from 'd3-array';
import { UserError } from '../../../common/errors.ts';
import { poseOf, type Vector } from '../geometry.ts';
import type { Annotation, Frame, Scene, Sweep } from '../scene.ts';
import { type Row, readTable, type Table, tableFiles } from './tables.ts';

export const LIDAR_CHANNEL = 'LIDAR_TOP';
/** The location that the simulator writes into its log, so that its data is called simulated wherever it is copied. */
export const SIMULATED_LOCATION = 'simulated';
/** Seconds between two annotations beyond which they give no velocity; twice this for a two-sided difference. */
const LONGEST_GAP = 1.5;

export interface Recording {
  scenes: Scene[];
  isSimulated: boolean;
}

/** Joins the tables of one version into scenes whose frames each list up to `sweepCount` sweeps. Reads no point file. */
export async function readNuScenes(root: string, version: string, sweepCount = 1): Promise<Recording> {
  const folder = join(root, version);
  tableFiles(folder);
  const scenes = await readTable(folder, 'scene');
  const samples = await readTable(folder, 'sample');
  const sensors = await readTable(folder, 'sensor');
  const mounts = await readTable(folder, 'calibrated_sensor');
  const scans = await readTable(
    folder,
    'sample_data',
    (row) => sensors.get(mounts.get(row.calibrated_sensor_token).sensor_token).channel === LIDAR_CHANNEL,
  );
  const poseTokens = new Set([...scans.rows.values()].map((row) => row.ego_pose_token));
  const poses = await readTable(folder, 'ego_pose', (row) => poseTokens.has(row.token));
  const annotations = await readAnnotations(folder, samples);
  const logs = await readTable(folder, 'log');

  const sweepOf = (row: Row<'sample_data'>): Sweep => {
    const [ego, mount] = [poses.get(row.ego_pose_token), mounts.get(row.calibrated_sensor_token)];
    return {
      file: row.filename,
      microseconds: row.timestamp,
      ego: poseOf(ego.translation, ego.rotation),
      mount: poseOf(mount.translation, mount.rotation),
    };
  };
  const framesOf = (rows: Row<'sample_data'>[]): Frame[] =>
    rows
      .sort((a, b) => a.timestamp - b.timestamp)
      .flatMap((row, i) => {
        if (!row.is_key_frame) return [];
        const sweeps = rows.slice(Math.max(0, i + 1 - sweepCount), i + 1).reverse();
        return {
          token: row.sample_token,
          sweeps: sweeps.map(sweepOf),
          annotations: annotations.get(row.sample_token) ?? [],
        };
      });

  const scansByScene = group(scans.rows.values(), (row) => scenes.get(samples.get(row.sample_token).scene_token));
  const joined = [...scenes.rows.values()].map((row) => ({
    name: row.name,
    frames: framesOf(scansByScene.get(row) ?? []),
  }));
  const scanned = new Set(joined.flatMap(({ frames }) => frames.map(({ token }) => token)));
  const unscanned = [...samples.rows.keys()].find((token) => !scanned.has(token));
  if (unscanned !== undefined) {
    throw new UserError(
      `${scans.file} has no ${LIDAR_CHANNEL} keyframe for the sample "${unscanned}".`,
      `Every sample needs one: add its row, or name the LiDAR's channel ${LIDAR_CHANNEL} in ${sensors.file}.`,
    );
  }
  return { scenes: joined, isSimulated: [...logs.rows.values()].some((log) => log.location === SIMULATED_LOCATION) };
}

/** By sample, in the table's order, which breaks ties in the metric. */
async function readAnnotations(folder: string, samples: Table<'sample'>): Promise<Map<string, Annotation[]>> {
  const categories = await readTable(folder, 'category');
  const attributes = await readTable(folder, 'attribute');
  const instances = await readTable(folder, 'instance');
  const boxes = await readTable(folder, 'sample_annotation');

  const velocityOf = (row: Row<'sample_annotation'>): Vector | null => {
    const [first, last] = [row.prev, row.next].map((link) => (link ? boxes.get(link) : row));
    // Each time is turned into seconds first, as the devkit does, so that the two round alike.
    const seconds = 1e-6 * samples.get(last.sample_token).timestamp - 1e-6 * samples.get(first.sample_token).timestamp;
    if (seconds <= 0 || seconds > (row.prev && row.next ? 2 : 1) * LONGEST_GAP) return null;
    return last.translation.map((end, axis) => (end - first.translation[axis]) / seconds) as Vector;
  };
  const annotationOf = (row: Row<'sample_annotation'>): Annotation => ({
    token: row.token,
    category: categories.get(instances.get(row.instance_token).category_token).name,
    attributes: row.attribute_tokens.map((link) => attributes.get(link).name),
    centre: row.translation,
    size: swapLengthAndWidth(row.size),
    rotation: row.rotation,
    velocity: velocityOf(row),
    lidarPoints: row.num_lidar_pts,
    radarPoints: row.num_radar_pts,
  });
  const bySample = group(boxes.rows.values(), (row) => samples.get(row.sample_token).token);
  return new Map([...bySample].map(([sample, rows]) => [sample, rows.map(annotationOf)]));
}

/** nuScenes gives a size as width, length, height. */
export function swapLengthAndWidth([a, b, height]: Vector): Vector {
  return [b, a, height];
}
