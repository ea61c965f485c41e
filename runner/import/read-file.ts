import { readFileSync, statSync } from 'node:fs';
import { isOpenPcdetLog, readLog, readSummary } from './evaluations.ts';
import { delimitedGrid, jsonLinesGrid } from './grid.ts';
import { type ImportOptions, type Reading, refusal } from './reading.ts';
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

  if (/\.(jsonl|ndjson)$/i.test(file)) return readTable(file, jsonLinesGrid(file, text), options);
  if (/\.json$/i.test(file)) return narrowed(file, readSummary(file, text), options);
  if (!/\.[ct]sv$/i.test(file) && isOpenPcdetLog(text))
    return narrowed(file, readLog(file, text, options.epoch), options);
  return readTable(
    file,
    delimitedGrid(file, text, (name) => isKnownColumn(name, options)),
    options,
  );
}

/** A table narrows itself, because a column that is left out need not hold numbers. */
function narrowed(file: string, reading: Reading, { metrics }: ImportOptions): Reading {
  if (metrics.length === 0) return reading;
  const absent = metrics.find((name) => !reading.metrics.includes(name));
  if (absent !== undefined)
    throw refusal(file, undefined, `it has no metric "${absent}".`, `It has ${reading.metrics.join(', ')}.`);
  return { ...reading, metrics };
}
