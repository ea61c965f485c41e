/** Which devices this machine has: `ladder doctor`, and the choice that `--device auto` makes. */
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import type { Device } from '../../runner/device.ts';
import type { Trial } from '../../runner/engine/try-device.ts';
import { typeScriptCommand } from '../../runner/execute/typescript-command.ts';
import { print, say } from './print.ts';

interface Finding {
  device: Device;
  /** Whether it is worth training on. */
  isUsable: boolean;
  gflops: number | null;
  /** What it is, or what is wrong and how to mend it. */
  says: string;
}

const PATIENCE_MS = 60_000;

function tried(device: Device): Trial {
  const [program, ...args] = typeScriptCommand(new URL('../../runner/engine/try-device.ts', import.meta.url));
  const { stdout, status, stderr } = spawnSync(program, [...args, device], { encoding: 'utf8', timeout: PATIENCE_MS });
  if (status === 0) return JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  const reason = stderr.split('\n').find((line) => /error/i.test(line)) ?? 'it crashed or hung';
  return { problem: `Trying it failed: ${reason.trim()}.\nReinstall Ladder, or update the GPU's driver.` };
}

/** ONNX Runtime does not say which adapter it took, so the name is the driver's. */
function gpuName(): string {
  const { stdout } = spawnSync('nvidia-smi', ['--query-gpu=name', '--format=csv,noheader'], { encoding: 'utf8' });
  const summary = (): string => spawnSync('vulkaninfo', ['--summary'], { encoding: 'utf8' }).stdout ?? '';
  return (
    /^NVIDIA.*|^Tesla.*|^Quadro.*/.exec(stdout ?? '')?.[0] ??
    /deviceName\s*= (.+)/.exec(summary())?.[1] ??
    'the default GPU'
  );
}

export function findingOf(device: Device, trial: Trial, core: Trial): Finding {
  if ('problem' in trial) return { device, isUsable: false, gflops: null, says: trial.problem.replaceAll('\n', ' ') };
  const gflops = Math.round(10 * trial.gflops) / 10;
  if (device === 'cpu') {
    const says = `${counted(availableParallelism(), 'core')} of ${cpus()[0]?.model.trim() ?? 'an unnamed processor'}, ${Math.round(totalmem() / 2 ** 30)} GB`;
    return { device, isUsable: true, gflops, says };
  }
  // Software that stands in for a GPU answers like one, and is told by being slower than a single core.
  if ('gflops' in core && trial.gflops > core.gflops) return { device, isUsable: true, gflops, says: gpuName() };
  const says =
    "It is slower than one core, so it is most likely a software renderer. Install your GPU's Vulkan driver.";
  return { device, isUsable: false, gflops, says };
}

export function chooseDevice({ device, executor }: { device: Device | 'auto'; executor: string }): Device {
  if (device !== 'auto') return device;
  if (executor === 'slurm')
    throw new UserError("--device auto cannot see the devices of Slurm's nodes.", 'Give --device cpu, webgpu or cuda.');
  const gpu = findingOf('webgpu', tried('webgpu'), tried('cpu'));
  say(
    gpu.isUsable
      ? `Device: webgpu, on ${gpu.says}.`
      : 'Device: cpu. No hardware GPU answers; `ladder doctor` says why.',
  );
  return gpu.isUsable ? 'webgpu' : 'cpu';
}

export function doctor(options: { json?: boolean }): void {
  const core = tried('cpu');
  const devices = [
    findingOf('cpu', core, core),
    ...(['webgpu', 'cuda'] as const).map((device) => findingOf(device, tried(device), core)),
  ];
  const auto = devices[1].isUsable ? 'webgpu' : 'cpu';
  print(options, { node: process.versions.node, devices, auto }, () => [
    ...devices.map(({ device, isUsable, gflops, says }) => {
      const speed = isUsable ? `; ${gflops} GFLOPS${device === 'cpu' ? ' a core' : ''}` : '';
      return `${device.padEnd(7)}${isUsable ? 'ready  ' : 'no     '}${says}${speed}`;
    }),
    `--device auto takes ${auto}.`,
  ]);
  if (!devices[0].isUsable) process.exitCode = 1;
}
