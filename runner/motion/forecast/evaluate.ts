import { join } from 'node:path';
import { range } from 'd3-array';
import { writeAtomically } from '../../../common/files.ts';
import type { Model } from '../../engine/model.ts';
import { softmax } from '../../engine/ops.ts';
import { compile, type Target } from '../../engine/program.ts';
import type { Reporter } from '../../execute/trainer-process.ts';
import { argoverseSubmission } from '../argoverse/submission.ts';
import type { Example } from '../example.ts';
import { modesPicture } from '../pictures.ts';
import { outOfFrame } from '../polyline.ts';
import { type MotionData, readCatalogue, readExamples } from '../prepared.ts';
import { type Forecast, FUTURE_STEPS, type Submitted, type Truth } from '../scenario.ts';
import type { ForecastSettings } from '../settings.ts';
import { waymoSubmission } from '../waymo/submission.ts';
import { forecastBatch } from './batch.ts';
import { atWaymoRate, constantVelocity, scoresOf } from './metrics.ts';
import { forecaster } from './network.ts';

const DRAWN = 3;

/** Forecasts every validation track, also with another's map, writes the forecasts, and reports the benchmark's metrics. */
export async function evaluate(
  target: Target,
  model: Model,
  { data, settings }: { data: MotionData; settings: ForecastSettings },
  report: Reporter,
): Promise<void> {
  const forecast = await compileForecast(target, model, settings, FUTURE_STEPS[data.format]);
  const [{ scored }, isWaymo] = [readCatalogue(data), data.format === 'waymo'];
  const pairs: Record<'' | 'shuffled/' | 'constant/', [Truth, Forecast][]> = {
    '': [],
    'shuffled/': [],
    'constant/': [],
  };
  const [submitted, drawn]: [Submitted[], [Example, Forecast][]] = [[], []];
  for (const start of range(0, scored.length, settings.batchSize)) {
    const places = range(start, Math.min(scored.length, start + settings.batchSize));
    const examples = readExamples(
      data,
      places.map((place) => scored[place]),
    );
    const others = readExamples(
      data,
      places.map((place) => scored[(place + Math.ceil(scored.length / 2)) % scored.length]),
    );
    const own = await forecast(examples);
    const misled = await forecast(examples.map((example, i) => ({ ...example, lines: others[i].lines })));
    for (const [i, example] of examples.entries()) {
      const { kind, speed, future, scenario, track, origin } = example;
      // Waymo has 200,000 tracks, so what is kept of each is typed, and holds no part of its example.
      const truth = { kind, speed, future: Float32Array.from(future) };
      pairs[''].push([truth, own[i]]);
      pairs['shuffled/'].push([truth, misled[i]]);
      pairs['constant/'].push([truth, constantVelocity(example)]);
      const { modes, probabilities } = isWaymo ? atWaymoRate(own[i]) : own[i];
      submitted.push({
        scenario,
        track,
        probabilities,
        modes: modes.map((mode) => Float64Array.from(outOfFrame(origin, mode))),
      });
      if (drawn.length < DRAWN) drawn.push([example, own[i]]);
    }
  }

  const metrics = Object.assign(
    {},
    ...Object.entries(pairs).map(([prefix, own]) => scoresOf(data.format, own, prefix)),
  );
  report.emit({ event: 'result', metrics });
  report.emit({ event: 'figure', name: 'modes', data: modesPicture(drawn) });
  const file = join(report.folder, isWaymo ? 'predictions.binproto' : 'predictions.parquet');
  writeAtomically(file, isWaymo ? waymoSubmission(submitted) : argoverseSubmission(submitted));
  console.log(`Predictions: ${file}`);
}

/** For up to a batch of examples at a time. */
export async function compileForecast(
  target: Target,
  model: Model,
  settings: ForecastSettings,
  steps: number,
): Promise<(examples: readonly Example[]) => Promise<Forecast[]>> {
  const { batchSize, modes } = settings;
  const { logits, paths } = forecaster(model.trace('evaluation'), settings, steps);
  const program = await compile(target, { read: { probabilities: softmax(logits), paths } });
  return async (examples) => {
    const filled = range(batchSize).map((i) => examples[i % examples.length]);
    const { read } = await program.run(forecastBatch(filled, { seed: 0, batch: 0 }, settings));
    return examples.map((_, i) => ({
      modes: range(i * modes, (i + 1) * modes).map((mode) =>
        read.paths.subarray(2 * steps * mode, 2 * steps * (mode + 1)),
      ),
      probabilities: [...read.probabilities.subarray(i * modes, (i + 1) * modes)],
    }));
  };
}
