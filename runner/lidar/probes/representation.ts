/** Linear probes of the frozen encoder and of each block of its head: fitted on training frames, scored on validation frames. */
import { mean, range, shuffler } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { Feed } from '../../engine/feed.ts';
import type { Model } from '../../engine/model.ts';
import { div } from '../../engine/ops.ts';
import { compile, type Target } from '../../engine/program.ts';
import { gatherRows, scatterRows } from '../../engine/rows.ts';
import { fixedDim } from '../../engine/tensor.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { keyedRandom } from '../../random.ts';
import { evenlySpaced } from '../prepared.ts';
import { type PretrainBatch, pretrainBatch } from '../pretrain/batch.ts';
import { clipsIn } from '../pretrain/clips.ts';
import { pretrainModel } from '../pretrain/model.ts';
import { traceHead } from '../pretrain/network.ts';
import type { PretrainSettings } from '../settings.ts';
import { batchesOf, type LidarProbeJob, PROBE_SEED, weightsOf } from './job.ts';
import { effectiveRank, meanAuc, ridge, rSquared } from './linear-readout.ts';
import { measured, type Readout, readoutName } from './metrics.ts';
import { cellReadings, egoReadings, objectReadings, occupancyReadings, type Reading } from './readings.ts';

const SCORES = { occupancy: meanAuc, class: meanAuc, velocity: rSquared, ego: rSquared };
/** One shuffle can land on a telling direction by chance. */
const SHUFFLES = 10;
const FEWEST_READINGS = 4;
/** The cells whose features are recorded, for comparing arms. */
const RECORDED_CELLS = 256;

/** For each reading, its features at each depth. */
export type Reader = (batch: PretrainBatch, readings: readonly Reading[]) => Promise<number[][][]>;

/** `features` is by reader, then by depth. */
interface Sample {
  target: Reading['target'];
  features: number[][][];
}

export async function representation(job: LidarProbeJob, report: Reporter): Promise<void> {
  const { arm, seeds } = job;
  const trained = await compileReader(job, pretrainModel(arm, seeds.pretrain, weightsOf(job)).model, arm);
  const untrained = await compileReader(job, pretrainModel(arm, seeds.pretrain).model, arm);
  const { metrics, cells } = await probeReaders(job, [trained, untrained]);
  for (const [reader, name] of cells.length < FEWEST_READINGS ? [] : ['encoder', 'untrained'].entries()) {
    const rows = cells.map(({ features }) => features[reader][0].map((value) => Number(value.toPrecision(3))));
    report.emit({ event: 'figure', name, data: { kind: 'features', rows } });
  }
  report.emit({ event: 'result', metrics });
}

export async function probeReaders(
  job: Pick<LidarProbeJob, 'data' | 'arm' | 'settings'>,
  readers: [trained: Reader, untrained: Reader],
): Promise<{ metrics: Record<string, number>; cells: Sample[] }> {
  const [fit, test] = [await samplesOf(job, 'train', readers), await samplesOf(job, 'val', readers)];
  const metrics: Record<string, number | undefined> = {};
  const matrixOf = (samples: Sample[], reader: number, depth: number) =>
    new Matrix(samples.map(({ features }) => features[reader][depth]));
  const depths = test.rank.length < FEWEST_READINGS ? [] : range(test.rank[0].features[0].length);

  for (const depth of depths) {
    metrics[readoutName('rank', depth)] = effectiveRank(matrixOf(test.rank, 0, depth));
    metrics[readoutName('rank', depth, 'random')] = effectiveRank(matrixOf(test.rank, 1, depth));
    for (const [readout, score] of Object.entries(SCORES) as [Readout, typeof meanAuc][]) {
      if (Math.min(fit[readout].length, test[readout].length) < FEWEST_READINGS) continue;
      const classes = [...new Set(fit[readout].map(({ target }) => target))];
      const [known, truth] = [fit, test].map((samples) =>
        samples[readout].map(({ target }) =>
          typeof target === 'string' ? classes.map((name) => Number(name === target)) : target,
        ),
      );
      const [own, random] = [0, 1].map((reader) =>
        ridge(matrixOf(fit[readout], reader, depth), matrixOf(test[readout], reader, depth)),
      );
      const scoreOf = (predict: typeof own, targets: number[][]) =>
        score(new Matrix(truth), predict(new Matrix(targets)));
      metrics[readoutName(readout, depth)] = scoreOf(own, known);
      metrics[readoutName(readout, depth, 'random')] = scoreOf(random, known);
      metrics[readoutName(readout, depth, 'shuffled')] = mean(range(SHUFFLES), (i) =>
        scoreOf(own, shuffler(keyedRandom(PROBE_SEED, 'shuffled labels', i).next)([...known])),
      );
    }
  }
  return { metrics: measured(metrics), cells: evenlySpaced(test.rank, RECORDED_CELLS) };
}

