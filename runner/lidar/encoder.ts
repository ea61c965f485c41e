/** The sparse 3D encoder: the only part of pre-training that reaches the detector. */
import type { Feed } from '../engine/feed.ts';
import { batchNorm, normRelu } from '../engine/layers.ts';
import type { Scope } from '../engine/model.ts';
import { add, relu } from '../engine/ops.ts';
import { scatterRows } from '../engine/rows.ts';
import { type Rulebook, type Sites, stridedRules, submanifoldRules } from '../engine/rulebook.ts';
import { feedRules, type Rules, sparseConv } from '../engine/sparse-conv.ts';
import { elementCount, fixedDim, type Tensor } from '../engine/tensor.ts';
import { volumeGrid, voxelGrid } from './grid.ts';
import type { SharedSettings } from './settings.ts';
import { VOXEL_FEATURES, type Voxels } from './voxels.ts';

/** The names of the encoder's weights start with this. */
export const ENCODER_PREFIX = 'encoder.';

export interface EncoderInput {
  features: Float32Array;
  /** For each stage: its sites, the rules that lead into it, and those that stay within it. */
  stages: { cells: Int32Array; entry: Rulebook; within: Rulebook }[];
}

export function encoderInput(batch: readonly Voxels[], settings: SharedSettings): EncoderInput {
  const { extent } = voxelGrid(settings);
  // A batch with nothing in it keeps one blank voxel, because BatchNorm over no rows is undefined.
  const siteCount = Math.max(
    1,
    batch.reduce((total, { cells }) => total + cells.length, 0),
  );
  const features = new Float32Array(siteCount * VOXEL_FEATURES);
  let sites: Sites = { samples: batch.length, extent, cells: new Int32Array(siteCount) };
  let site = 0;
  for (const [sample, voxels] of batch.entries()) {
    const first = sample * elementCount(extent);
    features.set(voxels.features, site * VOXEL_FEATURES);
    for (let voxel = 0; voxel < voxels.cells.length; voxel++) sites.cells[site++] = first + voxels.cells[voxel];
  }

  const stages = settings.encoder.stages.map((_, stage) => {
    const strided = stage > 0 ? stridedRules(sites) : undefined;
    sites = strided?.sites ?? sites;
    const within = submanifoldRules(sites);
    return { cells: sites.cells, entry: strided?.rules ?? within, within };
  });
  return { features, stages };
}

/** The dense volume: a row for every cell of `volumeGrid` in every sample, zero where nothing was seen. */
export function encode(root: Scope, feed: Feed<EncoderInput>, settings: SharedSettings, samples: number): Tensor {
  const { features, cells } = encodeSites(root, feed, settings);
  return scatterRows(features, cells, samples * elementCount(volumeGrid(settings).extent));
}

/** The rows of the volume that are not zero, and which those are. */
export function encodeSites(
  root: Scope,
  feed: Feed<EncoderInput>,
  settings: SharedSettings,
): Record<'features' | 'cells', Tensor> {
  const scope = root.at('encoder');
  const { stages, convsPerBlock } = settings.encoder;
  const feeds = stages.map((_, stage) => feed.at((input) => input.stages[stage]));
  const sites = feeds.map((stage) => stage.size(({ cells }) => cells.length));

  let x = feed.floats([sites[0], VOXEL_FEATURES], ({ features }) => features);
  for (const [i, { channels, blocks }] of stages.entries()) {
    const stage = scope.at(i);
    const [entry, within] = (['entry', 'within'] as const).map((kind) =>
      feedRules(
        feeds[i].at((rules) => rules[kind]),
        sites[i],
      ),
    );
    x = normRelu(stage.at('entry'), sparseConv(stage.at('entry'), x, entry, channels));
    for (let block = 0; block < blocks; block++) x = residualBlock(stage.at(`block${block}`), x, within, convsPerBlock);
  }

  const last = stages.length - 1;
  return { features: x, cells: feeds[last].indices([sites[last]], (stage) => stage.cells) };
}

function residualBlock(scope: Scope, x: Tensor, rules: Rules, convs: number): Tensor {
  let branch = x;
  for (let i = 0; i < convs; i++) {
    const layer = scope.at(i);
    branch = batchNorm(layer.at('norm'), sparseConv(layer, i > 0 ? relu(branch) : branch, rules, fixedDim(x, 1)));
  }
  return relu(add(x, branch));
}
