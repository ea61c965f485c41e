/** Benchmarks. docs/performance.md has their method and the current figures. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { DEVICES } from '../runner/device.ts';
import { paperBenchmarks } from './paper.ts';
import { commandBenchmarks } from './records.ts';
import type { BenchOptions, Row } from './row.ts';
import { stepBenchmarks } from './steps.ts';
import { trainvalBenchmarks } from './trainval.ts';

const benchmarks = { ...stepBenchmarks, ...paperBenchmarks, ...commandBenchmarks, ...trainvalBenchmarks };
const options = new Command('bench')
  .addOption(new Option('--only <name...>', 'the rows whose names start so'))
  .addOption(
    new Option('--device <device>', 'for the training steps; PyTorch takes CUDA beside WebGPU')
      .choices(DEVICES)
      .default('cpu'),
  )
  .option('--python <program>', 'a Python that has PyTorch; without it the peer is left out')
  .option('--data <dir>', 'for the paper rows: a folder in the nuScenes layout (default: simulated)')
  .option('--json')
  .addHelpText('after', `\nRows: ${Object.keys(benchmarks).join(', ')}`)
  .parse()
  .opts<Omit<BenchOptions, 'folder'> & { only?: string[]; json?: boolean }>();

const folder = mkdtempSync(join(tmpdir(), 'ladder-bench-'));
const rows: (Row & { name: string; speedup: number | null })[] = [];
try {
  for (const [name, measure] of Object.entries(benchmarks)) {
    if (options.only && !options.only.some((start) => name.startsWith(start))) continue;
    const row = await measure({ ...options, folder });
    const speedup = row.peer === null ? null : row.peer / row.ours;
    rows.push({ name, ...row, speedup });
    const peer =
      speedup === null ? '' : `, PyTorch ${row.peer?.toFixed(1)} ${row.unit}, speed-up ${speedup.toFixed(2)}`;
    console.error(`${name}: ${row.ours.toFixed(1)} ${row.unit}${peer}  ${JSON.stringify(row.details)}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
if (options.json) console.log(JSON.stringify({ rows }, null, 2));
