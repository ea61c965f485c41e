/** Giving each row that was read its arm, checkpoint, seeds and status, from the file, its path and the options. */
import { resolve } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import { SCRATCH } from '../../db/design.ts';
import type { NewRow } from '../../db/imports.ts';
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

export type PlacedRow = Omit<NewRow, 'runKey' | 'fileKey'>;

export interface PlacedFile {
  file: string;
  reading: Reading;
  /** The part of its absolute path that the pattern took in. */
  matchedPath?: string;
  rows: PlacedRow[];
  skipped: string[];
}

/** The names that a study already uses, so that "Direct" in one file is "direct" in another. */
export interface Names {
  arm(given: string): string;
  metric(given: string): string;
}

const SUMMARY_ROW = /^((grand |sub)?totals?|sum|means?|averages?|avg|median|std|sd)\W*$/i;

export function placeRows(file: string, reading: Reading, options: ImportOptions, names: Names): PlacedFile {
  const fromPath = options.path === undefined ? undefined : matchPath(file, options.path);
  const metrics = reading.metrics.map((given) => ({
    given,
    name: names.metric(given),
    scale: options.scale.get(normalised(given)) ?? 1,
  }));
  const skipped = new Map<string, number[]>();
  const skip = (why: string, line: number): [] => {
    if (!skipped.has(why)) skipped.set(why, []);
    skipped.get(why)?.push(line);
    return [];
  };

  refuseSummaryRows(file, reading.rows);
  const rows = reading.rows.flatMap((row): PlacedRow[] => {
    const { line } = row;
    const fields = fieldsOf(file, row, fromPath?.fields ?? {}, options);
    const stated = statusOf(fields.status ?? 'succeeded');
    if (!stated)
      throw refusal(
        file,
        line,
        `the status "${fields.status}" is not known.`,
        'Use succeeded, failed, diverged, cancelled or lost.',
      );
    if (stated === 'unfinished') return skip('still running', line);
    const values = metrics.flatMap(({ given, name, scale }): [string, number][] => {
      const value = row.metrics.get(given);
      return value === undefined ? [] : [[name, scale === 1 ? value : Number((value * scale).toPrecision(15))]];
    });
    if (stated === 'succeeded' && values.length === 0) return skip('with no metric', line);
    if (fields.arm === undefined) {
      if (stated !== 'succeeded') return skip(`${stated} before an arm was noted`, line);
      throw refusal(
        file,
        line,
        'this record has no arm.',
        'Fill it in, or give it with --map arm=COLUMN, --set arm=NAME or --path.',
      );
    }

    const whole = (field: Field): number | null => {
      const text = fields[field];
      if (text === undefined) return null;
      if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
      throw refusal(
        file,
        line,
        `the ${field} "${text}" is not a whole number from 0 up.`,
        'Correct it, or leave it empty if it is not known.',
      );
    };
    const name = (field: Field): string | null => {
      const text = fields[field]?.normalize().replace(/\s+/g, ' ');
      if (field !== 'run_id' && /^(~|\/[^/]+)\//.test(text ?? '')) {
        throw refusal(
          file,
          line,
          `the ${field} "${text}" is a path, which would be published.`,
          'Give it a name instead.',
        );
      }
      if (text === undefined || (text.length <= 200 && !/\p{Cc}/u.test(text))) return text ?? null;
      throw refusal(
        file,
        line,
        `the ${field} is over 200 characters long, or holds a control character.`,
        'Shorten or retype it.',
      );
    };
    const status =
      stated === 'succeeded' && !Number.isFinite(values[0][1]) && values[0][0] === metrics[0].name
        ? 'diverged'
        : stated;
    return [
      {
        ...{ file, line, status, runId: name('run_id'), track: name('track'), protocol: name('protocol') },
        ...{
          arm: names.arm(name('arm') as string),
          checkpoint: whole('checkpoint'),
          pretrainSeed: whole('pretrain_seed'),
          finetuneSeed: whole('seed'),
        },
        // What a failed run last logged is no result.
        metrics: status === 'succeeded' ? Object.fromEntries(values.filter(([, value]) => Number.isFinite(value))) : {},
        steps: row.steps ?? [],
      },
    ];
  });
  if (rows.length === 0 && skipped.size === 0)
    throw refusal(file, undefined, 'there is no row under the header.', 'Check that it was saved whole.');
  if (metrics.length === 0 && rows.length === 0)
    throw refusal(
      file,
      undefined,
      'no column holds numbers that could be a metric.',
      'Name one with --metric to see what is wrong with it.',
    );

  const scratch = rows.filter(({ arm }) => arm === SCRATCH);
  const other = scratch.find(
    ({ checkpoint }) => checkpoint && checkpoint !== scratch.find((row) => row.checkpoint)?.checkpoint,
  );
  if (other)
    throw refusal(
      file,
      other.line,
      'scratch appears at several checkpoints, but it has no pre-training.',
      'Keep each scratch run once, with its checkpoint empty or 0.',
    );
  for (const row of scratch) row.checkpoint = null;
  const reasons = [...skipped].map(
    ([why, lines]) =>
      `Left out ${counted(lines.length, 'row')} ${why}: line ${lines.slice(0, 10).join(', ')}${lines.length > 10 ? ', …' : ''}.`,
  );
  return { file, reading, matchedPath: fromPath?.matched, rows, skipped: reasons };
}

