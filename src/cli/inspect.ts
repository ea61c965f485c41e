import { resolve } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { counted } from '../../common/words.ts';
import { findScenarios, readScenarios, type ScenarioFolder } from '../../runner/motion/folder.ts';
import { hasFuture, type Scenario, truthOf } from '../../runner/motion/scenario.ts';
import { type CommonOptions, dataFoldersOf } from './locate.ts';
import { print } from './print.ts';

export interface InspectOptions extends CommonOptions {
  version?: string;
  picture?: string;
  frame?: number;
}

const TITLES = { argoverse2: 'Argoverse 2 layout', waymo: 'Waymo Open Motion records' };

export async function inspect(folder: string, options: InspectOptions): Promise<void> {
  const [{ folder: root }] = dataFoldersOf([resolve(folder)]);
  const scenarios = findScenarios(root);
  return scenarios
    ? inspectMotion(root, scenarios, options)
    : (await import('./inspect-lidar.ts')).inspectLidar(root, options);
}

async function inspectMotion(root: string, folder: ScenarioFolder, options: InspectOptions): Promise<void> {
  const splits = { train: 0, val: 0, test: 0 };
  const found = {
    format: folder.format,
    isSimulated: false,
    scenarios: 0,
    tracks: 0,
    scoredTracks: 0,
    withoutFuture: 0,
    splits,
  };
  let wanted: Scenario | undefined;
  for (const split of ['train', 'val', 'test'] as const) {
    for await (const scenario of readScenarios(root, folder, split)) {
      if (found.scenarios++ === (options.frame ?? 0)) wanted = scenario;
      splits[split]++;
      found.isSimulated ||= scenario.isSimulated;
      found.tracks += scenario.tracks.length;
      found.scoredTracks += scenario.scored.length;
      found.withoutFuture += Number(!scenario.scored.some((track) => hasFuture(truthOf(scenario, track))));
    }
  }
  if (options.picture !== undefined) {
    if (!wanted)
      throw new UserError(
        `${root} has only ${counted(found.scenarios, 'scenario')}.`,
        'Give a lower --frame; they count from 0.',
      );
    writeAtomically(options.picture, (await import('../../runner/motion/scenario-image.ts')).drawScenario(wanted));
  }
  print(options, found, () => [
    `${found.isSimulated ? 'Simulated data in the ' : ''}${TITLES[found.format]}`,
    `${counted(found.scenarios, 'scenario')}: ${splits.train} in train, ${splits.val} in val and ${splits.test} in test; ${found.withoutFuture} with no future`,
    `${counted(found.tracks, 'track')}, of which ${found.scoredTracks.toLocaleString('en')} to forecast`,
  ]);
}
