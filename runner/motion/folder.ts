/** What a folder of scenarios holds, split by split. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { readArgoverse } from './argoverse/reader.ts';
import type { Format, Scenario } from './scenario.ts';
import { readWaymo } from './waymo/reader.ts';

export type Split = 'train' | 'val' | 'test';

export interface ScenarioFolder {
  format: Format;
  /** Relative to the folder. */
  files: Record<Split, string[]>;
}

/** Argoverse's names, and Waymo's. What lies loose in the folder itself is training data. */
const SPLIT_FOLDERS: Record<Split, string[]> = {
  train: ['train', 'training', '.'],
  val: ['val', 'validation'],
  test: ['test', 'testing'],
};
export const MOTION_LAYOUT = 'train/ID/scenario_ID.parquet (Argoverse 2) or training/*.tfrecord (Waymo)';
const IS_RECORD = /\.tfrecord(-\d+-of-\d+)?$/;

/** Nothing if it holds no scenario of either data set. */
export function findScenarios(root: string): ScenarioFolder | undefined {
  const byFormat = (['argoverse2', 'waymo'] as const).map((format) => {
    const filesIn = (folder: string): string[] => {
      const names = namesIn(join(root, folder));
      if (format === 'waymo') return names.filter((name) => IS_RECORD.test(name)).map((name) => join(folder, name));
      // A folder with a map and no scenario is kept, so that reading it says what is missing.
      const isScenario = (id: string): boolean =>
        [`scenario_${id}.parquet`, `log_map_archive_${id}.json`].some((file) =>
          existsSync(join(root, folder, id, file)),
        );
      return names.filter(isScenario).map((id) => join(folder, id, `scenario_${id}.parquet`));
    };
    const files = Object.entries(SPLIT_FOLDERS).map(([split, folders]) => [split, folders.flatMap(filesIn)]);
    return { format, files: Object.fromEntries(files) as ScenarioFolder['files'] };
  });
  const [found, other] = byFormat.filter(({ files }) => Object.values(files).some(({ length }) => length > 0));
  if (other)
    throw new UserError(
      `${root} holds both Argoverse 2 and Waymo scenarios.`,
      'Give each data set a folder of its own.',
    );
  return found;
}

export function requireScenarios(root: string): ScenarioFolder {
  const found = findScenarios(root);
  if (found) return found;
  throw new UserError(
    existsSync(root) ? `${root} holds no motion scenario.` : `There is no folder ${root}.`,
    `Give the folder that holds ${MOTION_LAYOUT}.`,
  );
}

export async function* readScenarios(
  root: string,
  { format, files }: ScenarioFolder,
  split: Split,
): AsyncGenerator<Scenario> {
  for (const file of files[split]) {
    if (format === 'waymo') yield* readWaymo(join(root, file));
    else yield await readArgoverse(join(root, file));
  }
}

function namesIn(folder: string): string[] {
  return existsSync(join(folder, '/'))
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort()
    : [];
}