/** "mean" is also a fair name for an arm, so it is a summary only if it lacks the others' seed, or stands alone at the end. */
function refuseSummaryRows(file: string, rows: readonly ReadRow[]): void {
  const suspects = rows.filter(({ fields }) => SUMMARY_ROW.test(fields.arm ?? ''));
  const hasSeeds = rows.some(({ fields }) => fields.seed !== undefined);
  const last = suspects.at(-1);
  const isAloneAtEnd =
    rows.length > 1 &&
    last === rows.at(-1) &&
    suspects.filter(({ fields }) => fields.arm === last?.fields.arm).length === 1;
  const summary = isAloneAtEnd ? last : suspects.find(({ fields }) => hasSeeds && fields.seed === undefined);
  if (!summary) return;
  throw refusal(
    file,
    summary.line,
    `"${summary.fields.arm}" looks like a summary of other rows, not a run.`,
    'Remove the row; if it is a run, give it its seed and move it up.',
  );
}

/** --set fills in what the row and the path leave open, and contradicts neither unless the column was mapped. */
function fieldsOf(
  file: string,
  row: ReadRow,
  fromPath: ReadRow['fields'],
  { set, map }: ImportOptions,
): ReadRow['fields'] {
  const fields: ReadRow['fields'] = {};
  for (const field of FIELDS) {
    const own = row.fields[field];
    const [first, ...rest] = [
      own,
      fromPath[field],
      own !== undefined && map.has(field) ? undefined : set[field],
    ].filter((value) => value !== undefined);
    const clash = rest.find((value) => value.toLowerCase() !== first.toLowerCase() && Number(value) !== Number(first));
    if (clash !== undefined)
      throw refusal(
        file,
        row.line,
        `the ${field} is given as both "${first}" and "${clash}".`,
        'Leave it out of --set or --path.',
      );
    fields[field] = first;
  }
  return fields;
}

/** In a pattern, {field} and * each stand for some text within one folder's or file's name. */
function matchPath(file: string, pattern: string): { fields: ReadRow['fields']; matched: string } {
  const named: Field[] = [];
  const source = pattern.replace(/^(\.\.?\/)+|^\//, '').replace(/\{([^{}]*)\}|[^\w/]/g, (token, field?: string) => {
    if (field === undefined) return token === '*' ? '[^/]*' : `\\${token}`;
    if (!isField(field))
      throw new UserError(`--path names the field {${field}}, which does not exist.`, `Use ${FIELDS.join(', ')}.`);
    named.push(field);
    return ['checkpoint', 'seed', 'pretrain_seed'].includes(field) ? '(\\d+)' : '([^/]+)';
  });
  const match = new RegExp(`^.*/${source}${pattern.endsWith('/') ? '' : '(?=/|$)'}`).exec(resolve(file));
  if (!match)
    throw refusal(
      file,
      undefined,
      `its path does not fit ${pattern}.`,
      'Correct --path, or import this file apart from the others.',
    );
  return { fields: Object.fromEntries(named.map((field, i) => [field, match[i + 1]])), matched: match[0] };
}
