/**
 * A recording's tables, joined once and kept in the cache. A small catalogue lists the frames; their sweeps and boxes
 * stay on disk until they are asked for, so that a trainer never holds a million annotations.
 */
import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { cachedFolder, digestOf } from '../../common/files.ts';
import { stampFiles } from '../study/fingerprint.ts';
import { mapPoint } from './geometry.ts';
import { type Frame, type Recording, type Sweep, worldToEgo } from './scene.ts';

/** Part of the cache key: raise it when the same tables give another index. */
const REVISION = 2;
const [CATALOGUE_FILE, FRAMES_FILE, POINT_FILES_FILE] = ['catalogue.json', 'frames.jsonl', 'point-files.json'];

/** What is known of a frame without reading it. */
export interface FrameSummary extends Pick<Frame, 'token' | 'hasPose'> {
  microseconds: number;
  /** By category: its boxes, and how far the nearest that the sensor hit is from the vehicle, along either axis. */
  boxes: Record<string, [count: number, nearest: number | null]>;
}

export interface IndexedFrame extends Frame, FrameSummary {}

interface Entry extends FrameSummary {
  /** Where its sweeps start in the file of frames, where its annotations do, and where they end. */
  bytes: [number, number, number];
}

export interface Catalogue {
  isSimulated: boolean;
  scenes: { name: string; digest: string; frames: Entry[] }[];
}

/** The folder of the index, which `read` fills unless the `tables` and the `options` are as they were last time. */
export function indexFolder(
  cache: string,
  root: string,
  { tables, options }: { tables: string[]; options: unknown },
  read: () => Recording | Promise<Recording>,
): Promise<string> {
  const key = digestOf([REVISION, stampFiles(root, tables).digest, options]);
  return cachedFolder(join(cache, `index-${key}`), async (into) => writeIndex(into, await read()));
}

function writeIndex(folder: string, { scenes, isSimulated }: Recording): void {
  const descriptor = openSync(join(folder, FRAMES_FILE), 'w');
  const catalogue: Catalogue = { isSimulated, scenes: [] };
  const pointFiles: [string, PointFiles][] = [];
  let length = 0;
  try {
    for (const { name, frames } of scenes) {
      const hash = createHash('sha256').update(name);
      const [keyframes, files] = [[] as string[], new Set<string>()];
      const append = (part: unknown): number => {
        const line = Buffer.from(`${JSON.stringify(part)}\n`);
        writeFileSync(descriptor, line);
        hash.update(line);
        length += line.length;
        return length;
      };
      const entries = Array.from(frames, (frame): Entry => {
        keyframes.push(frame.sweeps[0].file);
        for (const { file } of frame.sweeps) files.add(file);
        hash.update(JSON.stringify([frame.token, frame.hasPose]));
        return { ...summaryOf(frame), bytes: [length, append(frame.sweeps), append(frame.annotations)] };
      });
      catalogue.scenes.push({ name, digest: hash.digest('hex'), frames: entries });
      for (const file of keyframes) files.delete(file);
      pointFiles.push([name, { keyframes, between: [...files] }]);
    }
  } finally {
    closeSync(descriptor);
  }
  writeFileSync(join(folder, CATALOGUE_FILE), JSON.stringify(catalogue));
  writeFileSync(join(folder, POINT_FILES_FILE), JSON.stringify(pointFiles));
}

function summaryOf(frame: Frame): FrameSummary {
  const boxes = new Map<string, FrameSummary['boxes'][string]>();
  const view = worldToEgo(frame);
  for (const { category, centre, size, lidarPoints } of frame.annotations) {
    const [x, y] = mapPoint(view, centre);
    const [count, nearest] = boxes.get(category) ?? [0, null];
    const distance = Math.max(Math.abs(x), Math.abs(y));
    const counts = lidarPoints !== 0 && size.every((side) => side > 0) && distance < (nearest ?? Infinity);
    boxes.set(category, [count + 1, counts ? distance : nearest]);
  }
  const { token, hasPose, sweeps } = frame;
  return { token, hasPose, microseconds: sweeps[0].microseconds, boxes: Object.fromEntries(boxes) };
}

/** Of one scene: a file for each frame, and those of the sweeps between. */
export interface PointFiles {
  keyframes: string[];
  between: string[];
}

export function readPointFiles(index: string): Map<string, PointFiles> {
  return new Map(JSON.parse(readFileSync(join(index, POINT_FILES_FILE), 'utf8')));
}

let last: { index: string; catalogue: Catalogue } | undefined;

/** An index never changes, and planning asks for the same one many times over. */
export function readCatalogue(index: string): Catalogue {
  if (last?.index !== index) last = { index, catalogue: JSON.parse(readFileSync(join(index, CATALOGUE_FILE), 'utf8')) };
  return last.catalogue;
}

export function frameAt(index: string, entry: Entry): IndexedFrame {
  return new StoredFrame(index, entry);
}

/** Enough for a labelled subset, which is read in every epoch. */
const recentAnnotations = new LRUCache<Frame, Frame['annotations']>({ max: 256 });

class StoredFrame implements IndexedFrame {
  readonly token: string;
  readonly hasPose: boolean;
  readonly microseconds: number;
  readonly boxes: FrameSummary['boxes'];
  readonly #index: string;
  readonly #bytes: Entry['bytes'];
  #sweeps: Sweep[] | undefined;

  constructor(index: string, entry: Entry) {
    ({ token: this.token, hasPose: this.hasPose, microseconds: this.microseconds, boxes: this.boxes } = entry);
    [this.#index, this.#bytes] = [index, entry.bytes];
  }

  get sweeps(): Sweep[] {
    this.#sweeps ??= this.#read(0) as Sweep[];
    return this.#sweeps;
  }

  get annotations(): Frame['annotations'] {
    const annotations = recentAnnotations.get(this) ?? (this.#read(1) as Frame['annotations']);
    recentAnnotations.set(this, annotations);
    return annotations;
  }

  #read(part: 0 | 1): unknown {
    const bytes = Buffer.allocUnsafe(this.#bytes[part + 1] - this.#bytes[part]);
    const descriptor = openSync(join(this.#index, FRAMES_FILE), 'r');
    const length = readSync(descriptor, bytes, 0, bytes.length, this.#bytes[part]);
    closeSync(descriptor);
    return JSON.parse(bytes.toString('utf8', 0, length));
  }
}
