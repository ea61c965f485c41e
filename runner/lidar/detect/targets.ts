import { NO_ROW } from '../../engine/rows.ts';
import { volumeGrid } from '../grid.ts';
import type { CenterPointSettings } from '../settings.ts';
import { BOX_WIDTH, encodeBox } from './box-code.ts';
import type { Label } from './labels.ts';

export interface Targets {
  /** [cells, classes]: a Gaussian around each centre, and 1 at the centres alone. */
  heatmap: Float32Array;
  peaks: Float32Array;
  /** For each object, the cell of its centre and [BOX_WIDTH] values and weights. Never empty. */
  cells: Int32Array;
  boxes: Float32Array;
  boxWeights: Float32Array;
}

const MIN_OVERLAP = 0.1;

export function targetsOf(batch: readonly Label[][], settings: CenterPointSettings): Targets {
  const grid = volumeGrid(settings);
  const [X, Y] = grid.extent;
  const classCount = settings.classes.length;
  const objects = Math.max(1, batch.flat().length);
  const [heatmap, peaks] = [0, 1].map(() => new Float32Array(batch.length * X * Y * classCount));
  const [boxes, boxWeights] = [0, 1].map(() => new Float32Array(objects * BOX_WIDTH));
  const cells = new Int32Array(objects).fill(NO_ROW);

  let object = 0;
  for (const [sample, labels] of batch.entries()) {
    for (const label of labels) {
      const { x, y, code, weights } = encodeBox(label, grid);
      cells[object] = (sample * X + x) * Y + y;
      peaks[cells[object] * classCount + label.classIndex] = 1;
      boxes.set(code, object * BOX_WIDTH);
      boxWeights.set(weights, object++ * BOX_WIDTH);

      const radius = Math.max(
        settings.minRadius,
        gaussianRadius(label.size[0] / grid.cell[0], label.size[1] / grid.cell[1]),
      );
      const sigma = (2 * radius + 1) / 6;
      for (let i = Math.max(0, x - radius); i <= Math.min(X - 1, x + radius); i++) {
        for (let j = Math.max(0, y - radius); j <= Math.min(Y - 1, y + radius); j++) {
          const at = ((sample * X + i) * Y + j) * classCount + label.classIndex;
          heatmap[at] = Math.max(heatmap[at], Math.exp(-((i - x) ** 2 + (j - y) ** 2) / (2 * sigma * sigma)));
        }
      }
    }
  }
  return { heatmap, peaks, cells, boxes, boxWeights };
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
