import { compose, IDENTITY, invert, originOf, poseOf, rotationOf, type Transform, yawQuaternion } from '../geometry.ts';
import type { Annotation, Frame, Recording, Scene } from '../scene.ts';
import { scanFile } from './files.ts';
import { readSequence, type Sequence } from './sequence.ts';

/** The sensor has x to the left and y backward. No source gives its height; in real scans the road lies 1.7 m below. */
export const ONCE_MOUNT = { position: [0, 0, 1.7] as [number, number, number], yaw: Math.PI / 2 };
const MOUNT = poseOf(ONCE_MOUNT.position, yawQuaternion(ONCE_MOUNT.yaw));

/** Each sequence is a scene, whose world is the sensor's frame at its start. Reads no point file. */
export function readOnce(root: string, ids: readonly string[]): Recording {
  const scenes: Scene[] = [];
  let isSimulated = false;
  for (const id of ids) {
    const { meta_info, frames } = readSequence(root, id);
    isSimulated ||= meta_info?.simulated === true;
    const inOrder = frames.toSorted((a, b) => Number(a.frame_id) - Number(b.frame_id));
    scenes.push({ name: id, frames: inOrder.map((frame) => frameOf(id, frame)) });
  }
  return { scenes, isSimulated };
}

export function tokenOf(sequenceId: string, frameId: string): string {
  return `${sequenceId}/${frameId}`;
}

function frameOf(id: string, { frame_id, pose, annos }: Sequence['frames'][number]): Frame {
  const token = tokenOf(id, frame_id);
  // A frame with no pose still serves on its own, as a world of its own.
  const known = sensorPose(pose);
  const toWorld = known ?? IDENTITY;
  const annotations = (annos?.boxes_3d ?? []).map(([x, y, z, length, width, height, yaw], i): Annotation => {
    const box = compose(toWorld, poseOf([x, y, z], yawQuaternion(yaw)));
    return {
      ...{ token: `${token}/${i}`, category: annos?.names[i] ?? '', attributes: [] },
      ...{ centre: originOf(box), size: [length, width, height], rotation: rotationOf(box) },
      ...{ velocity: null, lidarPoints: null, radarPoints: 0 },
    };
  });
  const sweep = { file: scanFile(id, frame_id), microseconds: 1000 * Number(frame_id), mount: MOUNT };
  const ego = compose(toWorld, invert(MOUNT));
  return { token, hasPose: known !== undefined, sweeps: [{ layout: 'once', ...sweep, ego }], annotations };
}

function sensorPose(pose: Sequence['frames'][number]['pose']): Transform | undefined {
  if (!pose?.length || pose.includes(null)) return undefined;
  const [x, y, z, w, tx, ty, tz] = pose as number[];
  return Math.hypot(x, y, z, w) > 0 ? poseOf([tx, ty, tz], [w, x, y, z]) : undefined;
}
