import { bisectRight, cumsum, range } from 'd3-array';
import { keyedRandom, type Random } from '../../random.ts';
import { augmentedView } from '../augment.ts';
import { inputClouds, targetCloud } from '../cloud.ts';
import { type EncoderInput, encoderInput } from '../encoder.ts';
import type { Transform } from '../geometry.ts';
import { voxelGrid } from '../grid.ts';
import { worldToEgo } from '../scene.ts';
import type { PretrainSettings } from '../settings.ts';
import { maskBlocks, type Voxels, voxelise } from '../voxels.ts';
import { actionBetween, encodeAction } from './action.ts';
import type { Clip } from './clips.ts';
import { type Lookup, lookupAlong } from './lookup.ts';
import { drawRays, evenDepths, type Rays } from './rays.ts';

/** The rays of one rendered frame, and where the field is read for them. */
export interface RayBatch {
  rays: Rays;
  depths: Float32Array;
  along: Lookup[];
  /** The measured points. */
  surface: Lookup[];
}

export interface PretrainBatch {
  encoder: EncoderInput;
  /** How many keyframes ahead the future is rendered; 0 if it is not. */
  horizon: number;
  /** [samples, ACTION_WIDTH] for the present and each step up to the horizon. */
  actions: Float32Array[];
  /** For each of `timesOf`: the rays to render, or else the teacher's input. */
  rendered: RayBatch[];
  taught: EncoderInput[];
  /** For each sample, the map from the world into the model's frame. */
  views: Transform[];
}

/** Which draws a batch gets. Evaluation has its own, and no augmentation. */
export interface BatchKey {
  seed: number;
  /** How many came before it. */
  batch: number;
  horizon: number;
  isTraining: boolean;
}

/** Each further keyframe of the horizon is this much less likely to be drawn. */
const HORIZON_DECAY = 0.5;

export function streamOf({ seed, batch, isTraining }: Omit<BatchKey, 'horizon'>, stream: string): Random {
  return keyedRandom(seed, isTraining ? stream : `held-out ${stream}`, batch);
}

/** The horizons that training will render. */
export function horizonsOf({ futureWeight, curriculum }: PretrainSettings): number[] {
  return futureWeight > 0 ? range(1, curriculum.length + 1) : [0];
}

/** The keyframes that are supervised at a horizon, counted from the present. */
export function timesOf({ presentLoss }: PretrainSettings, horizon: number): number[] {
  return horizon > 0 && presentLoss !== 'none' ? [0, horizon] : [horizon];
}

/** `curriculum` gives the relative lengths of its phases; phase n draws from the next n keyframes. */
export function trainingKey(
  seed: number,
  batch: number,
  progress: number,
  { futureWeight, curriculum }: PretrainSettings,
): BatchKey {
  const key = { seed, batch, isTraining: true };
  if (futureWeight === 0) return { ...key, horizon: 0 };
  const pick = (weights: number[], share: number): number => {
    const ends = cumsum(weights);
    return 1 + bisectRight(ends, share * ends[ends.length - 1]);
  };
  const likelihoods = range(pick(curriculum, progress)).map((n) => HORIZON_DECAY ** n);
  return { ...key, horizon: pick(likelihoods, streamOf(key, 'horizon').next()) };
}

export function pretrainBatch(
  root: string,
  clips: readonly Clip[],
  key: BatchKey,
  settings: PretrainSettings,
): PretrainBatch {
  const grid = voxelGrid(settings);
  const [augmentation, mask] = [streamOf(key, 'augmentation'), streamOf(key, 'mask')];
  const views = clips.map(({ frames }) =>
    key.isTraining ? augmentedView(frames[0], settings.augmentation, augmentation) : worldToEgo(frames[0]),
  );
  const voxelsAt = (n: number): Voxels[] =>
    clips.map(({ frames }, i) => voxelise(inputClouds(root, frames[n], views[i], settings), grid));
  const whole = voxelsAt(0);
  const masked = whole.map((voxels) => maskBlocks(voxels, grid, settings.mask, mask));

  const { horizon } = key;
  const actions = range(horizon + 1).map((n) =>
    Float32Array.from(
      clips.flatMap(({ frames, arrival }, i) => {
        const [from, to] = n > 0 ? [frames[n - 1], frames[n]] : arrival;
        return encodeAction(actionBetween(from, to, views[i]));
      }),
    ),
  );

  // Future points and their origin go through the present's view: the volume stays put and the sensor moves through it.
  const times = (target: PretrainSettings['target']): number[] =>
    settings.target === target ? timesOf(settings, horizon) : [];
  const rendered = times('ranges').map((n) => {
    const random = streamOf(key, n > 0 ? 'future rays' : 'present rays');
    const clouds = clips.map(({ frames }, i) => targetCloud(root, frames[n], views[i], settings));
    const rays = drawRays(clouds, settings.rays.count, random);
    return rayBatch(rays, evenDepths(rays, grid, settings.rays.samples, random), settings);
  });
  const taught = times('features').map((n) => encoderInput(n > 0 ? voxelsAt(n) : whole, settings));
  return { encoder: encoderInput(masked, settings), horizon, actions, rendered, taught, views };
}

export function rayBatch(rays: Rays, depths: Float32Array, settings: PretrainSettings): RayBatch {
  const at = (distances: Float32Array): Lookup[] => lookupAlong(rays, distances, settings);
  return { rays, depths, along: at(depths), surface: at(rays.ranges) };
}
