/** Which run each row speaks of, so that files of one run merge and nothing is counted twice. docs/importing.md has the rules. */
import { dirname, extname, relative, resolve } from 'node:path';
import { group, rollup } from 'd3-array';
import { digestOf } from '../../common/files.ts';
import { mergedRun, OPTIONAL_FIELDS } from '../../db/imported-records.ts';
import type { NewRow } from '../../db/imports.ts';
import { haveEqualScores, type KnownRow } from './agreement.ts';
import type { PlacedFile, PlacedRow } from './place.ts';
import { type ImportOptions, refusal } from './reading.ts';

/** A run that is already recorded: its rows, and what they say together. */
interface KnownRun {
  run: KnownRow;
  rows: KnownRow[];
}

/** Among more runs of one cell and seed than this, only exactly equal scores are looked for, which takes linear time. */
const MOST_COMPARED = 100;

const placeOf = (row: PlacedRow): string => JSON.stringify([row.arm, ...OPTIONAL_FIELDS.map((field) => row[field])]);

export function identify(
  placed: PlacedFile,
  home: string,
  known: readonly KnownRow[],
  { overlap }: ImportOptions,
): NewRow[] {
  const { file, reading, matchedPath, rows } = placed;
  // Paths are taken from the home, so that they survive moving the project.
  const keyOfPath = (path: string): string => digestOf(relative(home, resolve(path)));
  const [fileKey, folderKey] = [keyOfPath(file), keyOfPath(matchedPath ?? dirname(file))];
  const isByFolder = reading.isOneRun || (matchedPath !== undefined && rows.length === 1);
  const runs = [...group(known, ({ runKey }) => runKey).values()].map(
    (own): KnownRun => ({ run: mergedRun(own), rows: own }),
  );
  const byKey = new Map(runs.map((each) => [each.run.runKey, each]));
  const keyOfId = new Map(known.map(({ runId, runKey }) => [runId, runKey]));
  const ownKeys = rows.map((row) => {
    if (row.runId !== null) return keyOfId.get(row.runId) ?? digestOf(['run', row.runId]);
    return isByFolder ? digestOf([folderKey, placeOf(row)]) : `${fileKey}.${known.length}.${row.line}`;
  });

  const isOwnFile = (each: KnownRun): boolean => each.rows.some((row) => row.fileKey === fileKey);
  const named = new Set(ownKeys.map((key) => byKey.get(key)));
  const candidates = runs.filter((each) => !named.has(each) && (overlap !== 'repeat' || isOwnFile(each)));
  const take = twinFinder([...candidates.filter(isOwnFile), ...candidates.filter((each) => !isOwnFile(each))]);
  const twins = rows.map((row, i) => {
    // Two run_ids, or two folders that each hold such a file, are two runs however alike.
    const isDistinct = ({ rows: others }: KnownRun): boolean =>
      others.some(
        (other) =>
          (row.runId !== null && other.runId !== null) ||
          (isByFolder && other.fileKey !== fileKey && extname(other.file) === extname(file)),
      );
    return byKey.get(ownKeys[i]) ?? take(row, (each) => !isDistinct(each));
  });

  const found = new Set(twins);
  const gone = runs
    .find((each) => !found.has(each) && each.run.runId === null && isOwnFile(each))
    ?.rows.findLast((row) => row.fileKey === fileKey);
  if (gone) {
    throw refusal(
      file,
      undefined,
      `it has changed, or is read differently, since import ${gone.importId}: what line ${gone.line} said then is not in it now.`,
      `To correct those records, run \`ladder withdraw ${gone.importId}\` and import again; if these are other runs, rename the file.`,
    );
  }

  // Equal rows are plainly the same runs if one of the two files holds all the other's.
  const countByFile = (some: readonly KnownRun[]) =>
    rollup(
      some.flatMap((each) => [...new Set(each.rows.map((row) => row.fileKey))]),
      (keys) => keys.length,
      (key) => key,
    );
  const [sizes, shared] = [countByFile(runs), countByFile(runs.filter((each) => found.has(each)))];
  const isVersion = (key: string): boolean =>
    key === fileKey || shared.get(key) === Math.min(sizes.get(key) ?? 0, rows.length);
  const doubtful = twins.findIndex(
    (twin) => twin && !named.has(twin) && !twin.rows.some((row) => isVersion(row.fileKey)),
  );
  if (doubtful >= 0 && overlap === undefined) {
    const other = twins[doubtful]?.run;
    throw refusal(
      file,
      rows[doubtful].line,
      `this row equals ${other?.file}:${other?.line}, but other rows of the two files differ.`,
      'If equal rows are the same runs, add --overlap same; if they are different runs, --overlap repeat. If this file corrects the other, withdraw that import first.',
    );
  }
  return rows.map((row, i) => ({ ...row, fileKey, runKey: twins[i]?.run.runKey ?? ownKeys[i] }));
}

/** A function that finds a known run with a row's place, status and scores. Each run is found at most once. */
function twinFinder(
  runs: readonly KnownRun[],
): (row: PlacedRow, isAllowed: (each: KnownRun) => boolean) => KnownRun | undefined {
  const cellOf = (row: PlacedRow): string => `${placeOf(row)} ${row.status}`;
  const exactKeys = (row: PlacedRow): string[] => Object.entries(row.metrics).map((entry) => `${cellOf(row)} ${entry}`);
  const byCell = group(runs, ({ run }) => cellOf(run));
  const byScore = new Map<string, Set<KnownRun>>();
  const keysOf = (row: PlacedRow): string[] => (row.status === 'succeeded' ? exactKeys(row) : [cellOf(row)]);
  for (const each of runs)
    for (const key of keysOf(each.run)) byScore.set(key, (byScore.get(key) ?? new Set()).add(each));
  const taken = new Set<KnownRun>();

  return (row, isAllowed) => {
    const inCell = byCell.get(cellOf(row));
    if (!inCell) return undefined;
    for (const some of [
      ...keysOf(row).map((key) => byScore.get(key) ?? []),
      inCell.length <= MOST_COMPARED ? inCell : [],
    ]) {
      for (const each of some) {
        if (taken.has(each) || !haveEqualScores(row, each.run) || !isAllowed(each)) continue;
        taken.add(each);
        for (const key of keysOf(each.run)) byScore.get(key)?.delete(each);
        return each;
      }
    }
    return undefined;
  };
}
