import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'd3-array';
import { digestOf, digestOfFile, writeAtomically } from '../../common/files.ts';

/** Data up to this size is hashed whole. Past it, as with all of nuScenes, a file is known by its length and its start. */
const WHOLE_BYTES = 4 * 2 ** 30;
const START_BYTES = 16 * 2 ** 10;

/** A hash of the names and contents of `files`, the same wherever `root` lies. It is kept until a file is touched. */
export function fingerprintFiles(root: string, files: readonly string[], cache: string): string {
  const stats = files.map((file) => statSync(join(root, file)));
  const stamps = stats.map(({ size, mtimeMs, ctimeMs }, i) => `${files[i]} ${size} ${mtimeMs} ${ctimeMs}`);
  const kept = join(cache, `fingerprint-${digestOf([root, stamps])}`);
  if (existsSync(kept)) return readFileSync(kept, 'utf8');

  const limit = sum(stats, ({ size }) => size) > WHOLE_BYTES ? START_BYTES : Number.POSITIVE_INFINITY;
  const fingerprint = digestOf(
    files.map((file, i) => `${file} ${stats[i].size} ${digestOfFile(join(root, file), limit)}`),
  );
  mkdirSync(cache, { recursive: true });
  writeAtomically(kept, fingerprint);
  return fingerprint;
}
