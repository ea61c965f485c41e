import type { DenseGrid } from '../../../engine/dense-conv.ts';
import type { DetectorSettings } from '../../settings.ts';
import { bestScores } from '../best-scores.ts';

/** The same number for each sample, sample by sample. */
export interface Queries {
  /** Of the plane. */
  rows: Int32Array;
  /** The class that proposed each, and the heatmap's score there; zero where no peak was left to take. */
  classes: Int32Array;
  oneHot: Float32Array;
  scores: Float32Array;
}

/** These stand closer together than the cells do, so they need not be local maxima. */
const SMALL_CLASSES = ['pedestrian', 'traffic_cone', 'Pedestrian'];

/** The highest peaks of a heatmap of [cells, classes]. */
export function pickQueries(heatmap: Float32Array, plane: DenseGrid, settings: DetectorSettings): Queries {
  const { queries } = settings.transFusion;
  const [total, classCount, cells] = [plane.samples * queries, settings.classes.length, plane.rows / plane.samples];
  const [rows, classes] = [new Int32Array(total), new Int32Array(total)];
  const [oneHot, scores] = [new Float32Array(total * classCount), new Float32Array(total)];
  for (let sample = 0, query = 0; sample < plane.samples; sample++) {
    const own = heatmap.subarray(sample * cells * classCount, (sample + 1) * cells * classCount);
    const peaks = localMaxima(own, plane, settings.classes);
    for (const at of bestScores(peaks, queries, -1)) {
      rows[query] = sample * cells + Math.floor(at / classCount);
      classes[query] = at % classCount;
      oneHot[query * classCount + classes[query]] = 1;
      scores[query++] = peaks[at];
    }
  }
  return { rows, classes, oneHot, scores };
}

/** One sample's heatmap, with zeros wherever a neighbour is higher, and along the border. */
function localMaxima(heatmap: Float32Array, { extent: [X, Y] }: DenseGrid, classes: readonly string[]): Float32Array {
  const peaks = new Float32Array(heatmap.length);
  const [alongY, alongX] = [classes.length, Y * classes.length];
  const neighbours = [-alongX, 0, alongX].flatMap((dx) => [dx - alongY, dx, dx + alongY]);
  for (const [classIndex, name] of classes.entries()) {
    const border = SMALL_CLASSES.includes(name) ? 0 : 1;
    for (let x = border; x < X - border; x++) {
      for (let y = border; y < Y - border; y++) {
        const at = x * alongX + y * alongY + classIndex;
        // A diverged heatmap still has to yield its full number of queries.
        let score = heatmap[at] || 0;
        for (let i = 0; i < 9 * border; i++) if (heatmap[at + neighbours[i]] > heatmap[at]) score = 0;
        peaks[at] = score;
      }
    }
  }
  return peaks;
}

/** [rows, 2]: the middle of each row's cell, in cells. */
export function centresOf(rows: Int32Array, { extent: [X, Y] }: DenseGrid): Float32Array {
  return Float32Array.from(
    { length: 2 * rows.length },
    (_, i) => 0.5 + (i % 2 ? rows[i >> 1] % Y : Math.floor(rows[i >> 1] / Y) % X),
  );
}
