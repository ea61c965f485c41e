/** Predictions for ONCE: the records of the official result.pkl, as a JSON list. */
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { streamJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';
import type { Upright } from '../overlap.ts';
import { ONCE_CLASSES } from './classes.ts';
import { readSplitList, requireDownloaded, sequenceFolders, splitsIn } from './files.ts';
import { type NamedBox, type ScoredFrame, scoreOnce } from './metric.ts';
import { tokenOf } from './reader.ts';
import { type BoxRow, boxRow, frameId, readSequence } from './sequence.ts';

/** Ten times what OpenPCDet's detectors keep. */
const MAX_BOXES_PER_FRAME = 5000;

const record = z
  .object({
    sequence_id: z.string().optional(),
    frame_id: frameId,
    name: z.array(z.enum([...ONCE_CLASSES, 'Vehicle'])),
    score: z.array(z.number()),
    boxes_3d: z.array(boxRow).max(MAX_BOXES_PER_FRAME, `a frame may have at most ${MAX_BOXES_PER_FRAME} boxes`),
  })
  .refine(
    ({ name, score, boxes_3d }) => name.length === boxes_3d.length && score.length === boxes_3d.length,
    'name, score and boxes_3d must be equally long',
  );

const FORMAT =
  'Write a JSON list with an entry per frame: {"sequence_id", "frame_id", "name": [...], "score": [...], "boxes_3d": [[x, y, z, length, width, height, yaw], ...]}.';

export function recordOf(token: string, predictions: ScoredFrame['predictions']): unknown {
  const [sequence_id, frame_id] = token.split('/');
  return {
    ...{ sequence_id, frame_id },
    name: predictions.map(({ name }) => name),
    score: predictions.map(({ score }) => score),
    boxes_3d: predictions.map(({ centre, size, yaw }) => [...centre, ...size, yaw]),
  };
}

/** Every frame's true boxes by its token, as the files have them: a trip through the world frame would wrap their yaws. */
export function readTruths(root: string, ids: readonly string[]): Map<string, NamedBox[]> {
  const truths = new Map<string, NamedBox[]>();
  for (const id of ids) {
    for (const { frame_id, annos } of readSequence(root, id).frames)
      truths.set(
        tokenOf(id, frame_id),
        annos?.boxes_3d.map((row, i) => ({ ...boxOf(row), name: annos.names[i] })) ?? [],
      );
  }
  return truths;
}

export interface OnceSubmission {
  data: string;
  results: string;
  split?: string;
}

/** The official table for a results file. As in the reference, frames with no true box are not scored. */
export async function scoreOnceSubmission({ data, results, split }: OnceSubmission): Promise<Record<string, number>> {
  if (!existsSync(results))
    throw new UserError(`There is no file ${results}.`, 'Give the results file with --results.');
  const isUnlisted = split === undefined && splitsIn(data).length === 0 && sequenceFolders(data).length > 0;
  const [name, ids] = isUnlisted
    ? ['data', sequenceFolders(data)]
    : [split ?? 'val', readSplitList(data, split ?? 'val')];
  requireDownloaded(data, { [name]: ids }, { needsScans: false });
  const truths = readTruths(data, ids);
  if ([...truths.values()].every(({ length }) => length === 0))
    throw new UserError(
      `No frame of "${name}" in ${data} has a labelled box.`,
      'Score a labelled split, such as --split val.',
    );

  const predictions = new Map<string, ScoredFrame['predictions']>();
  await streamJson(results, (value, index) => {
    if (typeof index !== 'number') throw new UserError(`${results} is not a list.`, FORMAT);
    const place = `${results}, entry ${index + 1}`;
    const { sequence_id, frame_id, name: names, score, boxes_3d } = validated(record, value, place, FORMAT);
    // OpenPCDet leaves the sequence out, which will do while no two share the moment.
    const tokens = (sequence_id === undefined ? ids : [sequence_id]).map((id) => tokenOf(id, frame_id));
    const [token, ...others] = tokens.filter((each) => truths.has(each));
    if (others.length > 0)
      throw new UserError(`${place}: several sequences have a frame ${frame_id}.`, 'Give its "sequence_id".');
    if (token === undefined || predictions.has(token)) {
      const frame = sequence_id === undefined ? frame_id : tokens[0];
      throw new UserError(
        `${place}: the frame ${frame} is ${token ? 'listed twice' : `not in "${name}"`}.`,
        'List each frame once; check --split.',
      );
    }
    predictions.set(
      token,
      boxes_3d.map((row, i) => ({ ...boxOf(row), name: names[i], score: score[i] })),
    );
  });

  const scored = [...truths].filter(([, boxes]) => boxes.length > 0);
  const missing = scored.filter(([token]) => !predictions.has(token));
  if (missing.length > 0) {
    throw new UserError(
      `${results} lacks ${missing.length} of the ${scored.length} labelled frames of "${name}", such as ${missing[0][0]}.`,
      'List each of them, with empty lists where nothing was found; check --split.',
    );
  }
  return scoreOnce(scored.map(([token, boxes]) => ({ truths: boxes, predictions: predictions.get(token) ?? [] })));
}

function boxOf([x, y, z, length, width, height, yaw]: BoxRow): Upright {
  return { centre: [x, y, z], size: [length, width, height], yaw };
}
