import { join } from 'node:path';
import { range } from 'd3-array';
import { keyedRandom } from '../../random.ts';
import { writeWithFolders } from '../../training/simulated-folder.ts';
import { compose, invert, originOf, poseOf, type Transform, yawOf, yawQuaternion } from '../geometry.ts';
import type { OnceClass } from '../once/classes.ts';
import { listFile, scanFile, sequenceFile } from '../once/files.ts';
import { countPointsInBox, MAX_INTENSITY, POINT_WIDTH } from '../points.ts';
import type { OnceSimulatorSettings } from '../settings.ts';
import { onceSensor, type Sensor, scan } from './sensor.ts';
import { boxOf, layOutStreet, solidsAt } from './street.ts';

const FRAME_MILLISECONDS = 500;
const EPOCH_MILLISECONDS = 1.6e12;
/** Each split's sequences are numbered from here. */
const SPLITS = { train: 100_000, val: 200_000, raw_small: 300_000 };
const NAMES: Record<string, OnceClass> = {
  'vehicle.car': 'Car',
  'vehicle.truck': 'Truck',
  'human.pedestrian.adult': 'Pedestrian',
  'vehicle.bicycle': 'Cyclist',
};

/** Writes seeded sequences in the ONCE layout. Those of raw_small have no labels. */
export function writeSimulatedOnce(root: string, settings: OnceSimulatorSettings): void {
  const sensor = onceSensor(settings.columns);
  for (const [split, first] of Object.entries(SPLITS)) {
    const { scenes, frames } = settings[split as keyof typeof SPLITS];
    const ids = range(first, first + scenes).map(String);
    for (const id of ids)
      recordSequence(root, { id, seed: settings.seed, frames, sensor, isLabelled: split !== 'raw_small' });
    writeWithFolders(join(root, listFile(split)), `${ids.join('\n')}\n`);
  }
}

interface Sequence {
  id: string;
  seed: number;
  frames: number;
  sensor: Sensor;
  isLabelled: boolean;
}

function recordSequence(root: string, { id, seed, frames: count, sensor, isLabelled }: Sequence): void {
  const street = layOutStreet(keyedRandom(seed, id, 'street'), (count * FRAME_MILLISECONDS) / 1000);
  const poseAt = (seconds: number): Transform => {
    const { x, y, yaw } = street.ego(seconds);
    return compose(poseOf([x, y, 0], yawQuaternion(yaw)), poseOf(sensor.position, yawQuaternion(sensor.yaw)));
  };

  const frames = range(count).map((frame) => {
    const frameId = String(EPOCH_MILLISECONDS + frame * FRAME_MILLISECONDS);
    const seconds = (frame * FRAME_MILLISECONDS) / 1000;
    const pose = poseAt(seconds);
    const points = scan(sensor, pose, solidsAt(street, seconds), keyedRandom(seed, id, 'scan', frameId));
    const stored = points
      .map((value, i) => (i % POINT_WIDTH === 3 ? value / MAX_INTENSITY : value))
      .filter((_, i) => i % POINT_WIDTH < 4);
    writeWithFolders(join(root, scanFile(id, frameId)), stored);

    // ONCE labels what can be seen, and its metric has no filter for what cannot.
    const objects = street.actors.flatMap((actor) => {
      if (!isLabelled || !actor.category) return [];
      const { centre, rotation, size } = boxOf(actor, seconds);
      const local = compose(invert(pose), poseOf(centre, rotation));
      if (countPointsInBox(points, local, size) === 0) return [];
      return { name: NAMES[actor.category], box: [...originOf(local), ...size, yawOf(local)] };
    });
    const annos = { names: objects.map(({ name }) => name), boxes_3d: objects.map(({ box }) => box) };
    const fromFirst = compose(invert(poseAt(0)), pose);
    const [w, ...axis] = yawQuaternion(yawOf(fromFirst));
    return {
      sequence_id: id,
      frame_id: frameId,
      pose: [...axis, w, ...originOf(fromFirst)],
      ...(isLabelled && { annos }),
    };
  });
  const meta = { weather: 'sunny', period: 'noon', point_feature_num: 4, simulated: true };
  writeWithFolders(join(root, sequenceFile(id)), JSON.stringify({ meta_info: meta, calib: {}, frames }));
}
