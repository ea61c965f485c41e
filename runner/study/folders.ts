/** Which track reads which of the folders given with --data. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { oneOf } from '../../common/choices.ts';
import { UserError } from '../../common/errors.ts';
import type { ResolvedTrack } from './resolve.ts';

/** `DIR`, or `TRACK=DIR`. */
export interface DataFolder {
  track?: string;
  folder: string;
}

/**
 * The tracks that have data, each with its folder if it was given one. Once any folder is given, a track with none is
 * left out: a study on real data is never filled up with simulated.
 */
export function foldersByTrack(
  tracks: readonly ResolvedTrack[],
  given: readonly DataFolder[],
): Map<string, string | undefined> {
  const fed = tracks.filter(({ places }) => places.length > 0);
  const fitting = (folder?: string): string[] =>
    fed.filter(({ track, data }) => track.source?.accepts?.(data, folder) ?? true).map(({ name }) => name);
  const names = fed.map(({ name }) => name);
  // If none has data of its own, the first is left to say so.
  if (given.length === 0)
    return new Map((fitting().length > 0 ? fitting() : names.slice(0, 1)).map((name) => [name, undefined]));

  const folders = new Map<string, string>();
  for (const { track, folder } of given) {
    if (!existsSync(join(folder, '/'))) throw new UserError(`There is no folder ${folder}.`, 'Correct --data.');
    const takers = track === undefined ? fitting(folder) : [oneOf('track', names, track)];
    if (takers.length === 0) {
      const wanted = new Set(fed.flatMap((each) => each.track.source?.layout ?? []));
      throw new UserError(
        `${folder} is in no layout that the study reads.`,
        `Give the folder that holds ${[...wanted].join('; or ') || 'its data'}.`,
      );
    }
    for (const name of takers) {
      if ((folders.get(name) ?? folder) !== folder) {
        throw new UserError(
          `The track "${name}" could read both ${folders.get(name)} and ${folder}.`,
          'Say which folder is whose, with --data TRACK=DIR.',
        );
      }
      folders.set(name, folder);
    }
  }
  return folders;
}
