import { extent, median } from 'd3-array';
import type { Device } from '../runner/device.ts';

export interface BenchOptions {
  device: Device;
  python?: string;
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

export function middle(values: readonly number[]): number {
  return median(values) ?? Number.NaN;
}

export function spread(values: readonly number[]): string {
  return extent(values)
    .map((value) => value?.toPrecision(3))
    .join(' to ');
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
