/** The nuScenes detection metric (configuration detection_cvpr_2019), down to how its interpolation treats ties. */
import { bisectRight, mean, range, sum } from 'd3-array';
import { wrapAngle } from '../geometry.ts';
import type { Frame } from '../scene.ts';
import type { DetectionClass } from './classes.ts';
import {
  type ClassifiedBox,
  type Coverage,
  type Detection,
  isScoredIn,
  planarDistance,
  rangeOf,
  truthOf,
} from './scored-boxes.ts';

export const MAX_BOXES_PER_FRAME = 500;
const MATCH_DISTANCES = [0.5, 1, 2, 4];
const ERROR_DISTANCE = 2;
const MIN_PRECISION = 0.1;
const MIN_RECALL = 0.1;
const AP_WEIGHT = 5;
// k * 0.01 is not always k / 100, and the reference uses the former.
const RECALLS = range(101).map((k) => k * 0.01);
const FIRST_COUNTED = Math.round(100 * MIN_RECALL) + 1;

/** The true-positive errors. NaN means that a pair says nothing about one. */
const ERRORS = {
  trans_err: centreDistance,
  scale_err: (truth, found) => {
    const volume = (size: number[]): number => size[0] * size[1] * size[2];
    const shared = volume(truth.size.map((side, axis) => Math.min(side, found.size[axis])));
    return 1 - shared / (volume(truth.size) + volume(found.size) - shared);
  },
  orient_err: (truth, found) =>
    Math.abs(wrapAngle(truth.yaw - found.yaw, (truth.name === 'barrier' ? 1 : 2) * Math.PI)),
  vel_err: ({ velocity: a }, { velocity: b }) => (a && b ? planarDistance(a[0] - b[0], a[1] - b[1]) : Number.NaN),
  attr_err: (truth, found) => (truth.attribute === '' ? Number.NaN : Number(truth.attribute !== found.attribute)),
} satisfies Record<string, (truth: ClassifiedBox, found: ClassifiedBox) => number>;

type ErrorName = keyof typeof ERRORS;
const ERROR_NAMES = Object.keys(ERRORS) as ErrorName[];
const UNDEFINED_ERRORS: Partial<Record<DetectionClass, ErrorName[]>> = {
  traffic_cone: ['orient_err', 'vel_err', 'attr_err'],
  barrier: ['vel_err', 'attr_err'],
};

/** The keys of the devkit's metrics_summary.json. */
export interface MetricsSummary {
  label_aps: Record<string, Record<string, number>>;
  mean_dist_aps: Record<string, number>;
  mean_ap: number;
  label_tp_errors: Record<string, Record<ErrorName, number>>;
  tp_errors: Record<ErrorName, number>;
  tp_scores: Record<ErrorName, number>;
  nd_score: number;
  cfg: Record<string, unknown>;
}

export interface DetectedFrame {
  frame: Frame;
  detections: readonly Detection[];
}

/** A detection, with the true boxes of its class and frame. */
interface Candidate {
  found: Detection;
  truths: readonly ClassifiedBox[];
}

/** The order of `frames` and of their detections breaks ties between scores. */
export function scoreDetections(frames: readonly DetectedFrame[], coverage: Coverage): MetricsSummary {
  const { classes } = coverage;
  const scored = frames.map(({ frame, detections }) => ({
    truths: truthOf(frame, coverage),
    detections: detections.filter(isScoredIn(frame, coverage)),
  }));

  const byClass = recordOf(classes, (name) => {
    let truthCount = 0;
    const candidates = scored.flatMap((frame) => {
      const truths = frame.truths.filter((box) => box.name === name);
      truthCount += truths.length;
      return frame.detections.filter((box) => box.name === name).map((found) => ({ found, truths }));
    });
    // The sort is stable, so after reversing the later of two equal scores goes first.
    candidates.reverse().sort((a, b) => b.found.score - a.found.score);
    const curves = MATCH_DISTANCES.map((distance) => curveOf(candidates, truthCount, distance));
    const errorCurve = curves[MATCH_DISTANCES.indexOf(ERROR_DISTANCE)];
    return {
      aps: Object.fromEntries(curves.map((curve, i) => [MATCH_DISTANCES[i].toFixed(1), averagePrecision(curve)])),
      errors: recordOf(ERROR_NAMES, (error) =>
        UNDEFINED_ERRORS[name]?.includes(error) ? Number.NaN : meanError(errorCurve, error),
      ),
    };
  });

  const classAps = recordOf(classes, (name) => meanOf(Object.values(byClass[name].aps)));
  const meanAp = meanOf(Object.values(classAps));
  const errors = recordOf(ERROR_NAMES, (error) => meanOf(classes.map((name) => byClass[name].errors[error])));
  const scores = recordOf(ERROR_NAMES, (error) => (errors[error] < 1 ? 1 - errors[error] : 0));
  return {
    label_aps: recordOf(classes, (name) => byClass[name].aps),
    mean_dist_aps: classAps,
    mean_ap: meanAp,
    label_tp_errors: recordOf(classes, (name) => byClass[name].errors),
    tp_errors: errors,
    tp_scores: scores,
    nd_score: (AP_WEIGHT * meanAp + sum(Object.values(scores))) / (AP_WEIGHT + ERROR_NAMES.length),
    cfg: {
      class_range: recordOf(classes, (name) => rangeOf(name, coverage)),
      dist_fcn: 'center_distance',
      dist_ths: MATCH_DISTANCES,
      dist_th_tp: ERROR_DISTANCE,
      min_recall: MIN_RECALL,
      min_precision: MIN_PRECISION,
      max_boxes_per_sample: MAX_BOXES_PER_FRAME,
      mean_ap_weight: AP_WEIGHT,
    },
  };
}

