/** Delimited text and JSON Lines as a header and rows of cells. */
import JSON5 from 'json5';
import Papa from 'papaparse';
import { isRecord } from '../../common/files.ts';
import { refusal } from './reading.ts';

/** JSON's numbers are numbers already; everything else is trimmed text. */
export type Cell = string | number;

export interface Grid {
  format: string;
  /** Absent for JSON. */
  delimiter?: string;
  headerLine: number;
  header: string[];
  rows: { line: number; cells: Cell[] }[];
}

const DELIMITERS = { ',': 'commas', ';': 'semicolons', '\t': 'tabs', '|': 'bars' };
/** The header is looked for this far down. */
const PREAMBLE_ROWS = 50;
const MAX_COLUMNS = 10_000;

/** `isKnown` recognises a column's name, which tells the header from a title above it. */
export function delimitedGrid(file: string, text: string, isKnown: (name: string) => boolean): Grid {
  const filled = (cells: string[]): number => cells.filter((cell) => cell.trim() !== '').length;
  const candidates = Object.keys(DELIMITERS).flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: PREAMBLE_ROWS }).data.map((cells, at) => ({
      delimiter,
      at,
      known: new Set(cells.filter(isKnown)).size,
      // Of the rows that name no known column, only one with no number in it can be a header.
      width: cells.some((cell) => /^[\s\d.,+-]*\d[\s\d.,]*$/.test(cell)) ? 0 : filled(cells),
    })),
  );
  const [best] = candidates.sort(
    (a, b) => b.known - a.known || (a.known > 0 ? a.at - b.at : 0) || b.width - a.width || a.at - b.at,
  );
  if (!best || best.known + best.width === 0)
    throw refusal(
      file,
      undefined,
      'there is no header row.',
      'Start the table with its column names, such as arm,checkpoint,seed,mAP.',
    );

  const all: { line: number; cells: string[] }[] = [];
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter: best.delimiter,
    step: ({ data, errors, meta }) => {
      if (errors.length > 0)
        throw refusal(
          file,
          line,
          'a quotation mark is not closed, or stands inside a quoted cell.',
          'Write a quotation mark within a cell twice.',
        );
      all.push({ line, cells: data.map((cell) => cell.trim()) });
      line += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
    },
  });

  const { line: headerLine, cells: header } = all[best.at];
  if (header.length > MAX_COLUMNS)
    throw refusal(file, headerLine, `there are over ${MAX_COLUMNS} columns.`, 'Export only those that you need.');
  const named = header.findLastIndex((name) => name !== '') + 1;
  // Tables that were joined end to end repeat their header.
  const rows = all
    .slice(best.at + 1)
    .filter(({ cells }) => filled(cells) > 0 && !header.every((name, i) => name === (cells[i] ?? '')));
  const uneven = rows.find(({ cells }) => cells.length < named || filled(cells.slice(named)) > 0);
  if (uneven) {
    const fix =
      uneven.cells.length < named
        ? 'Keep the delimiters around an empty cell, and remove any note under the table.'
        : 'Quote any cell that holds the delimiter, such as a number with a decimal comma.';
    throw refusal(file, uneven.line, `this row has ${uneven.cells.length} cells, but the header has ${named}.`, fix);
  }
  const format = `a table separated by ${DELIMITERS[best.delimiter as keyof typeof DELIMITERS]}, with its header on line ${headerLine}`;
  return { format, delimiter: best.delimiter, headerLine, header: header.slice(0, named), rows };
}

/** Nested objects give dotted names, as in config.arm. */
export function jsonLinesGrid(file: string, text: string): Grid {
  const columns = new Map<string, number>();
  const rows = text.split('\n').flatMap((content, i) => {
    if (content.trim() === '') return [];
    const cells: Cell[] = [];
    const put = (name: string, value: unknown): void => {
      if (isRecord(value)) for (const [key, part] of Object.entries(value)) put(name ? `${name}.${key}` : key, part);
      else {
        if (!columns.has(name)) columns.set(name, columns.size);
        cells[columns.get(name) as number] =
          typeof value === 'number'
            ? value
            : typeof value === 'string'
              ? value.trim()
              : value === null
                ? ''
                : JSON.stringify(value);
      }
    };
    put('', parseObject(file, i + 1, content));
    if (columns.size > MAX_COLUMNS)
      throw refusal(file, i + 1, `there are over ${MAX_COLUMNS} different keys.`, 'Export only those that you need.');
    return { line: i + 1, cells };
  });
  return { format: 'JSON Lines', headerLine: 1, header: [...columns.keys()], rows };
}

/** Python's bare NaN is allowed. */
export function parseObject(file: string, line: number | undefined, text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON5.parse(text);
  } catch (error) {
    const { lineNumber } = error as { lineNumber?: number };
    throw refusal(
      file,
      line ?? lineNumber,
      'this is cut short or is not JSON.',
      'A table in JSON has one object on each line, and a name that ends in .jsonl.',
    );
  }
  if (isRecord(value)) return value;
  throw refusal(
    file,
    line,
    'this is not a JSON object.',
    'A table in JSON has one object on each line, and a name that ends in .jsonl.',
  );
}
