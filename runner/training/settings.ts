/** The settings that every built-in trainer has. */
import { z } from 'zod';

export const count = z.int().positive();
export const positive = z.number().positive();
export const nonnegative = z.number().nonnegative();
export const share = nonnegative.lt(1);

export const optimisation = z
  .strictObject({
    steps: count.nullish(),
    epochs: count.nullish(),
    batchSize: count,
    globalBatch: count.nullish(),
    learningRate: positive,
    warmup: share.default(0.4),
    beta1: z.tuple([share, share]).default([0.95, 0.85]),
    beta2: share.default(0.99),
    weightDecay: nonnegative,
    clipNorm: positive,
  })
  .refine(({ steps, epochs }) => !steps !== !epochs, { path: ['steps'], error: 'give either "steps" or "epochs"' })
  .refine(({ batchSize, globalBatch }) => (globalBatch ?? batchSize) % batchSize === 0, {
    path: ['globalBatch'],
    error: 'it must be a multiple of "batchSize"',
  });

export type Optimisation = z.output<typeof optimisation>;

const SHARE = /^(?:1 in ([1-9]\d*)|(100|\d{1,2}(?:\.\d+)?) ?%)$/;

/** How much of the labelled data to use. */
export const portion = z
  .union([count, z.string()])
  .refine(
    (given) => typeof given === 'number' || (SHARE.test(given) && Number.parseFloat(given) > 0),
    'expected a number, or a share such as "1 in 160" or "20%"',
  );

/** A share is rounded down, but never to nothing. */
export function portionOf(given: number | string, total: number): number {
  if (typeof given === 'number') return given;
  const [, oneIn, percent] = SHARE.exec(given) ?? [];
  return Math.max(1, Math.floor(oneIn ? total / Number(oneIn) : (total * Number(percent)) / 100));
}
