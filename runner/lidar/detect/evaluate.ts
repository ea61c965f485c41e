import { createWriteStream, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Model } from '../../engine/model.ts';
import type { Target } from '../../engine/program.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { inputClouds } from '../cloud.ts';
import { framesOf, type PreparedData } from '../prepared.ts';
import { worldToEgo } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { detectorInput } from './batch.ts';
import { BENCHMARKS, type FoundFrame } from './benchmark.ts';
import { DETECTORS } from './detector.ts';
import { detectionPicture } from './picture.ts';

export const PREDICTIONS_FILE = 'predictions.json';

/** Runs the detector over the validation split, writes what it found, and reports the benchmark's metrics. */
export async function evaluate(
  target: Target,
  model: Model,
  { data, settings }: { data: PreparedData; settings: DetectorSettings },
  report: Reporter,
): Promise<void> {
  const benchmark = BENCHMARKS[settings.benchmark];
  const detect = await DETECTORS[settings.detector].compileDetection(target, model, settings);
  const empty = new Set(data.empty);
  const frames: FoundFrame[] = [];
  for (const frame of framesOf(data, 'val')) {
    if (!benchmark.scoresFramesWithoutBoxes && Object.keys(frame.boxes).length === 0) continue;
    // Nothing is found in a frame with no points, and its true boxes count as missed.
    const clouds = inputClouds(data.root, frame, worldToEgo(frame), settings);
    frames.push({ frame, found: empty.has(frame.token) ? [] : await detect(detectorInput([clouds], settings)) });
  }

  const file = join(report.folder, PREDICTIONS_FILE);
  await pipeline(benchmark.submission(frames), createWriteStream(`${file}.partial`));
  renameSync(`${file}.partial`, file);
  console.log(`Predictions: ${file}`);
  const picture = detectionPicture(data.root, frames, settings);
  if (picture) report.emit({ event: 'figure', name: 'detections', data: picture });
  report.emit({ event: 'result', metrics: benchmark.score(frames, settings, data) });
}
