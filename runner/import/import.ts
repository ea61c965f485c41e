/** From files to the rows that they add to a study. Nothing is written here, so an import is all or nothing. */
import { basename, isAbsolute, relative, resolve } from 'node:path';
import { type Design, SCRATCH } from '../../db/design.ts';
import { trackNameOf } from '../../db/imported-records.ts';
import type { NewRow } from '../../db/imports.ts';
import { type KnownRow, newRows } from './agreement.ts';
import { identify } from './identify.ts';
import { type Names, type PlacedFile, placeRows } from './place.ts';
import { readResultsFile } from './read-file.ts';
import { type ImportOptions, normalised } from './reading.ts';
import { requireOneScale } from './scales.ts';

/** Spelt so however a header has them. */
const WELL_KNOWN_METRICS = ['mAP', 'NDS', 'mATE', 'mASE', 'mAOE', 'mAVE', 'mAAE', 'mIoU', 'minADE', 'minFDE'];

export interface Prepared {
  files: PlacedFile[];
  /** Ready to record: all of them, so that this import stands if an earlier one with the same rows is withdrawn. */
  rows: NewRow[];
  /** Those that say something new. */
  added: NewRow[];
  metrics: string[];
  names: Names;
}

export function prepareImport(
  paths: readonly string[],
  options: ImportOptions,
  design: Design,
  known: readonly KnownRow[],
  home: string,
): Prepared {
  const names = namesOf(design, known);
  let [rows, added]: NewRow[][] = [[], []];
  const files = paths.map((path) => {
    const placed = placeRows(path, readResultsFile(path, options), options, names);
    const before = [...known, ...rows];
    const own = identify(placed, home, before, options);
    [rows, added] = [rows.concat(own), added.concat(newRows(own, before))];
    return placed;
  });
  requireOneScale(added, known, ({ track }) => trackNameOf(design, track), options);
  const metrics = [...new Set(files.flatMap(({ reading }) => reading.metrics.map(names.metric)))];
  const shown = new Map(paths.map((path) => [path, shownPath(path)]));
  return { files, rows: rows.map((row) => ({ ...row, file: shown.get(row.file) as string })), added, metrics, names };
}

/** The first spelling of a name stands, and the study's own comes first of all. */
function namesOf({ arms, tracks }: Design, known: readonly KnownRow[]): Names {
  const spelling = (pairs: [given: string, name: string][], keyOf: (name: string) => string) => {
    const names = new Map(pairs.reverse().map(([given, name]) => [keyOf(given), name]));
    return (given: string): string => names.get(keyOf(given)) ?? (names.set(keyOf(given), given) && given);
  };
  const same = (list: Iterable<string>): [string, string][] => [...new Set(list)].map((name) => [name, name]);
  const labels = arms.map(({ label, name }): [string, string] => [label, name]);
  const metrics = tracks.flatMap((track) => track.metrics.map(({ name }) => name));
  return {
    arm: spelling(
      [...same([SCRATCH, ...arms.map(({ name }) => name)]), ...labels, ...same(known.map(({ arm }) => arm))],
      (name) => name.toLowerCase(),
    ),
    metric: spelling(
      same([...metrics, ...known.flatMap((row) => Object.keys(row.metrics)), ...WELL_KNOWN_METRICS]),
      (name) => normalised(name).replaceAll('_', ''),
    ),
  };
}

/** It will be published, so it starts inside the working folder or is only a name. */
export function shownPath(path: string): string {
  const inside = relative('.', resolve(path));
  return inside.startsWith('..') || isAbsolute(inside) || ['/', '/home', '/Users'].includes(process.cwd())
    ? basename(path)
    : inside;
}
