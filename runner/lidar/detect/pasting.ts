/** Object pasting. The bank is cut from the labelled subset alone: any other frame would leak its labels. */
import { group, range } from 'd3-array';
import type { Random } from '../../random.ts';
import { evenlySpaced } from '../../training/order.ts';
import { type Cloud, inputClouds, movedCloud, pointsWhere } from '../cloud.ts';
import { insideBox, poseOf, type Transform, yawQuaternion } from '../geometry.ts';
import { sharedArea } from '../overlap.ts';
import { POINT_WIDTH } from '../points.ts';
import { type Box, boxIn, type Frame, worldToEgo } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { isOnGrid, type Label, labelsOf } from './labels.ts';

export interface Sample {
  clouds: Cloud[];
  labels: Label[];
}

/** By class: objects with their points, each where it stood relative to its own vehicle. */
export type ObjectBank = Map<number, { label: Label; clouds: Cloud[] }[]>;

const MIN_POINTS = 5;
/** Enough never to repeat within an epoch's few batches, and a bound on memory when all of a data set is labelled. */
const MOST_PER_CLASS = 2000;

export function objectBank(root: string, frames: readonly Frame[], settings: DetectorSettings): ObjectBank {
  const quotas = settings.pasting?.quotas ?? {};
  const all = (settings.pasting ? frames : []).flatMap((frame) =>
    labelsOf(frame, worldToEgo(frame), settings)
      .filter(({ classIndex }) => Object.hasOwn(quotas, settings.classes[classIndex]))
      .map((label) => ({ frame, label })),
  );
  const chosen = [...group(all, ({ label }) => label.classIndex).values()].flatMap((own) =>
    evenlySpaced(own, MOST_PER_CLASS),
  );
  const objects = [...group(chosen, ({ frame }) => frame)].flatMap(([frame, own]) => {
    const whole = inputClouds(root, frame, worldToEgo(frame), settings);
    return own.flatMap(({ label }) => {
      const isInside = inside(label);
      const clouds = whole.map((cloud) => pointsWhere(cloud, isInside));
      const count = clouds.reduce((total, { points }) => total + points.length / POINT_WIDTH, 0);
      return count >= MIN_POINTS ? { label, clouds } : [];
    });
  });
  return group(objects, ({ label }) => label.classIndex);
}

/** Tops each class up to its quota with objects that touch no other. `change` takes the vehicle's frame to the sample's. */
export function pasted(
  sample: Sample,
  bank: ObjectBank,
  change: Transform,
  settings: DetectorSettings,
  random: Random,
): Sample {
  const labels = [...sample.labels];
  const added: Cloud[] = [];
  for (const [classIndex, objects] of bank) {
    const present = sample.labels.filter((label) => label.classIndex === classIndex).length;
    for (const _ of range((settings.pasting?.quotas[settings.classes[classIndex]] ?? 0) - present)) {
      const { label, clouds } = objects[random.below(objects.length)];
      const box = boxIn(change, { ...label, rotation: yawQuaternion(label.yaw) });
      if (!isOnGrid(box, settings) || labels.some((other) => sharedArea(box, other) > 0)) continue;
      labels.push({ ...box, classIndex });
      added.push(...clouds.map((cloud) => movedCloud(cloud, change, settings)));
    }
  }
  const boxes = labels.slice(sample.labels.length).map(inside);
  const isFree = (x: number, y: number, z: number): boolean => !boxes.some((isInside) => isInside(x, y, z));
  return { labels, clouds: [...sample.clouds.map((cloud) => pointsWhere(cloud, isFree)), ...added] };
}

function inside({ centre, yaw, size }: Box): ReturnType<typeof insideBox> {
  return insideBox(poseOf(centre, yawQuaternion(yaw)), size);
}
