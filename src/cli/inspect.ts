import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rollups, sum } from 'd3-array';
import { UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { counted } from '../../common/words.ts';
import { countPoints } from '../../runner/lidar/nuscenes/points.ts';
import { readNuScenes } from '../../runner/lidar/nuscenes/reader.ts';
import { splitsOf } from '../../runner/lidar/nuscenes/splits.ts';
import { findVersion } from '../../runner/lidar/nuscenes/tables.ts';
import { print } from './print.ts';

interface InspectOptions {
  version?: string;
  picture?: string;
  frame?: number;
  json?: boolean;
}

const SWEEPS_PER_KEYFRAME = 10;

export async function inspect(root: string, options: InspectOptions): Promise<void> {
  const version = findVersion(root, options.version);
  const { scenes, isSimulated } = await readNuScenes(root, version, SWEEPS_PER_KEYFRAME);
  const splits = await splitsOf(
    join(root, version),
    scenes.map(({ name }) => name),
  );
  const frames = scenes.flatMap((scene) => scene.frames);
  const boxes = frames.flatMap(({ annotations }) => annotations);
  // Many people download the keyframes alone, so a missing sweep is counted and only a damaged one is refused.
  const earlier = [...new Set(frames.flatMap(({ sweeps }) => sweeps.slice(1).map(({ file }) => join(root, file))))];
  const missingSweeps = earlier.filter((file) => !existsSync(file) || !countPoints(file)).length;
  const found = {
    ...{ format: 'nuscenes', version, isSimulated, sequences: scenes.length, frames: frames.length },
    points: sum(frames, ({ sweeps }) => countPoints(join(root, sweeps[0].file))),
    boxes: boxes.length,
    missingSweeps,
    labelledFrames: frames.filter(({ annotations }) => annotations.length > 0).length,
    categories: Object.fromEntries(
      rollups(
        boxes,
        (some) => some.length,
        ({ category }) => category,
      ).sort((a, b) => b[1] - a[1]),
    ),
    splits: { train: splits.train?.length ?? 0, val: splits.val?.length ?? 0 },
  };

  if (options.picture !== undefined) {
    const frame =
      frames[
        options.frame ??
          Math.max(
            0,
            frames.findIndex(({ annotations }) => annotations.length > 0),
          )
      ];
    if (!frame)
      throw new UserError(
        `${root} has only ${counted(frames.length, 'frame')}.`,
        'Give a lower --frame; they count from 0.',
      );
    const { drawFrame } = await import('../../runner/lidar/picture.ts');
    writeAtomically(options.picture, drawFrame(root, frame));
  }
  print(options, found, () => [
    `${isSimulated ? 'Simulated data in the ' : ''}nuScenes layout, ${version}`,
    `${counted(found.sequences, 'scene')}: ${found.splits.train} for training, ${found.splits.val} for validation`,
    `${counted(found.frames, 'keyframe')} with ${counted(found.points, 'point')}`,
    ...(missingSweeps > 0 ? [`${counted(missingSweeps, 'sweep')} between keyframes missing`] : []),
    `${counted(found.boxes, 'box', 'boxes')} in ${counted(found.labelledFrames, 'keyframe')}`,
    ...Object.entries(found.categories).map(([category, count]) => `${String(count).padStart(9)}  ${category}`),
  ]);
}
