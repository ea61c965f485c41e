import type { Benchmark, FoundFrame } from '../detect/benchmark.ts';
import { invert, yawQuaternion } from '../geometry.ts';
import type { Upright } from '../overlap.ts';
import { boxIn } from '../scene.ts';
import { MIN_OVERLAPS } from './classes.ts';
import { type ScoredFrame, scoreOnce } from './metric.ts';
import { readTruths, recordOf } from './submission.ts';

const SCORED = Object.keys(MIN_OVERLAPS);

/** The official table's overall column. */
export const onceBenchmark: Benchmark = {
  classOf: (category) => category,
  hasVelocity: false,
  scoresFramesWithoutBoxes: false,
  metricsOf: () => ['mAP', ...SCORED.map((name) => `AP/${name}`)],
  limitsOf: ({ range }) => (range === null ? [] : [`within ${range} m`]),

  *submission(frames) {
    yield '[';
    for (const [i, each] of frames.entries())
      yield `${i > 0 ? ',' : ''}\n${JSON.stringify(recordOf(each.frame.token, inSensor(each)))}`;
    yield '\n]\n';
  },

  score(frames, { range }, { root, splits }) {
    const truths = readTruths(root, splits.val);
    const isNear = ({ centre: [x, y] }: Upright): boolean => range === null || Math.hypot(x, y) < range;
    const table = scoreOnce(
      frames.map((each) => ({
        truths: truths.get(each.frame.token)?.filter(isNear) ?? [],
        predictions: inSensor(each).filter(isNear),
      })),
    );
    const aps = SCORED.map((name) => [`AP/${name}`, table[`AP_${name}/overall`]]);
    return { mAP: table['AP_mean/overall'], ...Object.fromEntries(aps) };
  },
};

function inSensor({ frame, found }: FoundFrame): ScoredFrame['predictions'] {
  const view = invert(frame.sweeps[0].mount);
  return found.map((box) => ({ ...box, ...boxIn(view, { ...box, rotation: yawQuaternion(box.yaw) }) }));
}
