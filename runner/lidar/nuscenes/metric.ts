/** The nuScenes detection metric (configuration detection_cvpr_2019), down to how its interpolation treats ties. */
import { bisectRight, group, mean, range, sum } from 'd3-array';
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

/** One class's detections, matched a frame at a time, so that of millions only a score and a few bits stay. */
class Matches {
  truthCount = 0;
  readonly scores: number[] = [];
  /** Bit i says whether it is a true positive at MATCH_DISTANCES[i]. */
  readonly hits: number[] = [];
  /** Of those that are at ERROR_DISTANCE, by their place in `scores`. */
  readonly errors = new Map<number, Record<ErrorName, number>>();

  add(truths: readonly ClassifiedBox[], detections: readonly Detection[]): void {
    this.truthCount += truths.length;
    const [first, taken, distances] = [
      this.scores.length,
      new Uint8Array(truths.length),
      new Float64Array(truths.length),
    ];
    for (const { score } of detections) {
      this.scores.push(score);
      this.hits.push(0);
    }
    for (const at of truths.length > 0 ? bestFirst(this.scores, first) : []) {
      const found = detections[at - first];
      for (let i = 0; i < truths.length; i++) distances[i] = centreDistance(truths[i], found);
      for (const [bit, limit] of MATCH_DISTANCES.entries()) {
        let nearest = -1;
        for (let i = 0; i < truths.length; i++)
          if (distances[i] < (nearest < 0 ? limit : distances[nearest]) && !(taken[i] & (1 << bit))) nearest = i;
        if (nearest < 0) continue;
        taken[nearest] |= 1 << bit;
        this.hits[at] |= 1 << bit;
        if (limit === ERROR_DISTANCE)
          this.errors.set(
            at,
            recordOf(ERROR_NAMES, (error) => ERRORS[error](truths[nearest], found)),
          );
      }
    }
  }
}

/** The places from `first` on. Of two equal scores the later goes first. */
function bestFirst(scores: readonly number[], first = 0): number[] {
  return range(first, scores.length).sort((a, b) => scores[b] - scores[a] || b - a);
}

export interface Scorer {
  /** The order of frames, and of their detections, breaks ties between scores. */
  add(detected: DetectedFrame): void;
  summary(): MetricsSummary;
}

export function scorerOf(coverage: Coverage): Scorer {
  const matches = recordOf(coverage.classes, () => new Matches());
  return {
    add({ frame, detections }) {
      const [truths, found] = [
        truthOf(frame, coverage),
        group(detections.filter(isScoredIn(frame, coverage)), ({ name }) => name),
      ];
      for (const name of coverage.classes)
        matches[name].add(
          truths.filter((box) => box.name === name),
          found.get(name) ?? [],
        );
    },
    summary: () => summaryOf(matches, coverage),
  };
}

export function scoreDetections(frames: readonly DetectedFrame[], coverage: Coverage): MetricsSummary {
  const scorer = scorerOf(coverage);
  for (const frame of frames) scorer.add(frame);
  return scorer.summary();
}

function summaryOf(matches: Record<DetectionClass, Matches>, coverage: Coverage): MetricsSummary {
  const { classes } = coverage;
  const byClass = recordOf(classes, (name) => {
    const order = bestFirst(matches[name].scores);
    const curves = MATCH_DISTANCES.map((_, bit) => curveOf(matches[name], order, bit));
    const errorCurve = curves[MATCH_DISTANCES.indexOf(ERROR_DISTANCE)];
    return {
      aps: Object.fromEntries(curves.map((curve, i) => [MATCH_DISTANCES[i].toFixed(1), averagePrecision(curve)])),
      errors: recordOf(ERROR_NAMES, (error) =>
        UNDEFINED_ERRORS[name]?.includes(error) ? Number.NaN : meanError(matches[name], errorCurve, error),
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

/** Precision and score at each of `RECALLS`, and the places of the true positives, best first. */
interface Curve {
  precision: number[];
  score: number[];
  hits: number[];
}

function curveOf(matches: Matches, order: readonly number[], bit: number): Curve {
  const hits: number[] = [];
  const [recalls, precisions, scores] = [0, 1, 2].map(() => new Float64Array(order.length));
  for (let i = 0; i < order.length; i++) {
    if (matches.hits[order[i]] & (1 << bit)) hits.push(order[i]);
    recalls[i] = hits.length / matches.truthCount;
    precisions[i] = hits.length / (i + 1);
    scores[i] = matches.scores[order[i]];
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

function meanError(matches: Matches, { score, hits }: Curve, name: ErrorName): number {
  const last = score.findLastIndex((value) => value !== 0);
  if (last < FIRST_COUNTED) return 1;
  let [total, count] = [0, 0];
  const runningMeans = hits.map((at) => {
    const error = matches.errors.get(at)?.[name] ?? Number.NaN;
    if (!Number.isNaN(error)) [total, count] = [total + error, count + 1];
    return count > 0 ? total / count : 0;
  });
  if (count === 0) return 1;
  const [scores, means] = [hits.map((at) => matches.scores[at]).reverse(), runningMeans.reverse()];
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
