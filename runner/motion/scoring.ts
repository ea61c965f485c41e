/** Scoring a results file against a folder of scenarios. */
import { existsSync } from 'node:fs';
import { fsum } from 'd3-array';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { streamJson } from '../../common/json-files.ts';
import { validated } from '../../common/validate.ts';
import { scoreArgoverse } from './argoverse/metric.ts';
import { readArgoverseSubmission } from './argoverse/submission.ts';
import { readScenarios, requireScenarios, type Split } from './folder.ts';
import {
  type Forecast,
  type Format,
  FUTURE_STEPS,
  hasFuture,
  type Submitted,
  type Truth,
  truthOf,
} from './scenario.ts';
import { STRIDE, scoreWaymo } from './waymo/metric.ts';
import { readWaymoSubmission } from './waymo/submission.ts';

const POINTS: Record<Format, number> = { argoverse2: FUTURE_STEPS.argoverse2, waymo: FUTURE_STEPS.waymo / STRIDE };

const entry = z.object({
  scenario_id: z.string(),
  track_id: z.union([z.string(), z.int()]).transform(String),
  modes: z.array(z.array(z.tuple([z.number(), z.number()]))),
  probabilities: z.array(z.number()),
});

export interface MotionSubmission {
  data: string;
  results: string;
  split?: Split;
}

export async function scoreMotion(
  format: Format,
  { data, results, split: given }: MotionSubmission,
): Promise<Record<string, number | null>> {
  if (!existsSync(results))
    throw new UserError(`There is no file ${results}.`, 'Give the results file with --results.');
  const folder = requireScenarios(data);
  if (folder.format !== format)
    throw new UserError(`${data} holds ${folder.format} scenarios.`, `Use \`ladder score ${folder.format}\`.`);
  const split = given ?? (folder.files.val.length > 0 ? 'val' : 'train');
  const keyOf = (scenario: string, track: string): string => `track ${track} of scenario ${scenario}`;
  const forecasts = new Map<string, Forecast>();
  for (const each of await readSubmission(format, results)) {
    const key = keyOf(each.scenario, each.track);
    const fault = forecasts.has(key) ? 'is listed twice' : faultOf(format, each);
    if (fault) throw new UserError(`${results}: ${key} ${fault}.`, 'Correct it there.');
    forecasts.set(key, each);
  }

  const pairs: [Truth, Forecast][] = [];
  let withoutFuture = 0;
  const check = `Give a forecast for each track that the benchmark scores in "${split}", and no other; check --split.`;
  for await (const scenario of readScenarios(data, folder, split)) {
    for (const track of scenario.scored) {
      const [key, truth] = [keyOf(scenario.id, track.id), truthOf(scenario, track)];
      const forecast = forecasts.get(key);
      forecasts.delete(key);
      if (!hasFuture(truth)) withoutFuture++;
      else if (forecast) pairs.push([truth, forecast]);
      else throw new UserError(`${results} lacks ${key}.`, check);
    }
  }
  const [extra] = forecasts.keys();
  if (extra !== undefined) throw new UserError(`${results} has ${extra}, which is not scored.`, check);
  if (pairs.length === 0)
    throw new UserError(
      `No scenario of "${split}" in ${data} has a future to score against.`,
      'Choose another --split.',
    );
  if (format === 'waymo') return { ...scoreWaymo(pairs), scored: pairs.length, without_future: withoutFuture };
  const scores = scoreArgoverse(pairs);
  return { ...scores, without_future: withoutFuture + pairs.length - scores.scored };
}

async function readSubmission(format: Format, file: string): Promise<Submitted[]> {
  if (!/\.json$/i.test(file)) return format === 'waymo' ? readWaymoSubmission(file) : readArgoverseSubmission(file);
  const forecasts: Submitted[] = [];
  await streamJson(file, (value) => {
    const fix = 'Write a list of {"scenario_id", "track_id", "modes": [[[x, y], ...], ...], "probabilities": [...]}.';
    const { scenario_id, track_id, modes, probabilities } = validated(
      entry,
      value,
      `${file}, entry ${forecasts.length + 1}`,
      fix,
    );
    forecasts.push({ scenario: scenario_id, track: track_id, modes: modes.map((mode) => mode.flat()), probabilities });
  });
  return forecasts;
}

function faultOf(format: Format, { modes, probabilities }: Forecast): string | undefined {
  if (modes.length === 0 || modes.length !== probabilities.length)
    return `has ${modes.length} modes and ${probabilities.length} probabilities`;
  const short = modes.find(({ length }) => length !== 2 * POINTS[format]);
  if (short) return `has a mode of ${short.length / 2} points, not ${POINTS[format]}`;
  if (!modes.every((mode) => Array.from(mode).every(Number.isFinite))) return 'has a point that is not finite';
  // Waymo's are confidences, which need not sum to anything.
  const isDistribution =
    probabilities.every((each) => each >= 0 && each <= 1) && Math.abs(fsum(probabilities) - 1) < 1e-4;
  return format === 'waymo' || isDistribution
    ? undefined
    : `has probabilities that are not shares of 1 (they sum to ${fsum(probabilities)})`;
}