async function samplesOf(
  { data, arm, settings }: Pick<LidarProbeJob, 'data' | 'arm' | 'settings'>,
  split: 'train' | 'val',
  readers: readonly Reader[],
): Promise<Record<Readout, Sample[]>> {
  const all = clipsIn(data, split, 1);
  const labelled = all.filter(({ frames }) => Object.keys(frames[0].boxes).length > 0);
  const samples: Record<Readout, Sample[]> = { occupancy: [], class: [], velocity: [], ego: [], rank: [] };
  for (const [batch, clips] of batchesOf(
    labelled.length > 0 ? labelled : all,
    settings.frames,
    arm.batchSize,
  ).entries()) {
    // A teacher's input is the frame unmasked.
    const masked = pretrainBatch(
      data.root,
      clips,
      { seed: PROBE_SEED, batch, horizon: 0, isTraining: false },
      { ...arm, target: 'features' },
    );
    const whole = { ...masked, encoder: masked.taught[0] };
    const random = (stream: string) => keyedRandom(PROBE_SEED, stream, split, batch);
    const read = async (input: PretrainBatch, byReadout: Partial<Record<Readout, Reading[]>>): Promise<void> => {
      const readings = Object.entries(byReadout).flatMap(([readout, own]) =>
        own.map((reading) => ({ ...reading, readout: readout as Readout })),
      );
      if (readings.length === 0) return;
      const features = await Promise.all(readers.map((reader) => reader(input, readings)));
      for (const [i, { readout, target }] of readings.entries())
        samples[readout].push({ target, features: features.map((own) => own[i]) });
    };
    await read(masked, { occupancy: occupancyReadings(masked.encoder, whole.encoder, arm, random('blind cells')) });
    await read(whole, {
      ...objectReadings(clips, whole.encoder, arm),
      ego: egoReadings(clips, whole.encoder, arm),
      rank: cellReadings(whole.encoder, arm, random('occupied cells')),
    });
  }
  return samples;
}

/** Normalised by each batch's own statistics: an untrained network has no others, and a trained one's are of masked input. */
async function compileReader(target: Target, model: Model, arm: PretrainSettings): Promise<Reader> {
  const feed = new Feed<{ rows: Int32Array; owners: Int32Array; counts: Float32Array }>();
  const [members, readings] = [feed.size(({ rows }) => rows.length), feed.size(({ counts }) => counts.length)];
  const [rows, owners] = (['rows', 'owners'] as const).map((key) => feed.indices([members], (batch) => batch[key]));
  const counts = feed.floats([readings, 1], (batch) => batch.counts);
  const { depths } = traceHead(model.trace('training'), arm, arm.presentLoss === 'encoder' ? 1 : 0);
  const pooled = depths.map((volume) => div(scatterRows(gatherRows(volume, rows), owners, readings), counts));
  const program = await compile(target, {
    read: Object.fromEntries(pooled.map((each, depth) => [`depth${depth}`, each])),
  });

  return async (batch, wanted) => {
    const { read } = await program.run({
      ...batch,
      // Whichever frame the head is first applied for, it is told of the motion that arrived at the present.
      actions: [batch.actions[0], batch.actions[0]],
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
