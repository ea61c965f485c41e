import { group, median } from 'd3-array';
import type { NewRow } from '../../db/imports.ts';
import { type ImportOptions, normalised, refusal } from './reading.ts';

/** Values that straddle 1 by less than this, like a loss of 0.8 and one of 1.3, are on one scale. */
const GAP = 10;

/** Refuses to put fractions and percentages of one metric on one track, unless --scale shows that it is meant. */
export function requireOneScale(
  added: readonly NewRow[],
  known: readonly NewRow[],
  trackOf: (row: NewRow) => string,
  { scale }: ImportOptions,
): void {
  const [isAdded, knownByTrack] = [new Set(added), group(known, trackOf)];
  for (const [track, own] of group(added, trackOf)) {
    const rows = [...(knownByTrack.get(track) ?? []), ...own];
    for (const name of new Set(own.flatMap(({ metrics }) => Object.keys(metrics)))) {
      const scoreOf = ({ metrics }: NewRow): number => (Object.hasOwn(metrics, name) ? metrics[name] : 0);
      const [low, high] = [
        rows.filter((row) => scoreOf(row) > 0 && scoreOf(row) <= 1),
        rows.filter((row) => scoreOf(row) > 1),
      ];
      const [fraction, percentage] = [median(low, scoreOf), median(high, scoreOf)];
      if (
        !fraction ||
        !percentage ||
        percentage < GAP * fraction ||
        percentage > 100 ||
        scale.get(normalised(name)) === 1
      )
        continue;
      // Where both kinds are there already, the user has said that it is meant.
      if ([low, high].every((side) => side.some((row) => !isAdded.has(row)))) continue;

      const odd = [low, high]
        .filter((side) => side.every((row) => isAdded.has(row)))
        .sort((a, b) => a.length - b.length)[0];
      const [row, other] = [odd[0], (odd === low ? high : low)[0]];
      const fix =
        row.file === other.file
          ? 'Write them all one way'
          : `Import ${row.file} by itself with --scale '${name}=${odd === low ? 100 : 0.01}'`;
      throw refusal(
        row.file,
        row.line,
        `${name} is ${scoreOf(row)}, but ${scoreOf(other)} in ${other.file}:${other.line}: fractions and percentages seem to be mixed.`,
        `${fix}; if they are on one scale, say so with --scale '${name}=1'.`,
      );
    }
  }
}
