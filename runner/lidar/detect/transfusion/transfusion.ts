/** Training and running TransFusion-L. Queries and matches are picked on the host, between passes of the network. */
import { Feed } from '../../../engine/feed.ts';
import type { Model } from '../../../engine/model.ts';
import { add, div, mul, neg, sigmoid, softplus, square, sub, sum } from '../../../engine/ops.ts';
import { compile, type Target } from '../../../engine/program.ts';
import { input, type Resident, type Tensor } from '../../../engine/tensor.ts';
import type { DetectorSettings } from '../../settings.ts';
import { planeOf } from '../backbone.ts';
import type { DetectorBatch, DetectorInput } from '../batch.ts';
import type { Detector } from '../detector.ts';
import { boxLoss, heatmapLoss } from '../losses.ts';
import { type Decoded, FOCAL_ALPHA, type Matches, matchQueries, queryBoxes } from './matching.ts';
import { decode, propose } from './network.ts';
import { pickQueries, type Queries } from './queries.ts';

interface AssignedBatch extends DetectorBatch {
  queries: Queries;
  matches: Matches;
}

export const transFusion: Detector = {
  objective(scope, settings) {
    const [plane, feed] = [planeOf(settings, settings.batchSize), new Feed<AssignedBatch>()];
    const { features, scores } = propose(scope, settings, plane);
    const { logits, boxes } = decode(
      scope,
      settings,
      plane,
      features,
      feed.at((batch) => batch.queries),
    );
    const matches = feed.at((batch) => batch.matches);
    const heatmap = heatmapLoss(
      scores,
      feed.at((batch) => batch.targets),
    );
    const [classes, box] = [classLoss(logits, matches), boxLoss(boxes, matches)];
    return { scope, losses: { loss: add(add(heatmap, classes), mul(box, settings.boxWeight)), heatmap, classes, box } };
  },

  async compileAssignment(target, model, settings) {
    const forward = await compileForward(target, model, settings, 'training');
    return async (batch): Promise<AssignedBatch> => {
      const { queries, decoded } = await forward(batch);
      return { ...batch, queries, matches: matchQueries(batch.labels, queries, decoded, settings) };
    };
  },

  async compileDetection(target, model, settings) {
    const forward = await compileForward(target, model, settings, 'evaluation');
    const { classes } = settings;
    return async (frame) => {
      const { queries, decoded } = await forward(frame);
      const found = queryBoxes(queries, decoded, settings).map(({ at: _at, ...box }, query) => {
        const logit = decoded.logits[query * classes.length + queries.classes[query]];
        return { ...box, name: classes[queries.classes[query]], score: queries.scores[query] / (1 + Math.exp(-logit)) };
      });
      return found.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    };
  },
};

/** With no gradient, and leaving the running statistics as they are. */
async function compileForward(
  target: Target,
  model: Model,
  settings: DetectorSettings,
  mode: 'training' | 'evaluation',
): Promise<(batch: DetectorInput) => Promise<{ queries: Queries; decoded: Decoded }>> {
  type Proposed = { features: Resident; queries: Queries };
  const [scope, plane] = [model.trace(mode), planeOf(settings, mode === 'training' ? settings.batchSize : 1)];
  const { features, scores } = propose(scope, settings, plane);
  const proposer = await compile(target, { read: { scores }, kept: { features } });
  const given = input('float32', features.shape, (batch) => (batch as Proposed).features);
  const decoder = await compile(target, {
    read: decode(
      scope,
      settings,
      plane,
      given,
      new Feed<Proposed>().at((batch) => batch.queries),
    ),
  });
  return async (batch) => {
    const { read, kept } = await proposer.run(batch);
    const queries = pickQueries(read.scores, plane, settings);
    const decoded = (await decoder.run({ ...batch, ...kept, queries } satisfies Proposed)).read;
    kept.features.dispose();
    return { queries, decoded };
  };
}

/** The sigmoid focal loss over every query and class, per match. */
function classLoss(logits: Tensor, feed: Feed<Matches>): Tensor {
  const positives = feed.floats(logits.shape, (matches) => matches.positives);
  const p = sigmoid(logits);
  const missed = mul(mul(positives, FOCAL_ALPHA), mul(square(sub(1, p)), softplus(neg(logits))));
  const invented = mul(mul(sub(1, positives), 1 - FOCAL_ALPHA), mul(square(p), softplus(logits)));
  return div(
    sum(add(missed, invented)),
    feed.scalar(({ cells }) => cells.length),
  );
}
