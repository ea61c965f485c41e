/** Benchmarks. docs/performance.md has their method and the current figures. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEVICES } from '../runner/device.ts';
import { dataBenchmarks } from './data.ts';
import { ladderBenchmarks } from './ladder.ts';
import { memoryBenchmarks } from './memory.ts';
import { paperBenchmarks } from './paper.ts';
import { findPython } from './peer.ts';
import { recordingBenchmarks } from './recording.ts';
import { commandBenchmarks } from './records.ts';
import type { Benchmarks, BenchOptions, Row } from './row.ts';
import { stepBenchmarks } from './steps.ts';
import { trainingBenchmarks } from './trainings.ts';
import { trainvalBenchmarks } from './trainval.ts';

const benchmarks: Benchmarks = {
  ...ladderBenchmarks,
  ...stepBenchmarks,
  ...trainingBenchmarks,
  ...paperBenchmarks,
  ...memoryBenchmarks,
  ...dataBenchmarks,
  ...trainvalBenchmarks,
  ...recordingBenchmarks,
  ...commandBenchmarks,
};
const MODES = ['eager', 'dense', 'whole'];
const program = new Command('bench')
  .addOption(new Option('--only <name...>', 'the rows of these names, or whose names start so'))
  .addOption(
    new Option('--device <device>', 'PyTorch takes CUDA beside either GPU device').choices(DEVICES).default('cpu'),
  )
  .option('--python <program>', 'a Python that has PyTorch (default: python3, or one installed with micromamba)')
  .addOption(
    new Option('--modes <mode...>', "PyTorch's: eager, or torch.compile on the dense layers or the whole model")
      .choices(MODES)
      .default(MODES),
  )
  .option('--no-peer', 'time Ladder alone')
  .option('--rounds <n>', 'how often whole commands are repeated', (text) => {
    if (/^[1-9]\d*$/.test(text)) return Number(text);
    throw new InvalidArgumentError('Give a whole number from 1.');
  })
  .option('--data <dir>', 'for the paper rows: a folder in the nuScenes layout (default: simulated)')
  .option('--json')
  .addHelpText('after', `\nRows: ${Object.keys(benchmarks).join(', ')}`)
  .parse(process.argv.slice(process.argv[2] === '--' ? 3 : 2), { from: 'user' });
const options = program.opts<
  Omit<BenchOptions, 'folder' | 'python'> & { only?: string[]; json?: boolean; peer: boolean; python?: string }
>();

const names = Object.keys(benchmarks);
const chosen = (options.only ?? ['']).flatMap((start) => {
  const found = names.includes(start) ? [start] : names.filter((name) => name.startsWith(start));
  return found.length > 0 ? found : program.error(`No row's name starts with "${start}". --help lists them.`);
});
let sought: { python?: string } | undefined;
function python(): string | undefined {
  sought ??= { python: options.peer ? (options.python ?? findPython(options.device)) : undefined };
  return sought.python;
}

const folder = mkdtempSync(join(tmpdir(), 'ladder-bench-'));
const rows: (Row & { name: string; speedup: number | null })[] = [];
try {
  for (const name of new Set(chosen)) {
    const row = await benchmarks[name]({ ...options, python, folder });
    const speedup = row.peer === null ? null : row.peer / row.ours;
    rows.push({ name, ...row, speedup });
    const peer = speedup === null ? '' : `, peer ${row.peer?.toFixed(1)}, speed-up ${speedup.toFixed(2)}`;
    console.error(`${name}: ${row.ours.toFixed(1)} ${row.unit}${peer}  ${JSON.stringify(row.details)}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
if (options.json) console.log(JSON.stringify({ rows }, null, 2));
