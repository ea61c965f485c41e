import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { streamJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';
import { poseOf, yawOf, yawQuaternion } from '../geometry.ts';
import type { Frame } from '../scene.ts';
import { ATTRIBUTES, DETECTION_CLASSES } from './classes.ts';
import { type DetectedFrame, MAX_BOXES_PER_FRAME, type MetricsSummary, scorerOf } from './metric.ts';
import { readNuScenes, swapLengthAndWidth } from './reader.ts';
import { type Detection, OFFICIAL_COVERAGE } from './scored-boxes.ts';
import { SPLITS_FILE, splitsOf } from './splits.ts';
import { findVersion, quaternion, vector } from './tables.ts';

const side = z.number().positive();
const speed = z.number().nullable();
const submittedBoxes = z
  .array(
    z.object({
      sample_token: z.string(),
      translation: vector,
      size: z.tuple([side, side, side]),
      rotation: quaternion,
      velocity: z.tuple([speed, speed]),
      detection_name: z.enum(DETECTION_CLASSES),
      detection_score: z.number(),
      attribute_name: z.enum([...ATTRIBUTES, '']),
    }),
  )
  .max(MAX_BOXES_PER_FRAME, `a sample may have at most ${MAX_BOXES_PER_FRAME} boxes`);

const FORMAT = 'Write it in the nuScenes detection format: {"meta": {...}, "results": {SAMPLE_TOKEN: [BOX, ...]}}.';

export interface Submission {
  data: string;
  results: string;
  version?: string;
  split: string;
}

/** What the official evaluator writes to metrics_summary.json for a results file. */
export async function scoreSubmission({
  data,
  results,
  split,
  ...options
}: Submission): Promise<MetricsSummary & { meta: unknown }> {
  if (!existsSync(results))
    throw new UserError(`There is no file ${results}.`, 'Give the results file with --results.');
  const version = findVersion(data, options.version);
  const { scenes } = await readNuScenes(data, version);
  const splits = splitsOf(
    join(data, version),
    scenes.map(({ name }) => name),
  );
  const usable = Object.keys(splits).filter((name) => splits[name].length > 0);
  if (!usable.includes(split)) {
    throw new UserError(
      `${join(data, version)} has no scene in the split "${split}".`,
      `${usable.length > 0 ? `Give --split ${usable.join(' or ')}, or list` : 'List'} its scenes in ${SPLITS_FILE} beside the tables.`,
    );
  }
  const frames = scenes.filter(({ name }) => splits[split].includes(name)).flatMap((scene) => [...scene.frames]);
  const scorer = scorerOf(OFFICIAL_COVERAGE);
  const meta = await readSubmission(results, frames, split, scorer.add);
  return { ...scorer.summary(), meta };
}

/** Hands on each frame as it is read, and returns the file's `meta`. */
async function readSubmission(
  file: string,
  frames: Frame[],
  split: string,
  take: (detected: DetectedFrame) => void,
): Promise<unknown> {
  const waiting = new Map(frames.map((frame) => [frame.token, frame]));
  const sameSamples =
    'The results must list each sample of the split once, with [] where nothing was found; check --split and --version.';
  let meta: unknown = {};
  let boxCount = 0;
  await streamJson(
    file,
    (value, key, isNested) => {
      if (!isNested) {
        if (key === 'meta') meta = value;
        return;
      }
      const frame = waiting.get(String(key));
      if (!frame)
        throw new UserError(`${file} lists the sample "${key}", which is repeated or not in "${split}".`, sameSamples);
      waiting.delete(frame.token);
      const boxes = validated(submittedBoxes, value, `${file}, boxes of the sample "${key}"`, FORMAT);
      const stray = boxes.find((box) => box.sample_token !== frame.token);
      if (stray)
        throw new UserError(`${file} lists a box of "${stray.sample_token}" under the sample "${key}".`, FORMAT);
      boxCount += boxes.length;
      take({ frame, detections: boxes.map(detectionOf) });
    },
    'results',
  );
  if (boxCount === 0) throw new UserError(`${file} holds no box.`, FORMAT);
  if (waiting.size > 0) {
    const [example] = waiting.keys();
    throw new UserError(
      `${file} lacks ${waiting.size} of the ${frames.length} samples of "${split}", such as "${example}".`,
      sameSamples,
    );
  }
  return meta;
}

/** The submission format's record of a box in world coordinates. */
export function submittedBox(
  token: string,
  { centre, size, yaw, velocity, name, score, attribute }: Detection,
): unknown {
  return {
    sample_token: token,
    translation: centre,
    size: swapLengthAndWidth(size),
    rotation: yawQuaternion(yaw),
    velocity: velocity?.slice(0, 2) ?? [0, 0],
    detection_name: name,
    detection_score: score,
    attribute_name: attribute,
  };
}

function detectionOf(box: z.output<typeof submittedBoxes>[number]): Detection {
  const [vx, vy] = box.velocity;
  return {
    name: box.detection_name,
    attribute: box.attribute_name,
    score: box.detection_score,
    centre: box.translation,
    size: swapLengthAndWidth(box.size),
    yaw: yawOf(poseOf(box.translation, box.rotation)),
    velocity: vx === null || vy === null ? null : [vx, vy, 0],
  };
}
