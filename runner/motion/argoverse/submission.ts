/** The challenge's Parquet file: a row for each mode of each track, in city coordinates. */
import { groups } from 'd3-array';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { z } from 'zod';
import type { Submitted } from '../scenario.ts';
import { readParquet } from './parquet.ts';

const COORDINATES = ['predicted_trajectory_x', 'predicted_trajectory_y'] as const;
/** Pandas stores a column of whole numbers as int64. */
const number = z.preprocess((value) => (typeof value === 'bigint' ? Number(value) : value), z.number());
const numbers = z.array(number);
const row = z
  .object({
    scenario_id: z.string(),
    // Pandas makes a number of an id that looks like one.
    track_id: z.union([z.string(), z.bigint(), z.int()]).transform(String),
    probability: number,
    predicted_trajectory_x: numbers,
    predicted_trajectory_y: numbers,
  })
  .refine(
    (each) => each.predicted_trajectory_x.length === each.predicted_trajectory_y.length,
    'x and y must be equally long',
  );

export async function readArgoverseSubmission(file: string): Promise<Submitted[]> {
  const rows = await readParquet(
    file,
    row,
    `Write it as Parquet, with the columns ${Object.keys(row.shape).join(', ')}.`,
  );
  return groups(rows, ({ scenario_id, track_id }) => JSON.stringify([scenario_id, track_id])).map(([, own]) => ({
    scenario: own[0].scenario_id,
    track: own[0].track_id,
    modes: own.map((each) => each.predicted_trajectory_x.flatMap((x, i) => [x, each.predicted_trajectory_y[i]])),
    probabilities: own.map(({ probability }) => probability),
  }));
}

export function argoverseSubmission(forecasts: readonly Submitted[]): Uint8Array {
  const rows = forecasts.flatMap(({ scenario, track, modes, probabilities }) =>
    modes.map((mode, i) => ({ scenario, track, mode: Array.from(mode), probability: probabilities[i] })),
  );
  const text = { type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'REQUIRED' } as const;
  const buffer = parquetWriteBuffer({
    columnData: [
      { name: 'scenario_id', data: rows.map(({ scenario }) => scenario) },
      { name: 'track_id', data: rows.map(({ track }) => track) },
      { name: 'probability', data: rows.map(({ probability }) => probability) },
      ...COORDINATES.map((name, axis) => ({
        name,
        data: rows.map(({ mode }) => mode.filter((_, i) => i % 2 === axis)),
      })),
    ],
    schema: [
      { name: 'root', num_children: 5 },
      { name: 'scenario_id', ...text },
      { name: 'track_id', ...text },
      { name: 'probability', type: 'DOUBLE', repetition_type: 'REQUIRED' },
      ...COORDINATES.flatMap(
        (name) =>
          [
            { name, converted_type: 'LIST', repetition_type: 'REQUIRED', num_children: 1 },
            { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
            { name: 'element', type: 'DOUBLE', repetition_type: 'REQUIRED' },
          ] as const,
      ),
    ],
  });
  return new Uint8Array(buffer);
}
