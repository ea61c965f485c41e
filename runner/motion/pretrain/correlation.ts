/** The cross-correlation of two views' embeddings, whatever the loss: what Barlow Twins drives towards the identity. */
import { range } from 'd3-array';
import type { Model } from '../../engine/model.ts';
import { compile, type Target } from '../../engine/program.ts';
import { batchOrder } from '../../training/order.ts';
import { type Entry, type MotionData, readExamples } from '../prepared.ts';
import type { PretrainSettings } from '../settings.ts';
import { pretrainBatch } from './batch.ts';
import { crossCorrelation } from './losses.ts';
import { embeddings } from './network.ts';

const BATCHES = 8;
/** Every run is judged on the same samples and views. */
const SEED = 0;

/** The mean over a few training batches, each normalised by its own statistics. */
export async function correlationOf(
  target: Target,
  model: Model,
  data: MotionData,
  entries: readonly Entry[],
  settings: PretrainSettings,
): Promise<Float32Array> {
  const program = await compile(target, {
    read: { matrix: crossCorrelation(embeddings(model.trace('training'), settings)) },
  });
  const entriesAt = batchOrder(entries, settings.batchSize, SEED);
  let mean = new Float32Array(settings.projector.width ** 2);
  for (const batch of range(BATCHES)) {
    const { read } = await program.run(
      pretrainBatch(readExamples(data, entriesAt(batch)), { seed: SEED, batch }, settings),
    );
    mean = mean.map((value, i) => value + read.matrix[i] / BATCHES);
  }
  await program.release();
  return mean;
}

/** The diagonal's mean, and the root mean square of the rest. */
export function describeCorrelation(matrix: Float32Array): Record<'onDiagonal' | 'offDiagonal', number> {
  const width = Math.sqrt(matrix.length);
  const isDiagonal = (i: number): boolean => i % (width + 1) === 0;
  return {
    onDiagonal: matrix.reduce((total, value, i) => total + (isDiagonal(i) ? value : 0), 0) / width,
    offDiagonal: Math.sqrt(
      matrix.reduce((total, value, i) => total + (isDiagonal(i) ? 0 : value ** 2), 0) / (matrix.length - width),
    ),
  };
}
