import { basename, join } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import type { DataContext, DataSource } from '../../study/parts.ts';
import { simulatedFolder } from '../../training/simulated-folder.ts';
import { indexFolder, readCatalogue } from '../frame-index.ts';
import { type PreparedData, requireApart, survey } from '../prepared.ts';
import { type NuScenesSettings, nuScenesSettings } from '../settings.ts';
import { SIMULATED_NAME } from '../simulator/street.ts';
import { writeSimulatedNuScenes } from '../simulator/write-nuscenes.ts';
import { readNuScenes } from './reader.ts';
import { checkedSplits, SPLITS_FILE, splitsOf } from './splits.ts';
import { findVersion, tableFiles, versionsIn } from './tables.ts';

/** A folder in the nuScenes layout: the user's, or else one that the simulator writes. Both go through the same reader. */
export const nuScenesLayout: DataSource<NuScenesSettings, PreparedData> = {
  settings: nuScenesSettings,
  layout: 'samples/ and a version such as v1.0-mini/ (nuScenes)',
  accepts: ({ simulator }, folder) => (folder === undefined ? simulator !== undefined : versionsIn(folder).length > 0),
  async prepare({ simulator, sweeps, ...settings }, context) {
    const { folder, cache } = context;
    const root =
      folder ??
      (await simulatedFolder(context, simulator, sweeps, (into, own) => writeSimulatedNuScenes(into, own, sweeps)));
    const version = findVersion(root, folder === undefined ? undefined : settings.version);
    const index = await indexNuScenes(root, version, sweeps, context);

    const present = readCatalogue(index).scenes.map(({ name }) => name);
    const { train = [], val = [] } = settings.scenes
      ? checkedSplits(settings.scenes, present, 'The data setting "scenes"')
      : splitsOf(join(root, version), present);
    const splits = { pretrain: train, train, val };
    const fix = `List the scenes as {"train": [...], "val": [...]} in ${join(root, version, SPLITS_FILE)} or in the data setting "scenes".`;
    requireApart(splits, fix);
    if (train.length === 0) throw new UserError(`No scene of ${join(root, version)} is in the training split.`, fix);
    const name = folder === undefined ? SIMULATED_NAME : basename(root);
    return { ...survey({ layout: 'nuscenes', root, index, splits }, cache), name };
  },
};

export function indexNuScenes(
  root: string,
  version: string,
  sweeps: number,
  { cache, say }: Pick<DataContext, 'cache' | 'say'>,
): Promise<string> {
  const tables = tableFiles(join(root, version)).map((file) => join(version, basename(file)));
  return indexFolder(cache, root, { tables, options: sweeps }, () => {
    say(`Reading the tables in ${join(root, version)}`);
    return readNuScenes(root, version, sweeps);
  });
}
