import { UserError } from '../../../common/errors.ts';
import { type PreparedData, readSplit } from '../prepared.ts';
import type { Frame } from '../scene.ts';
import type { PretrainSettings } from '../settings.ts';

/** One pre-training sample: the present frame, then its future. */
export interface Clip {
  frames: Frame[];
  /** The two frames between which the vehicle arrived at the present. */
  arrival: [Frame, Frame];
}

export interface Clips {
  training: Clip[];
  /** The last frames of the training split, each alone. No training clip contains one. */
  heldOut: Clip[];
}

/** Clips reach the longest horizon in every arm, whether it forecasts or not, so that all arms see the same batches. */
export function clipsOf(data: PreparedData, { curriculum, heldOutFrames }: PretrainSettings): Clips {
  const scenes = Array.from(readSplit(data, 'train'), ({ frames }) =>
    frames.map((frame) => ({ ...frame, annotations: [] })),
  );
  const frameCount = scenes.reduce((total, frames) => total + frames.length, 0);
  const clips: Clips = { training: [], heldOut: [] };
  let usable = frameCount - heldOutFrames;
  for (const frames of scenes) {
    for (const i of frames.keys()) {
      // A scene's first frame has no past; the motion that follows it stands in.
      const arrival: Clip['arrival'] = i > 0 ? [frames[i - 1], frames[i]] : [frames[0], frames[1] ?? frames[0]];
      const end = i + curriculum.length + 1;
      if (i >= usable) clips.heldOut.push({ frames: [frames[i]], arrival });
      else if (end <= Math.min(frames.length, usable)) clips.training.push({ frames: frames.slice(i, end), arrival });
    }
    usable -= frames.length;
  }
  if (clips.training.length > 0) return clips;
  throw new UserError(
    `Nothing to pre-train on in ${data.root}: of its ${frameCount} training frames, after holding out ${heldOutFrames}, no scene has ${curriculum.length + 1} in a row.`,
    'Add scenes to the training split, or lower the setting "heldOutFrames" or shorten "curriculum".',
  );
}
