import type { Settings } from '../db/design.ts';
import { Model, type Scope } from '../runner/engine/model.ts';
import { compileGradient, type Objective } from '../runner/engine/objective.ts';
import type { OptimiserSettings } from '../runner/engine/optimiser.ts';
import type { Target } from '../runner/engine/program.ts';
import { detectorBatch } from '../runner/lidar/detect/batch.ts';
import { DETECTORS } from '../runner/lidar/detect/detector.ts';
import { labelledSubset } from '../runner/lidar/detect/labels.ts';
import { nuScenesLayout } from '../runner/lidar/nuscenes/source.ts';
import { type PretrainBatch, pretrainBatch, rayBatch, trainingKey } from '../runner/lidar/pretrain/batch.ts';
import { clipsOf } from '../runner/lidar/pretrain/clips.ts';
import { pretrainObjective } from '../runner/lidar/pretrain/network.ts';
import { detectorSettings, nuScenesSettings, pretrainSettings } from '../runner/lidar/settings.ts';
import { forecastBatch } from '../runner/motion/forecast/batch.ts';
import { forecastObjective } from '../runner/motion/forecast/network.ts';
import { readExamples } from '../runner/motion/prepared.ts';
import { FUTURE_STEPS } from '../runner/motion/scenario.ts';
import { forecastSettings } from '../runner/motion/settings.ts';
import { motionScenarios } from '../runner/motion/source.ts';
import { labelledEntries } from '../runner/motion/subsets.ts';
import { resolveTracks } from '../runner/study/resolve.ts';
import { merged } from '../runner/study/settings.ts';
import { batchOrder } from '../runner/training/order.ts';
import { openStudy } from '../src/cli/locate.ts';

const wider = {
  batchSize: 4,
  grid: { halfWidth: 38.4 },
  encoder: { stages: [16, 32, 64].map((channels) => ({ channels, blocks: 2 })) },
};
/** Changes to the quick profiles. Nothing was tuned on the large size. */
export const SIZES: Record<'quick' | 'large', Changes> = {
  quick: {
    batches: 8,
    steps: { lidar: 500, motion: 1000 },
    data: { lidar: {}, motion: {} },
    pretrain: {},
    detect: {},
    forecast: {},
  },
  large: {
    batches: 2,
    steps: { lidar: 15, motion: 50 },
    data: { lidar: { simulator: { val: { scenes: 8 } } }, motion: { simulator: { train: 400, val: 80 } } },
    pretrain: { ...wider, rays: { count: 1024, samples: 48 }, field: { channels: 64, layers: 2 } },
    detect: {
      ...wider,
      neck: { kernels: [1, 3, 3, 3], channels: 128 },
      transFusion: { queries: 200, channels: 128, heads: 8, feedForward: 256, branchChannels: 64 },
    },
    forecast: {
      raster: { size: 112, pixelsPerMetre: 1, steps: 11, stride: 1 },
      vit: { patch: 16, width: 192, depth: 6, heads: 3 },
      road: { tokens: 320, spacing: 4.5 },
      red: { width: 128, heads: 8, descriptors: 32, layers: 2, feedForward: 512 },
    },
  },
};

export type Size = keyof typeof SIZES;
interface Changes extends Record<'pretrain' | 'detect' | 'forecast', Settings> {
  /** In one round of a step's row, and in one training. */
  batches: number;
  steps: Record<'lidar' | 'motion', number>;
  data: Record<'lidar' | 'motion', Settings>;
}

export const ARMS = ['direct', 'projection', 'recurrent', 'forecasting', 'features'];

/** A model with no sparse encoder is compiled the same either way. */
export function modesFor(name: string, modes: readonly string[]): readonly string[] {
  return name === 'vit' && modes.includes('dense') ? modes.filter((mode) => mode !== 'whole') : modes;
}

export interface Workload {
  settings: OptimiserSettings;
  objective(scope: Scope): Objective;
  batchAt(step: number): unknown;
  /** Adds to a batch what counts as part of a step. */
  compileAssignment?(target: Target, model: Model): Promise<(batch: never) => Promise<unknown>>;
  /** Its name in bench/pytorch, if it has one. */
  network?: string;
}

