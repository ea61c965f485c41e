/** The settings of the LiDAR data source and trainers. docs/lidar.md explains each. */
import { z } from 'zod';
import { DETECTION_CLASSES } from './nuscenes/classes.ts';

const count = z.int().positive();
const positive = z.number().positive();
const nonnegative = z.number().nonnegative();
const kernels = z.array(z.literal([1, 3]));

const simulatedSplit = z.strictObject({ scenes: count.max(5000), frames: count.max(100) });
const simulator = z.strictObject({
  seed: z.int(),
  columns: count.max(4096),
  train: simulatedSplit,
  val: simulatedSplit,
});

export const dataSettings = z.strictObject({
  sweeps: count.max(40),
  simulator: simulator.optional(),
  version: z.string().optional(),
  scenes: z.strictObject({ train: z.array(z.string()), val: z.array(z.string()) }).optional(),
});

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

/** What both stages have. */
const shared = {
  grid,
  groundHeight: z.number(),
  keepGroundInput: z.boolean(),
  encoder: z.strictObject({
    stages: z.array(z.strictObject({ channels: count, blocks: z.int().nonnegative() })).min(1),
    convsPerBlock: count,
  }),
};

const training = {
  steps: count,
  batchSize: count,
  learningRate: positive,
  weightDecay: nonnegative,
  clipNorm: positive,
  augmentation: z.strictObject({
    flip: z.boolean(),
    rotation: nonnegative,
    scale: nonnegative.lt(1),
    shift: nonnegative,
  }),
};

export const pretrainSettings = z
  .strictObject({
    ...shared,
    ...training,
    mask: z.strictObject({ ratio: nonnegative.lt(1), block: count }),
    head: z.enum(['none', 'projector', 'recurrent']),
    projector: z.strictObject({ kernels: kernels.min(1), channels: count }),
    recurrent: z.strictObject({ kernels: kernels.min(1), actionChannels: count }),
    action: z.boolean(),
    futureWeight: nonnegative,
    curriculum: z.array(positive).min(1),
    rays: z.strictObject({ count, samples: z.int().min(2), fineSamples: z.int().nonnegative() }),
    field: z.strictObject({ channels: count, layers: count }),
    lossWeights: z.strictObject({ range: nonnegative, intensity: nonnegative, surface: nonnegative }),
    heldOutFrames: z.int().nonnegative(),
  })
  .refine(({ head, action }) => !action || head === 'recurrent', {
    path: ['action'],
    error: 'it needs head: "recurrent"',
  })
  .refine(({ head, futureWeight }) => futureWeight === 0 || head === 'recurrent', {
    path: ['futureWeight'],
    error: 'it needs head: "recurrent"',
  });

export const centerPointSettings = z
  .strictObject({
    ...shared,
    ...training,
    labelledFrames: count,
    classes: z
      .array(z.enum(DETECTION_CLASSES))
      .min(1)
      .refine((names) => new Set(names).size === names.length, 'a class is named twice'),
    range: positive,
    neck: z.strictObject({ kernels, channels: count }),
    minRadius: z.int().nonnegative(),
    boxWeight: nonnegative,
  })
  .refine(({ range, grid }) => range <= grid.halfWidth, { path: ['range'], error: 'it cannot exceed grid.halfWidth' });

export type DataSettings = z.output<typeof dataSettings>;
export type SimulatorSettings = z.output<typeof simulator>;
export type PretrainSettings = z.output<typeof pretrainSettings>;
export type CenterPointSettings = z.output<typeof centerPointSettings>;
export type SharedSettings = Pick<PretrainSettings, keyof typeof shared>;
export type AugmentationSettings = PretrainSettings['augmentation'];
