/** Finding the Python that has the peers, and handing a workload to a process that steps through it. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Device } from '../runner/device.ts';
import { PACKAGE_ROOT } from '../src/cli/locate.ts';
import type { Figures } from './row.ts';

export function benchFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export function hasModule(python: string, name: string): boolean {
  return spawnSync(python, ['-c', `import ${name}`]).status === 0;
}

/** The one on the path if it has PyTorch, or else an environment of the benchmark's own. */
export function findPython(device: Device): string | undefined {
  if (device !== 'cpu') {
    if (spawnSync('python3', ['-c', 'import torch; assert torch.cuda.is_available()']).status === 0) return 'python3';
    console.error('No PyTorch with CUDA, so no peer. Give one with --python.');
    return undefined;
  }
  const environment = join(PACKAGE_ROOT, '.ladder/peers');
  const own = join(environment, 'bin/python');
  if (existsSync(own)) return own;
  if (hasModule('python3', 'torch')) return 'python3';
  if (spawnSync('micromamba', ['--version']).error) {
    console.error('No PyTorch, so no peer. Install micromamba, which then fetches it, or give --python.');
    return undefined;
  }
  console.error(`Installing PyTorch and MLflow from conda-forge into ${environment}`);
  execFileSync('micromamba', ['create', '-qy', '-p', environment, '-f', benchFile('environment.yml')], {
    stdio: ['ignore', 2, 2],
  });
  return own;
}

/** For bench/pytorch/steps.py. Typed arrays go into a file beside the JSON. */
export function writeWorkload(folder: string, workload: object): void {
  const chunks: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(workload, (key, value) => {
    // Where the field is read is Ladder's own business.
    if ((key === 'along' || key === 'surface') && Array.isArray(value)) return undefined;
    if (!(value instanceof Float32Array || value instanceof Int32Array)) return value;
    chunks.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    offset += value.byteLength;
    return {
      dtype: value instanceof Int32Array ? 'int32' : 'float32',
      offset: offset - value.byteLength,
      count: value.length,
    };
  });
  writeFileSync(join(folder, 'workload.json'), json);
  writeFileSync(join(folder, 'workload.bin'), Buffer.concat(chunks));
}

export interface Stepper {
  /** Has it step through its batches once. */
  round(): Promise<Figures>;
  close(): void;
}

export function startStepper([program, ...args]: readonly string[]): Stepper {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async round() {
      child.stdin.write('\n');
      const { value, done } = await answers.next();
      if (done)
        throw new Error(
          `${[program, ...args].join(' ')} stopped. To leave out torch.compile, which needs a C++ compiler, give --modes eager.`,
        );
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}
