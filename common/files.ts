import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

/** The file appears whole or not at all. It may be given in parts, since Node writes under 2 GiB at a time. */
export function writeAtomically(file: string, content: string | Uint8Array | Uint8Array[]): void {
  const partial = `${file}.${process.pid}.partial`;
  const descriptor = openSync(partial, 'w');
  try {
    for (const part of [content].flat()) writeFileSync(descriptor, part);
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, file);
}

/** `folder`, which `fill` makes if it is not there yet. It appears whole or not at all. */
export async function cachedFolder(folder: string, fill: (into: string) => Promise<void>): Promise<string> {
  if (existsSync(folder)) return folder;
  const partial = `${folder}.${process.pid}.partial`;
  mkdirSync(partial, { recursive: true });
  try {
    await fill(partial);
    renameSync(partial, folder);
  } catch (error) {
    rmSync(partial, { recursive: true, force: true });
    // Another process may have made the same folder meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** A hash of a JSON value that ignores the order of keys. */
export function digestOf(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 24);
}

const chunk = Buffer.allocUnsafe(2 ** 20);

/** The SHA-256 of a file of any size, or of its first `limit` bytes. */
export function digestOfFile(file: string, limit = Number.POSITIVE_INFINITY): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let left = limit, length = 1; left > 0 && length > 0; left -= length) {
      length = readSync(descriptor, chunk, 0, Math.min(chunk.length, left), null);
      hash.update(chunk.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}

/** The files in a folder at any depth, relative to it and in order, hidden ones aside. A file gives itself, as "". */
export function filesUnder(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [''] : [];
  const names = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .sort();
  return names.flatMap((name) => filesUnder(join(path, name)).map((file) => join(name, file)));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
