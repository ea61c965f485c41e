import { yawQuaternion } from '../geometry.ts';
import { volumeGrid } from '../grid.ts';
import { likelyAttribute } from '../nuscenes/classes.ts';
import { MAX_BOXES_PER_FRAME } from '../nuscenes/metric.ts';
import { type Detection, planarDistance } from '../nuscenes/scored-boxes.ts';
import { boxIn, type Frame } from '../scene.ts';
import type { CenterPointSettings } from '../settings.ts';
import { BOX_WIDTH, decodeBox } from './box-code.ts';

const MIN_SCORE = 0.05;
/** Two people are not closer than this, in metres, however thin their boxes. */
const MIN_SEPARATION = 0.8;

/** One frame's detections in world coordinates, best first. */
export function decodeDetections(
  frame: Frame,
  scores: Float32Array,
  boxes: Float32Array,
  settings: CenterPointSettings,
): Detection[] {
  const { classes } = settings;
  const grid = volumeGrid(settings);
  const best = [...scores.keys()].filter((at) => scores[at] > MIN_SCORE).sort((a, b) => scores[b] - scores[a]);

  const kept: Detection[] = [];
  for (const at of best.slice(0, MAX_BOXES_PER_FRAME)) {
    const [cell, name] = [Math.floor(at / classes.length), classes[at % classes.length]];
    const code = boxes.subarray(cell * BOX_WIDTH, (cell + 1) * BOX_WIDTH);
    const local = decodeBox(Math.floor(cell / grid.extent[1]), cell % grid.extent[1], code, grid);
    const box = boxIn(frame.sweeps[0].ego, { ...local, rotation: yawQuaternion(local.yaw) });
    // Circle suppression: two objects of a class cannot be closer than one is wide.
    const isDuplicate = (other: Detection): boolean =>
      other.name === name &&
      planarDistance(other.centre[0] - box.centre[0], other.centre[1] - box.centre[1]) <
        Math.max(MIN_SEPARATION, other.size[1]);
    if (kept.some(isDuplicate)) continue;
    const [vx, vy] = box.velocity ?? [0, 0];
    kept.push({ ...box, name, score: scores[at], attribute: likelyAttribute(name, planarDistance(vx, vy)) });
  }
  return kept;
}
