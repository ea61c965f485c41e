/** A sequence's JSON file, as ONCE writes it. */
import { join } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';
import { ONCE_CLASSES } from './classes.ts';
import { sequenceFile } from './files.ts';

const side = z.number().nonnegative();
/** The centre, length, width, height and yaw, in the sensor's frame. */
export const boxRow = z.tuple([z.number(), z.number(), z.number(), side, side, side, z.number()]);
export type BoxRow = z.output<typeof boxRow>;

/** A time in milliseconds. */
export const frameId = z.union([z.string().regex(/^\d+$/), z.int().nonnegative().transform(String)], 'expected digits');

// The metric takes any other name for a vehicle, so a slip in one of these would move scores without a word.
const className = z
  .string()
  .refine(
    (name) => !ONCE_CLASSES.some((known) => known !== name && known.toLowerCase() === name.trim().toLowerCase()),
    `expected it spelt exactly as one of ${ONCE_CLASSES.join(', ')}`,
  );

const sequence = z.object({
  /** Ladder's simulator marks its own. */
  meta_info: z.object({ simulated: z.boolean().optional() }).optional(),
  frames: z
    .array(
      z.object({
        frame_id: frameId,
        /** qx, qy, qz, qw, then the translation: from this frame's sensor to the first frame's. */
        pose: z
          .array(z.number().nullable())
          .refine(({ length }) => length === 0 || length === 7, 'expected 7 numbers')
          .nullish(),
        annos: z
          .object({ names: z.array(className), boxes_3d: z.array(boxRow) })
          .refine(({ names, boxes_3d }) => names.length === boxes_3d.length, 'expected as many names as boxes_3d')
          .nullish(),
      }),
    )
    .refine(
      (frames) => new Set(frames.map(({ frame_id }) => frame_id)).size === frames.length,
      'a frame_id is there twice',
    ),
});

export type Sequence = z.output<typeof sequence>;

export function readSequence(root: string, id: string): Sequence {
  const file = join(root, sequenceFile(id));
  return validated(sequence, readJson(file), file, 'Correct it, or unpack it again.');
}
