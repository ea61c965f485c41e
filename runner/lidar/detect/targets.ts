import { NO_ROW } from '../../engine/rows.ts';
import { volumeGrid } from '../grid.ts';
import type { DetectorSettings } from '../settings.ts';
import { BOX_WIDTH, cellOf, encodeBox } from './box-code.ts';
import type { Label } from './labels.ts';

/** For each object, the row that predicts it and [BOX_WIDTH] values and weights. Never empty. */
export interface BoxTargets {
  cells: Int32Array;
  boxes: Float32Array;
  boxWeights: Float32Array;
}

/** Each box is predicted at the cell of its centre. */
export interface Targets extends BoxTargets {
  /** [cells, classes]: a Gaussian around each centre, and 1 at the centres alone. */
  heatmap: Float32Array;
  peaks: Float32Array;
}

const MIN_OVERLAP = 0.1;

/** Each label is predicted by a `row`, relative to the cell `at` of its sample's plane. */
export function boxTargetsOf(
  objects: readonly { label: Label; row: number; at: number }[],
  settings: DetectorSettings,
): BoxTargets {
  const [grid, length] = [volumeGrid(settings), Math.max(1, objects.length)];
  const cells = new Int32Array(length).fill(NO_ROW);
  const [boxes, boxWeights] = [0, 1].map(() => new Float32Array(length * BOX_WIDTH));
  for (const [i, { label, row, at }] of objects.entries()) {
    const { code, weights } = encodeBox(at, label, grid);
    cells[i] = row;
    boxes.set(code, i * BOX_WIDTH);
    boxWeights.set(weights, i * BOX_WIDTH);
  }
  return { cells, boxes, boxWeights };
}

export function targetsOf(batch: readonly Label[][], settings: DetectorSettings): Targets {
  const grid = volumeGrid(settings);
  const [X, Y] = grid.extent;
  const classCount = settings.classes.length;
  const [heatmap, peaks] = [0, 1].map(() => new Float32Array(batch.length * X * Y * classCount));
  const objects = batch.flatMap((labels, sample) =>
    labels.map((label) => {
      const at = cellOf(label, grid);
      return { label, at, row: sample * X * Y + at };
    }),
  );

  for (const { label, at, row } of objects) {
    peaks[row * classCount + label.classIndex] = 1;
    const [x, y] = [Math.floor(at / Y), at % Y];
    const radius = Math.max(
      settings.minRadius,
      gaussianRadius(label.size[0] / grid.cell[0], label.size[1] / grid.cell[1]),
    );
    const sigma = (2 * radius + 1) / 6;
    for (let i = Math.max(0, x - radius); i <= Math.min(X - 1, x + radius); i++) {
      for (let j = Math.max(0, y - radius); j <= Math.min(Y - 1, y + radius); j++) {
        const place = (row - at + i * Y + j) * classCount + label.classIndex;
        heatmap[place] = Math.max(heatmap[place], Math.exp(-((i - x) ** 2 + (j - y) ** 2) / (2 * sigma * sigma)));
      }
    }
  }
  return { heatmap, peaks, ...boxTargetsOf(objects, settings) };
}

/** CornerNet's radius for a footprint in cells. These are not the true roots, but every CenterPoint uses them. */
function gaussianRadius(length: number, width: number): number {
  const [s, a, o] = [length + width, length * width, MIN_OVERLAP];
  const radii = [
    s + Math.sqrt(s * s - (4 * a * (1 - o)) / (1 + o)),
    2 * s + Math.sqrt(4 * s * s - 16 * a * (1 - o)),
    -2 * o * s + Math.sqrt(4 * o * o * s * s + 16 * o * (1 - o) * a),
  ];
  return Math.floor(Math.min(...radii) / 2);
}
