/** CenterPoint: a heatmap of centres, and a box at every cell. */
import { type DenseGrid, denseConv } from '../../engine/dense-conv.ts';
import { Feed } from '../../engine/feed.ts';
import { addBias } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { add, concat, mul, sigmoid, slice } from '../../engine/ops.ts';
import { compile } from '../../engine/program.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { volumeGrid } from '../grid.ts';
import { planarIou } from '../overlap.ts';
import type { DetectorSettings } from '../settings.ts';
import { backbone, convBlock, planeOf } from './backbone.ts';
import type { DetectorBatch } from './batch.ts';
import type { FoundBox } from './benchmark.ts';
import { bestScores } from './best-scores.ts';
import { BOX_WIDTH, boxBranches, decodeBox } from './box-code.ts';
import type { Detector } from './detector.ts';
import { boxLoss, heatmapLoss, PRIOR_LOGIT } from './losses.ts';

const MOST_BOXES = 500;
/** Two people are not closer than this, in metres, however thin their boxes. */
const MIN_SEPARATION = 0.8;

/** Whether a box is a second sighting of a better one. */
const IS_DUPLICATE: Record<
  DetectorSettings['centerPoint']['suppression'],
  (box: FoundBox, better: FoundBox) => boolean
> = {
  circle: ({ name, centre }, better) =>
    name === better.name &&
    Math.hypot(centre[0] - better.centre[0], centre[1] - better.centre[1]) < Math.max(MIN_SEPARATION, better.size[1]),
  rotated: (box, better) => planarIou(box, better) > 0.01,
};

export const centerPoint: Detector = {
  objective(scope, settings) {
    const { scores, boxes } = network(scope, settings, planeOf(settings, settings.batchSize));
    const feed = new Feed<DetectorBatch>().at((batch) => batch.targets);
    const [heatmap, box] = [heatmapLoss(scores, feed), boxLoss(boxes, feed)];
    return { scope, losses: { loss: add(heatmap, mul(box, settings.boxWeight)), heatmap, box } };
  },

  compileAssignment: async () => async (batch) => batch,

  async compileDetection(target, model, settings) {
    const program = await compile(target, { read: network(model.trace('evaluation'), settings, planeOf(settings, 1)) });
    return async (input) => decodeCentres((await program.run(input)).read, settings);
  },
};

/** `scores` is [cells, classes] and `boxes` [cells, BOX_WIDTH]. */
function network(scope: Scope, settings: DetectorSettings, plane: DenseGrid): Record<'scores' | 'boxes', Tensor> {
  const x = backbone(scope, settings, plane);
  const [classCount, { branchChannels }] = [settings.classes.length, settings.centerPoint];
  if (branchChannels === null) {
    // The two outputs read the same windows, so one product computes both.
    const outputs = denseConv(scope.at('head'), x, plane, 3, classCount + BOX_WIDTH);
    return {
      scores: sigmoid(addBias(scope.at('heatmap'), slice(outputs, 1, 0, classCount), PRIOR_LOGIT)),
      boxes: addBias(scope.at('box'), slice(outputs, 1, classCount, classCount + BOX_WIDTH)),
    };
  }

  const shared = convBlock(scope.at('shared'), x, plane, 3, branchChannels);
  const branch = (name: string, width: number, start = 0): Tensor => {
    const hidden = convBlock(scope.at(name).at(0), shared, plane, 3, branchChannels);
    return addBias(scope.at(name), denseConv(scope.at(name).at(1), hidden, plane, 3, width), start);
  };
  return {
    scores: sigmoid(branch('heatmap', classCount, PRIOR_LOGIT)),
    boxes: concat(boxBranches(settings, plane.rows, branch), 1),
  };
}

export function decodeCentres(
  { scores, boxes }: Record<'scores' | 'boxes', Float32Array>,
  settings: DetectorSettings,
): FoundBox[] {
  const {
    classes,
    centerPoint: { minScore, suppression },
  } = settings;
  const grid = volumeGrid(settings);
  const kept: FoundBox[] = [];
  for (const at of bestScores(scores, MOST_BOXES, minScore)) {
    const [cell, name] = [Math.floor(at / classes.length), classes[at % classes.length]];
    const box = {
      ...decodeBox(cell, boxes.subarray(cell * BOX_WIDTH, (cell + 1) * BOX_WIDTH), grid),
      name,
      score: scores[at],
    };
    if (!kept.some((better) => IS_DUPLICATE[suppression](box, better))) kept.push(box);
  }
  return kept;
}
