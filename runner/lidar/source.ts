import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { cachedFolder, digestOf } from '../../common/files.ts';
import { counted } from '../../common/words.ts';
import { fingerprintFiles } from '../study/fingerprint.ts';
import type { DataSource } from '../study/parts.ts';
import { countPoints } from './nuscenes/points.ts';
import { readNuScenes } from './nuscenes/reader.ts';
import { checkedSplits, SPLITS_FILE, splitsOf } from './nuscenes/splits.ts';
import { findVersion, tableFiles } from './nuscenes/tables.ts';
import { type PreparedData, readSplit, writeSplit } from './prepared.ts';
import { type DataSettings, dataSettings } from './settings.ts';
import { SIMULATOR_REVISION, writeSimulatedNuScenes } from './simulator/write-nuscenes.ts';

/** Part of the cache key of an index: raise it when the same tables give another. */
const INDEX_REVISION = 1;
const SIMULATED_MARK = 'simulated';

/** A folder in the nuScenes layout: the user's, or else one that the simulator writes. Both go through the same reader. */
export const nuScenesLayout: DataSource<DataSettings, PreparedData> = {
  settings: dataSettings,
  async prepare(settings, { folder, cache, say }) {
    const root = folder ?? (await simulatedFolder(settings, cache, say));
    const version = findVersion(root, folder === undefined ? undefined : settings.version);
    const splitsFile = join(root, version, SPLITS_FILE);
    const stamps = [...tableFiles(join(root, version)), ...(existsSync(splitsFile) ? [splitsFile] : [])].map((file) => {
      const { size, mtimeMs, ctimeMs } = statSync(file);
      return [file, size, mtimeMs, ctimeMs];
    });
    const key = digestOf([INDEX_REVISION, stamps, settings.sweeps, settings.scenes]);
    const index = await cachedFolder(join(cache, `index-${key}`), (into) => {
      say(`Reading the tables in ${join(root, version)}`);
      return writeIndex(into, root, version, settings);
    });

    const input = { root, index };
    const { fingerprint, summary } = survey(input, cache);
    const isSimulated = existsSync(join(index, SIMULATED_MARK));
    return {
      input,
      fingerprint,
      isSimulated,
      name: folder === undefined ? 'ray-cast streets' : basename(root),
      summary,
    };
  },
};

function simulatedFolder(
  { simulator, sweeps }: DataSettings,
  cache: string,
  say: (line: string) => void,
): Promise<string> {
  if (!simulator)
    throw new UserError('This profile has no data.', 'Give a folder with --data, or add the data setting "simulator".');
  return cachedFolder(join(cache, `simulated-${digestOf([SIMULATOR_REVISION, simulator, sweeps])}`), async (into) => {
    say(`Simulating ${simulator.train.scenes + simulator.val.scenes} scenes`);
    writeSimulatedNuScenes(into, simulator, sweeps);
  });
}

async function writeIndex(index: string, root: string, version: string, settings: DataSettings): Promise<void> {
  const { scenes, isSimulated } = await readNuScenes(root, version, settings.sweeps);
  const present = scenes.map(({ name }) => name);
  const { train = [], val = [] } = settings.scenes
    ? checkedSplits(settings.scenes, present, 'The data setting "scenes"')
    : await splitsOf(join(root, version), present);
  const fix = `List the scenes as {"train": [...], "val": [...]} in ${join(root, version, SPLITS_FILE)} or in the data setting "scenes".`;
  const leaked = train.find((name) => val.includes(name));
  if (leaked !== undefined)
    throw new UserError(`The scene "${leaked}" is in both the training and the validation split.`, fix);
  if (train.length === 0) throw new UserError(`No scene of ${join(root, version)} is in the training split.`, fix);

  writeSplit(
    index,
    'train',
    scenes.filter(({ name }) => train.includes(name)),
  );
  writeSplit(
    index,
    'val',
    scenes.filter(({ name }) => val.includes(name)),
  );
  if (isSimulated) writeFileSync(join(index, SIMULATED_MARK), '');
}

/** Checks every point file that a trainer will open. The fingerprint does not depend on where the folder lies. */
function survey(data: PreparedData, cache: string): { fingerprint: string; summary: string } {
  const digests: string[] = [];
  const files = new Set<string>();
  const counts = (['train', 'val'] as const).map((split) => {
    let [scenes, frames] = [0, 0];
    for (const scene of readSplit(data, split)) {
      [scenes, frames] = [scenes + 1, frames + scene.frames.length];
      digests.push(digestOf([split, JSON.stringify(scene)]));
      for (const { file } of scene.frames.flatMap(({ sweeps }) => sweeps)) files.add(file);
    }
    return `${counted(frames, split === 'train' ? 'training frame' : 'validation frame')} in ${counted(scenes, 'scene')}`;
  });
  for (const file of files) countPoints(join(data.root, file));
  return {
    fingerprint: digestOf([digests, fingerprintFiles(data.root, [...files], cache)]),
    summary: counts.join(' and '),
  };
}
