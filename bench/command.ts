import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { PACKAGE_ROOT } from '../src/cli/locate.ts';
import { middle, millisecondsOf, type Row, spread } from './row.ts';

/** The median time of a command, and the most memory that its process held. */
export async function timed(
  folder: string,
  rounds: number,
  ownArgs: (round: number) => string[],
  args: string[],
): Promise<Row> {
  const times: number[] = [];
  for (const round of range(rounds)) {
    const all = [...peakHook(folder), join(PACKAGE_ROOT, 'bin/ladder.js'), ...args, ...ownArgs(round)];
    times.push(
      await millisecondsOf(() =>
        execFileSync(process.execPath, all, { cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 30 }),
      ),
    );
  }
  return {
    ours: middle(times),
    peer: null,
    unit: 'ms',
    details: {
      spread: spread(times),
      peakMB: peakOf(folder),
    },
  };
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
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(join(folder, 'peak'), 'utf8'))?.[1]) / 1024);
}
