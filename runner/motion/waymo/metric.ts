/** Waymo's minADE, minFDE and miss rate, by type of agent and at 3, 5 and 8 s. */
import { range } from 'd3-array';
import { intoFrame } from '../polyline.ts';
import type { Forecast, Truth } from '../scenario.ts';

/** A forecast has a point every so many steps. */
export const STRIDE = 5;
const MODES = 6;
/** By the point that ends each horizon: how far a hit may be off, along and across the true heading, at full speed. */
const HORIZONS = new Map([
  [5, [2, 1]],
  [9, [3.6, 1.8]],
  [15, [6, 3]],
]);
const TYPES = ['vehicle', 'pedestrian', 'cyclist'] as const;
export const WAYMO_METRICS = ['minADE', 'minFDE', 'MissRate'] as const;

type Scores = Partial<Record<(typeof WAYMO_METRICS)[number], number>>;

/** Under the official names, such as TYPE_VEHICLE_5/minADE, and their means. A group with no agent is null, and in no mean. */
export function scoreWaymo(pairs: readonly [Truth, Forecast][]): Record<string, number | null> {
  const meanOf = (values: (number | null | undefined)[]): number | null => {
    const known = values.filter((value) => typeof value === 'number');
    return known.length > 0 ? known.reduce((a, b) => a + b) / known.length : null;
  };
  const cells = TYPES.flatMap((type) =>
    [...HORIZONS.keys()].flatMap((end) => {
      const scores = pairs
        .filter(([{ kind }]) => kind === type)
        .map(([truth, forecast]) => scoresAt(truth, forecast, end));
      return WAYMO_METRICS.map((metric) => ({
        metric,
        key: `TYPE_${type.toUpperCase()}_${end}/${metric}`,
        value: meanOf(scores.map((each) => each[metric])),
      }));
    }),
  );
  const overall = WAYMO_METRICS.map((name) => [
    name,
    meanOf(cells.filter(({ metric }) => metric === name).map(({ value }) => value)),
  ]);
  return Object.fromEntries([...cells.map(({ key, value }) => [key, value]), ...overall]);
}

/** A point at which the agent was not seen counts for nothing. */
function scoresAt({ future, speed }: Truth, { modes }: Forecast, end: number): Scores {
  const poseAt = (point: number): [number, number, number] => {
    const at = 3 * (STRIDE * (point + 1) - 1);
    return [future[at], future[at + 1], future[at + 2]];
  };
  const seen = range(end + 1).filter((point) => !Number.isNaN(poseAt(point)[0]));
  if (seen.length === 0) return {};
  const errors = modes
    .slice(0, MODES)
    .map((mode) => seen.map((point) => intoFrame(poseAt(point), [mode[2 * point], mode[2 * point + 1]])));
  const minADE = Math.min(
    ...errors.map((own) => own.reduce((total, error) => total + Math.hypot(...error), 0) / seen.length),
  );
  if (seen.at(-1) !== end) return { minADE };

  const ends = errors.map((own) => own[own.length - 1]);
  const scale = 0.5 + 0.5 * Math.min(1, Math.max(0, (speed - 1.4) / 9.6));
  const isHit = (error: number[]): boolean =>
    error.every((off, axis) => Math.abs(off) <= scale * (HORIZONS.get(end)?.[axis] ?? 0));
  return {
    minADE,
    minFDE: Math.min(...ends.map((error) => Math.hypot(...error))),
    MissRate: Number(!ends.some(isHit)),
  };
}
