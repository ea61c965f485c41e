import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { streamJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';

const token = z.string();
const named = z.object({ token, name: z.string() });
export const vector = z.tuple([z.number(), z.number(), z.number()]);
export const quaternion = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .refine((parts) => parts.some((part) => part !== 0), 'a rotation cannot be all zeros');
const pose = { translation: vector, rotation: quaternion };

/** The tables and fields that Ladder reads. */
const ROWS = {
  attribute: named,
  calibrated_sensor: z.object({ token, sensor_token: token, ...pose }),
  category: named,
  ego_pose: z.object({ token, ...pose }),
  instance: z.object({ token, category_token: token }),
  log: z.object({ token, location: z.string().optional() }),
  sample: z.object({ token, timestamp: z.number(), scene_token: token }),
  sample_annotation: z.object({
    token,
    sample_token: token,
    instance_token: token,
    attribute_tokens: z.array(token),
    size: vector,
    ...pose,
    num_lidar_pts: z.number(),
    num_radar_pts: z.number(),
    prev: token,
    next: token,
  }),
  sample_data: z.object({
    token,
    sample_token: token,
    ego_pose_token: token,
    calibrated_sensor_token: token,
    filename: z.string(),
    timestamp: z.number(),
    is_key_frame: z.boolean(),
  }),
  scene: named,
  sensor: z.object({ token, channel: z.string() }),
};

export type TableName = keyof typeof ROWS;
export type Row<Name extends TableName> = z.output<(typeof ROWS)[Name]>;

const DAMAGED = 'The tables are damaged or come from different releases; unpack the metadata archive again.';

export class Table<Kept> {
  readonly rows = new Map<string, Kept>();

  constructor(readonly file: string) {}

  /** The row that another row links to. */
  get(link: string): Kept {
    const row = this.rows.get(link);
    if (!row)
      throw new UserError(`${this.file} has no row with the token "${link}", which another row links to.`, DAMAGED);
    return row;
  }
}

/** `keep` gives what to hold of a row, or nothing. */
export async function readTable<Name extends TableName, Kept = Row<Name>>(
  folder: string,
  name: Name,
  keep = (row: Row<Name>) => row as Kept | undefined,
): Promise<Table<Kept>> {
  const table = new Table<Kept>(join(folder, `${name}.json`));
  await streamJson(table.file, (value, index) => {
    const row = validated(ROWS[name], value, `${table.file}, row ${Number(index) + 1}`, DAMAGED) as Row<Name>;
    const kept = keep(row);
    if (kept) table.rows.set(row.token, kept);
  });
  return table;
}

/** The files of a version's tables, all of which exist. */
export function tableFiles(folder: string): string[] {
  const files = Object.keys(ROWS).map((name) => join(folder, `${name}.json`));
  const missing = files.filter((file) => !existsSync(file));
  if (missing.length === 0) return files;
  throw new UserError(`Missing table: ${missing.join(', ')}.`, `Unpack the whole metadata archive into ${folder}.`);
}

export function versionsIn(root: string): string[] {
  const names = existsSync(join(root, '/')) ? readdirSync(root) : [];
  return names.filter((name) => /^v\d/.test(name) && existsSync(join(root, name, '/'))).sort();
}

/** The name of the folder of tables in a data folder: the one asked for, or the only labelled one. */
export function findVersion(root: string, wanted?: string): string {
  if (!existsSync(join(root, '/'))) {
    throw new UserError(
      `There is no folder ${root}.`,
      'Give the folder that holds samples/ and a version such as v1.0-mini/.',
    );
  }
  const versions = versionsIn(root);
  const labelled = versions.length > 1 ? versions.filter((name) => !name.endsWith('-test')) : versions;
  if (wanted === undefined ? labelled.length === 1 : versions.includes(wanted)) return wanted ?? labelled[0];
  if (versions.length === 0) {
    throw new UserError(
      `${root} is not in the nuScenes layout: it has no folder of tables.`,
      'Give the folder that holds samples/ and a version such as v1.0-mini/.',
    );
  }
  throw new UserError(
    wanted === undefined ? `${root} holds several versions.` : `${root} has no version ${wanted}.`,
    `Choose one of ${versions.join(', ')}: with --version, or for a study with the data setting "version".`,
  );
}