/** Precision and score at each of `RECALLS`, and the matched pairs by falling score. */
interface Curve {
  precision: number[];
  score: number[];
  hits: { truth: ClassifiedBox; found: Detection }[];
}

function curveOf(candidates: readonly Candidate[], truthCount: number, limit: number): Curve {
  const taken = new Set<ClassifiedBox>();
  const hits: Curve['hits'] = [];
  const [recalls, precisions, scores] = [0, 1, 2].map(() => new Float64Array(candidates.length));
  for (const [i, { found, truths }] of candidates.entries()) {
    let nearest: ClassifiedBox | undefined;
    let least = limit;
    for (const truth of truths) {
      const distance = centreDistance(truth, found);
      if (distance < least && !taken.has(truth)) [nearest, least] = [truth, distance];
    }
    if (nearest) {
      taken.add(nearest);
      hits.push({ truth: nearest, found });
    }
    recalls[i] = hits.length / truthCount;
    precisions[i] = hits.length / (i + 1);
    scores[i] = found.score;
  }
  const resample = (values: Float64Array): number[] =>
    RECALLS.map((recall) => (hits.length > 0 ? interpolate(recall, recalls, values, 0) : 0));
  return { precision: resample(precisions), score: resample(scores), hits };
}

function averagePrecision({ precision }: Curve): number {
  return (
    meanOf(precision.slice(FIRST_COUNTED).map((value) => Math.max(0, value - MIN_PRECISION))) / (1 - MIN_PRECISION)
  );
}

function meanError({ score, hits }: Curve, name: ErrorName): number {
  const last = score.findLastIndex((value) => value !== 0);
  if (last < FIRST_COUNTED) return 1;
  let [total, count] = [0, 0];
  const runningMeans = hits.map(({ truth, found }) => {
    const error = ERRORS[name](truth, found);
    if (!Number.isNaN(error)) [total, count] = [total + error, count + 1];
    return count > 0 ? total / count : 0;
  });
  if (count === 0) return 1;
  const [scores, means] = [hits.map(({ found }) => found.score).reverse(), runningMeans.reverse()];
  return meanOf(
    score.slice(FIRST_COUNTED, last + 1).map((at) => interpolate(at, scores, means, means[means.length - 1])),
  );
}

/** `numpy.interp`: a segment starts at the last of equal `xs`, and `beyond` is the value past the end. */
function interpolate(x: number, xs: ArrayLike<number>, ys: ArrayLike<number>, beyond: number): number {
  const i = bisectRight(xs, x) - 1;
  if (i < 0) return ys[0];
  if (xs[i] === x) return ys[i];
  if (i === xs.length - 1) return beyond;
  return ((ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i])) * (x - xs[i]) + ys[i];
}

function centreDistance({ centre: a }: ClassifiedBox, { centre: b }: ClassifiedBox): number {
  return planarDistance(a[0] - b[0], a[1] - b[1]);
}

/** Skips NaN. */
function meanOf(values: number[]): number {
  return mean(values) ?? Number.NaN;
}

function recordOf<Key extends string, Value>(keys: readonly Key[], value: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;
}
