/** Where the future rays of a batch end, and whether they lie in the same world as the present. No network is involved. */
import { mean, range } from 'd3-array';
import { evenlySpaced } from '../../training/order.ts';
import { type Cloud, inputClouds } from '../cloud.ts';
import { compose, insideBox, invert, mapPoint, poseOf, scaleOf, type Vector, yawQuaternion } from '../geometry.ts';
import { POINT_WIDTH } from '../points.ts';
import { pretrainBatch } from '../pretrain/batch.ts';
import type { Clip } from '../pretrain/clips.ts';
import { pointAlong } from '../pretrain/rays.ts';
import { boxIn } from '../scene.ts';
import type { PretrainSettings } from '../settings.ts';
import { PROBE_SEED } from './job.ts';
import { MOVING_SPEED, SEEN_WITHIN } from './metrics.ts';

const MOST_RAYS = 256;
/** Labels fit closely, and range noise would put some of an object's points outside. */
const BOX_MARGIN = 0.2;

interface RayEnd {
  isMoving: boolean;
  /** Metres to the nearest point of the unmasked input, and the same had the vehicle been taken to stand still. */
  gap: number;
  gapWithoutEgo: number;
}

/** `build` makes the batches that training gets: the audit reads those, not a copy of their logic. */
export function auditRays(
  root: string,
  batches: readonly Clip[][],
  arm: PretrainSettings,
  build = pretrainBatch,
): Record<string, number | undefined> {
  const settings: PretrainSettings = { ...arm, target: 'ranges', presentLoss: 'none' };
  const endsOf = (isTraining: boolean): RayEnd[] =>
    batches.flatMap((clips, batch) => {
      const { rendered, views } = build(root, clips, { seed: PROBE_SEED, batch, horizon: 1, isTraining }, settings);
      const [{ rays }] = rendered;
      return clips.flatMap(({ frames: [present, future] }, sample) => {
        const view = views[sample];
        const seen = inputClouds(root, present, view, settings);
        if (seen.every(({ points }) => points.length === 0)) return [];
        const moving = future.annotations
          .filter(({ velocity }) => velocity && Math.hypot(...velocity) > MOVING_SPEED)
          .map((annotation) => boxIn(view, annotation))
          .map(({ centre, yaw, size }) =>
            insideBox(poseOf(centre, yawQuaternion(yaw)), size.map((side) => side + 2 * BOX_MARGIN) as Vector),
          );
        const undone = compose(view, present.sweeps[0].ego, invert(future.sweeps[0].ego), invert(view));
        const own = range(sample * settings.rays.count, (sample + 1) * settings.rays.count).filter(
          (ray) => rays.shares[ray] > 0,
        );
        return evenlySpaced(own, MOST_RAYS).map((ray) => {
          const end = pointAlong(rays, ray, rays.ranges[ray]);
          const [gap, gapWithoutEgo] = [end, mapPoint(undone, end)].map(
            (point) => distanceTo(seen, point) / scaleOf(view),
          );
          return { isMoving: moving.some((isInside) => isInside(...end)), gap, gapWithoutEgo };
        });
      });
    });

  const [plain, augmented] = [endsOf(false), endsOf(true)];
  const percent = (test: (end: RayEnd) => boolean): number | undefined => mean(plain, (end) => 100 * Number(test(end)));
  const ofStatic = (ends: RayEnd[], key: 'gap' | 'gapWithoutEgo'): number | undefined =>
    mean(ends, (end) => (end.isMoving ? undefined : end[key]));
  const knowsVelocities = batches.flat().some(({ frames }) => frames[1].annotations.some(({ velocity }) => velocity));
  return {
    seen: percent(({ isMoving, gap }) => !isMoving && gap <= SEEN_WITHIN),
    revealed: percent(({ isMoving, gap }) => !isMoving && gap > SEEN_WITHIN),
    moving: knowsVelocities ? percent(({ isMoving }) => isMoving) : undefined,
    alignment: ofStatic(plain, 'gap'),
    'alignment/no ego motion': ofStatic(plain, 'gapWithoutEgo'),
    'alignment/augmented': ofStatic(augmented, 'gap'),
  };
}

function distanceTo(clouds: readonly Cloud[], [x, y, z]: Vector): number {
  let least = Number.POSITIVE_INFINITY;
  for (const { points } of clouds) {
    for (let i = 0; i < points.length; i += POINT_WIDTH)
      least = Math.min(least, (points[i] - x) ** 2 + (points[i + 1] - y) ** 2 + (points[i + 2] - z) ** 2);
  }
  return Math.sqrt(least);
}
