/** Which track reads which of the folders given with --data. */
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
  const fed = tracks.filter(({ track }) => track.source);
  const fitting = (folder?: string): ResolvedTrack[] => {
    const some = fed.filter(({ track, data }) => track.source?.accepts?.(data, folder) ?? true);
    // If none fits, the first is left to say why.
    return some.length > 0 ? some : fed.slice(0, 1);
  };
  if (given.length === 0) return new Map(fitting().map(({ name }) => [name, undefined]));

  const names = fed.map(({ name }) => name);
  const folders = new Map<string, string>();
  for (const { track, folder } of given) {
    const takers = track === undefined ? fitting(folder).map(({ name }) => name) : [oneOf('track', names, track)];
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
