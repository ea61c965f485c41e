/** Hungarian matching: each true box takes the one query that it will teach. */
import { range } from 'd3-array';
import { munkres } from 'munkres';
import { volumeGrid } from '../../grid.ts';
import { volumeIou } from '../../overlap.ts';
import type { Box } from '../../scene.ts';
import type { DetectorSettings } from '../../settings.ts';
import { BOX_WIDTH, decodeBox } from '../box-code.ts';
import type { Label } from '../labels.ts';
import { type BoxTargets, boxTargetsOf } from '../targets.ts';
import type { Queries } from './queries.ts';

export type Decoded = Record<'logits' | 'boxes', Float32Array>;

/** Its `cells` are the matched queries. */
export interface Matches extends BoxTargets {
  /** [queries, classes]: 1 at each match's true class. */
  positives: Float32Array;
}

export const FOCAL_ALPHA = 0.25;
const COST = { class: 0.15, centre: 0.25, overlap: 0.25 };

export function queryBoxes(
  { rows }: Queries,
  { boxes }: Decoded,
  settings: DetectorSettings,
): (Box & { at: number })[] {
  const grid = volumeGrid(settings);
  return Array.from(rows, (row, query) => {
    const at = row % (grid.extent[0] * grid.extent[1]);
    return { ...decodeBox(at, boxes.subarray(query * BOX_WIDTH, (query + 1) * BOX_WIDTH), grid), at };
  });
}

export function matchQueries(
  batch: readonly Label[][],
  queries: Queries,
  decoded: Decoded,
  settings: DetectorSettings,
): Matches {
  const [perSample, classCount] = [settings.transFusion.queries, settings.classes.length];
  const boxes = queryBoxes(queries, decoded, settings);
  const costOf = (label: Label, query: number): number => {
    const p = 1 / (1 + Math.exp(-decoded.logits[query * classCount + label.classIndex]));
    const focal =
      -FOCAL_ALPHA * (1 - p) ** 2 * Math.log(p + 1e-12) + (1 - FOCAL_ALPHA) * p ** 2 * Math.log(1 - p + 1e-12);
    const { centre } = boxes[query];
    const apart =
      (Math.abs(centre[0] - label.centre[0]) + Math.abs(centre[1] - label.centre[1])) / (2 * settings.grid.halfWidth);
    // After a divergence any matching will do: the loss is about to say so.
    const cost = COST.class * focal + COST.centre * apart - COST.overlap * volumeIou(boxes[query], label);
    return Number.isFinite(cost) ? cost : 0;
  };

  const matches = batch.flatMap((labels, sample) => {
    const own = range(sample * perSample, (sample + 1) * perSample);
    return munkres(labels.map((label) => own.map((query) => costOf(label, query)))).map(([i, j]) => ({
      label: labels[i],
      row: own[j],
      at: boxes[own[j]].at,
    }));
  });
  const positives = new Float32Array(boxes.length * classCount);
  for (const { label, row } of matches) positives[row * classCount + label.classIndex] = 1;
  return { ...boxTargetsOf(matches, settings), positives };
}
