/** Which column of a table is which field, and which are metrics. Covers W&B's and MLflow's exports. */
import type { Cell, Grid } from './grid.ts';
import { decimalMarkOf, isEmpty, numberIn } from './numbers.ts';
import {
  FIELDS,
  type Field,
  type ImportOptions,
  isField,
  normalised,
  type Reading,
  type ReadRow,
  refusal,
  statusOf,
} from './reading.ts';

const ALIASES = new Map<string, Field>([
  ['state', 'status'],
  ['id', 'run_id'],
  ['runid', 'run_id'],
  ['finetuneseed', 'seed'],
  ['finetune_seed', 'seed'],
  ['pretrainseed', 'pretrain_seed'],
  ['pretraining_seed', 'pretrain_seed'],
]);
const WHOLE_NUMBERS: readonly Field[] = ['checkpoint', 'seed', 'pretrain_seed'];
/** Numbers that trackers and pandas add, which measure nothing. */
const BOOKKEEPING =
  /^(|id|index|unnamed:_\d+|experiment_id|runtime|duration|created|updated|date|timestamp|(start|end)_time|_.*|(params|tags|config|mlflow)\..*)$/;
const METRIC_PREFIX = /^(metrics|summary)\./i;
/** Passed over or taken for a metric, one of these would mean that different runs were pooled without a word. */
const NEARLY_FIELDS: [RegExp, Field][] = [
  [/^(.+[_.])?(pt|pre_?train(ing)?)_?seed$/, 'pretrain_seed'],
  [/^(.+[_.])?(seeds?|random_state)$/, 'seed'],
  [/^(.+[_.])?(checkpoints?|ckpt|epochs?|steps?)$/, 'checkpoint'],
  [/^(.+\.)?(data_?set|benchmark|track)$/, 'track'],
  [/^(.+\.)?protocol$/, 'protocol'],
];

export function isKnownColumn(name: string, { map }: ImportOptions): boolean {
  const key = normalised(name);
  return isField(key) || ALIASES.has(key) || [...map.values()].some((column) => normalised(column) === key);
}

export function readTable(file: string, grid: Grid, options: ImportOptions): Reading {
  const { header, rows, headerLine } = grid;
  const { fields, candidates, isChosen } = columnsOf(file, grid, options);
  const cellsOf = (column: number): Cell[] => rows.map(({ cells }) => cells[column]).filter((cell) => !isEmpty(cell));
  const isNumeric = (column: number): boolean => {
    const cells = cellsOf(column);
    // A mean with its spread counts, so that it is refused rather than passed over as text.
    const numbers = cells.filter((cell) => numberIn(String(cell).split('±')[0].trim(), 'point') !== undefined);
    const excuses = cells.filter((cell) => statusOf(String(cell)) !== undefined);
    return numbers.length > 0 && 2 * (numbers.length + excuses.length) >= cells.length;
  };
  const metrics = candidates.filter(({ column }) => isChosen(column) || isNumeric(column));
  const ignored = new Set(options.ignore.map(normalised));
  for (const [column, name] of header.entries()) {
    const field = NEARLY_FIELDS.find(([pattern]) => pattern.test(normalised(name)))?.[1];
    if (!field || isChosen(column) || ignored.has(normalised(name)) || [...fields.values()].includes(column)) continue;
    if (fields.has(field) || options.set[field] !== undefined || options.path?.includes(`{${field}}`)) continue;
    if (new Set(cellsOf(column)).size < 2 && !metrics.some((metric) => metric.column === column)) continue;
    throw refusal(
      file,
      headerLine,
      `there is no column "${field}", but there is "${name}".`,
      `If it holds the ${field}, add --map '${field}=${name}'; if not, --ignore '${name}'.`,
    );
  }
  for (const { column } of metrics) {
    const isPercent = (cell: Cell): boolean => String(cell).endsWith('%');
    const bare =
      cellsOf(column).some(isPercent) &&
      rows.find(({ cells }) => !isPercent(cells[column]) && /^0?[.,]\d*[1-9]/.test(String(cells[column])));
    if (bare)
      throw refusal(
        file,
        bare.line,
        `"${bare.cells[column]}" has no percent sign, but other cells of "${header[column]}" do.`,
        'Write them all one way.',
      );
  }

  const numeric = [
    ...metrics.map(({ column }) => column),
    ...WHOLE_NUMBERS.flatMap((field) => fields.get(field) ?? []),
  ];
  const mark = options.decimal ?? decimalMarkOf(numeric.flatMap(cellsOf), grid.delimiter);
  const read = rows.map(({ line, cells }): ReadRow => {
    const numberAt = (column: number): number => {
      const value = numberIn(cells[column], mark);
      if (typeof value === 'number') return value;
      const place = `"${cells[column]}" in the column "${header[column]}"`;
      if (value === 'doubtful')
        throw refusal(
          file,
          line,
          `${place} could have a decimal mark or a thousands separator.`,
          'Say which mark is the decimal one: --decimal point or --decimal comma.',
        );
      const fix = String(cells[column]).includes('±')
        ? 'Give one row per run; Ladder computes means and spreads itself.'
        : 'Correct it or leave it empty; if the column is no metric, name those that are with --metric.';
      throw refusal(file, line, `${place} is not a number.`, fix);
    };
    const row: ReadRow = { line, fields: {}, metrics: new Map() };
    for (const [field, column] of fields) {
      // "None" is a fair name for an arm, but no number.
      if (WHOLE_NUMBERS.includes(field) ? !isEmpty(cells[column]) : (cells[column] ?? '') !== '') {
        const value = WHOLE_NUMBERS.includes(field) ? numberAt(column) : cells[column];
        if (!Number.isNaN(value)) row.fields[field] = String(value);
      }
    }
    for (const { name, column } of metrics) if (!isEmpty(cells[column])) row.metrics.set(name, numberAt(column));
    return row;
  });

  const used = new Set([...fields.values(), ...metrics.map(({ column }) => column)]);
  const unused = header.filter((name, column) => name !== '' && !used.has(column));
  const notes = [
    `Fields: ${[...fields].map(([field, column]) => (normalised(header[column]) === field ? field : `${field} from "${header[column]}"`)).join(', ') || 'none'}.`,
    ...(mark === 'comma' ? ['The decimal mark is a comma.'] : []),
    ...(unused.length > 0 ? [`Not used: ${unused.join(', ')}.`] : []),
  ];
  return { format: grid.format, isOneRun: false, metrics: metrics.map(({ name }) => name), rows: read, notes };
}

