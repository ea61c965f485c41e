/** A data folder made ready for trainers: its tables joined once, and stored scene by scene under their split. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scene } from './scene.ts';

export type Split = 'train' | 'val';

/** The `data` of a LiDAR job. */
export interface PreparedData {
  /** The data folder. */
  root: string;
  index: string;
}

export function writeSplit(index: string, split: Split, scenes: readonly Scene[]): void {
  mkdirSync(join(index, split), { recursive: true });
  for (const [i, scene] of scenes.entries()) writeFileSync(sceneFile(index, split, i), JSON.stringify(scene));
}

/** One scene at a time, so that a caller need not hold a million annotations. */
export function* readSplit({ index }: PreparedData, split: Split): Generator<Scene> {
  for (let i = 0; existsSync(sceneFile(index, split, i)); i++)
    yield JSON.parse(readFileSync(sceneFile(index, split, i), 'utf8'));
}

/** `count` items spread evenly, or all of them if there are no more. */
export function evenlySpaced<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}

function sceneFile(index: string, split: Split, position: number): string {
  return join(index, split, `${position}.json`);
}
