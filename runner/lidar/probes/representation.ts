/** Linear probes of the frozen encoder and of each block of its head: fitted on training frames, scored on validation frames. */
import { mean, range, shuffler } from 'd3-array';
import { Matrix } from 'ml-matrix';
import type { Reporter } from '../../execute/trainer-process.ts';
import { keyedRandom } from '../../random.ts';
import { evenlySpaced } from '../../training/order.ts';
import { type PretrainBatch, pretrainBatch } from '../pretrain/batch.ts';
import { type Clip, clipsIn } from '../pretrain/clips.ts';
import { pretrainModel } from '../pretrain/model.ts';
import { batchesOf, type LidarProbeJob, PROBE_SEED, weightsOf } from './job.ts';
import { effectiveRank, meanAuc, ridge, rSquared } from './linear-readout.ts';
import { measured, type Readout, readoutName } from './metrics.ts';
import { compileReader, type Reader } from './reader.ts';
import { cellReadings, egoReadings, objectReadings, occupancyReadings, type Reading } from './readings.ts';

const SCORES = { occupancy: meanAuc, class: meanAuc, velocity: rSquared, ego: rSquared };
/** One shuffle can land on a telling direction by chance. */
const SHUFFLES = 10;
const FEWEST_READINGS = 4;
/** After so many, half a percent of the statistics that were there is left. */
const CALIBRATION_BATCHES = 50;
/** The cells whose features are recorded, for comparing arms. */
const RECORDED_CELLS = 256;

type Subject = Pick<LidarProbeJob, 'data' | 'arm' | 'settings'>;
type Input = 'masked' | 'whole';
type Readers = Record<Input, [trained: Reader, untrained: Reader]>;

/** `features` is by reader, then by depth. */
interface Sample {
  target: Reading['target'];
  features: number[][][];
}

export async function representation(job: LidarProbeJob, report: Reporter): Promise<void> {
  const { arm, seeds } = job;
  const fit = batchesIn(job, 'train');
  function* typical(input: Input): Generator<PretrainBatch> {
    for (const i of range(fit.length > 0 ? CALIBRATION_BATCHES : 0)) yield fit[i % fit.length].inputs()[input];
  }
  const readersOf = async (input: Input): Promise<Readers[Input]> => [
    await compileReader(job, pretrainModel(arm, seeds.pretrain, weightsOf(job)).model, arm, typical(input)),
    await compileReader(job, pretrainModel(arm, seeds.pretrain).model, arm, typical(input)),
  ];
  const { metrics, cells } = await probeReaders(job, {
    masked: await readersOf('masked'),
    whole: await readersOf('whole'),
  });
  for (const [reader, name] of cells.length < FEWEST_READINGS ? [] : ['encoder', 'untrained'].entries()) {
    const rows = cells.map(({ features }) => features[reader][0].map((value) => Number(value.toPrecision(3))));
    report.emit({ event: 'figure', name, data: { kind: 'features', rows } });
  }
  report.emit({ event: 'result', metrics });
}

export async function probeReaders(
  job: Subject,
  readers: Readers,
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

async function samplesOf(job: Subject, split: 'train' | 'val', readers: Readers): Promise<Record<Readout, Sample[]>> {
  const { arm } = job;
  const samples: Record<Readout, Sample[]> = { occupancy: [], class: [], velocity: [], ego: [], rank: [] };
  for (const [batch, { clips, inputs }] of batchesIn(job, split).entries()) {
    const both = inputs();
    const { masked, whole } = both;
    const random = (stream: string) => keyedRandom(PROBE_SEED, stream, split, batch);
    const read = async (input: Input, byReadout: Partial<Record<Readout, Reading[]>>): Promise<void> => {
      const readings = Object.entries(byReadout).flatMap(([readout, own]) =>
        own.map((reading) => ({ ...reading, readout: readout as Readout })),
      );
      if (readings.length === 0) return;
      const features = await Promise.all(readers[input].map((reader) => reader(both[input], readings)));
      for (const [i, { readout, target }] of readings.entries())
        samples[readout].push({ target, features: features.map((own) => own[i]) });
    };
    await read('masked', { occupancy: occupancyReadings(masked.encoder, whole.encoder, arm, random('blind cells')) });
    await read('whole', {
      ...objectReadings(clips, whole.encoder, arm),
      ego: egoReadings(clips, whole.encoder, arm),
      rank: cellReadings(whole.encoder, arm, random('occupied cells')),
    });
  }
  return samples;
}

/** Frames with labels, if there are any, and their inputs with and without the mask. */
function batchesIn(
  { data, arm, settings }: Subject,
  split: 'train' | 'val',
): { clips: Clip[]; inputs(): Record<Input, PretrainBatch> }[] {
  const all = clipsIn(data, split, 1);
  const labelled = all.filter(({ frames }) => Object.keys(frames[0].boxes).length > 0);
  return batchesOf(labelled.length > 0 ? labelled : all, settings.frames, arm.batchSize).map((clips, batch) => ({
    clips,
    inputs() {
      // A teacher's input is the frame unmasked.
      const made = pretrainBatch(
        data.root,
        clips,
        { seed: PROBE_SEED, batch, horizon: 0, isTraining: false },
        { ...arm, target: 'features' },
      );
      // Whichever frame the head is first applied for, it is told of the motion that arrived at the present.
      const masked = { ...made, actions: [made.actions[0], made.actions[0]] };
      return { masked, whole: { ...masked, encoder: made.taught[0] } };
    },
  }));
}
