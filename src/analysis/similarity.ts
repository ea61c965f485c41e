/** How alike two representations of the same samples are. */
import { cross, range, sum } from 'd3-array';
import { counted } from '../../common/words.ts';
import type { Metric } from '../../db/design.ts';
import { summarise } from './levels.ts';
import { cellsIn, type Slice } from './probes.ts';
import type { Cell, Results } from './results.ts';
import type { Entry, Table } from './tables.ts';
import { capitalised, meanAndSd, spreadUnit } from './wording.ts';

const CKA: Metric = { name: 'CKA', label: 'CKA', decimals: 2, better: 'higher' };

/**
 * The samples' inner products, U-centred (Székely and Rizzo) and of unit length. The product of two is then linear CKA
 * with the unbiased estimate of HSIC: plain centring would call unrelated features alike when samples are few.
 */
export function centredKernel(rows: readonly number[][]): Float64Array {
  const n = rows.length;
  const kernel = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < i; j++)
      kernel[i * n + j] = kernel[j * n + i] = rows[i].reduce((total, value, k) => total + value * rows[j][k], 0);
  }
  const margins = range(n).map((i) => sum(kernel.subarray(i * n, (i + 1) * n)) / (n - 2));
  const grand = sum(margins) / (n - 1);
  const centred = kernel.map((value, at) =>
    at % (n + 1) === 0 ? 0 : value - margins[Math.floor(at / n)] - margins[at % n] + grand,
  );
  const length = Math.sqrt(product(centred, centred));
  return centred.map((value) => value / length);
}

export function product(a: Float64Array, b: Float64Array): number {
  return a.reduce((total, value, i) => total + value * b[i], 0);
}

/** Arms by arms, within each pre-training seed. `baseline` names a second figure of the same executions to compare with. */
export function similarityTable(results: Results, slice: Slice, figure: string, baseline?: string): Table {
  const cells = cellsIn(results, slice);
  const kernelsOf = ({ executions }: Cell, name: string): Map<number | null, Float64Array> =>
    new Map(
      executions.flatMap((execution) => {
        const data = execution.figure(name);
        return data?.kind === 'features' ? [[execution.pretrainSeed, centredKernel(data.rows)] as const] : [];
      }),
    );
  const kernels = cells.map((cell) => kernelsOf(cell, figure));
  // Features that never vary are like nothing, and unequal samples cannot be compared.
  const alike = (a?: Float64Array, b?: Float64Array): number[] =>
    a && a.length === b?.length ? [product(a, b)].filter(Number.isFinite) : [];
  const units = new Set<string>();
  const within = (cell: Cell, a: (typeof kernels)[number], b: typeof a): Entry => {
    const summary = summarise(
      [...a].flatMap(([seed, kernel]) =>
        alike(kernel, b.get(seed)).map((value) => ({
          id: String(seed),
          pretrainSeed: seed,
          finetuneSeed: seed,
          value,
        })),
      ),
    );
    if (!summary) return { text: '–' };
    units.add(spreadUnit(summary) ?? 'one pre-training run');
    return { text: meanAndSd(summary, CKA), cell };
  };
  const across = (cell: Cell, own: Float64Array[]): Entry => {
    const values = cross(range(own.length), range(own.length)).flatMap(([i, j]) =>
      i < j ? alike(own[i], own[j]) : [],
    );
    return values.length > 0
      ? { text: (sum(values) / values.length).toFixed(CKA.decimals), cell, note: counted(own.length, 'seed') }
      : { text: '–' };
  };

  const rows = cells.map((cell, i) => ({
    arm: cell.arm,
    entries: [
      { text: cell.arm.label },
      ...kernels.map((other, j) => (i === j ? across(cell, [...other.values()]) : within(cell, kernels[i], other))),
      ...(baseline === undefined ? [] : [within(cell, kernels[i], kernelsOf(cell, baseline))]),
    ],
  }));
  const notes = [
    `Debiased linear CKA between arms of the same pre-training seed, which start from the same weights: mean ± sample standard deviation over ${[...units].join(' or ') || 'no run'}.`,
    'The diagonal is the mean over pairs of different seeds of one arm.',
  ];
  const extra = baseline === undefined ? [] : [capitalised(baseline)];
  return {
    head: ['Arm', ...slice.arms.map(({ label }) => label), ...extra],
    rows: kernels.some(({ size }) => size > 0) ? rows : [],
    notes,
  };
}
