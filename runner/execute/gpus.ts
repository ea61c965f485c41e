import { spawnSync } from 'node:child_process';
import type { Device } from '../device.ts';
import type { Task } from '../study/plan.ts';

export function gpusNeeded({ setup }: Task, device: Device): number {
  return setup.resources.gpus ?? (device === 'cpu' ? 0 : 1);
}

/** The GPUs that this process may use, as CUDA_VISIBLE_DEVICES would name them. */
export function visibleGpus(): string[] {
  const listed =
    process.env.CUDA_VISIBLE_DEVICES ??
    spawnSync('nvidia-smi', ['--query-gpu=index', '--format=csv,noheader'], { encoding: 'utf8' }).stdout ??
    '';
  return listed
    .split(/[\n,]/)
    .map((name) => name.trim())
    .filter((name) => /^(\d+|(GPU|MIG)-.+)$/.test(name));
}

/** The `count` GPUs that the fewest running executions are on. */
export function leastBusy(gpus: readonly string[], inUse: readonly string[], count: number): string[] {
  const load = (gpu: string): number => inUse.filter((other) => other === gpu).length;
  return gpus.toSorted((a, b) => load(a) - load(b)).slice(0, count);
}
