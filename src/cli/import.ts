import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import type { Metric } from '../../db/design.ts';
import { blankDesign, directionOf } from '../../db/imported-records.ts';
import {
  type ImportRecord,
  type NewRow,
  readImports,
  recordImport,
  standingRows,
  withdrawImport,
} from '../../db/imports.ts';
import { exclusively } from '../../db/open.ts';
import { type Prepared, prepareImport, shownPath } from '../../runner/import/import.ts';
import { FIELDS, type ImportOptions, isField, normalised } from '../../runner/import/reading.ts';
import { type CommonOptions, openHome, requireOwnFolder, studyFolder, studyName, unrunDesign } from './locate.ts';
import { print, tableLines } from './print.ts';

interface Flags extends CommonOptions, Pick<ImportOptions, 'path' | 'decimal' | 'epoch' | 'overlap'> {
  study: string;
  map?: string[];
  set?: string[];
  metric?: string[];
  ignore?: string[];
  lower?: string[];
  higher?: string[];
  scale?: string[];
  simulated?: boolean;
  dryRun?: boolean;
}

const SHOWN_ROWS = 20;
const SHOWN_METRICS = 6;

export async function importFiles(paths: string[], flags: Flags): Promise<void> {
  const study = studyName(flags.study);
  if (!/^[^\p{Cc}]{1,100}$/u.test(flags.study.trim()))
    throw new UserError('--study needs a name.', 'Give one of up to 100 characters.');
  requireOwnFolder(studyFolder(flags.study));
  const options = optionsOf(flags);
  const design = existsSync(join(studyFolder(flags.study), 'study.ts'))
    ? await unrunDesign(flags.study)
    : blankDesign(study);
  const home = openHome(flags, !flags.dryRun);
  const { database } = home;

  const standing = (): ImportRecord[] => readImports(database, study).filter(({ withdrawal }) => !withdrawal);

  // Under the write lock, so that the same file imported twice at once is still recorded once.
  const { prepared, metrics, id } = exclusively(database, () => {
    const prepared = prepareImport(paths, options, design, standingRows(database, study), home.path);
    const metrics = directionsOf(prepared, flags);
    const isNews =
      prepared.added.length > 0 ||
      metrics.some(({ better }) => better) ||
      (flags.simulated && !standing().some(({ isSimulated }) => isSimulated));
    const entry = {
      token: randomBytes(8).toString('hex'),
      study,
      importedAt: Date.now(),
      files: paths.map(shownPath),
      metrics,
      isSimulated: flags.simulated ?? false,
    };
    return { prepared, metrics, id: flags.dryRun || !isNews ? null : recordImport(database, entry, prepared.rows) };
  });

  const { files, added: rows } = prepared;
  const given = [...standing().flatMap((entry) => entry.metrics), ...metrics];
  const declared = design.tracks.filter(({ isImported }) => isImported).flatMap((track) => track.metrics);
  const directions = metrics.map(({ name }) => ({
    name,
    better: [...given, ...declared].findLast((each) => each.name === name && each.better)?.better ?? directionOf(name),
  }));
  const known = prepared.rows.length - rows.length;
  const runs = new Set(rows.map(({ runKey }) => runKey)).size;
  const value = {
    ...{ import: id, added: rows.length, runs, known, metrics: directions },
    files: files.map(({ file, reading, skipped }) => ({
      file,
      format: reading.format,
      notes: [...reading.notes, ...skipped],
    })),
    ...(flags.dryRun && {
      records: rows.map(({ runKey: _runKey, fileKey: _fileKey, steps, ...row }) => ({ ...row, steps: steps.length })),
    }),
  };
  print(flags, value, () => [
    ...value.files
      .slice(0, flags.dryRun ? undefined : SHOWN_ROWS)
      .flatMap(({ file, format, notes }) => [`${file}: ${format}.`, ...notes.map((note) => `  ${note}`)]),
    ...(['higher', 'lower'] as const).flatMap((direction) => {
      const names = directions.filter(({ better }) => better === direction).map(({ name }) => name);
      return names.length > 0 ? `Better when ${direction}: ${names.join(', ')}.` : [];
    }),
    ...(flags.dryRun && rows.length > 0 ? preview(rows, prepared.metrics) : []),
    `${flags.dryRun ? 'Would add' : 'Added'} ${counted(rows.length, 'record')}${runs < rows.length ? ` of ${counted(runs, 'run')}` : ''} to "${study}"${id === null ? '' : ` as import ${id}`}${known > 0 ? `; ${known} already there` : ''}.`,
  ]);
}

