import type { Random } from '../random.ts';
import { compose, poseOf, scaling, type Transform, yawQuaternion } from './geometry.ts';
import { type Frame, worldToEgo } from './scene.ts';
import type { AugmentationSettings } from './settings.ts';

/**
 * A map from the world into a randomly mirrored, turned, scaled and shifted frame of the vehicle. Points, boxes, ray
 * origins and ego motion are all taken from the world through this one map, so they cannot disagree.
 */
export function augmentedView(
  frame: Frame,
  { flip, rotation, scale, shift }: AugmentationSettings,
  random: Random,
): Transform {
  const factor = random.between(1 - scale, 1 + scale);
  const mirrored = (): number => (random.chance(0.5) && flip ? -factor : factor);
  const stretch = scaling([mirrored(), mirrored(), factor]);
  const motion = poseOf(
    [shift * random.normal(), shift * random.normal(), 0],
    yawQuaternion(random.between(-rotation, rotation)),
  );
  return compose(motion, stretch, worldToEgo(frame));
}
