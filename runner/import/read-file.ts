import { readFileSync, statSync } from 'node:fs';
import { isOpenPcdetLog, readLog, readSummary } from './evaluations.ts';
import { delimitedGrid, jsonLinesGrid } from './grid.ts';
import { type ImportOptions, isField, normalised, type Reading, refusal } from './reading.ts';
import { isKnownColumn, readTable } from './table.ts';

/** A million rows of a usual table, or the log of a month's training. */
export const MAX_BYTES = 100e6;

export function readResultsFile(file: string, options: ImportOptions): Reading {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw refusal(
      file,
      undefined,
      stats ? 'this is not a file.' : 'there is no such file.',
      'Name the files themselves, with a wildcard if there are many.',
    );
  if (stats.size > MAX_BYTES)
    throw refusal(
      file,
      undefined,
      `it is ${Math.round(stats.size / 1e6)} MB, and the limit is ${MAX_BYTES / 1e6} MB.`,
      'Import results, one row per run, not predictions or training histories.',
    );
  const text = new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, '\n');
  if (/[\0\uFFFD]/.test(text))
    throw refusal(file, undefined, 'it is not UTF-8 text.', 'In a spreadsheet, save it as "CSV UTF-8".');
  if (text.trim() === '') throw refusal(file, undefined, 'it is empty.', 'Check that it was saved.');

  const isLog = !/\.([ct]sv|jsonl?|ndjson)$/i.test(file) && isOpenPcdetLog(text);
  if (isLog) return narrowed(file, readLog(file, text, options.epoch), options);
  if (/\.json$/i.test(file)) return narrowed(file, readSummary(file, text), options);
  if (options.epoch !== undefined)
    throw refusal(
      file,
      undefined,
      'it is a table, and --epoch is for OpenPCDet logs.',
      'Import it without that option.',
    );
  const grid = /\.(jsonl|ndjson)$/i.test(file)
    ? jsonLinesGrid(file, text)
    : delimitedGrid(file, text, (name) => isKnownColumn(name, options));
  return readTable(file, grid, options);
}

/** Applies --map, --metric and --ignore to an evaluation. A table does so itself, since a column left out need not hold numbers. */
function narrowed(file: string, reading: Reading, { map, metrics, ignore }: ImportOptions): Reading {
  const find = (name: string): string => {
    const found = reading.metrics.find((each) => normalised(each) === normalised(name));
    if (found !== undefined) return found;
    throw refusal(file, undefined, `it has no metric "${name}".`, `It has ${reading.metrics.join(', ')}.`);
  };
  const field = [...map.keys()].find(isField);
  if (field)
    throw refusal(file, undefined, `it has no columns to take the ${field} from.`, 'Give that with --set or --path.');
  const renamed = new Map([...map].map(([name, source]) => [name, find(source)]));
  const dropped = [...renamed.values(), ...ignore.map(find)];
  const sources: [string, string][] =
    metrics.length > 0
      ? metrics.map((name) => [name, renamed.get(name) ?? find(name)])
      : [
          ...renamed,
          ...reading.metrics.filter((name) => !dropped.includes(name)).map((name): [string, string] => [name, name]),
        ];
  const rows = reading.rows.map((row) => ({
    ...row,
    metrics: new Map(sources.map(([name, source]) => [name, row.metrics.get(source) as number])),
  }));
  return { ...reading, metrics: sources.map(([name]) => name), rows };
}