export function withdraw(id: number, options: CommonOptions & { reason: string }): void {
  const { study, files } = withdrawImport(openHome(options).database, id, options.reason);
  print(options, { withdrawn: id, study, files }, () => [
    `Import ${id} no longer counts in "${study}". Its records stay in the database.`,
  ]);
}

function optionsOf({
  map = [],
  set = [],
  scale = [],
  metric = [],
  ignore = [],
  path,
  decimal,
  epoch,
  overlap,
}: Flags): ImportOptions {
  const pairs = (flag: string, texts: string[]): [string, string][] =>
    texts.map((text) => {
      const [, name, value] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/s.exec(text) ?? [];
      if (name === undefined)
        throw new UserError(`--${flag} "${text}" is not of the form name=value.`, 'Write it as in --map arm=variant.');
      return [isField(normalised(name)) ? normalised(name) : name, value];
    });
  const stray = pairs('set', set).find(([name]) => !isField(name));
  if (stray) throw new UserError(`--set cannot give "${stray[0]}".`, `It gives one of ${FIELDS.join(', ')}.`);
  const factors = pairs('scale', scale).map(([name, factor]): [string, number] => {
    if (Number(factor) > 0 && Number.isFinite(Number(factor))) return [normalised(name), Number(factor)];
    throw new UserError(`--scale needs a positive number, not "${factor}".`, 'Write it as in --scale mAP=100.');
  });
  return {
    map: new Map(pairs('map', map)),
    set: Object.fromEntries(pairs('set', set)),
    scale: new Map(factors),
    metrics: metric,
    ignore,
    overlap,
    path,
    decimal,
    epoch,
  };
}

/** An option that names no metric of the files is a slip, and would otherwise do nothing. */
function directionsOf(
  { metrics, names }: Prepared,
  { lower = [], higher = [], scale = [] }: Flags,
): { name: string; better?: Metric['better'] }[] {
  const stray = [...lower, ...higher, ...scale.map((text) => text.split('=')[0])].find(
    (name) => !metrics.includes(names.metric(name)),
  );
  if (stray !== undefined)
    throw new UserError(
      `The files have no metric "${stray}".`,
      `They have ${metrics.join(', ')}. Nothing was imported.`,
    );
  const among = (list: string[], name: string): boolean => list.map(names.metric).includes(name);
  return metrics.map((name) => ({
    name,
    better: among(lower, name) ? 'lower' : among(higher, name) ? 'higher' : undefined,
  }));
}

function preview(rows: readonly NewRow[], metrics: readonly string[]): string[] {
  const columns = {
    line: 'line',
    track: 'track',
    protocol: 'protocol',
    arm: 'arm',
    checkpoint: 'checkpoint',
    pretrainSeed: 'pretrain_seed',
    finetuneSeed: 'seed',
    status: 'status',
  } as const;
  const fields = (Object.keys(columns) as (keyof typeof columns)[]).filter(
    (field) => field === 'finetuneSeed' || rows.some((row) => row[field] !== null),
  );
  const shown = metrics.slice(0, SHOWN_METRICS);
  return tableLines({
    head: [...fields.map((field) => columns[field]), ...shown],
    rows: rows.slice(0, SHOWN_ROWS).map((row) => ({
      entries: [...fields.map((field) => row[field]), ...shown.map((name) => row.metrics[name])].map((value) => ({
        text: String(value ?? '–'),
      })),
    })),
    notes: rows.length > SHOWN_ROWS ? [`and ${rows.length - SHOWN_ROWS} more; --json gives them all`] : [],
  });
}
