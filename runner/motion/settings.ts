/** The settings of the motion data source and trainers. docs/motion.md explains each. */
import { z } from 'zod';
import { count, nonnegative, optimisation, portion, positive, share } from '../training/settings.ts';
import { PAST_STEPS } from './example.ts';

const chance = nonnegative.max(1);
const simulator = z.strictObject({ seed: z.int(), train: count.max(200_000), val: count.max(200_000) });
export const dataSettings = z.strictObject({ reach: positive.max(500), simulator: simulator.optional() });

const splitsIntoHeads = [
  ({ width, heads }: Record<'width' | 'heads', number>) => width % heads === 0,
  '"width" must be a multiple of "heads"',
] as const;

const shared = {
  model: z.enum(['vit', 'dual', 'redmotion']),
  raster: z
    .strictObject({ size: count.max(1024), pixelsPerMetre: positive, steps: count, stride: count })
    .refine(({ steps, stride }) => (steps - 1) * stride < PAST_STEPS, `the past has only ${PAST_STEPS} steps`),
  vit: z.strictObject({ patch: count, width: count, depth: count, heads: count }).refine(...splitsIntoHeads),
  road: z
    .strictObject({ tokens: count.min(2), block: count, spacing: positive, reach: positive, agentReach: positive })
    .refine(({ tokens, block }) => tokens % block === 0, '"tokens" must be a multiple of "block"'),
  red: z
    .strictObject({ width: count, heads: count, descriptors: count, layers: count, feedForward: count, dropout: share })
    .refine(...splitsIntoHeads),
};
export const SHARED_KEYS = Object.keys(shared) as (keyof typeof shared)[];

const training = optimisation.safeExtend(shared).refine(({ raster, vit }) => raster.size % vit.patch === 0, {
  path: ['raster', 'size'],
  error: 'it must be a multiple of "vit.patch"',
});

export const pretrainSettings = training
  .safeExtend({
    objective: z.enum(['barlow', 'simclr', 'tmcl', 'tokens']),
    augmentation: z.strictObject({
      rotation: nonnegative,
      minArea: positive.max(1),
      flip: chance,
      blur: chance,
      jitter: chance,
      grey: chance,
      shift: nonnegative,
    }),
    projector: z.strictObject({ hidden: count, width: count.min(2) }),
    redundancyWeight: nonnegative,
    temperature: positive,
    start: z.strictObject({ file: z.string(), sha256: z.string() }).nullable(),
  })
  .refine(({ batchSize }) => batchSize > 1, {
    path: ['batchSize'],
    error: 'both losses compare the samples of a batch, so it needs at least 2',
  });

export const forecastSettings = training.safeExtend({
  schedule: positive.default(1),
  labelledTracks: portion,
  modes: count.max(64),
  metresPerUnit: positive,
  fusion: z.strictObject({ layers: count, width: count, heads: count, dropout: share }).refine(...splitsIntoHeads),
  usesPast: z.boolean(),
});

export type DataSettings = z.output<typeof dataSettings>;
export type SimulatorSettings = z.output<typeof simulator>;
export type PretrainSettings = z.output<typeof pretrainSettings>;
export type ForecastSettings = z.output<typeof forecastSettings>;
export type SharedSettings = Pick<PretrainSettings, keyof typeof shared>;
