import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { relative } from 'node:path';
import type { Invocation } from '../../db/schema.ts';
import { orNothing } from './processes.ts';

export const LADDER_VERSION: string = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
).version;

/** Where and from what code a run is made. Environment variables are left out: they hold secrets. */
export function provenanceOf(
  studyFolder: string,
  home: string,
): Pick<Invocation, 'commit' | 'isDirty' | 'versions' | 'host' | 'user'> {
  const git = (...args: string[]): string | null => {
    const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...args], {
      cwd: studyFolder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    return status === 0 ? stdout : null;
  };
  const [top, commit = null] = git('rev-parse', '--show-toplevel', 'HEAD')?.trim().split('\n') ?? [];
  // The home's own files are no change to the code, even where git does not ignore them.
  const outsideHome = (entry: string): boolean => entry !== '' && !entry.slice(3).startsWith(`${relative(top, home)}/`);
  return {
    commit,
    isDirty: commit === null ? null : (git('status', '--porcelain', '-z')?.split('\0').some(outsideHome) ?? null),
    versions: { ladder: LADDER_VERSION, node: process.versions.node, platform: `${process.platform}-${process.arch}` },
    host: hostname(),
    // A container may run as an id that has no name.
    user: orNothing(() => userInfo().username) ?? String(process.getuid?.()),
  };
}
