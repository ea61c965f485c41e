import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { groups } from 'd3-array';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Kind, Scenario, Track } from '../scenario.ts';
import { readMap } from './map.ts';
import { readParquet } from './parquet.ts';

export const NOW = 49;
/** The city that the simulator writes, so that its data is called simulated wherever it is copied. */
export const SIMULATED_CITY = 'simulated';
export const CATEGORIES = { unscored: 1, scored: 2, focal: 3 };

const whole = z.union([z.bigint(), z.int()]).transform(Number);
const row = z.object({
  scenario_id: z.string(),
  focal_track_id: z.string(),
  city: z.string(),
  track_id: z.string(),
  object_type: z.string(),
  object_category: whole,
  timestep: whole.pipe(z.number().min(0).max(1000)),
  position_x: z.number(),
  position_y: z.number(),
  heading: z.number(),
  velocity_x: z.number(),
  velocity_y: z.number(),
});

/** Argoverse gives no sizes, so each type has a usual one. */
const TYPES = new Map<string, Pick<Track, 'kind' | 'size'>>([
  ['vehicle', { kind: 'vehicle', size: [4.5, 2] }],
  ['bus', { kind: 'vehicle', size: [12, 2.9] }],
  ['pedestrian', { kind: 'pedestrian', size: [0.7, 0.7] }],
  ['cyclist', { kind: 'cyclist', size: [1.8, 0.7] }],
  ['motorcyclist', { kind: 'cyclist', size: [2.1, 0.8] }],
]);
const OTHER: { kind: Kind; size: Track['size'] } = { kind: 'other', size: [1, 1] };

export function mapFileOf(scenarioFile: string): string {
  return join(
    dirname(scenarioFile),
    basename(scenarioFile).replace(/^scenario_(.*)\.parquet$/, 'log_map_archive_$1.json'),
  );
}

export function requireMap(scenarioFile: string): void {
  if (!existsSync(mapFileOf(scenarioFile)))
    throw new UserError(
      `Missing map: ${mapFileOf(scenarioFile)}.`,
      "Download it again, or remove that scenario's folder.",
    );
}

export async function readArgoverse(file: string): Promise<Scenario> {
  if (!existsSync(file)) throw new UserError(`Missing scenario: ${file}.`, 'Download it again, or remove its folder.');
  requireMap(file);
  const damaged = 'The file is cut short or is not an Argoverse 2 scenario; download it again.';
  const rows = await readParquet(file, row, damaged);
  const tracks = groups(rows, ({ track_id }) => track_id).map(([id, own]) => {
    const states: Track['states'] = [];
    for (const { timestep, position_x: x, position_y: y, heading, velocity_x: vx, velocity_y: vy } of own)
      states[timestep] = { x, y, heading, vx, vy };
    return { id, ...(TYPES.get(own[0].object_type) ?? OTHER), states, category: own[0].object_category };
  });
  const focal = tracks.find(({ id, states }) => id === rows[0].focal_track_id && states[NOW]);
  if (!focal) throw new UserError(`${file} has no focal track at step ${NOW}.`, damaged);
  return {
    ...{
      id: rows[0].scenario_id,
      format: 'argoverse2',
      isSimulated: rows[0].city === SIMULATED_CITY,
      now: NOW,
      tracks,
    },
    lines: readMap(mapFileOf(file)),
    scored: [focal],
    taught: [
      focal,
      ...tracks.filter((track) => track !== focal && track.category >= CATEGORIES.scored && track.states[NOW]),
    ],
  };
}
