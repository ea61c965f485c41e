/** Preparing data for the first time, and scoring results files. */
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import type { Settings } from '../db/design.ts';
import { originOf } from '../runner/lidar/geometry.ts';
import { classOf, DETECTION_CLASSES } from '../runner/lidar/nuscenes/classes.ts';
import { readNuScenes } from '../runner/lidar/nuscenes/reader.ts';
import { SPLITS_FILE } from '../runner/lidar/nuscenes/splits.ts';
import { submittedBox } from '../runner/lidar/nuscenes/submission.ts';
import { keyedRandom } from '../runner/random.ts';
import { timed } from './command.ts';
import type { Benchmarks, BenchOptions, Row } from './row.ts';
import { type StudyName, writeStudy } from './studies.ts';
import { writeTrainval } from './trainval.ts';
import type { Variant } from './variant.ts';

const BOXES = 500;
const simulating = (track: string, simulator: Settings): Variant => ({
  track,
  atTrack: { settings: { data: { simulator } } },
});

export const dataBenchmarks: Benchmarks = {
  'prepare-quick-lidar': (options) => preparing('lidar', simulating('nuscenes', {}), options),
  'prepare-large-lidar': (options) => preparing('lidar', simulating('nuscenes', { train: { scenes: 640 } }), options),
  'prepare-quick-motion': (options) => preparing('motion', simulating('vit', {}), options),
  'prepare-large-motion': (options) => preparing('motion', simulating('vit', { train: 10_000 }), options),
  'score-600': (options) => scoring(15, options),
  'score-6000': (options) => scoring(150, options),
};

/** A dry run in an empty home simulates the data, then reads, checks and indexes it. */
async function preparing(base: StudyName, variant: Variant, { folder, rounds = 1 }: BenchOptions): Promise<Row> {
  const [study, homes] = [writeStudy(folder, base, variant), mkdtempSync(join(folder, 'homes-'))];
  const row = await timed(folder, rounds, (round) => ['run', study, '--dry-run', '--home', join(homes, String(round))]);
  rmSync(homes, { recursive: true });
  return row;
}

/** Scenes of 40 frames. Every box is in range, and a few lie near each true one, as a detector's would. */
async function scoring(scenes: number, { folder, rounds = 1 }: BenchOptions): Promise<Row> {
  const [root, version] = [mkdtempSync(join(folder, 'score-')), 'v1.0-trainval'];
  writeTrainval(root, scenes);
  const recording = await readNuScenes(root, version);
  const names = recording.scenes.map(({ name }) => name);
  writeFileSync(join(root, version, SPLITS_FILE), JSON.stringify({ train: [], val: names }));

  const [results, random] = [join(root, 'results.json'), keyedRandom('score')];
  let separator = '{"meta": {}, "results": {';
  for (const { token, annotations, sweeps } of recording.scenes.flatMap(({ frames }) => [...frames])) {
    const [egoX, egoY] = originOf(sweeps[0].ego);
    const boxes = range(BOXES).map((i) => {
      const near = i < 3 * annotations.length ? annotations[i % annotations.length] : undefined;
      const [x, y, spread] = near ? [near.centre[0], near.centre[1], 1] : [egoX, egoY, 20];
      return submittedBox(token, {
        centre: [x + random.between(-spread, spread), y + random.between(-spread, spread), random.next()],
        size: [4 + random.next(), 1.5 + random.next(), 1 + random.next()],
        ...{ yaw: random.next(), velocity: [random.normal(), random.normal(), 0], score: random.next(), attribute: '' },
        name: (near && classOf(near.category)) ?? DETECTION_CLASSES[i % DETECTION_CLASSES.length],
      });
    });
    appendFileSync(results, `${separator}${JSON.stringify(token)}: ${JSON.stringify(boxes)}`);
    separator = ', ';
  }
  appendFileSync(results, '}}');
  const row = await timed(folder, rounds, () => ['score', 'nuscenes', '--data', root, '--results', results]);
  rmSync(root, { recursive: true });
  return row;
}
