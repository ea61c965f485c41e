import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rollups, sum } from 'd3-array';
import { UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { counted, listed } from '../../common/words.ts';
import { frameAt, readCatalogue, readPointFiles } from '../../runner/lidar/frame-index.ts';
import { indexNuScenes, nuScenesLayout } from '../../runner/lidar/nuscenes/source.ts';
import { splitsOf } from '../../runner/lidar/nuscenes/splits.ts';
import { findVersion, versionsIn } from '../../runner/lidar/nuscenes/tables.ts';
import { downloadedSequences, isOnceFolder } from '../../runner/lidar/once/files.ts';
import { indexOnce, onceLayout } from '../../runner/lidar/once/source.ts';
import { countPoints } from '../../runner/lidar/points.ts';
import type { Layout } from '../../runner/lidar/scene.ts';
import { MOTION_LAYOUT } from '../../runner/motion/folder.ts';
import { stampFiles } from '../../runner/study/fingerprint.ts';
import type { DataContext } from '../../runner/study/parts.ts';
import type { InspectOptions } from './inspect.ts';
import { print, say } from './print.ts';

interface Opened {
  format: Layout;
  title: string;
  version?: string;
  index: string;
  /** How many of each split's scenes are there. */
  splits: Record<string, number>;
}

const SWEEPS_PER_KEYFRAME = 10;

export async function inspectLidar(root: string, options: InspectOptions): Promise<void> {
  if (!isOnceFolder(root) && versionsIn(root).length === 0)
    throw new UserError(
      existsSync(join(root, '/')) ? `${root} is in no layout that Ladder reads.` : `There is no folder ${root}.`,
      `Give the folder that holds one of: ${[nuScenesLayout.layout, onceLayout.layout, MOTION_LAYOUT].join('; ')}.`,
    );
  const context = { cache: resolve(options.home, 'cache'), say };
  const { index, title, ...opened } = await (isOnceFolder(root)
    ? openOnce(root, context)
    : openNuScenes(root, options, context));
  const { scenes, isSimulated } = readCatalogue(index);
  const frames = scenes.flatMap((scene) => scene.frames);
  const files = [...readPointFiles(index).values()];
  // Many people download the keyframes alone, so a missing sweep is counted and only a damaged one is refused.
  const [points, between] = (['keyframes', 'between'] as const).map((kind) => {
    const own = files.flatMap((each) => each[kind]);
    return stampFiles(root, own).sizes.map((size, i) =>
      size === undefined && kind === 'between' ? undefined : countPoints(`${root}/${own[i]}`, size, opened.format),
    );
  });
  const categories = rollups(
    frames.flatMap(({ boxes }) => Object.entries(boxes)),
    (some) => sum(some, ([, [count]]) => count),
    ([category]) => category,
  );
  const isLabelled = ({ boxes }: (typeof frames)[number]): boolean => Object.keys(boxes).length > 0;
  const found = {
    ...{ ...opened, isSimulated, sequences: scenes.length, frames: frames.length },
    points: sum(points),
    boxes: sum(categories, ([, count]) => count),
    missingSweeps: between.filter((count) => count === undefined).length,
    emptyFrames: points.filter((count) => count === 0).length,
    framesWithoutPose: frames.filter(({ hasPose }) => !hasPose).length,
    labelledFrames: frames.filter(isLabelled).length,
    categories: Object.fromEntries(categories.sort((a, b) => b[1] - a[1])),
  };

  if (options.picture !== undefined) {
    const frame = frames[options.frame ?? Math.max(0, frames.findIndex(isLabelled))];
    if (!frame)
      throw new UserError(
        `${root} has only ${counted(frames.length, 'frame')}.`,
        'Give a lower --frame; they count from 0.',
      );
    const { drawFrame } = await import('../../runner/lidar/frame-image.ts');
    writeAtomically(options.picture, drawFrame(root, frameAt(index, frame)));
  }
  const ifAny = (count: number, noun: string, rest: string): string[] =>
    count > 0 ? [`${counted(count, noun)} ${rest}`] : [];
  print(options, found, () => [
    `${isSimulated ? 'Simulated data in the ' : ''}${title}`,
    `${counted(found.sequences, 'scene')}: ${listed(Object.entries(found.splits).map(([split, count]) => `${count} in ${split}`)) || 'no splits are listed'}`,
    `${counted(found.frames, 'keyframe')} with ${counted(found.points, 'point')}`,
    ...ifAny(found.missingSweeps, 'sweep', 'between keyframes missing'),
    ...ifAny(found.emptyFrames, 'keyframe', 'with no points'),
    ...ifAny(found.framesWithoutPose, 'keyframe', 'with no pose'),
    `${counted(found.boxes, 'box', 'boxes')} in ${counted(found.labelledFrames, 'keyframe')}`,
    ...Object.entries(found.categories).map(([category, count]) => `${String(count).padStart(9)}  ${category}`),
  ]);
}

async function openNuScenes(
  root: string,
  options: InspectOptions,
  context: Pick<DataContext, 'cache' | 'say'>,
): Promise<Opened> {
  const version = findVersion(root, options.version);
  const index = await indexNuScenes(root, version, SWEEPS_PER_KEYFRAME, context);
  const { train = [], val = [] } = splitsOf(
    join(root, version),
    readCatalogue(index).scenes.map(({ name }) => name),
  );
  return {
    format: 'nuscenes',
    title: `nuScenes layout, ${version}`,
    version,
    index,
    splits: { train: train.length, val: val.length },
  };
}

async function openOnce(root: string, context: Pick<DataContext, 'cache' | 'say'>): Promise<Opened> {
  const { ids, splits } = downloadedSequences(root);
  return { format: 'once', title: 'ONCE layout', index: await indexOnce(root, ids, context), splits };
}
