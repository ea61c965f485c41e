import { env, InferenceSession, Tensor as RuntimeTensor } from 'onnxruntime-node';
import { messageOf, UserError } from '../../common/errors.ts';
import type { Device } from '../device.ts';
import { lower } from './lower.ts';
import { input, type Resident, resolveShape, type Tensor } from './tensor.ts';

export const RUNTIME_VERSIONS = { onnxruntime: env.versions.node ?? env.versions.common };

const IF_MISSING = {
  webgpu: {
    sign: /adapter/i,
    problem: 'WebGPU found no GPU.',
    fix: 'Install the GPU driver and the Vulkan loader (libvulkan1 on Debian and Ubuntu)',
  },
  cuda: {
    sign: /Failed to load|backend not found|CUDA failure (35|100)\b/,
    problem: "ONNX Runtime's CUDA provider is not installed, or found no GPU.",
    fix: 'It needs an NVIDIA driver, CUDA and cuDNN, and the download that `node script/install` makes in the folder of onnxruntime-node. Install those',
  },
};

type Outputs<Name extends string> = Readonly<Record<Name, Tensor>>;

export interface Program<Batch, Read extends string, Kept extends string = never> {
  /** The caller owns the kept outputs and disposes of them. */
  run(batch: Batch): Promise<{ read: Record<Read, Float32Array>; kept: Record<Kept, Resident> }>;
  release(): Promise<void>;
}

export interface Target {
  device: Device;
  /** Where ONNX Runtime writes each node's time and provider when the program is released: a path without its ending. */
  profile?: string;
}

/** Makes a graph runnable. Outputs under `read` come back as arrays; those under `kept` stay on the device, except on CUDA. */
export async function compile<Batch, Read extends string = never, Kept extends string = never>(
  { device, profile }: Target,
  { read, kept }: { read?: Outputs<Read>; kept?: Outputs<Kept> },
): Promise<Program<Batch, Read, Kept>> {
  const { model, inputs } = lower({ ...read, ...kept }, device);
  const [readNames, keptNames] = [Object.keys(read ?? {}), Object.keys(kept ?? {})];
  const session = await InferenceSession.create(model, {
    executionProviders: [device],
    // With more threads the CPU's ScatterND loses updates to repeated rows. Cores are filled with executions instead.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Planned memory is keyed by input shapes, which rarely repeat here, and the plans are never freed.
    enableMemPattern: false,
    logSeverityLevel: 3,
    ...(profile && { enableProfiling: true, profileFilePrefix: profile }),
    ...(device === 'webgpu' && { preferredOutputLocation: byName(keptNames, () => 'gpu-buffer' as const) }),
  }).catch((error: unknown) => {
    const missing = device === 'cpu' ? undefined : IF_MISSING[device];
    if (!missing?.sign.test(messageOf(error))) throw error;
    throw new UserError(missing.problem, `${missing.fix}, or use --device cpu.`);
  });

  return {
    async run(batch) {
      const feeds: Record<string, RuntimeTensor> = {};
      for (const [name, { type, shape, read }] of inputs) {
        const value = read?.(batch) as Float32Array | Resident;
        feeds[name] = ArrayBuffer.isView(value) ? new RuntimeTensor(type, value, resolveShape(shape, batch)) : value;
      }
      const results = await session.run(feeds);
      return {
        read: byName(readNames, (name) => results[name].data as Float32Array),
        kept: byName(keptNames, (name) => results[name]),
      };
    },
    async release() {
      if (profile) session.endProfiling();
      await session.release();
    },
  };
}

export function toResident(values: Float32Array): Resident {
  return new RuntimeTensor('float32', values, [values.length]);
}

/** Copies values to the host. `getData()` on a GPU tensor aborts the process, so they go through a graph. */
export async function download(resident: Resident): Promise<Float32Array> {
  if (resident.location === 'cpu') return resident.data as Float32Array;
  const copy = await compile(
    { device: 'webgpu' },
    { read: { values: input('float32', resident.dims, () => resident) } },
  );
  const { read } = await copy.run(undefined);
  await copy.release();
  return read.values;
}

function byName<Value>(names: readonly string[], value: (name: string) => Value): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, value(name)]));
}
