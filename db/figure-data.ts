/** What an execution may report for the site to draw. */
import { z } from 'zod';

const numbers = z.array(z.number());
const flatPoints = numbers.refine(({ length }) => length % 2 === 0, 'expected x and y for each point');

/** `context` is drawn faintly, `truth` in the text's colour and `model` in the arm's. */
const layer = z.strictObject({
  label: z.string(),
  role: z.enum(['context', 'truth', 'model']),
  /** x, y, x, y, … */
  points: flatPoints.default([]),
  /** Each a path through such points. */
  lines: z.array(flatPoints).default([]),
});

const png = z.base64().startsWith('iVBORw0KGgo', 'expected a PNG in base64');

/** Panels that share a scale. x runs to the right and y up. */
const picture = z.strictObject({
  kind: z.literal('picture'),
  caption: z.string(),
  /** Least x, least y, greatest x, greatest y. */
  bounds: z
    .tuple([z.number(), z.number(), z.number(), z.number()])
    .refine(([left, bottom, right, top]) => right > left && top > bottom, 'expected [left, bottom, right, top]'),
  panels: z
    .array(z.strictObject({ title: z.string(), layers: z.array(layer).default([]), image: png.optional() }))
    .min(1),
});

/** A representation of some samples, a row each. Every arm must give the same samples in the same order. */
const features = z
  .strictObject({ kind: z.literal('features'), rows: z.array(numbers.min(1)).min(4) })
  .refine(({ rows }) => rows.every(({ length }) => length === rows[0].length), 'expected rows of one length');

export const figureData = z.discriminatedUnion('kind', [picture, features]);

export type FigureData = z.output<typeof figureData>;
export type Picture = z.output<typeof picture>;
export type Layer = z.output<typeof layer>;
