import type { Benchmark, FoundFrame } from '../detect/benchmark.ts';
import { yawQuaternion } from '../geometry.ts';
import { boxIn } from '../scene.ts';
import { CLASS_RANGES, classOf, DETECTION_CLASSES, type DetectionClass, likelyAttribute } from './classes.ts';
import { scoreDetections } from './metric.ts';
import { type Detection, planarDistance } from './scored-boxes.ts';
import { submittedBox } from './submission.ts';

const ERRORS = { mATE: 'trans_err', mASE: 'scale_err', mAOE: 'orient_err', mAVE: 'vel_err', mAAE: 'attr_err' } as const;
const META = { use_camera: false, use_lidar: true, use_radar: false, use_map: false, use_external: false };

/** mAP, NDS and the APs are in percent. */
export const nuScenesBenchmark: Benchmark = {
  classOf,
  hasVelocity: true,
  scoresFramesWithoutBoxes: true,
  metricsOf: ({ classes }) => ['mAP', 'NDS', ...Object.keys(ERRORS), ...classes.map((name) => `AP/${name}`)],
  limitsOf: ({ classes, range }) => [
    ...(classes.length < DETECTION_CLASSES.length
      ? [`on ${classes.length} of the ${DETECTION_CLASSES.length} classes (${classes.join(', ')})`]
      : []),
    ...(range && classes.some((name) => range < CLASS_RANGES[name as DetectionClass]) ? [`within ${range} m`] : []),
  ],

  *submission(frames) {
    yield `{"meta": ${JSON.stringify(META)}, "results": {`;
    for (const [i, each] of frames.entries()) {
      const { token } = each.frame;
      const boxes = inWorld(each).map((box) => submittedBox(token, box));
      yield `${i > 0 ? ',' : ''}\n${JSON.stringify(token)}: ${JSON.stringify(boxes)}`;
    }
    yield '\n}}\n';
  },

  score(frames, { classes, range }) {
    const { mean_ap, nd_score, tp_errors, mean_dist_aps } = scoreDetections(
      frames.map((each) => ({ frame: each.frame, detections: inWorld(each) })),
      { classes: classes as DetectionClass[], range: range ?? Number.POSITIVE_INFINITY },
    );
    const errors = Object.entries(ERRORS).map(([name, key]): [string, number] => [name, tp_errors[key]]);
    return {
      mAP: 100 * mean_ap,
      NDS: 100 * nd_score,
      // Cones and barriers alone leave some errors undefined.
      ...Object.fromEntries(errors.filter(([, error]) => !Number.isNaN(error))),
      ...Object.fromEntries(Object.entries(mean_dist_aps).map(([name, ap]) => [`AP/${name}`, 100 * ap])),
    };
  },
};

function inWorld({ frame, found }: FoundFrame): Detection[] {
  return found.map((local) => {
    const box = boxIn(frame.sweeps[0].ego, { ...local, rotation: yawQuaternion(local.yaw) });
    const [name, [vx, vy]] = [local.name as DetectionClass, box.velocity ?? [0, 0]];
    return { ...box, name, score: local.score, attribute: likelyAttribute(name, planarDistance(vx, vy)) };
  });
}
