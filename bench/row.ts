import { readFileSync } from 'node:fs';
import { extent, least, median } from 'd3-array';
import type { Device } from '../runner/device.ts';

export interface BenchOptions {
  device: Device;
  /** One that has the peers, found or installed when first asked for. Without one they are left out. */
  python(): string | undefined;
  /** How PyTorch may run. */
  modes: readonly string[];
  /** How often whole commands are repeated, if not as each row would. */
  rounds?: number;
  data?: string;
  /** For files that last as long as the run. */
  folder: string;
}

export interface Row {
  /** Medians. */
  ours: number;
  peer: number | null;
  unit: string;
  details: Record<string, unknown>;
}

export type Benchmarks = Record<string, (options: BenchOptions) => Promise<Row>>;

export type Figures = Record<string, number>;

export const OURS = 'ladder';

/** Runs the sides in turn, `rounds` times. The peer is whichever other side has the least median of `key`. */
export async function interleaved(
  sides: Record<string, (round: number) => Promise<Figures>>,
  { rounds, key, unit }: { rounds: number; key: string; unit: string },
): Promise<Row> {
  const taken = new Map(Object.keys(sides).map((side) => [side, [] as Figures[]]));
  for (let round = 0; round < rounds; round++)
    for (const [side, measure] of Object.entries(sides)) taken.get(side)?.push(await measure(round));
  const medianOf = (side: string, name = key): number =>
    median(taken.get(side) ?? [], (each) => each[name]) ?? Number.NaN;
  const summaryOf = (side: string, all: Figures[]) => ({
    ...Object.fromEntries(Object.keys(all[0]).map((name) => [name, rounded(medianOf(side, name))])),
    spread: extent(all, (each) => each[key]).map((value) => rounded(value ?? Number.NaN)),
  });
  const best = least(
    [...taken.keys()].filter((side) => side !== OURS),
    (side) => medianOf(side),
  );
  return {
    ours: medianOf(OURS),
    peer: best === undefined ? null : medianOf(best),
    unit,
    details: { best, ...Object.fromEntries([...taken].map(([side, all]) => [side, summaryOf(side, all)])) },
  };
}

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In MB, from a process's status file. */
export function peakIn(file: string): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1]) / 1024);
}