interface Columns {
  fields: Map<Field, number>;
  /** Columns that are metrics if they hold numbers. */
  candidates: { name: string; column: number }[];
  /** Whether the user named it as a metric. */
  isChosen(column: number): boolean;
}

function columnsOf(file: string, { header, headerLine }: Grid, options: ImportOptions): Columns {
  const keys = header.map(normalised);
  const unique = (column: number): number => {
    if (keys.lastIndexOf(keys[column]) === keys.indexOf(keys[column])) return column;
    throw refusal(file, headerLine, `two columns are called "${header[column]}".`, 'Rename or remove one.');
  };
  const find = (name: string): number => {
    const column = [keys, header.map((each) => normalised(each.replace(METRIC_PREFIX, '')))]
      .map((names) => names.indexOf(normalised(name)))
      .find((at) => at >= 0);
    if (column !== undefined) return unique(column);
    throw refusal(file, headerLine, `there is no column "${name}".`, `Its columns are: ${header.join(', ')}.`);
  };

  const fields = new Map<Field, number>();
  const renamed = new Map<string, number>();
  for (const [name, column] of options.map)
    isField(name) ? fields.set(name, find(column)) : renamed.set(name, find(column));
  const mapped = new Set([...fields.values(), ...renamed.values()]);
  // W&B calls a run's id "ID". In any other table that may be no more than a row's number.
  const aliasOf = (key: string): Field | undefined =>
    key === 'id' && !keys.includes('state') ? undefined : ALIASES.get(key);
  for (const field of FIELDS) {
    const column = [keys.indexOf(field), keys.findIndex((key) => aliasOf(key) === field)].find(
      (at) => at >= 0 && !mapped.has(at),
    );
    if (!fields.has(field) && column !== undefined) fields.set(field, unique(column));
  }

  const chosen =
    options.metrics.length > 0
      ? options.metrics.map((name) => ({ name, column: renamed.get(name) ?? find(name) }))
      : [...renamed].map(([name, column]) => ({ name, column }));
  const taken = new Set([...fields.values(), ...mapped, ...options.ignore.map(find)]);
  const hasPrefix = header.some((name) => METRIC_PREFIX.test(name));
  const others = header
    .map((name, column) => ({ name: name.replace(METRIC_PREFIX, ''), column }))
    .filter(
      ({ name, column }) =>
        !taken.has(column) &&
        !isField(keys[column]) &&
        !BOOKKEEPING.test(normalised(name)) &&
        hasPrefix === METRIC_PREFIX.test(header[column]),
    );
  const candidates =
    options.metrics.length > 0
      ? chosen
      : [...chosen, ...others.map(({ name, column }) => ({ name, column: unique(column) }))];
  return { fields, candidates, isChosen: (column) => chosen.some((each) => each.column === column) };
}
