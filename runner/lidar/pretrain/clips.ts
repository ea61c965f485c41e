import { median, pairs } from 'd3-array';
import { UserError } from '../../../common/errors.ts';
import { counted } from '../../../common/words.ts';
import type { IndexedFrame } from '../frame-index.ts';
import { framesOf, type PreparedData, readSplit, remembered, type Split } from '../prepared.ts';
import type { Frame } from '../scene.ts';
import type { PretrainSettings } from '../settings.ts';

/** One pre-training sample: the present frame, then its future. */
export interface Clip {
  frames: IndexedFrame[];
  /** The two frames between which the vehicle arrived at the present. */
  arrival: [Frame, Frame];
}

export interface Clips {
  training: Clip[];
  /** The last frames of the split, each alone. No training clip contains one. */
  heldOut: Clip[];
}

/** Two frames further apart than this many times the usual have lost one between them. */
const LONGEST_GAP = 1.5;

/** Every frame of a split that has points, with as much of its future as is unbroken, up to `horizon` frames. */
export function clipsIn(data: PreparedData, split: Split, horizon: number): Clip[] {
  const empty = new Set(data.empty);
  const scenes = readSplit(data, split).map(({ frames }) => frames);
  const usual = median(scenes.flatMap((frames) => pairs(frames, (a, b) => b.microseconds - a.microseconds))) ?? 0;
  const follows = (a?: IndexedFrame, b?: IndexedFrame): boolean =>
    !!a?.hasPose && !!b?.hasPose && b.microseconds - a.microseconds <= LONGEST_GAP * usual;
  return scenes.flatMap((frames) =>
    frames.flatMap((frame, i) => {
      if (empty.has(frame.token)) return [];
      let end = i + 1;
      while (end <= i + horizon && follows(frames[end - 1], frames[end]) && !empty.has(frames[end].token)) end++;
      // A frame with no past takes the motion that follows it instead.
      const arrival: Clip['arrival'] = follows(frames[i - 1], frame)
        ? [frames[i - 1], frame]
        : [frame, end > i + 1 ? frames[i + 1] : frame];
      return { frames: frames.slice(i, end), arrival };
    }),
  );
}

/** Clips reach the longest horizon in every arm, whether it forecasts or not, so that all arms see the same batches. */
function divide(
  data: PreparedData,
  { curriculum, heldOutFrames }: PretrainSettings,
): Clips & Record<'withPoints' | 'total', number> {
  const all = clipsIn(data, 'pretrain', curriculum.length);
  const heldOut = all
    .slice(Math.max(0, all.length - heldOutFrames))
    .map((clip) => ({ ...clip, frames: [clip.frames[0]] }));
  const isHeld = new Set(heldOut.map(({ frames }) => frames[0]));
  const training = all.filter(
    ({ frames }) => frames.length > curriculum.length && !frames.some((frame) => isHeld.has(frame)),
  );
  return { training, heldOut, withPoints: all.length, total: framesOf(data, 'pretrain').length };
}

function divided(data: PreparedData, settings: PretrainSettings): ReturnType<typeof divide> {
  return remembered(data, ['clips', settings.curriculum.length, settings.heldOutFrames], () => divide(data, settings));
}

export function clipsOf(data: PreparedData, settings: PretrainSettings): Clips {
  const { training, heldOut, withPoints } = divided(data, settings);
  if (training.length > 0) return { training, heldOut };
  throw new UserError(
    `Nothing to pre-train on in ${data.root}: of its ${withPoints} training frames, after holding out ${settings.heldOutFrames}, no scene has ${settings.curriculum.length + 1} in a row with points, poses and no gap.`,
    'Add scenes to the training split, or lower the setting "heldOutFrames" or shorten "curriculum".',
  );
}

export function describeClips({ data, settings }: { data: PreparedData; settings: PretrainSettings }): string {
  const { training, heldOut, withPoints, total } = divided(data, settings);
  const [used, noFuture] = [training.length, withPoints - heldOut.length - training.length].map((count) =>
    count.toLocaleString('en'),
  );
  return `Pre-training starts from ${used} of ${counted(total, 'frame')}, holds out ${heldOut.length}, and skips ${noFuture} with no usable future and ${total - withPoints} with no points.`;
}

/** The first validation frame that has both a past and a future, or failing that a future. */
export function clipToDraw(data: PreparedData): Clip {
  const clips = clipsIn(data, 'val', 1).filter(({ frames }) => frames.length > 1);
  if (clips.length > 0) return clips.find(({ frames, arrival }) => arrival[1] === frames[0]) ?? clips[0];
  throw new UserError(
    `${data.root} has no two validation frames in a row to draw.`,
    'Add such a scene, or leave out the pictures.',
  );
}
