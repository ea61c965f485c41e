/** The ONCE detection metric, with the quirks that published numbers rest on. Boxes are in the sensor's frame. */
import { fsum, range } from 'd3-array';
import { type Upright, volumeIou } from '../overlap.ts';
import { MIN_OVERLAPS, type ScoredClass, scoredClassOf } from './classes.ts';

export interface NamedBox extends Upright {
  name: string;
}

export interface ScoredFrame {
  truths: readonly NamedBox[];
  predictions: readonly (NamedBox & { score: number })[];
}

const RECALL_POINTS = 50;
/** By the 3D distance of each box's own centre. */
const BANDS = { overall: [0, Infinity], '0-30m': [0, 30], '30-50m': [30, 50], '50m-inf': [50, Infinity] };

/** The reference turns footprints clockwise, which is not the true IoU, and counts none between opposite headings. */
export function officialOverlap(a: Upright, b: Upright): number {
  const turn = Math.abs(a.yaw - b.yaw);
  if ((turn >= Math.PI ? 2 * Math.PI - turn : turn) > Math.PI / 2) return 0;
  return volumeIou({ centre: a.centre, size: a.size, yaw: -a.yaw }, { centre: b.centre, size: b.size, yaw: -b.yaw });
}

/** In percent, under the official keys: AP_Vehicle/overall and so on. A band whose precision is 0/0 is NaN. */
export function scoreOnce(frames: readonly ScoredFrame[]): Record<string, number> {
  const least = Math.min(...Object.values(MIN_OVERLAPS));
  const overlaps = frames.map(({ truths, predictions }) =>
    truths.map((truth) =>
      predictions
        .map((prediction, index) => ({ index, iou: officialOverlap(truth, prediction) }))
        .filter(({ iou }) => iou > least),
    ),
  );
  const names = Object.keys(MIN_OVERLAPS) as ScoredClass[];
  const table: Record<string, number> = {};
  for (const name of names) {
    for (const [band, limits] of Object.entries(BANDS))
      table[`AP_${name}/${band}`] = averagePrecision(
        frames.map((frame, i) => contestOf(frame, overlaps[i], name, limits)),
      );
  }
  for (const band of Object.keys(BANDS))
    table[`AP_mean/${band}`] = names.reduce((total, name) => total + table[`AP_${name}/${band}`], 0) / names.length;
  return table;
}

/** A box outside the band can take part in a match, which then counts as nothing. */
interface Party {
  isIgnored: boolean;
}

interface Candidate extends Party {
  score: number;
}

/** One frame, for one class and band. */
interface Contest {
  /** Each with the predictions that overlap it enough, in the file's order. */
  truths: (Party & { options: { prediction: Candidate; iou: number }[] })[];
  /** Of the predictions that are not ignored. */
  scores: number[];
}

function contestOf(
  frame: ScoredFrame,
  overlaps: { index: number; iou: number }[][],
  name: ScoredClass,
  [near, far]: number[],
): Contest {
  // As in the reference, being outside the band outranks being of another class.
  const partyOf = (box: NamedBox): Party | undefined => {
    const [x, y, z] = box.centre;
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance < near || distance >= far) return { isIgnored: true };
    return scoredClassOf(box.name) === name ? { isIgnored: false } : undefined;
  };
  const predictions = frame.predictions.map((box) => {
    const party = partyOf(box);
    return party && { isIgnored: party.isIgnored, score: box.score };
  });
  const truths = frame.truths.flatMap((box, i) => {
    const party = partyOf(box);
    const options = overlaps[i].flatMap(({ index, iou }) => {
      const prediction = predictions[index];
      return prediction && iou > MIN_OVERLAPS[name] ? { prediction, iou } : [];
    });
    return party ? { ...party, options } : [];
  });
  return { truths, scores: predictions.flatMap((each) => (each && !each.isIgnored ? each.score : [])) };
}

function averagePrecision(contests: readonly Contest[]): number {
  const truths = contests.flatMap((contest) => contest.truths);
  const matchable = truths.filter(({ options }) => options.length > 0);
  const scores = Float64Array.from(contests.flatMap((contest) => contest.scores));
  const cutOffs = cutOffsOf(hitScores(matchable), truths.filter(({ isIgnored }) => !isIgnored).length);
  const precisions = cutOffs.map((cutOff) => {
    const { hits, absorbed } = matchAbove(matchable, cutOff);
    return hits / (scores.reduce((count, score) => count + Number(score >= cutOff), 0) - absorbed);
  });
  const envelope = range(1, RECALL_POINTS + 1).map((slot) => Math.max(0, ...precisions.slice(slot)));
  return envelope.some(Number.isNaN) ? Number.NaN : (100 * fsum(envelope)) / RECALL_POINTS;
}

/** True boxes in order each take the free prediction of highest score. */
function hitScores(truths: Contest['truths']): number[] {
  const taken = new Set<Candidate>();
  return truths.flatMap(({ isIgnored, options }) => {
    let best: Candidate | undefined;
    for (const { prediction } of options) {
      if (!taken.has(prediction) && (!best || prediction.score > best.score)) best = prediction;
    }
    if (best) taken.add(best);
    return best && !isIgnored && !best.isIgnored ? best.score : [];
  });
}

/** The scores at which recall comes nearest to each of its 51 levels. */
function cutOffsOf(scores: number[], truthCount: number): number[] {
  const cutOffs: number[] = [];
  let level = 0;
  for (const [i, score] of scores.sort((a, b) => b - a).entries()) {
    const isLast = i === scores.length - 1;
    const twiceRecall = (i + 1) / truthCount + (i + (isLast ? 1 : 2)) / truthCount;
    if (twiceRecall < 2 * level && !isLast) continue;
    do {
      cutOffs.push(score);
      level += 1 / RECALL_POINTS;
    } while (twiceRecall + 1e-6 > 2 * level);
  }
  return cutOffs;
}

/** Now each takes the one of highest IoU, or else an ignored one. `absorbed` are predictions that ignored truths took. */
function matchAbove(truths: Contest['truths'], cutOff: number): { hits: number; absorbed: number } {
  const taken = new Set<Candidate>();
  let [hits, absorbed] = [0, 0];
  for (const { isIgnored, options } of truths) {
    let best: (typeof options)[number] | undefined;
    for (const option of options) {
      const { prediction, iou } = option;
      if (prediction.score < cutOff || taken.has(prediction)) continue;
      if (!best || (!prediction.isIgnored && (best.prediction.isIgnored || iou > best.iou))) best = option;
    }
    if (!best) continue;
    taken.add(best.prediction);
    if (best.prediction.isIgnored) continue;
    if (isIgnored) absorbed++;
    else hits++;
  }
  return { hits, absorbed };
}
