/** The files that one detector's evaluation leaves: the nuScenes devkit's summary, and OpenPCDet's log. */
import { z } from 'zod';
import { validated } from '../../common/validate.ts';
import { counted } from '../../common/words.ts';
import { parseObject } from './grid.ts';
import { type Reading, type ReadRow, refusal } from './reading.ts';

const ERROR_NAMES = { trans_err: 'mATE', scale_err: 'mASE', orient_err: 'mAOE', vel_err: 'mAVE', attr_err: 'mAAE' };
const anyNumbers = z
  .record(z.string(), z.union([z.number(), z.nan(), z.null().transform(() => Number.NaN)]))
  .default({});
const summary = z.object({
  mean_ap: z.number(),
  nd_score: z.number(),
  tp_errors: anyNumbers,
  mean_dist_aps: anyNumbers,
});

export function readSummary(file: string, text: string): Reading {
  const content = parseObject(file, undefined, text);
  if ('amota' in content && !('mean_ap' in content)) {
    throw refusal(
      file,
      undefined,
      'this is a nuScenes tracking summary, which has no mAP.',
      "Give the detection evaluation's metrics_summary.json.",
    );
  }
  const { mean_ap, nd_score, tp_errors, mean_dist_aps } = validated(
    summary,
    content,
    `${file} is not a nuScenes detection summary`,
    'A table in JSON has one object on each line, and a name that ends in .jsonl.',
  );
  const metrics = new Map([
    ['mAP', mean_ap],
    ['NDS', nd_score],
    ...Object.entries(ERROR_NAMES).flatMap(([key, name]): [string, number][] =>
      key in tp_errors ? [[name, tp_errors[key]]] : [],
    ),
    ...Object.entries(mean_dist_aps).map(([name, ap]): [string, number] => [`AP/${name}`, ap]),
  ]);
  const line = text.slice(0, text.indexOf('"mean_ap"')).split('\n').length;
  return oneRun('a nuScenes detection summary', { line, fields: {}, metrics }, []);
}

const LOGGED = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d),(\d{3}) +INFO +/m;

export function isOpenPcdetLog(text: string): boolean {
  return LOGGED.test(text.slice(0, 100_000));
}

/** A log is one fine-tuning. Its epochs are those of that fine-tuning, never pre-training checkpoints. */
export function readLog(file: string, text: string, wanted?: number): Reading {
  const epochs = new Map<string, ReadRow>();
  const steps = new Map<number, number>();
  let [current, planned, isTraining]: [ReadRow | undefined, number | undefined, boolean] = [
    undefined,
    undefined,
    false,
  ];
  let className = '';
  for (const [i, content] of text.split('\n').entries()) {
    const stamp = LOGGED.exec(content);
    const message = content.slice(stamp?.[0].length ?? 0).trim();
    const value = (pattern: RegExp): string | undefined => pattern.exec(message)?.[1];
    const step = value(/acc_iter[ =]+(\d+)/i);
    if (stamp && step) steps.set(Number(step), Date.parse(`${stamp[1]}T${stamp[2]}.${stamp[3]}Z`));
    planned = Number(value(/^epochs +(\d+)$/)) || planned;
    isTraining ||= message.includes('*Start training');

    const epoch = value(/^\*+ (?:Performance of )?EPOCH (\S+) /);
    if (epoch) {
      current = { line: i + 1, fields: {}, metrics: new Map() };
      epochs.set(epoch, current);
    }
    if (!current) continue;
    // nuScenes prints "mAP:  0.4838", and ONCE a table whose first column is the overall score.
    const [, key, number] =
      /^(\w+):\s+(\d\S*|nan)$/.exec(message) ?? /^\|(\w+) *\| *(\d[\d.]*|nan) *\|/.exec(message) ?? [];
    const name =
      key === 'mAP' || key === 'NDS'
        ? key
        : message.startsWith('|')
          ? `AP/${key}`
          : new Map(Object.entries(ERROR_NAMES)).get(key);
    if (key && name) current.metrics.set(name, Number(number));
    if (key === 'mAP') current.line = i + 1;
    className = value(/^\*\*\*(\w+) error@/) ?? className;
    const classAp = value(/\| mean AP: (\S+)$/);
    if (classAp) current.metrics.set(`AP/${className}`, Number(classAp));
  }

  const evaluated = [...epochs].filter(([, { metrics }]) => metrics.has('mAP')).map(([epoch]) => epoch);
  if (evaluated.length === 0) {
    throw refusal(
      file,
      undefined,
      'this OpenPCDet log holds no nuScenes or ONCE evaluation.',
      'Give the log of its evaluation; a run that failed can be a row of a table, with the status "failed".',
    );
  }
  // The log of an evaluation alone names no schedule.
  const last =
    isTraining && planned ? String(planned) : [...epochs.keys()].sort((a, b) => Number(a) - Number(b))[epochs.size - 1];
  const epoch = wanted === undefined ? last : String(wanted);
  if (!evaluated.includes(epoch)) {
    throw refusal(
      file,
      undefined,
      `it has no result for ${wanted === undefined ? 'its last epoch, ' : 'epoch '}${epoch}.`,
      `Choose one of ${evaluated.join(', ')} with --epoch.`,
    );
  }
  const { line, metrics } = epochs.get(epoch) as ReadRow;
  const rank = (name: string): number => (name === 'mAP' ? 0 : name === 'NDS' ? 1 : name.startsWith('AP/') ? 3 : 2);
  const row = {
    line,
    fields: {},
    metrics: new Map([...metrics].sort(([a], [b]) => rank(a) - rank(b))),
    steps: [...steps],
  };
  return oneRun('an OpenPCDet log', row, [
    `Read at epoch ${epoch}, of the evaluated ${evaluated.join(', ')}; ${counted(steps.size, 'timed step')}.`,
  ]);
}

function oneRun(format: string, row: ReadRow, notes: string[]): Reading {
  return { format, isOneRun: true, metrics: [...row.metrics.keys()], rows: [row], notes };
}
