import { basename, join } from 'node:path';
import { cachedFolder, digestOf } from '../../common/files.ts';
import { counted } from '../../common/words.ts';
import { fingerprintFiles, stampFiles } from '../study/fingerprint.ts';
import type { DataSource } from '../study/parts.ts';
import { simulatedFolder } from '../training/simulated-folder.ts';
import { mapFileOf } from './argoverse/reader.ts';
import { findScenarios, MOTION_LAYOUT, requireScenarios } from './folder.ts';
import { type MotionData, readCatalogue, writeIndex } from './prepared.ts';
import { type DataSettings, dataSettings } from './settings.ts';
import { writeSimulatedArgoverse } from './simulator/write-argoverse.ts';

/** Part of the cache key of an index, and of the data's fingerprint: raise it when the same files give other examples. */
const REVISION = 1;

/** Argoverse 2 or Waymo Open Motion: the user's folder, or else one that the simulator writes. */
export const motionScenarios: DataSource<DataSettings, MotionData> = {
  settings: dataSettings,
  layout: MOTION_LAYOUT,
  accepts: ({ simulator }, folder) =>
    folder === undefined ? simulator !== undefined : findScenarios(folder) !== undefined,
  async prepare({ simulator, reach }, context) {
    const { cache, say } = context;
    const root = context.folder ?? (await simulatedFolder(context, simulator, 'argoverse2', writeSimulatedArgoverse));
    const folder = requireScenarios(root);
    const files = Object.values(folder.files).flatMap((own) =>
      folder.format === 'waymo' ? own : [...own, ...own.map(mapFileOf)],
    );
    const stamps = stampFiles(root, files);
    // The examples are stored as V8 serialises them, which an older V8 may not read.
    const index = await cachedFolder(
      join(cache, `examples-${digestOf([REVISION, stamps.digest, reach, process.versions.v8])}`),
      (into) => {
        say(`Reading the scenarios in ${root}`);
        return writeIndex(into, root, folder, reach, say);
      },
    );
    const { isSimulated, scenarios } = readCatalogue({ index });
    return {
      input: { format: folder.format, root, index },
      fingerprint: digestOf([REVISION, reach, fingerprintFiles(root, files, cache, stamps)]),
      isSimulated,
      name: context.folder === undefined ? 'bends and junctions' : basename(root),
      summary: `${counted(scenarios.train, 'training scenario')}, ${scenarios.val.toLocaleString('en')} for validation and ${scenarios.test.toLocaleString('en')} from the test split`,
    };
  },
};