export async function compiled(target: Target, { objective, compileAssignment }: Workload) {
  const model = new Model();
  const traced = objective(model.trace('training'));
  model.initialise(() => 0);
  const assign = (await compileAssignment?.(target, model)) ?? (async (batch: unknown) => batch);
  return { model, assign, backward: await compileGradient(target, traced) };
}

export const WORKLOADS: Record<string, (changes: Changes, folder: string) => Promise<Workload>> = {
  ...Object.fromEntries(ARMS.map((arm) => [arm, pretraining.bind(null, arm)])),
  centerpoint: detection.bind(null, 'centerpoint'),
  transfusion: detection.bind(null, 'transfusion'),
  ...Object.fromEntries(['vit', 'dual', 'redmotion'].map((track) => [track, forecasting.bind(null, track)])),
};

async function streets(folder: string) {
  const [track] = resolveTracks(await openStudy('lidar'), 'quick');
  const fewScenes = nuScenesSettings.parse(
    merged(track.data, { simulator: { train: { scenes: 8 }, val: { scenes: 1 } } }),
  );
  const { input: data } = await nuScenesLayout.prepare(fewScenes, {
    cache: folder,
    studyFolder: folder,
    say: () => {},
  });
  return { track, data };
}

/** The first steps of the curriculum: Forecasting looks one keyframe ahead. */
async function pretraining(arm: string, changes: Changes, folder: string): Promise<Workload> {
  const { track, data } = await streets(folder);
  const settings = pretrainSettings.parse(merged(track.arms.get(arm), changes.pretrain));
  const clipsAt = batchOrder(clipsOf(data, settings).training, settings.batchSize, 0);
  return {
    settings,
    objective: (scope) => pretrainObjective(scope, settings, settings.futureWeight > 0 ? 1 : 0),
    batchAt: (step) => pretrainBatch(data.root, clipsAt(step), trainingKey(0, step, 0, settings), settings),
    // PyTorch finds where to read the field inside its step, so here that is timed too.
    compileAssignment: async () => async (batch: PretrainBatch) => ({
      ...batch,
      rendered: batch.rendered.map(({ rays, depths }) => rayBatch(rays, depths, settings)),
    }),
    network: settings.target === 'ranges' ? 'Pretraining' : undefined,
  };
}

async function detection(name: keyof typeof DETECTORS, changes: Changes, folder: string): Promise<Workload> {
  const { track, data } = await streets(folder);
  const settings = detectorSettings.parse(merged(track.protocols.get('standard'), changes.detect, { detector: name }));
  const framesAt = batchOrder(labelledSubset(data, settings), settings.batchSize, 0);
  return {
    settings,
    objective: (scope) => DETECTORS[name].objective(scope, settings),
    batchAt: (step) => detectorBatch(data.root, framesAt(step), { seed: 0, batch: step }, settings),
    compileAssignment: (target, model) => DETECTORS[name].compileAssignment(target, model, settings),
    network: name === 'centerpoint' ? 'CenterPoint' : undefined,
  };
}

async function forecasting(name: string, changes: Changes, folder: string): Promise<Workload> {
  const track = resolveTracks(await openStudy('motion'), 'quick').find((each) => each.name === name);
  const fewScenarios = { reach: 80, simulator: { seed: 0, train: 40, val: 1 } };
  const { input: data } = await motionScenarios.prepare(fewScenarios, {
    cache: folder,
    studyFolder: folder,
    say: () => {},
  });
  const settings = forecastSettings.parse(merged(track?.protocols.get('standard'), changes.forecast));
  const entriesAt = batchOrder(labelledEntries(data, settings), settings.batchSize, 0);
  return {
    settings,
    objective: (scope) => forecastObjective(scope, settings, FUTURE_STEPS[data.format]),
    batchAt: (step) => forecastBatch(readExamples(data, entriesAt(step)), { seed: 0, batch: step }, settings),
    network: name === 'vit' ? 'MotionViT' : undefined,
  };
}
