/** The settings of the LiDAR data sources, trainers and probes. docs/lidar-settings.md explains each. */
import { z } from 'zod';
import { count, nonnegative, optimisation, portion, positive, share } from '../training/settings.ts';
import { DETECTION_CLASSES } from './nuscenes/classes.ts';
import { ONCE_CLASSES } from './once/classes.ts';

const kernels = z.array(z.literal([1, 3]));

const simulatedSplit = z.strictObject({ scenes: count.max(5000), frames: count.max(100) });
const simulator = z.strictObject({
  seed: z.int(),
  columns: count.max(4096),
  train: simulatedSplit,
  val: simulatedSplit,
});
const onceSimulator = simulator.extend({ raw_small: simulatedSplit });

export const nuScenesSettings = z.strictObject({
  sweeps: count.max(40),
  simulator: simulator.optional(),
  version: z.string().optional(),
  scenes: z.strictObject({ train: z.array(z.string()), val: z.array(z.string()) }).optional(),
});

export const onceSettings = z.strictObject({ pretrainSplit: z.string(), simulator: onceSimulator.optional() });

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
const grid = z
  .strictObject({
    halfWidth: positive,
    heights: z.tuple([z.number(), z.number()]),
    voxel: z.tuple([positive, positive]),
  })
  .refine(
    ({ halfWidth, heights: [floor, ceiling], voxel: [side, height] }) =>
      ceiling > floor && isWhole((2 * halfWidth) / side) && isWhole((ceiling - floor) / height),
    'the grid must be a whole number of voxels wide and high',
  );

const shared = {
  grid,
  groundHeight: z.number(),
  keepGroundInput: z.boolean(),
  encoder: z.strictObject({
    stages: z.array(z.strictObject({ channels: count, blocks: z.int().nonnegative() })).min(1),
    convsPerBlock: count,
  }),
};

/** What both stages have. */
const training = optimisation
  .safeExtend({
    ...shared,
    augmentation: z.strictObject({ flip: z.boolean(), rotation: nonnegative, scale: share, shift: nonnegative }),
  })
  .refine(
    ({ batchSize, grid: { halfWidth, heights, voxel } }) =>
      (batchSize * ((2 * halfWidth) / voxel[0]) ** 2 * (heights[1] - heights[0])) / voxel[1] < 2 ** 31,
    { path: ['batchSize'], error: 'a batch may span at most 2^31 voxels; lower it and raise "globalBatch"' },
  );

const needs = (setting: string, what: string) => ({ path: [setting], error: `it needs ${what}` });

export const pretrainSettings = training
  .safeExtend({
    mask: z.strictObject({ ratio: share, block: count }),
    head: z.enum(['none', 'projector', 'recurrent']),
    projector: z.strictObject({ kernels: kernels.min(1), width: positive }),
    recurrent: z.strictObject({ kernels: kernels.min(1), actionChannels: count }),
    action: z.boolean(),
    futureWeight: nonnegative,
    presentLoss: z.enum(['head', 'encoder', 'none']),
    target: z.enum(['ranges', 'features']),
    teacherMomentum: share,
    curriculum: z.array(positive).min(1),
    rays: z.strictObject({ count, samples: z.int().min(2), fineSamples: z.int().nonnegative() }),
    field: z.strictObject({ channels: count, layers: count }),
    lossWeights: z.strictObject({ range: nonnegative, intensity: nonnegative, surface: nonnegative }),
    heldOutFrames: z.int().nonnegative(),
  })
  .refine(({ head, action }) => !action || head === 'recurrent', needs('action', 'head: "recurrent"'))
  .refine(
    ({ head, futureWeight }) => futureWeight === 0 || head === 'recurrent',
    needs('futureWeight', 'head: "recurrent"'),
  )
  .refine(
    ({ presentLoss, futureWeight }) => presentLoss === 'head' || futureWeight > 0,
    needs('presentLoss', 'a "futureWeight" above 0'),
  );

const BENCHMARK_CLASSES: Record<string, readonly string[]> = { nuscenes: DETECTION_CLASSES, once: ONCE_CLASSES };

export const detectorSettings = training
  .safeExtend({
    benchmark: z.enum(['nuscenes', 'once']),
    detector: z.enum(['centerpoint', 'transfusion']),
    schedule: positive.default(1),
    freezeEncoder: z.boolean().default(false),
    rescaleEncoder: z.boolean().optional(),
    labelledFrames: portion,
    balanceClasses: z.boolean().default(false),
    pasting: z.strictObject({ quotas: z.record(z.string(), count.max(100)), until: positive.max(1) }).nullish(),
    classes: z
      .array(z.string())
      .min(1)
      .refine((names) => new Set(names).size === names.length, 'a class is named twice'),
    range: positive.nullable(),
    neck: z.strictObject({
      kernels,
      channels: count,
      coarse: z.strictObject({ layers: count, channels: count, mergedChannels: count }).nullish(),
    }),
    minRadius: z.int().nonnegative(),
    boxWeight: nonnegative,
    centerPoint: z.strictObject({
      branchChannels: count.nullable(),
      suppression: z.enum(['circle', 'rotated']),
      minScore: share,
    }),
    transFusion: z
      .strictObject({
        queries: count.max(500),
        channels: count,
        heads: count,
        feedForward: count,
        branchChannels: count,
        dropout: share,
      })
      .refine(({ channels, heads }) => channels % heads === 0, '"channels" must be a multiple of "heads"'),
  })
  .refine(({ range, grid }) => (range ?? 0) <= grid.halfWidth, {
    path: ['range'],
    error: 'it cannot exceed grid.halfWidth',
  })
  .superRefine(({ benchmark, classes, pasting }, context) => {
    const among = (path: string[], input: string[], known: readonly string[]): void => {
      const stranger = input.find((name) => !known.includes(name));
      if (stranger !== undefined)
        context.addIssue({ code: 'custom', path, input, message: `"${stranger}" is not one of ${known.join(', ')}` });
    };
    among(['classes'], classes, BENCHMARK_CLASSES[benchmark]);
    among(['pasting', 'quotas'], Object.keys(pasting?.quotas ?? {}), classes);
  });

/** How many frames or clips a probe reads. */
export const probeSettings = z.strictObject({ frames: count.min(4).max(10_000) });

export const costSettings = probeSettings.extend({
  /** By label: a change to the arm's settings. */
  flips: z.record(z.string().min(1), z.record(z.string(), z.json())),
});

export type NuScenesSettings = z.output<typeof nuScenesSettings>;
export type OnceSettings = z.output<typeof onceSettings>;
export type SimulatorSettings = z.output<typeof simulator>;
export type OnceSimulatorSettings = z.output<typeof onceSimulator>;
export type TrainingSettings = z.output<typeof training>;
export type PretrainSettings = z.output<typeof pretrainSettings>;
export type DetectorSettings = z.output<typeof detectorSettings>;
export type ProbeSettings = z.output<typeof probeSettings>;
export type CostSettings = z.output<typeof costSettings>;
export type SharedSettings = Pick<TrainingSettings, keyof typeof shared>;
export type AugmentationSettings = TrainingSettings['augmentation'];
