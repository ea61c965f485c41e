/** A data folder made ready for trainers: indexed, checked and split. */
import { UserError } from '../../common/errors.ts';
import { digestOf } from '../../common/files.ts';
import { counted, listed } from '../../common/words.ts';
import { fingerprintFiles, stampFiles } from '../study/fingerprint.ts';
import type { Prepared } from '../study/parts.ts';
import { frameAt, type IndexedFrame, readCatalogue, readPointFiles } from './frame-index.ts';
import { countPoints } from './points.ts';
import type { Layout } from './scene.ts';

/** `pretrain` needs no labels; it may be the same scenes as `train`. */
export type Split = 'pretrain' | 'train' | 'val';

/** The `data` of a LiDAR job. */
export interface PreparedData {
  layout: Layout;
  /** The data folder. */
  root: string;
  index: string;
  /** Names of scenes. */
  splits: Record<Split, string[]>;
  /** The tokens of the frames whose point file holds no point. */
  empty: string[];
}

export interface IndexedScene {
  name: string;
  frames: IndexedFrame[];
}

export function readSplit({ index, splits }: PreparedData, split: Split): IndexedScene[] {
  const names = new Set(splits[split]);
  return readCatalogue(index)
    .scenes.filter(({ name }) => names.has(name))
    .map(({ name, frames }) => ({ name, frames: frames.map((entry) => frameAt(index, entry)) }));
}

export function framesOf(data: PreparedData, split: Split): IndexedFrame[] {
  return readSplit(data, split).flatMap(({ frames }) => frames);
}

const memory = new WeakMap<PreparedData, Map<string, unknown>>();

/** What `derive` gave before for this data and key. Planning asks the same of every arm and protocol. */
export function remembered<Value>(data: PreparedData, key: unknown[], derive: () => Value): Value {
  const [known, name] = [memory.get(data) ?? new Map<string, unknown>(), JSON.stringify(key)];
  memory.set(data, known);
  if (!known.has(name)) known.set(name, derive());
  return known.get(name) as Value;
}

/** `fix` says where the splits are chosen. */
export function requireApart({ pretrain, train, val }: PreparedData['splits'], fix: string): void {
  const leaked = [...train, ...pretrain].find((name) => val.includes(name));
  if (leaked !== undefined)
    throw new UserError(`The scene "${leaked}" is in both the training and the validation split.`, fix);
}

/** Checks every point file that a trainer will open. The fingerprint does not depend on where the folder lies. */
export function survey(found: Omit<PreparedData, 'empty'>, cache: string): Omit<Prepared<PreparedData>, 'name'> {
  const { layout, root, index, splits } = found;
  const { scenes: all, isSimulated } = readCatalogue(index);
  const scenesOf = (names: string[]) => all.filter(({ name }) => names.includes(name));
  const scenes = scenesOf(Object.values(splits).flat());
  const byScene = readPointFiles(index);
  const files = (['keyframes', 'between'] as const).flatMap((kind) =>
    scenes.flatMap(({ name }) => byScene.get(name)?.[kind] ?? []),
  );
  const stamps = stampFiles(root, files);
  const counts = files.map((file, i) => countPoints(`${root}/${file}`, stamps.sizes[i], layout));
  const empty = scenes.flatMap(({ frames }) => frames).flatMap(({ token }, i) => (counts[i] === 0 ? token : []));

  const sizeOf = (split: Split, kind: string): string => {
    const own = scenesOf(splits[split]);
    return `${counted(own.flatMap(({ frames }) => frames).length, `${kind} frame`)} in ${counted(own.length, 'scene')}`;
  };
  const isApart = digestOf(splits.pretrain) !== digestOf(splits.train);
  const sizes = [
    ...(isApart ? [sizeOf('pretrain', 'pre-training')] : []),
    sizeOf('train', 'training'),
    sizeOf('val', 'validation'),
  ];
  const digests = Object.values(splits).map((names) => scenesOf(names).map(({ digest }) => digest));
  return {
    input: { ...found, empty },
    fingerprint: digestOf([digests, fingerprintFiles(root, files, cache, stamps)]),
    isSimulated,
    summary: `${listed(sizes)}${empty.length > 0 ? `; ${counted(empty.length, 'frame')} with no points` : ''}`,
  };
}
