import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { digestOf, digestOfFile, writeAtomically } from '../../common/files.ts';

/** Data up to this size is hashed whole. Past it, as with all of nuScenes, a file is known by its length and its start. */
const WHOLE_BYTES = 4 * 2 ** 30;
const START_BYTES = 16 * 2 ** 10;

export interface Stamps {
  /** In bytes; undefined for a file that is missing. */
  sizes: (number | undefined)[];
  /** It changes when a file is touched or the folder is moved. */
  digest: string;
}

export function stampFiles(root: string, files: readonly string[]): Stamps {
  const stamps = new Float64Array(3 * files.length);
  const sizes = files.map((file, i) => {
    const stats = statSync(`${root}/${file}`, { throwIfNoEntry: false });
    if (stats) stamps.set([stats.size, stats.mtimeMs, stats.ctimeMs], 3 * i);
    return stats?.size;
  });
  return {
    sizes,
    digest: createHash('sha256')
      .update(`${root}\0${files.join('\0')}`)
      .update(stamps)
      .digest('hex'),
  };
}

/** A hash of the names and contents of `files`, the same wherever `root` lies. It is kept until a file is touched. */
export function fingerprintFiles(
  root: string,
  files: readonly string[],
  cache: string,
  { sizes, digest }: Stamps = stampFiles(root, files),
): string {
  const kept = join(cache, `fingerprint-${digest}`);
  if (existsSync(kept)) return readFileSync(kept, 'utf8');

  const limit = sum(sizes) > WHOLE_BYTES ? START_BYTES : Number.POSITIVE_INFINITY;
  const fingerprint = digestOf(files.map((file, i) => `${file} ${sizes[i]} ${digestOfFile(join(root, file), limit)}`));
  mkdirSync(cache, { recursive: true });
  writeAtomically(kept, fingerprint);
  return fingerprint;
}
