/** Reading features out of a network at each depth. */
import { Feed } from '../../engine/feed.ts';
import type { Model } from '../../engine/model.ts';
import { calibrate } from '../../engine/objective.ts';
import { div } from '../../engine/ops.ts';
import { compile, type Target } from '../../engine/program.ts';
import { gatherRows, scatterRows } from '../../engine/rows.ts';
import { fixedDim } from '../../engine/tensor.ts';
import type { PretrainBatch } from '../pretrain/batch.ts';
import { traceHead } from '../pretrain/network.ts';
import type { PretrainSettings } from '../settings.ts';
import type { Reading } from './readings.ts';

/** For each reading, its features at each depth. */
export type Reader = (batch: PretrainBatch, readings: readonly Reading[]) => Promise<number[][][]>;

/**
 * The model's BatchNorm statistics are first set from `typical` batches: an untrained network has none, and a trained
 * one's are of masked input. Each batch's own would take away whatever a frame as a whole has to say.
 */
export async function compileReader(
  target: Target,
  model: Model,
  arm: PretrainSettings,
  typical: Iterable<PretrainBatch>,
): Promise<Reader> {
  const horizon = arm.presentLoss === 'encoder' ? 1 : 0;
  const training = model.trace('training');
  traceHead(training, arm, horizon);
  await calibrate(target, training, typical);

  const feed = new Feed<{ rows: Int32Array; owners: Int32Array; counts: Float32Array }>();
  const [members, readings] = [feed.size(({ rows }) => rows.length), feed.size(({ counts }) => counts.length)];
  const [rows, owners] = (['rows', 'owners'] as const).map((key) => feed.indices([members], (batch) => batch[key]));
  const counts = feed.floats([readings, 1], (batch) => batch.counts);
  const { depths } = traceHead(model.trace('evaluation'), arm, horizon);
  const pooled = depths.map((volume) => div(scatterRows(gatherRows(volume, rows), owners, readings), counts));
  const program = await compile(target, {
    read: Object.fromEntries(pooled.map((each, depth) => [`depth${depth}`, each])),
  });

  return async (batch, wanted) => {
    const { read } = await program.run({
      ...batch,
      rows: Int32Array.from(wanted.flatMap((reading) => reading.rows)),
      owners: Int32Array.from(wanted.flatMap((reading, i) => reading.rows.map(() => i))),
      counts: Float32Array.from(wanted, (reading) => reading.rows.length),
    });
    return wanted.map((_, i) =>
      pooled.map((each, depth) => [
        ...read[`depth${depth}`].subarray(i * fixedDim(each, 1), (i + 1) * fixedDim(each, 1)),
      ]),
    );
  };
}
