import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/cli/locate.ts';
import { interleaved, millisecondsOf, OURS, peakIn, type Row } from './row.ts';

/** Runs `ladder`: how long it took, and the most memory that its own process held. */
export async function command(folder: string, args: readonly string[]): Promise<Record<'ms' | 'peakMB', number>> {
  const all = [...peakHook(folder), join(PACKAGE_ROOT, 'bin/ladder.js'), ...args];
  const ms = await millisecondsOf(() =>
    execFileSync(process.execPath, all, { cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 30 }),
  );
  return { ms, peakMB: peakOf(folder) };
}

/** The row of a command that has no peer. */
export function timed(folder: string, rounds: number, argsOf: (round: number) => string[]): Promise<Row> {
  return interleaved({ [OURS]: (round) => command(folder, argsOf(round)) }, { rounds, key: 'ms', unit: 'ms' });
}

/** Arguments for Node, with which it leaves its peak memory in `folder` for `peakOf`. */
export function peakHook(folder: string): string[] {
  const peak = join(folder, 'peak');
  return [
    '--import',
    `data:text/javascript,import fs from 'fs';import{isMainThread as m}from'worker_threads';m&&process.on('exit',()=>fs.writeFileSync(${JSON.stringify(peak)},fs.readFileSync('/proc/self/status')))`,
  ];
}

/** In MB. */
export function peakOf(folder: string): number {
  return peakIn(join(folder, 'peak'));
}
